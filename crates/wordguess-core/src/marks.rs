//! What a guess is told.

use core::fmt::{self, Write};
use core::ops::Deref;
use core::str::FromStr;

use crate::word::Spelling;
use crate::{Language, MAX_LETTERS, MIN_LETTERS, Word};

/// What one letter of a guess is told. A greater mark tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Mark {
    /// `-`: the answer has no such letter, beyond those that other marks account for.
    Absent,
    /// `y`: the answer has it in another place.
    Elsewhere,
    /// `g`: the answer has it here.
    Right,
}

/// A [`Mark`] for each letter of a guess. It is read, written and saved as a text such as `gy--g`.
///
/// ```
/// use wordguess_core::Marks;
///
/// let marks = Marks::score(&"geese".parse()?, &"those".parse()?)?;
/// assert_eq!(marks.to_string(), "---gg");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Marks {
    marks: [Mark; MAX_LETTERS],
    length: u8,
}

/// Why there are no [`Marks`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum MarksError {
    /// The text has another character.
    #[error("{0:?} is not a mark: use g for the right place, y for elsewhere and - for absent")]
    Symbol(char),
    /// No word has this many letters.
    #[error("there are {MIN_LETTERS} to {MAX_LETTERS} marks, and not {0}")]
    Length(usize),
    /// The guess and the answer have these different lengths.
    #[error("the guess has {0} letters, but the answer has {1}")]
    Unequal(usize, usize),
}

/// A guess and its marks.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Row {
    /// What was guessed.
    pub guess: Word,
    /// What it was told.
    pub marks: Marks,
}

impl Marks {
    /// The marks that `guess` gets. Each letter of the answer marks at most one letter of the
    /// guess: those in the right place first, and then the others from the left.
    ///
    /// The language is [inferred](Language::infer) from the two words.
    ///
    /// # Errors
    ///
    /// If the words differ in length.
    pub fn score(guess: &Word, answer: &Word) -> Result<Self, MarksError> {
        Self::score_in(guess, answer, &Language::infer([guess, answer]))
    }

    /// [`Marks::score`] in a language of your choice.
    ///
    /// # Errors
    ///
    /// If the words differ in length, or are no words of the language.
    pub fn score_in(guess: &Word, answer: &Word, language: &Language) -> Result<Self, MarksError> {
        let [guess, answer] = [guess, answer].map(|it| Spelling::new(language).letters(&it.0));
        if !(MIN_LETTERS..=MAX_LETTERS).contains(&guess.len()) {
            Err(MarksError::Length(guess.len()))
        } else if guess.len() == answer.len() {
            Ok(Self::of(&guess, &answer))
        } else {
            Err(MarksError::Unequal(guess.len(), answer.len()))
        }
    }

    /// The marks of two words of one length, however their letters are held.
    pub(crate) fn of<T: PartialEq>(guess: &[T], answer: &[T]) -> Self {
        let mut marks = [Mark::Absent; MAX_LETTERS];
        let mut spare = [false; MAX_LETTERS];
        for (at, (guessed, wanted)) in guess.iter().zip(answer).enumerate() {
            spare[at] = guessed != wanted;
            if guessed == wanted {
                marks[at] = Mark::Right;
            }
        }
        for (mark, guessed) in marks
            .iter_mut()
            .zip(guess)
            .filter(|(mark, _)| **mark != Mark::Right)
        {
            if let Some(at) = (0..answer.len()).find(|&at| spare[at] && answer[at] == *guessed) {
                (*mark, spare[at]) = (Mark::Elsewhere, false);
            }
        }
        Self {
            marks,
            length: guess.len() as u8,
        }
    }

    /// Whether every letter is in the right place.
    pub fn is_win(&self) -> bool {
        self.iter().all(|&mark| mark == Mark::Right)
    }
}

impl Deref for Marks {
    type Target = [Mark];

    fn deref(&self) -> &[Mark] {
        &self.marks[..self.length.into()]
    }
}

impl FromStr for Marks {
    type Err = MarksError;

    fn from_str(text: &str) -> Result<Self, MarksError> {
        let length = text.trim().chars().count();
        if !(MIN_LETTERS..=MAX_LETTERS).contains(&length) {
            return Err(MarksError::Length(length));
        }
        let mut marks = [Mark::Absent; MAX_LETTERS];
        for (mark, symbol) in marks.iter_mut().zip(text.trim().chars()) {
            *mark = match symbol {
                'g' | 'G' => Mark::Right,
                'y' | 'Y' => Mark::Elsewhere,
                '-' => Mark::Absent,
                _ => return Err(MarksError::Symbol(symbol)),
            };
        }
        Ok(Self {
            marks,
            length: length as u8,
        })
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .try_for_each(|&mark| f.write_char(['-', 'y', 'g'][mark as usize]))
    }
}

impl fmt::Debug for Marks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{self}\"")
    }
}
