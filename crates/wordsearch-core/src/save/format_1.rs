//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::{Unversioned, Version};
use serde::{Deserialize, Serialize};

use crate::{Casing, Directions, Shape, Size, Span, WordList, Words};

#[derive(Deserialize)]
pub(super) struct Puzzle {
    #[serde(rename = "version")]
    pub _version: Version<1>,
    pub grid: crate::Grid,
    pub words: Vec<Word>,
    pub secret_words: Vec<Word>,
    pub message: Option<String>,
    pub dropped: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Word {
    pub text: String,
    pub span: Span,
}

#[derive(PartialEq, Serialize, Deserialize)]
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

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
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
    /// From format 2 on.
    Standard,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Config {
    pub words: Words,
    pub count: u16,
    pub min_letters: u16,
    pub max_letters: u16,
    pub size: Option<Size>,
    pub shape: Shape,
    pub directions: Directions,
    pub spaced: bool,
    pub fold_accents: bool,
    pub casing: Casing,
    pub secret: Option<WordList>,
    pub message: Option<String>,
    pub blocklist: crate::Blocklist,
    pub drop_words: bool,
    pub effort: u32,
}

impl Unversioned for Config {
    /// It has no direction, and words of no letters.
    fn escape() -> Self {
        Self {
            words: Words::Given(WordList::new(["a"]).expect("that is a word")),
            count: 0,
            min_letters: 0,
            max_letters: 0,
            size: None,
            shape: Shape::Rectangle,
            directions: Directions::from_iter([]),
            spaced: false,
            fold_accents: false,
            casing: Casing::Detect,
            secret: None,
            message: None,
            blocklist: crate::Blocklist::none(),
            drop_words: false,
            effort: 0,
        }
    }
}

impl Unversioned for Grid {
    /// It has no rows.
    fn escape() -> Self {
        Self {
            rows: Vec::new(),
            spelling: Spelling::default(),
        }
    }
}
