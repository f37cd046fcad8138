//! The caller's words, checked.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::letters::{MAX_LETTER_BYTES, Spelling, looks_turkish};

/// The most letters in a word or a hidden message.
pub const MAX_LETTERS: usize = 100;
/// The most entries in a [`WordList`], repeats included.
pub const MAX_ENTRIES: usize = 250_000;
/// The most text in a [`WordList`]: 4 MiB.
pub const MAX_LIST_BYTES: usize = 4 << 20;
const MAX_ENTRY_BYTES: usize = 2000;

/// Words or phrases in any script, as they were written and in their order. There is at least one.
///
/// Of entries that differ only in case, spaces or signs, the first is kept.
///
/// Parsing reads a word file: one entry a line, or parted by commas, semicolons or tabs. An entry may
/// be quoted as a spreadsheet does it, numbered or bulleted.
///
/// ```
/// let list: wordsearch_core::WordList = "1. Ice cream\r\n2. pear; \"figs, dried\"\n- PEAR".parse()?;
/// assert!(list.iter().eq(["Ice cream", "pear", "figs, dried"]));
/// # Ok::<(), wordsearch_core::ListError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WordList {
    entries: Texts,
    /// Whether the entries look Turkish.
    pub(crate) turkish: bool,
}

/// Why some entries make no [`WordList`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ListError {
    /// There is no entry.
    #[error("the word list is empty")]
    Empty,
    /// An entry is no word.
    #[error("line {line}: {entry:?} {cause}")]
    Entry {
        /// Its line in a file, or its place among the entries, from 1.
        line: usize,
        /// The entry, cut short if it is long.
        entry: String,
        /// What is wrong with it.
        cause: EntryError,
    },
    /// There are more than [`MAX_ENTRIES`] or [`MAX_LIST_BYTES`].
    #[error("a word list has at most {MAX_ENTRIES} entries and {} MiB", MAX_LIST_BYTES >> 20)]
    TooLarge,
}

/// Why a text is no word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum EntryError {
    /// It has only digits, spaces or signs.
    #[error("has no letters")]
    NoLetters,
    /// It has more than [`MAX_LETTERS`], or more signs or accents than any word.
    #[error("is too long: the limit is {MAX_LETTERS} letters")]
    TooLong,
    /// It has a line end or another control character.
    #[error("has a control character")]
    Control,
}

/// Strings, end to end.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Texts {
    text: String,
    ends: Vec<usize>,
}

impl Texts {
    fn with_capacity(count: usize) -> Self {
        Self {
            text: String::with_capacity(12 * count),
            ends: Vec::with_capacity(count),
        }
    }

    fn get(&self, index: usize) -> &str {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.text[start..self.ends[index]]
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.ends.push(self.text.len());
    }
}

impl WordList {
    /// A list of these entries, each trimmed.
    ///
    /// # Errors
    ///
    /// If there are none or too many, or one is no word.
    pub fn new(entries: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self, ListError> {
        Self::from_lines(entries.into_iter().zip(1..))
    }

    pub(super) fn from_lines(
        entries: impl Iterator<Item = (impl AsRef<str>, usize)>,
    ) -> Result<Self, ListError> {
        let mut texts = Texts::with_capacity(entries.size_hint().0.min(MAX_ENTRIES));
        for (entry, line) in entries {
            let entry = entry.as_ref().trim();
            check_entry(entry).map_err(|cause| {
                let entry = excerpt(entry);
                ListError::Entry { line, entry, cause }
            })?;
            texts.push(entry);
            if texts.ends.len() > MAX_ENTRIES || texts.text.len() > MAX_LIST_BYTES {
                return Err(ListError::TooLarge);
            }
        }
        if texts.ends.is_empty() {
            return Err(ListError::Empty);
        }
        let turkish = looks_turkish(&texts.text);
        let entries = without_repeats(texts, turkish);
        // A repeat may have been all that looked Turkish.
        let turkish = turkish && looks_turkish(&entries.text);
        Ok(Self { entries, turkish })
    }

    /// The entries, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.entries.ends.len()).map(|index| self.get(index))
    }

    pub(crate) fn get(&self, index: usize) -> &str {
        self.entries.get(index)
    }
}

fn without_repeats(texts: Texts, turkish: bool) -> Texts {
    let spelling = Spelling {
        fold_accents: false,
        turkish,
    };
    let count = texts.ends.len();
    let mut keys = Texts::with_capacity(count);
    for index in 0..count {
        let text = texts.get(index);
        if spelling.is_plain(text) && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            keys.text.push_str(text);
        } else {
            spelling.spell(text, |letter| keys.text.push_str(letter));
        }
        keys.push("");
    }
    keys.text.make_ascii_uppercase();

    // Sorting by a hash first spares nearly all comparisons of text.
    let hash = |key: &str| {
        key.bytes()
            .fold(0_u32, |sum, byte| sum.wrapping_mul(31) ^ u32::from(byte))
    };
    let mut order: Vec<_> = (0..count)
        .map(|at| (hash(keys.get(at)), keys.get(at), at))
        .collect();
    order.sort_unstable();
    order.dedup_by_key(|&mut (hash, key, _)| (hash, key));
    if order.len() == count {
        return texts;
    }
    order.sort_unstable_by_key(|&(_, _, at)| at);
    let mut kept = Texts::with_capacity(order.len());
    order
        .iter()
        .for_each(|&(_, _, at)| kept.push(texts.get(at)));
    kept
}

pub(crate) fn check_entry(entry: &str) -> Result<(), EntryError> {
    if (1..=MAX_LETTERS).contains(&entry.len()) && entry.bytes().all(|b| b.is_ascii_alphabetic()) {
        return Ok(());
    }
    if entry.len() > MAX_ENTRY_BYTES {
        return Err(EntryError::TooLong);
    }
    let (mut letters, mut widest, mut has_letter) = (0, 0, false);
    Spelling::default().spell(entry, |letter| {
        letters += 1;
        widest = letter.len().max(widest);
        has_letter |= letter.starts_with(char::is_alphabetic);
    });
    if entry.contains(|c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')) {
        Err(EntryError::Control)
    } else if letters > MAX_LETTERS || widest > MAX_LETTER_BYTES {
        Err(EntryError::TooLong)
    } else if !has_letter {
        Err(EntryError::NoLetters)
    } else {
        Ok(())
    }
}

/// As much of a text as a message can quote.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => [&text[..end], "…"].concat(),
        None => text.into(),
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
