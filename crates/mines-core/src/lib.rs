#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod analysis;
mod bits;
mod board;
mod bot;
mod cell;
mod config;
mod count;
mod field;
mod format;
mod frontier;
mod game;
mod generate;
mod interface;
mod position;
#[cfg(feature = "serde")]
mod save;
mod solve;
mod statistics;
mod tile;
mod view;

pub use action::{Action, ActionError, Click, Event, Events};
pub use analysis::{Alternative, Analysis, AnalysisError, Deduction, Hint, Review, Reviewer, Risk};
pub use board::{Board, BoardError};
pub use bot::Bot;
pub use cell::Cell;
pub use config::{Config, ConfigError, DEFAULT_EFFORT, FirstClick, Level, Logic, MAX_SIDE};
pub use count::{Chance, Limit};
pub use format::{GridError, MbfError, PositionError};
pub use game::{FromBoardError, Game};
pub use generate::{GenerateError, Generator};
pub use parlour_game::{Pos, Status};
pub use position::Position;
pub use solve::RateError;
pub use statistics::{Clicks, Counter, Statistics};
pub use view::View;
