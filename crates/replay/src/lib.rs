//! Recorded games and saves that every release must replay, on every platform.
//!
//! `fixtures/GAME/seeds.json` has a [`Recording`] on each line. `fixtures/GAME/format-1/` has a
//! game in mid-play as `save.json` and `save.postcard`, and the [`Course`] that it then took as
//! `course.json`. A released fixture never changes: a new save format adds a folder.
//! `cargo run -p conformance --example record -- FOLDER` makes new ones.

mod fixtures;
mod games;
mod recording;

pub use fixtures::{FIXTURES, Fixtures};
pub use games::*;
pub use recording::{Course, Recording};

/// The manual's code runs as tests here, where every game is at hand.
#[cfg(doctest)]
#[doc = include_str!("../../../README.md")]
#[doc = include_str!("../../../docs/integration.md")]
struct Manual;
