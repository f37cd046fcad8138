//! Why no puzzle was made.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::{ConfigError, MAX_ALPHABET, Size};

/// Why no puzzle was made.
///
/// Where there is a field `fits`, it is a larger size at which the same config and seed do give a
/// puzzle, if one was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum GenerateError {
    /// The config is not valid.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// These words are longer than any line of the grid.
    #[error("a {size} grid has no line long enough for {}{}", Quoted(words), Advice(*fits))]
    TooLong {
        /// The words, as they were written.
        words: Vec<String>,
        /// The grid's size.
        size: Size,
        /// A larger size that works.
        fits: Option<Size>,
    },
    /// The effort ran out, and the fullest grid lacked these words.
    #[error("found no room in a {size} grid for {}{}", Quoted(words), Advice(*fits))]
    NoRoom {
        /// The words, as they were written.
        words: Vec<String>,
        /// The grid's size.
        size: Size,
        /// A larger size that works.
        fits: Option<Size>,
    },
    /// The words fit, but the effort ran out before the other cells could be filled: too few were
    /// left for the message, or they always spelled a listed or blocked word.
    #[error(
        "found no way to fill the rest of a {size} grid, with any message, \
         that spells no listed or blocked word{}",
        Advice(*fits)
    )]
    NoFill {
        /// The grid's size.
        size: Size,
        /// A larger size that works.
        fits: Option<Size>,
    },
    /// The dictionary has too few words of the lengths that the config and the grid allow. If no line
    /// of the grid is as long as `min`, then `max` is its longest.
    #[error(fmt = too_few_words)]
    TooFewWords {
        /// The words to draw.
        wanted: usize,
        /// The words that suit.
        found: usize,
        /// The fewest letters in a word.
        min: usize,
        /// The most.
        max: usize,
    },
    /// Two entries differ only in what the config folds away.
    #[error("{first:?} and {second:?} would have the same letters in the grid")]
    SameLetters {
        /// The earlier entry.
        first: String,
        /// The later one.
        second: String,
    },
    /// A listed word could be read a second time, in a secret one.
    #[error("the listed word {word:?} can be read in the secret word {secret:?}")]
    InsideSecret {
        /// The listed word.
        word: String,
        /// The secret one.
        secret: String,
    },
    /// The words have more than [`MAX_ALPHABET`] different letters.
    #[error("the words have more than {MAX_ALPHABET} different letters")]
    TooManyLetters,
}

fn too_few_words(
    wanted: &usize,
    found: &usize,
    min: &usize,
    max: &usize,
    f: &mut fmt::Formatter<'_>,
) -> fmt::Result {
    if max < min {
        return write!(
            f,
            "the grid has no line long enough for a word of {min} letters"
        );
    }
    let (words, are) = if *wanted == 1 {
        ("word", "is")
    } else {
        ("words", "are")
    };
    write!(f, "{wanted} {words} of ")?;
    if min < max {
        write!(f, "{min} to ")?;
    }
    let letters = if *max == 1 { "letter" } else { "letters" };
    write!(
        f,
        "{max} {letters} {are} wanted, but the dictionary has {found}"
    )
}

struct Quoted<'a>(&'a [String]);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut words = self.0.iter().enumerate();
        words.try_for_each(|(at, word)| write!(f, "{}\"{word}\"", if at == 0 { "" } else { ", " }))
    }
}

struct Advice(Option<Size>);

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0
            .map_or(Ok(()), |size| write!(f, "; everything fits at {size}"))
    }
}
