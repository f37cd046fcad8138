#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod avf;
mod bitmap;
mod error;
mod evf;
mod format;
mod game_id;
mod mouse;
mod reader;
mod recording;
mod rmv;
mod video;

pub use error::{VideoError, WriteError};
pub use format::Format;
pub use game_id::{GameId, GameIdError};
pub use video::{Credits, MAX_VIDEO_BYTES, Video};
