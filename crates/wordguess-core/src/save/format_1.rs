//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::{Unversioned, Version};
use serde::{Deserialize, Serialize};

use crate::{Date, Mode};

#[derive(Deserialize)]
pub(super) struct Game {
    #[serde(rename = "version")]
    pub _version: Version<1>,
    pub config: Config,
    pub origin: Origin,
    pub answer: String,
    pub guesses: Vec<String>,
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Origin {
    Seed(#[serde(with = "parlour_seed::portable")] u64),
    Date(Date),
    Given,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Config {
    pub words: WordList,
    pub tries: u32,
    pub mode: Mode,
}

impl Unversioned for Config {
    /// Its list has no name.
    fn escape() -> Self {
        Self {
            words: WordList::Embedded(String::new()),
            tries: 0,
            mode: Mode::Normal,
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum WordList {
    Embedded(String),
    Custom {
        answers: Vec<String>,
        guesses: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Statistics")]
pub(super) struct Statistics {
    lost: u32,
    wins: BTreeMap<u32, u32>,
    streak: u32,
    best_streak: u32,
}
