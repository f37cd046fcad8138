//! Words, as they are spelled and as they are compared.

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use parlour_letters::{Language, begins_letter};

/// The fewest letters in a word.
pub const MIN_LETTERS: usize = 2;
/// The most letters in a word.
pub const MAX_LETTERS: usize = 11;
/// No script needs more for one letter.
const MAX_LETTER_BYTES: usize = 32;
/// A longer text is no word however it is composed, and is refused unread.
const MAX_TEXT_BYTES: usize = 4 * MAX_LETTERS * MAX_LETTER_BYTES;

/// A word of 2 to 11 letters in any script, composed and in lower case but otherwise as it was spelled.
///
/// Parsing [infers](Language::infer) the language from the word alone. Where it is known, use
/// [`Word::new`]: only in Turkish is `SINIF` the word `sınıf`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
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
    /// A word of a language.
    ///
    /// # Errors
    ///
    /// If it has too few letters or too many, or something that the language has in no word.
    pub fn new(text: &str, language: &Language) -> Result<Self, WordError> {
        Spelling::new(language).read(text).map(|(word, _)| word)
    }

    /// The text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The letters, as far as the word alone tells. For a game's language, with its digraphs, use
    /// [`View::tiles`](crate::View::tiles).
    pub fn letters(&self) -> impl ExactSizeIterator<Item = &str> {
        let language = Language::infer([&self.0]);
        let signs = language.rules().sign_letters;
        let is_letter = |it: &&str| it.starts_with(|c| begins_letter(c) || signs.contains(c));
        let letters: Vec<_> = language.split(&self.0).filter(is_letter).collect();
        letters.into_iter()
    }
}

/// How the words of a language are compared.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spelling<'a> {
    language: &'a Language,
    /// Whether each of a to z is a letter, and counts as itself.
    ascii_is_plain: bool,
}

impl<'a> Spelling<'a> {
    pub fn new(language: &'a Language) -> Self {
        let rules = language.rules();
        let mut variants = rules.same_letters.split_whitespace();
        let has_ascii_variant = variants.any(|it| it.split('=').next().is_some_and(str::is_ascii));
        Self {
            language,
            ascii_is_plain: rules.digraphs.is_empty() && !has_ascii_variant,
        }
    }

    /// Whether each byte of a word is one of its [`letters`](Self::letters).
    #[inline]
    pub fn is_plain(self, word: &str) -> bool {
        self.ascii_is_plain && word.bytes().all(|byte| byte.is_ascii_alphanumeric())
    }

    /// The letters that a word in lower case counts as. It has none if it is no word.
    pub fn letters(self, word: &str) -> Vec<Cow<'_, str>> {
        if self.is_plain(word) {
            return (0..word.len()).map(|at| word[at..=at].into()).collect();
        }
        let tiles = self.language.tiles(word).unwrap_or_default();
        tiles.into_iter().map(|tile| tile.key).collect()
    }

    /// What all the spellings of a word share.
    pub fn key(self, word: &str) -> Cow<'_, str> {
        if self.is_plain(word) {
            word.into()
        } else {
            self.letters(word).concat().into()
        }
    }

    /// The word that a text spells, and the number of its letters.
    pub fn read(self, text: &str) -> Result<(Word, usize), WordError> {
        let word = self.language.lower_case(trimmed(text)?);
        let length = if self.is_plain(&word) {
            word.len()
        } else {
            let tiles = self.language.tiles(&word).map_err(WordError::NotALetter)?;
            let heaped = tiles.iter().find(|it| it.text.len() > MAX_LETTER_BYTES);
            if let Some(first) = heaped.and_then(|it| it.text.chars().next()) {
                return Err(WordError::NotALetter(first));
            }
            tiles.len()
        };
        if (MIN_LETTERS..=MAX_LETTERS).contains(&length) {
            Ok((Word(word), length))
        } else {
            Err(WordError::Length(length))
        }
    }
}

/// The text without the space around it, unless it is far too long for a word.
pub(crate) fn trimmed(text: &str) -> Result<&str, WordError> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    (text.len() <= MAX_TEXT_BYTES)
        .then_some(text)
        .ok_or(WordError::TooLong)
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::new(text, &Language::infer([trimmed(text)?]))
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
