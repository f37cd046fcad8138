//! Format 2 adds the clock, and giving up.

use alloc::vec::Vec;

use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use super::format_1;
use crate::Word;

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub version: Version<2, 1>,
    #[serde(with = "format_1::Config")]
    pub config: crate::Config,
    pub origin: format_1::Origin,
    pub answer: Word,
    pub guesses: Vec<Word>,
    pub helped: bool,
    #[serde(default, with = "parlour_seed::portable")]
    pub elapsed_millis: u64,
    #[serde(default)]
    pub gave_up: bool,
}

impl From<format_1::Game> for Game {
    fn from(first: format_1::Game) -> Self {
        Self {
            version: Version,
            config: first.config,
            origin: first.origin,
            answer: first.answer,
            guesses: first.guesses,
            helped: first.helped,
            elapsed_millis: 0,
            gave_up: false,
        }
    }
}
