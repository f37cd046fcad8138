//! Words, in the one spelling by which they are compared.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use arrayvec::ArrayVec;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// The fewest letters in a word.
pub const MIN_LETTERS: usize = 3;
/// The most letters in a word.
pub const MAX_LETTERS: usize = 11;
/// No script needs more for one letter.
const MAX_LETTER_BYTES: usize = 32;
/// A longer text is no word however it is composed, and is refused unread.
const MAX_TEXT_BYTES: usize = 4 * MAX_LETTERS * MAX_LETTER_BYTES;

pub(crate) type Letters<'a> = ArrayVec<&'a str, MAX_LETTERS>;

/// A word of 3 to 11 letters in any script. A letter is one grapheme, with its accents.
///
/// Parsing trims it, composes it and puts it in lower case, with `σ` for a final `ς`. Case follows
/// no language's own rules, so give Turkish lists and guesses in the same case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "String")
)]
pub struct Word(pub(crate) String);

/// Why a text is no [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum WordError {
    /// It has this many letters.
    #[error("a word has {MIN_LETTERS} to {MAX_LETTERS} letters, and not {0}")]
    Length(usize),
    /// It is so long that its letters were not counted.
    #[error("a word has {MIN_LETTERS} to {MAX_LETTERS} letters, and this has far more")]
    TooLong,
    /// It has a space, a sign or the like, which begins with this character.
    #[error("{0:?} is not a letter")]
    NotALetter(char),
}

impl Word {
    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The letters, in order.
    pub fn letters(&self) -> impl ExactSizeIterator<Item = &str> {
        letters(&self.0).into_iter()
    }
}

/// The letters of the text of a [`Word`].
pub(crate) fn letters(word: &str) -> Letters<'_> {
    if word.is_ascii() {
        (0..word.len()).map(|at| &word[at..=at]).collect()
    } else {
        word.graphemes(true).collect()
    }
}

/// The spelling by which texts are compared.
pub(crate) fn fold(text: &str) -> Result<String, WordError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    if text.len() > MAX_TEXT_BYTES {
        return Err(WordError::TooLong);
    }
    if text.is_ascii() {
        return Ok(text.to_ascii_lowercase());
    }
    let lower = text.nfd().flat_map(char::to_lowercase);
    let unified = lower.map(|c| if c == 'ς' { 'σ' } else { c });
    Ok(unified.nfc().collect())
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        let text = fold(text)?;
        let mut length = 0;
        for letter in text.graphemes(true) {
            let first = letter.chars().next().unwrap_or_default();
            if !first.is_alphanumeric() || letter.len() > MAX_LETTER_BYTES {
                return Err(WordError::NotALetter(first));
            }
            length += 1;
        }
        if (MIN_LETTERS..=MAX_LETTERS).contains(&length) {
            Ok(Self(text))
        } else {
            Err(WordError::Length(length))
        }
    }
}

impl TryFrom<String> for Word {
    type Error = WordError;

    fn try_from(text: String) -> Result<Self, WordError> {
        text.parse()
    }
}

impl AsRef<str> for Word {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}
