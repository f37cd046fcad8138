#![doc = include_str!("../README.md")]
#![no_std]

mod action;
mod board;
mod bot;
mod buttons;
mod clear;
mod config;
mod game;
mod hash;
mod interface;
mod movegen;
mod movement;
mod paint;
mod perfect_clear;
mod piece;
mod pilot;
mod placement;
mod plane;
mod position;
mod rotation;
#[cfg(feature = "serde")]
mod save;
mod table;
pub mod versus;
mod view;

pub use action::{Action, ActionError, Event, Events};
pub use board::{Board, BoardError, MAX_ROWS, MAX_WIDTH, MIN_SIDE};
pub use bot::{Bot, DEFAULT_EFFORT, Search, Slot, Weights};
pub use buttons::Buttons;
pub use clear::Clear;
pub use config::{
    AttackTable, AutoShift, BackToBack, Blocking, Combo, Config, ConfigError, Entry,
    FRAMES_PER_SECOND, GenerateError, Goal, Gravity, Holes, Levels, LockDown, LockOut, MAX_BAG,
    MAX_BUFFER, MAX_HEIGHT, MAX_LEVEL, MAX_PREVIEWS, Multiplier, PerfectBonus, Randomizer,
    ScoreTable, Scoring, SoftDrop, Speed,
};
pub use game::{FromPositionError, Game, MAX_QUEUE};
pub use movegen::{Generator, Inputs, Key, MAX_PERFT_DEPTH, PerftError, Placements};
pub use movement::{Input, Movement, Spins};
pub use perfect_clear::{
    MAX_CLEAR_PIECES, MAX_CLEAR_ROWS, MAX_PATTERN, Memo, Pattern, PatternError, PerfectClear,
    PerfectClearError,
};
pub use piece::{Facing, Piece, PieceError};
pub use pilot::{Pilot, Reach, Route};
pub use placement::{Placement, Spin};
pub use position::Position;
pub use rotation::{MAX_KICKS, MAX_OFFSET, RotationError, RotationSystem};
pub use table::{Table, TableError};
pub use view::{Cell, MAX_ATTACKS, Status, TopOut, View};
