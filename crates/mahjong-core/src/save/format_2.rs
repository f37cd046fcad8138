//! Format 2 adds the tile set to the config.

use alloc::borrow::Cow;
use alloc::vec::Vec;

use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use super::format_1::{self, Layout};
use crate::{Action, Cover, Difficulty, Face, TileSet};

#[derive(Serialize, Deserialize)]
pub(super) struct Game<'a> {
    pub version: Version<2, 1>,
    pub config: Config<'a>,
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
#[serde(default, deny_unknown_fields)]
pub(super) struct Config<'a> {
    pub layout: Layout<'a>,
    pub cover: Cover,
    pub difficulty: Difficulty,
    pub effort: u32,
    pub history: u32,
    pub tile_set: TileSet,
}

impl Default for Config<'_> {
    fn default() -> Self {
        let usual = crate::Config::default();
        Self {
            layout: Layout {
                name: Cow::Owned(usual.layout.name().into()),
                slots: Cow::Borrowed(&[]),
            },
            cover: usual.cover,
            difficulty: usual.difficulty,
            effort: usual.effort,
            history: usual.history,
            tile_set: usual.tile_set,
        }
    }
}

impl From<format_1::Config> for Config<'_> {
    fn from(first: format_1::Config) -> Self {
        Self {
            layout: first.layout,
            cover: first.cover,
            difficulty: first.difficulty,
            effort: first.effort,
            history: first.history,
            tile_set: TileSet::Standard,
        }
    }
}

impl From<format_1::Game> for Game<'_> {
    fn from(first: format_1::Game) -> Self {
        Self {
            version: Version,
            config: first.config.into(),
            seed: first.seed,
            dealt: first.dealt.into(),
            elapsed_millis: first.elapsed_millis,
            helped: first.helped,
            base: first.base,
            moves: first.moves,
            undone: first.undone,
        }
    }
}
