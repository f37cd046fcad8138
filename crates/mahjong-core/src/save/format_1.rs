//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use parlour_game::format::{Unversioned, Version};
use serde::{Deserialize, Serialize};

use crate::{Action, Cover, Difficulty, Face, Slot};

#[derive(Deserialize)]
pub(super) struct Game {
    #[allow(dead_code, reason = "reading it checks it")]
    pub version: Version<1>,
    pub config: Config,
    #[serde(with = "parlour_seed::portable::option")]
    pub seed: Option<u64>,
    pub dealt: Vec<Face>,
    #[serde(with = "parlour_seed::portable")]
    pub elapsed_millis: u64,
    pub helped: bool,
    /// The faces before the first of `moves`. A tile that was gone by then has none.
    pub base: Vec<Option<Face>>,
    pub moves: Vec<Action>,
    /// How many of `moves`, from the end, wait to be redone.
    pub undone: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Config {
    pub layout: Layout<'static>,
    pub cover: Cover,
    pub difficulty: Difficulty,
    pub effort: u32,
    pub history: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Layout<'a> {
    pub name: Cow<'a, str>,
    /// With none, the name is that of a built-in layout.
    #[serde(default)]
    pub slots: Cow<'a, [Slot]>,
}

impl Unversioned for Config {
    fn escape() -> Self {
        Self {
            layout: Layout {
                name: Cow::Borrowed(""),
                slots: Cow::Borrowed(&[]),
            },
            cover: Cover::NextLayer,
            difficulty: Difficulty::Easy,
            effort: 0,
            history: 0,
        }
    }
}
