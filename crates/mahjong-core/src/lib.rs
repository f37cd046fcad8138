#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod config;
mod deal;
mod face;
#[cfg(feature = "formats")]
mod format;
mod game;
mod graph;
mod interface;
mod layout;
mod meter;
mod picture;
mod position;
mod rate;
#[cfg(feature = "serde")]
mod save;
mod search;
mod solve;
mod tile;
mod tile_list;
mod view;

pub use action::{Action, ActionError, Event, Events};
pub use config::{Config, ConfigError, Cover, DEFAULT_EFFORT, Difficulty};
pub use deal::{Deal, Dealer, GenerateError, TileSet};
pub use face::{Face, Suit};
#[cfg(feature = "formats")]
pub use format::{
    DesktopEntry, MAX_GRID_CELLS, MAX_LAYOUTS, MAX_TEXT_BYTES, ReadError, ReadFault, WriteError,
};
pub use game::{FromTilesError, Game, Hint, Outlook, ShuffleError, WayBackError};
pub use layout::{Layout, LayoutError, MAX_COORDINATE, MAX_TILES};
pub use position::Position;
pub use rate::Rating;
pub use search::Search;
pub use solve::Verdict;
pub use tile::{Pair, Slot, Tile};
pub use view::{Status, TileView, View};
