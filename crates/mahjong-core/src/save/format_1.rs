//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use crate::{Action, Cover, Difficulty, Face, Slot};

#[derive(Serialize, Deserialize)]
pub(super) struct Game<'a> {
    pub version: Version<1>,
    #[serde(with = "Config")]
    pub config: crate::Config,
    #[serde(with = "parlour_seed::portable::option")]
    pub seed: Option<u64>,
    pub dealt: Cow<'a, [Face]>,
    #[serde(with = "parlour_seed::portable")]
    pub elapsed_millis: u64,
    pub helped: bool,
    /// The faces before the first of `moves`. A tile that was gone by then has none.
    pub base: Vec<Option<Face>>,
    pub moves: Vec<Action>,
    /// How many of `moves`, from the end, wait to be redone.
    pub undone: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "crate::Config",
    default = "crate::Config::default",
    deny_unknown_fields
)]
pub(super) struct Config {
    layout: crate::Layout,
    cover: Cover,
    difficulty: Difficulty,
    effort: u32,
    history: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Layout<'a> {
    pub name: Cow<'a, str>,
    /// With none, the name is that of a built-in layout.
    #[serde(default)]
    pub slots: Cow<'a, [Slot]>,
}
