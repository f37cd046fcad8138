#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod bbbv;
mod bits;
mod board;
mod cell;
mod config;
mod count;
mod effort;
mod field;
mod format;
mod frontier;
mod game;
mod generate;
mod pos;
#[cfg(feature = "serde")]
mod save;
mod solve;
mod tile;
mod view;

pub use action::{Action, ActionError, Event};
pub use board::{Board, BoardError};
pub use cell::Cell;
pub use config::{Config, ConfigError, FirstClick, Level, Logic, MAX_SIDE};
pub use format::{GridError, MbfError};
pub use game::{FromBoardError, Game};
pub use generate::GenerateError;
pub use pos::Pos;
pub use solve::RateError;
pub use view::{Status, View};
