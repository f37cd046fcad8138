#![cfg_attr(feature = "replay", doc = include_str!("../README.md"))]
#![cfg_attr(not(feature = "replay"), doc = "What all Parlour games are.")]
#![no_std]

#[cfg(feature = "replay")]
extern crate alloc;

mod action;
#[cfg(feature = "replay")]
mod base_32;
mod checksum;
mod effort;
mod events;
#[cfg(feature = "serde")]
pub mod format;
mod game;
mod outcome;
#[cfg(feature = "serde")]
mod portable;
mod pos;
#[cfg(feature = "replay")]
mod replay;
#[cfg(feature = "replay")]
mod share_code;

pub use action::{Action, Role};
pub use effort::{Effort, OutOfEffort};
pub use events::Events;
pub use game::{Game, View};
pub use outcome::{MAX_MILLIS, Outcome, Status, add_millis};
#[cfg(feature = "serde")]
pub use portable::{Data, Portable};
pub use pos::Pos;
#[cfg(feature = "replay")]
pub use replay::{
    MAX_ACTIONS, MAX_EVENTS, MAX_REPLAY_BYTES, MAX_RUNS, Playback, Recorder, Replay, ReplayError,
    Unranked, Verdict, game_of,
};
#[cfg(feature = "replay")]
pub use share_code::{ShareCode, ShareCodeError};
