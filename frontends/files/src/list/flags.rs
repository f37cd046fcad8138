//! The flags that settle how a list is read.

use std::num::NonZeroUsize;
use std::str::FromStr;

use crate::Decoding;

/// Reads lists of words. A list needs none of these flags unless it is ambiguous.
#[derive(Clone, Debug, Default, clap::Args)]
pub struct ListReader {
    /// The column of a list that holds the words: its header, its number from 1, or all
    #[arg(long, value_name = "NAME|N")]
    pub column: Option<Column>,
    /// The sheet of a workbook that holds the words: its name, or its number from 1
    #[arg(long, value_name = "NAME|N")]
    pub sheet: Option<String>,
    /// The line or row on which a list's words start; nothing from there on is a title or a header
    #[arg(long, value_name = "N")]
    pub first_line: Option<NonZeroUsize>,
    /// What parts a line of a list: one character, tab, space, or none
    #[arg(long, value_name = "SIGN")]
    pub separator: Option<Separator>,
    /// The flag `--encoding`.
    #[command(flatten)]
    pub decoding: Decoding,
    /// Whether the game takes no phrases, so that spaces part words too.
    #[arg(skip)]
    pub single_words: bool,
}

impl ListReader {
    /// The same flags, for a game that takes no phrases.
    #[must_use]
    pub fn of_single_words(&self) -> Self {
        Self {
            single_words: true,
            ..self.clone()
        }
    }

    /// The reader of a blocklist. The flags are meant for another file, so only `--encoding` applies.
    #[must_use]
    pub fn for_blocklist(&self) -> Self {
        Self {
            decoding: self.decoding,
            ..Self::default()
        }
    }
}

/// Which column holds the words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// The one under this header, in any case.
    Named(String),
    /// This one, counting from 0.
    Index(usize),
    /// Every one.
    All,
}

impl FromStr for Column {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().parse::<usize>() {
            Ok(0) => Err("columns count from 1"),
            Ok(number) => Ok(Self::Index(number - 1)),
            Err(_) if text == "all" => Ok(Self::All),
            Err(_) => Ok(Self::Named(text.trim().into())),
        }
    }
}

/// What parts a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Separator {
    /// This character parts columns, and no other does.
    Sign(char),
    /// Spaces part words.
    Space,
    /// Nothing: each line is one entry.
    None,
}

impl FromStr for Separator {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "space" | " " => Ok(Self::Space),
            "none" => Ok(Self::None),
            "tab" | "\\t" => Ok(Self::Sign('\t')),
            _ => (text.parse().ok())
                .filter(|sign| !matches!(sign, '"' | '\n' | '\r'))
                .map(Self::Sign)
                .ok_or("expected one character, tab, space or none"),
        }
    }
}
