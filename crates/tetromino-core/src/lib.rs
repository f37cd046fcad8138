#![doc = include_str!("../README.md")]
#![no_std]

mod action;
mod board;
mod bot;
mod buttons;
mod clear;
mod config;
mod game;
mod gravity;
mod interface;
mod movegen;
mod movement;
mod paint;
mod piece;
mod placement;
mod plane;
mod position;
mod rotation;
#[cfg(feature = "serde")]
mod save;
mod view;

pub use action::{Action, ActionError, Event, Events};
pub use board::{Board, BoardError, MAX_ROWS, MAX_WIDTH, MIN_SIDE};
pub use bot::{Bot, DEFAULT_EFFORT};
pub use buttons::Buttons;
pub use clear::{Clear, Scoring};
pub use config::{
    Config, ConfigError, FRAMES_PER_SECOND, GenerateError, Goal, Holes, LockDown, LockOut,
    MAX_BUFFER, MAX_HEIGHT, MAX_LEVEL, MAX_PREVIEWS, Randomizer,
};
pub use game::{FromPositionError, Game, MAX_QUEUE};
pub use gravity::Gravity;
pub use movegen::{Generator, Inputs, MAX_PERFT_DEPTH, PerftError, Placements};
pub use movement::{Input, Movement, Spins};
pub use piece::{Facing, Piece, PieceError};
pub use placement::{Placement, Spin};
pub use position::Position;
pub use rotation::{MAX_KICKS, MAX_OFFSET, RotationError, RotationSystem};
pub use view::{Cell, MAX_ATTACKS, Status, TopOut, View};
