#![doc = include_str!("../README.md")]
#![no_std]

mod action;
mod config;
mod game;
mod generate;
mod interface;
mod motion;
mod round;
#[cfg(feature = "serde")]
mod save;
mod view;

pub use action::{Action, ActionError, Event, Events};
pub use config::{
    Config, ConfigError, Curve, GenerateError, MAX_BOXES, MAX_LEVEL, MAX_SWAPS, MIN_BOXES,
    MIN_SWAP_MILLIS,
};
pub use game::Game;
pub use motion::Pose;
pub use parlour_game::Status;
pub use round::{MAX_MOVES, Move, Round, RoundError, Swap};
pub use view::{Hint, Phase, View};
