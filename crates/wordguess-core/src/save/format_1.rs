//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use crate::{Date, Mode, Word};

#[derive(Deserialize)]
pub(super) struct Game {
    #[serde(rename = "version")]
    pub _version: Version<1>,
    #[serde(with = "Config")]
    pub config: crate::Config,
    pub origin: Origin,
    pub answer: Word,
    pub guesses: Vec<Word>,
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Origin {
    Seed(#[serde(with = "parlour_seed::portable")] u64),
    Date(Date),
    Given,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Config", deny_unknown_fields)]
#[cfg_attr(feature = "english", serde(default = "crate::Config::default"))]
pub(super) struct Config {
    words: crate::WordList,
    tries: u32,
    mode: Mode,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WordList<T> {
    Embedded(T),
    Custom { answers: Vec<T>, guesses: Vec<T> },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Statistics")]
pub(super) struct Statistics {
    lost: u32,
    wins: BTreeMap<u32, u32>,
    streak: u32,
    best_streak: u32,
}
