//! What earlier marks demand of a guess.

use alloc::string::String;

use crate::word::Spelling;
use crate::{Language, Mark, Row, Word};

/// What earlier marks demand of a guess.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Mode {
    /// Nothing.
    #[default]
    Normal,
    /// It keeps each right letter in place, and has each letter as often as one earlier guess
    /// showed it to be in the answer.
    Hard,
    /// It could still be the answer.
    Strict,
}

/// The demand that a guess fails. Places count from 0, but from 1 in the message.
///
/// A letter is in lower case, unless its capital is the language's own, as Turkish İ is.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Breach {
    /// A right letter was not kept in its place.
    #[error("letter {} must be {}", .place + 1, capital(.letter))]
    Moved {
        /// The letter.
        letter: String,
        /// Where it must be.
        place: usize,
    },
    /// A letter that is in the answer is missing, or is there too few times.
    #[error("the guess must have {}{}", capital(.letter), times(*.count))]
    TooFew {
        /// The letter.
        letter: String,
        /// How often the guess must have it.
        count: usize,
    },
    /// In strict mode, a letter is where it is known not to be.
    #[error("letter {} cannot be {}", .place + 1, capital(.letter))]
    Misplaced {
        /// The letter.
        letter: String,
        /// Where it cannot be.
        place: usize,
    },
    /// In strict mode, a letter is there more often than the answer has it.
    #[error("the answer has {} {}", if *.count == 0 { "no".into() } else { alloc::format!("only {count}") }, capital(.letter))]
    TooMany {
        /// The letter.
        letter: String,
        /// How often the answer has it.
        count: usize,
    },
}

fn capital(letter: &str) -> String {
    Language::UNKNOWN.capitals(letter)
}

fn times(count: usize) -> String {
    match count {
        1 => String::new(),
        2 => " twice".into(),
        _ => alloc::format!(" {count} times"),
    }
}

/// A [`Breach`] by the place, in the earlier guess, of the letter that it is about.
pub(crate) enum Unmet {
    Moved(usize),
    TooFew(usize, usize),
    Misplaced(usize),
    TooMany(usize, usize),
}

impl Mode {
    /// Checks a guess against the rows before it, which have its length.
    pub(crate) fn check(
        self,
        rows: &[Row],
        guess: &Word,
        language: &Language,
    ) -> Result<(), Breach> {
        if self == Self::Normal {
            return Ok(());
        }
        let spelling = Spelling::new(language);
        let guess = spelling.letters(guess.as_str());
        for row in rows {
            let earlier = spelling.letters(row.guess.as_str());
            let letter = |place: usize| match language.capitals(&earlier[place]) {
                own if own != capital(&earlier[place]) => own,
                _ => String::from(&*earlier[place]),
            };
            return Err(match self.unmet(&earlier, &row.marks, &guess) {
                None => continue,
                Some(Unmet::Moved(place)) => Breach::Moved {
                    letter: letter(place),
                    place,
                },
                Some(Unmet::TooFew(place, count)) => Breach::TooFew {
                    letter: letter(place),
                    count,
                },
                Some(Unmet::Misplaced(place)) => Breach::Misplaced {
                    letter: letter(place),
                    place,
                },
                Some(Unmet::TooMany(place, count)) => Breach::TooMany {
                    letter: letter(place),
                    count,
                },
            });
        }
        Ok(())
    }

    /// The first demand of one earlier guess that `guess` fails, however the letters are held.
    #[inline]
    pub(crate) fn unmet<T: PartialEq>(
        self,
        earlier: &[T],
        marks: &[Mark],
        guess: &[T],
    ) -> Option<Unmet> {
        if self == Self::Normal {
            return None;
        }
        let places = || 0..guess.len();
        if let Some(place) =
            places().find(|&at| marks[at] == Mark::Right && guess[at] != earlier[at])
        {
            return Some(Unmet::Moved(place));
        }
        let strict = self == Self::Strict;
        places()
            .filter(|&place| strict || marks[place] == Mark::Elsewhere)
            .find_map(|place| {
                let letter = &earlier[place];
                let shown = places()
                    .filter(|&at| earlier[at] == *letter && marks[at] != Mark::Absent)
                    .count();
                let held = guess.iter().filter(|&other| other == letter).count();
                if held < shown {
                    Some(Unmet::TooFew(place, shown))
                } else if strict && marks[place] == Mark::Absent && held > shown {
                    Some(Unmet::TooMany(place, shown))
                } else {
                    (strict && marks[place] != Mark::Right && guess[place] == *letter)
                        .then_some(Unmet::Misplaced(place))
                }
            })
    }
}
