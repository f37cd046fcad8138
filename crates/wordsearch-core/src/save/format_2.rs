//! Format 2 adds the language and clues.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::Version;
use parlour_letters::{Language, Rules};
use serde::{Deserialize, Serialize};

use super::format_1;
use crate::{Casing, Clues, Directions, Shape, Size, Span, Word, WordList, Words};

/// Its config and its puzzle each tell their own format, so this reads format 1 as it is.
#[derive(Serialize, Deserialize)]
pub(super) struct Game<'a> {
    pub version: Version<2, 1>,
    pub origin: Option<Origin<'a>>,
    pub puzzle: Cow<'a, crate::Puzzle>,
    /// The selections that found a word.
    pub found: Vec<Span>,
    pub elapsed_millis: u64,
    pub helped: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Origin<'a> {
    pub config: Cow<'a, crate::Config>,
    #[serde(with = "parlour_seed::portable")]
    pub seed: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Puzzle<'a> {
    pub version: Version<2, 1>,
    pub grid: Cow<'a, crate::Grid>,
    pub words: Cow<'a, [Word]>,
    pub secret_words: Cow<'a, [Word]>,
    pub message: Option<Cow<'a, str>>,
    pub dropped: Cow<'a, [String]>,
    #[serde(default)]
    pub clues: Clues,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Grid {
    pub rows: Vec<String>,
    pub spelling: format_1::Spelling,
    /// Format 1 has none.
    #[serde(default)]
    pub language: Option<Language>,
}

#[derive(Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Config(#[serde(with = "Fields")] pub crate::Config);

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Config", rename = "Config", deny_unknown_fields)]
#[cfg_attr(feature = "english", serde(default = "crate::Config::default"))]
struct Fields {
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
    #[serde(default)]
    language: Option<Language>,
    #[serde(default)]
    clues: Clues,
    secret: Option<WordList>,
    message: Option<String>,
    blocklist: crate::Blocklist,
    drop_words: bool,
    effort: u32,
}

impl From<format_1::Config> for Config {
    fn from(first: format_1::Config) -> Self {
        Self(crate::Config {
            words: first.words,
            count: first.count,
            min_letters: first.min_letters,
            max_letters: first.max_letters,
            size: first.size,
            shape: first.shape,
            directions: first.directions,
            spaced: first.spaced,
            fold_accents: first.fold_accents,
            casing: first.casing,
            language: None,
            clues: Clues::default(),
            secret: first.secret,
            message: first.message,
            blocklist: first.blocklist,
            drop_words: first.drop_words,
            effort: first.effort,
        })
    }
}

impl<'a> From<format_1::Puzzle> for Puzzle<'a> {
    fn from(first: format_1::Puzzle) -> Self {
        let word = |word: format_1::Word| Word::new(word.text, word.span);
        Self {
            version: Version,
            grid: Cow::Owned(first.grid),
            words: first.words.into_iter().map(word).collect(),
            secret_words: first.secret_words.into_iter().map(word).collect(),
            message: first.message.map(Cow::Owned),
            dropped: first.dropped.into(),
            clues: Clues::default(),
        }
    }
}

impl From<format_1::Grid> for Grid {
    fn from(format_1::Grid { rows, spelling }: format_1::Grid) -> Self {
        Self {
            rows,
            spelling,
            language: None,
        }
    }
}

impl Grid {
    /// The language in which a grid of format 1 reads as it did: from left to right, a grapheme to a
    /// cell, and with nearly every accent folded.
    pub fn language_of_format_1(&self) -> Option<Language> {
        let format_1::Spelling {
            fold_accents,
            turkish,
        } = self.spelling;
        let is_as_today = |c| matches!(c, ..'\u{370}' | '\u{400}'..'\u{590}');
        if !fold_accents && self.rows.iter().all(|row| row.chars().all(is_as_today)) {
            return if turkish { "tr" } else { "und" }.parse().ok();
        }
        let rules = Rules {
            dotless_i: turkish,
            bare_greek_capitals: false,
            own_letters: "ЙЇЎ",
            points_are_accents: false,
            conjuncts: "",
            ..Rules::default()
        };
        let ignored: String = (['\u{200c}', '\u{200d}'].into_iter())
            .chain('\u{fe00}'..='\u{fe0f}')
            .collect();
        let ignored = ignored.as_str();
        Language::new(Rules { ignored, ..rules }).ok()
    }
}
