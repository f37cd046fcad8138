//! The caller's words, checked.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use parlour_letters::Language;

use crate::Casing;
use crate::letters::{MAX_LETTER_BYTES, Spelling};

/// The most letters in a word or a hidden message.
pub const MAX_LETTERS: usize = 100;
/// The most entries in a [`WordList`], repeats included.
pub const MAX_ENTRIES: usize = 250_000;
/// The most text in a [`WordList`]: 4 MiB.
pub const MAX_LIST_BYTES: usize = 4 << 20;
/// The most text in a clue.
pub const MAX_CLUE_BYTES: usize = 1000;
const MAX_ENTRY_BYTES: usize = 2000;

/// Words or phrases in any script, as they were written and in their order. There is at least one.
///
/// An entry may have a [clue](Self::with_clues).
///
/// A word that is there again, in any case and with a hyphen for a space, is listed once. Words that
/// differ in anything else, as "were" and "we're" do, are both kept.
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
    /// A clue for each entry, which is empty if it has none; or nothing, if none has one.
    clues: Texts,
    language: Language,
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
    /// Its clue has more than [`MAX_CLUE_BYTES`].
    #[error("has too long a clue: the limit is {MAX_CLUE_BYTES} bytes")]
    LongClue,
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
        let lines = entries.into_iter().zip(1..);
        Self::from_lines(lines.map(|(entry, line)| (entry, "", line)))
    }

    /// A list of these entries, each with a clue or none. A clue's line ends become spaces. A word that
    /// is there again with another clue gets both.
    ///
    /// ```
    /// let list = wordsearch_core::WordList::with_clues([("cat", Some("It purrs")), ("dog", None)])?;
    /// assert!(list.entries().eq([("cat", Some("It purrs")), ("dog", None)]));
    /// # Ok::<(), wordsearch_core::ListError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there are none or too many, one is no word, or a clue is too long.
    pub fn with_clues(
        entries: impl IntoIterator<Item = (impl AsRef<str>, Option<impl AsRef<str>>)>,
    ) -> Result<Self, ListError> {
        Self::from_lines(entries.into_iter().zip(1..).map(|((entry, clue), line)| {
            let words = clue.iter().flat_map(|it| it.as_ref().split_whitespace());
            (entry, words.collect::<Vec<_>>().join(" "), line)
        }))
    }

    /// A list of entries, each with its clue, which may be empty, and the number of its line.
    pub(super) fn from_lines(
        entries: impl Iterator<Item = (impl AsRef<str>, impl AsRef<str>, usize)>,
    ) -> Result<Self, ListError> {
        let mut list = Self::with_capacity(entries.size_hint().0.min(MAX_ENTRIES));
        for (entry, clue, line) in entries {
            let (entry, clue) = (entry.as_ref().trim(), clue.as_ref());
            check_entry(entry).and(check_clue(clue)).map_err(|cause| {
                let entry = excerpt(entry);
                ListError::Entry { line, entry, cause }
            })?;
            list.push(entry, clue);
            let bytes = list.entries.text.len() + list.clues.text.len();
            if list.entries.ends.len() > MAX_ENTRIES || bytes > MAX_LIST_BYTES {
                return Err(ListError::TooLarge);
            }
        }
        if list.entries.ends.is_empty() {
            return Err(ListError::Empty);
        }
        // Leaving repeats out may change the language, and with it what a repeat is.
        loop {
            if !list.entries.text.is_ascii() {
                list.language = Language::infer(list.iter());
            }
            match list.without_repeats()? {
                Some(shorter) => list = shorter,
                None => return Ok(list),
            }
        }
    }

    fn with_capacity(count: usize) -> Self {
        Self {
            entries: Texts::with_capacity(count),
            clues: Texts::default(),
            language: Language::UNKNOWN,
        }
    }

    fn push(&mut self, entry: &str, clue: &str) {
        if !clue.is_empty() || !self.clues.ends.is_empty() {
            let before = self.entries.ends.len();
            self.clues.ends.resize(before, 0);
            self.clues.push(clue);
        }
        self.entries.push(entry);
    }

    /// The entries, in order.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.entries.ends.len()).map(|index| self.get(index))
    }

    /// The entries in order, each with its clue.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (&str, Option<&str>)> {
        (0..self.entries.ends.len()).map(|index| (self.get(index), self.clue(index)))
    }

    /// What the entries [make certain](Language::infer) about their language.
    pub fn language(&self) -> &Language {
        &self.language
    }

    pub(crate) fn get(&self, index: usize) -> &str {
        self.entries.get(index)
    }

    pub(crate) fn clue(&self, index: usize) -> Option<&str> {
        let clue = (!self.clues.ends.is_empty()).then(|| self.clues.get(index));
        clue.filter(|it| !it.is_empty())
    }

    /// The list with each word once, if it has any twice.
    fn without_repeats(&self) -> Result<Option<Self>, ListError> {
        // Beside an ı, an I may be its capital, whatever the other words are.
        let has_dotless = self.entries.text.contains('ı');
        let casing = if has_dotless {
            Casing::Turkish
        } else {
            Casing::Detect
        };
        let language = casing.apply(self.language.clone());
        let (count, is_plain) = (self.iter().len(), !language.rules().dotless_i);
        let mut keys = Texts::with_capacity(count);
        for text in self.iter() {
            if is_plain && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
                keys.push(text);
            } else {
                keys.push(&repeat_key(text, &language));
            }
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
        let words = || order.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1));
        if words().count() == count {
            return Ok(None);
        }
        let mut words: Vec<_> = words().collect();
        words.sort_unstable_by_key(|copies| copies[0].2);
        let mut kept = Self::with_capacity(words.len());
        for copies in words {
            let (first, mut clue) = (copies[0].2, String::new());
            for more in copies.iter().filter_map(|copy| self.clue(copy.2)) {
                if !clue.contains(more) {
                    clue.extend([if clue.is_empty() { "" } else { "; " }, more]);
                }
                check_clue(&clue).map_err(|cause| ListError::Entry {
                    line: first + 1,
                    entry: excerpt(self.get(first)),
                    cause,
                })?;
            }
            kept.push(self.get(first), &clue);
        }
        Ok(Some(kept))
    }
}

/// What two entries share if they are one word.
fn repeat_key(entry: &str, language: &Language) -> String {
    // A Greek capital has no accent, but πότε and ποτέ are two words.
    let lower = language.lower_case(entry).replace(['’', 'ʼ'], "'");
    let parts = lower.split(|c: char| c.is_whitespace() || matches!(c, '-' | '‐' | '‑'));
    let parts: Vec<_> = parts.filter(|it| !it.is_empty()).collect();
    parts.join(" ")
}

pub(crate) fn check_clue(clue: &str) -> Result<(), EntryError> {
    if clue.len() > MAX_CLUE_BYTES {
        Err(EntryError::LongClue)
    } else if clue.contains(is_control) {
        Err(EntryError::Control)
    } else {
        Ok(())
    }
}

fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}')
}

pub(crate) fn check_entry(entry: &str) -> Result<(), EntryError> {
    if (1..=MAX_LETTERS).contains(&entry.len()) && entry.bytes().all(|b| b.is_ascii_alphabetic()) {
        return Ok(());
    }
    if entry.len() > MAX_ENTRY_BYTES {
        return Err(EntryError::TooLong);
    }
    let (mut letters, mut widest, mut has_letter) = (0, 0, false);
    Spelling::GENERAL.spell(entry, |letter| {
        letters += 1;
        widest = letter.len().max(widest);
        has_letter |= letter.starts_with(char::is_alphabetic);
    });
    if entry.contains(is_control) {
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
