#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod bbbv;
mod bits;
mod board;
mod config;
mod format;
mod generate;
mod pos;
mod solve;

pub use board::{Board, BoardError};
pub use config::{Config, ConfigError, FirstClick, Level, Logic, MAX_SIDE};
pub use format::{GridError, MbfError};
pub use generate::GenerateError;
pub use pos::Pos;
pub use solve::RateError;
