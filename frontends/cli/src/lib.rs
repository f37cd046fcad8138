//! The parts of the `parlour` command.
//!
//! A game is a module of `games`, listed in [`Game`]. Each of its verbs is a `clap::Args` struct
//! that flattens in [`Output`], and [`Seeds`] if it deals. What it prints is a [`Record`].
//!
//! | A verb that | Calls |
//! |---|---|
//! | prints a record for each seed or input | [`Output::print_each`] |
//! | prints one record | [`Output::print`] |
//! | answers its input as it comes | [`Output::print_live`] |
//! | sums up many games | [`Jobs::fold`] inside [`Output::print`], on [`Seeds::pick_and_report`] |
//! | has a format of its own | [`Output::write`], and [`Jobs::for_each`] for many items |
//! | finds that its flags make no sense | [`usage`] |

mod exit;
mod games;
#[cfg(unix)]
mod interrupt;
mod jobs;
mod output;
mod pairs;
mod play;
mod progress;
mod replay;
mod seeds;
mod sink;
mod standing;

/// The command's own readers, for the fuzz targets.
pub mod parse {
    pub use crate::games::mahjong::deals::{Tiles, parse as mahjong_deals};
    pub use crate::games::mines::load::parse as mines_boards;
    pub use crate::games::tetromino::{
        DiagramError, Reply, Session, Thinker, read_fumen as tetromino_fumen,
    };
    pub use crate::games::wordsearch::picture::{
        Found, grid as wordsearch_grid, mask as wordsearch_mask,
    };
}

use exit::note;
pub use exit::{exit_code, usage};
pub use games::Game;
pub use jobs::Jobs;
pub use output::{Format, Live, Output, Record};
pub use pairs::{Point, Size};
pub use seeds::{Seed, Seeds};
pub use sink::Sink;
