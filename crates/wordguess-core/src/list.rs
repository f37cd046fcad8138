//! The words that may be the answer, and those that may be guessed.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use crate::{Word, WordError};

/// The most words in a [`WordList`], answers included.
pub const MAX_ENTRIES: usize = 250_000;

/// The words that may be the answer, and the further words that may be guessed. All have one length.
///
/// Their order and any repeats do not matter: the same words give the same games.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct WordList {
    /// What a save calls an embedded list.
    pub(crate) name: Option<&'static str>,
    length: usize,
    pub(crate) answers: Sorted,
    pub(crate) others: Sorted,
}

/// Why some words make no [`WordList`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ListError {
    /// There is no answer.
    #[error("the list of answers is empty")]
    Empty,
    /// An entry is no word.
    #[error("{entry:?}: {cause}")]
    Entry {
        /// The entry, cut short if it is long.
        entry: String,
        /// What is wrong with it.
        cause: WordError,
    },
    /// A word has another length than the first answer.
    #[error("\"{word}\" has {found} letters, but the first answer has {expected}")]
    Length {
        /// The word.
        word: Word,
        /// Its letters.
        found: usize,
        /// The letters that every word must have.
        expected: usize,
    },
    /// There are more than [`MAX_ENTRIES`].
    #[error("a list has at most {MAX_ENTRIES} words")]
    TooLarge,
}

/// Words in order, each padded with newlines to one width, so that none needs an index.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Sorted {
    text: Cow<'static, str>,
    width: usize,
}

impl Sorted {
    fn new(words: &[Word]) -> Self {
        let width = words.iter().map(|word| word.0.len()).max().unwrap_or(0) + 1;
        let mut text = String::with_capacity(width * words.len());
        for Word(word) in words {
            text.push_str(word);
            text.extend(core::iter::repeat_n('\n', width - word.len()));
        }
        Self {
            text: text.into(),
            width,
        }
    }

    pub fn len(&self) -> usize {
        self.text.len() / self.width
    }

    pub fn get(&self, index: usize) -> &str {
        self.text[index * self.width..][..self.width].trim_ascii_end()
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> {
        (0..self.len()).map(|index| self.get(index))
    }

    pub fn position(&self, word: &str) -> Option<usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.get(middle).cmp(word) {
                core::cmp::Ordering::Less => low = middle + 1,
                core::cmp::Ordering::Equal => return Some(middle),
                core::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }
}

impl WordList {
    /// Five-letter English from SCOWL: common, family-safe answers, and many more guesses. These
    /// words never change; another list would get another name. It allocates nothing.
    #[cfg(feature = "english")]
    pub const fn english_1() -> Self {
        const fn embedded(text: &'static str) -> Sorted {
            Sorted {
                text: Cow::Borrowed(text),
                width: 6,
            }
        }
        Self {
            name: Some("english_1"),
            length: 5,
            answers: embedded(include_str!("../data/english-1/answers.txt")),
            others: embedded(include_str!("../data/english-1/others.txt")),
        }
    }

    /// A list of your own. Every answer may be guessed, whether or not `guesses` has it.
    ///
    /// # Errors
    ///
    /// If there is no answer, an entry is not a word, the lengths differ, or there are too many.
    pub fn new(
        answers: impl IntoIterator<Item = impl AsRef<str>>,
        guesses: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Result<Self, ListError> {
        let mut length = None;
        let answers = gather(answers, &mut length)?;
        let length = length.ok_or(ListError::Empty)?;
        let mut others = gather(guesses, &mut Some(length))?;
        others.retain(|word| answers.binary_search(word).is_err());
        if answers.len() + others.len() > MAX_ENTRIES {
            return Err(ListError::TooLarge);
        }
        Ok(Self {
            name: None,
            length,
            answers: Sorted::new(&answers),
            others: Sorted::new(&others),
        })
    }

    /// The number of letters in each word.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The words that may be the answer, in order.
    pub fn answers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.answers.iter()
    }

    /// The words that may be guessed: the answers, and then the others.
    pub fn guesses(&self) -> impl Iterator<Item = &str> {
        self.answers.iter().chain(self.others.iter())
    }

    /// Whether `word` may be guessed.
    pub fn contains(&self, word: &Word) -> bool {
        self.index_of(word).is_some()
    }

    /// The place of a word in [`Self::guesses`].
    pub(crate) fn index_of(&self, word: &Word) -> Option<usize> {
        let other = || Some(self.answers.len() + self.others.position(&word.0)?);
        self.answers.position(&word.0).or_else(other)
    }

    pub(crate) fn word(&self, index: usize) -> Word {
        Word(match index.checked_sub(self.answers.len()) {
            None => self.answers.get(index).into(),
            Some(index) => self.others.get(index).into(),
        })
    }
}

/// The words in order and without repeats. The first sets the length, if that is not yet set.
fn gather(
    entries: impl IntoIterator<Item = impl AsRef<str>>,
    length: &mut Option<usize>,
) -> Result<Vec<Word>, ListError> {
    let mut words = Vec::new();
    for entry in entries {
        let entry = entry.as_ref();
        let word: Word = entry.parse().map_err(|cause| ListError::Entry {
            entry: excerpt(entry),
            cause,
        })?;
        let found = word.letters().len();
        let expected = *length.get_or_insert(found);
        if found != expected {
            return Err(ListError::Length {
                word,
                found,
                expected,
            });
        }
        if words.len() == 2 * MAX_ENTRIES {
            return Err(ListError::TooLarge);
        }
        words.push(word);
    }
    words.sort_unstable();
    words.dedup();
    Ok(words)
}

fn excerpt(entry: &str) -> String {
    entry[..entry.floor_char_boundary(60)].to_string()
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WordList")
            .field("name", &self.name)
            .field("answers", &self.answers.len())
            .field("others", &self.others.len())
            .finish()
    }
}
