//! Format 2 adds the clock, giving up, the language, later answers and the salt.

use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::Version;
use parlour_letters::Language;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::format_1;
use crate::{Date, Mode};

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub version: Version<2, 1>,
    pub config: Config,
    pub origin: format_1::Origin,
    pub answer: String,
    pub guesses: Vec<String>,
    pub helped: bool,
    #[serde(default, with = "parlour_seed::portable")]
    pub elapsed_millis: u64,
    #[serde(default)]
    pub gave_up: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(feature = "english", serde(default))]
pub(super) struct Config {
    pub words: WordList,
    pub tries: u32,
    pub mode: Mode,
    #[serde(default, with = "parlour_seed::portable")]
    pub salt: u64,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Self", rename_all = "snake_case")]
pub(super) enum WordList {
    Embedded(String),
    Custom(Custom),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct Custom {
    /// Those that were there from the start.
    pub answers: Vec<String>,
    pub guesses: Vec<String>,
    /// Format 1 has none.
    pub language: Option<Language>,
    pub added: Vec<Added>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Added {
    pub from: Date,
    pub answers: Vec<String>,
}

/// A list has no version, so where fields have no names, this format's is one more variant.
#[derive(Serialize, Deserialize)]
enum Unnamed<Name, List> {
    Embedded(Name),
    First(Vec<String>, Vec<String>),
    Second(List),
}

impl Serialize for WordList {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let unnamed = match self {
            _ if to.is_human_readable() => return Self::serialize(self, to),
            Self::Embedded(name) => Unnamed::Embedded(name),
            Self::Custom(list) => Unnamed::Second(list),
        };
        unnamed.serialize(to)
    }
}

impl<'de> Deserialize<'de> for WordList {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if from.is_human_readable() {
            return Self::deserialize(from);
        }
        Ok(match Unnamed::deserialize(from)? {
            Unnamed::Embedded(name) => Self::Embedded(name),
            Unnamed::First(answers, guesses) => {
                format_1::WordList::Custom { answers, guesses }.into()
            }
            Unnamed::Second(list) => Self::Custom(list),
        })
    }
}

impl From<format_1::WordList> for WordList {
    fn from(first: format_1::WordList) -> Self {
        match first {
            format_1::WordList::Embedded(name) => Self::Embedded(name),
            format_1::WordList::Custom { answers, guesses } => Self::Custom(Custom {
                answers,
                guesses,
                ..Custom::default()
            }),
        }
    }
}

impl From<format_1::Config> for Config {
    fn from(first: format_1::Config) -> Self {
        Self {
            words: first.words.into(),
            tries: first.tries,
            mode: first.mode,
            salt: 0,
        }
    }
}

impl From<format_1::Game> for Game {
    fn from(first: format_1::Game) -> Self {
        Self {
            version: Version,
            config: first.config.into(),
            origin: first.origin,
            answer: first.answer,
            guesses: first.guesses,
            helped: first.helped,
            elapsed_millis: 0,
            gave_up: false,
        }
    }
}
