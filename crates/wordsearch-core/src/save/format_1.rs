//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use crate::{Casing, Directions, Shape, Size, Span, Word, WordList, Words};

#[derive(Serialize, Deserialize)]
pub(super) struct Game<'a> {
    pub version: Version<1>,
    pub origin: Option<Origin>,
    pub puzzle: Cow<'a, crate::Puzzle>,
    /// The selections that found a word.
    pub found: Vec<Span>,
    pub elapsed_millis: u64,
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Origin {
    #[serde(with = "Config")]
    pub config: crate::Config,
    #[serde(with = "parlour_seed::portable")]
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Puzzle<'a> {
    pub version: Version<1>,
    pub grid: Cow<'a, crate::Grid>,
    pub words: Cow<'a, [Word]>,
    pub secret_words: Cow<'a, [Word]>,
    pub message: Option<Cow<'a, str>>,
    pub dropped: Cow<'a, [String]>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Grid {
    /// As a grid is displayed: a string a row, with its cells parted by spaces.
    pub rows: Vec<String>,
    pub spelling: Spelling,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Dictionary<'a> {
    Embedded(Cow<'a, str>),
    Custom(Cow<'a, WordList>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Spelling {
    pub fold_accents: bool,
    pub turkish: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Blocklist<'a> {
    None,
    #[serde(rename = "english_1")]
    English1,
    Custom(Cow<'a, WordList>),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Config", deny_unknown_fields)]
#[cfg_attr(feature = "english", serde(default = "crate::Config::default"))]
pub(super) struct Config {
    words: Words,
    count: u16,
    min_letters: u16,
    max_letters: u16,
    size: Option<Size>,
    shape: Shape,
    directions: Directions,
    spaced: bool,
    fold_accents: bool,
    casing: Casing,
    secret: Option<WordList>,
    message: Option<String>,
    blocklist: crate::Blocklist,
    drop_words: bool,
    effort: u32,
}
