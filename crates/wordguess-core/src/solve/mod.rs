//! The answers still possible, and the guesses that find them soonest: a branch-and-bound search
//! for the best decision tree.

mod rank;
mod search;
mod shortlist;
mod spellings;
mod table;

use alloc::vec;
use alloc::vec::Vec;

use crate::{Action, Config, Marks, Row, Word};
use search::Search;
use spellings::Spellings;
use table::{Lane, Table};

/// The effort of a new [`Solver`]: some hundredths of a second for the hardest guesses.
pub const DEFAULT_EFFORT: u32 = 8_000_000;
/// An effort that keeps any hint on the English list inside a frame.
pub const FRAME_EFFORT: u32 = 800_000;

/// The most bytes of scores, whatever the effort.
const MAX_TABLE: usize = 1 << 26;
/// The effort that allows one more score in the table. Where that is too few for all, an even
/// sample stands in for the answers, and a shortlist for the guesses.
const STEPS_A_SCORE: usize = 6;
/// Even with no effort, this many answers and other guesses are scored. It is one block of the
/// table, which takes as long to score as fewer would.
const FEWEST: usize = 64;

/// Finds the guess that needs the fewest guesses on average, missing no answer within the tries
/// where it can. It reads only rows, so it serves a client's [`View`](crate::View) too.
///
/// ```
/// use wordguess_core::{Config, Row, Solver};
///
/// let config = Config::default();
/// let rows = [Row { guess: "crane".parse()?, marks: "-gg-g".parse()? }];
/// let hint = Solver::new(&config).hint(&rows)?;
/// println!("{} answers are left; try {}", hint.remaining.len(), hint.best);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver<'a> {
    config: &'a Config,
    spellings: Spellings<'a>,
    effort: u32,
}

/// Advice for the player. It converts into the [`Action`] that follows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// The best guess found. The mode allows it.
    pub best: Word,
    /// The answers that fit every mark, in order.
    pub remaining: Vec<Word>,
}

impl From<Hint> for Action {
    fn from(hint: Hint) -> Self {
        Self::Guess(hint.best.0)
    }
}

/// Why the [`Solver`] has no advice. Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum SolveError {
    /// A guess, or its marks, is not as long as the list's words.
    #[error("\"{guess}\" and its marks must each have {expected} letters")]
    Length {
        /// The guess.
        guess: Word,
        /// The letters that every word must have.
        expected: usize,
    },
    /// The marks up to this row rule out every answer.
    #[error("no answer fits the marks up to guess {}, \"{guess}\"", .row + 1)]
    NoAnswer {
        /// The first row that no answer fits.
        row: usize,
        /// Its guess.
        guess: Word,
    },
    /// The opener may not be guessed.
    #[error("the opener \"{0}\" is not in the word list")]
    NotInList(Word),
}

/// The letters of an earlier guess, and its marks.
type Clue = (Vec<u32>, Marks);

impl<'a> Solver<'a> {
    /// A solver for games with this config.
    pub fn new(config: &'a Config) -> Self {
        Self {
            config,
            spellings: Spellings::new(&config.words),
            effort: DEFAULT_EFFORT,
        }
    }

    /// Sets how long each guess is searched for, in steps of a few nanoseconds.
    #[must_use]
    pub fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// The answers that fit every mark, in order.
    ///
    /// # Errors
    ///
    /// If a row has the wrong length, or no answer fits.
    pub fn remaining(&self, rows: &[Row]) -> Result<Vec<Word>, SolveError> {
        Ok(self.words(&self.read(rows)?.0))
    }

    /// The best guess after these rows.
    ///
    /// # Errors
    ///
    /// If a row has the wrong length, or no answer fits.
    pub fn hint(&self, rows: &[Row]) -> Result<Hint, SolveError> {
        let (answers, clues) = self.read(rows)?;
        Ok(Hint {
            best: self.config.words.word(self.best(&answers, &clues) as usize),
            remaining: self.words(&answers),
        })
    }

    /// Plays out every answer that fits `rows`. For each, in order, it gives the further guesses, of
    /// which the last is the answer. They go on past the tries where they must.
    ///
    /// # Errors
    ///
    /// If a row has the wrong length, or no answer fits.
    pub fn solve(&self, rows: &[Row]) -> Result<Vec<Vec<Word>>, SolveError> {
        let (answers, clues) = self.read(rows)?;
        let (mut lines, mut open) = (Vec::new(), vec![(answers, clues, Vec::new())]);
        while let Some((answers, clues, mut line)) = open.pop() {
            let guess = self.best(&answers, &clues);
            line.push(guess);
            for (marks, part) in self.split(&answers, guess) {
                if marks.is_win() {
                    lines.push(line.clone());
                } else {
                    let clue = (self.spellings.of(guess).to_vec(), marks);
                    open.push((part, [&clues[..], &[clue]].concat(), line.clone()));
                }
            }
        }
        lines.sort_unstable_by_key(|line| line.last().copied());
        Ok(lines.iter().map(|line| self.words(line)).collect())
    }

    /// Each row that `opener` can get as a first guess. [Solving](Self::solve) after each of them,
    /// on as many threads as you like, plays out every answer.
    ///
    /// # Errors
    ///
    /// If the opener is not in the word list.
    pub fn openings(&self, opener: &Word) -> Result<Vec<Row>, SolveError> {
        let words = &self.config.words;
        let index = words
            .index_of(opener)
            .ok_or_else(|| SolveError::NotInList(opener.clone()))?;
        let parts = self.split(&self.read(&[])?.0, index as u32).into_iter();
        Ok(parts
            .map(|(marks, _)| Row {
                guess: opener.clone(),
                marks,
            })
            .collect())
    }

    fn words(&self, indexes: &[u32]) -> Vec<Word> {
        indexes
            .iter()
            .map(|&index| self.config.words.word(index as usize))
            .collect()
    }

    fn read(&self, rows: &[Row]) -> Result<(Vec<u32>, Vec<Clue>), SolveError> {
        let mut answers: Vec<u32> = (0..self.config.words.answers().len() as u32).collect();
        let mut clues = Vec::new();
        for (row, Row { guess, marks }) in rows.iter().enumerate() {
            let (letters, expected) = (self.spellings.spell(guess.as_str()), self.spellings.length);
            if letters.len() != expected || marks.len() != expected {
                return Err(SolveError::Length {
                    guess: guess.clone(),
                    expected,
                });
            }
            answers.retain(|&answer| Marks::of(&letters, self.spellings.of(answer)) == *marks);
            if answers.is_empty() {
                return Err(SolveError::NoAnswer {
                    row,
                    guess: guess.clone(),
                });
            }
            clues.push((letters, *marks));
        }
        Ok((answers, clues))
    }

    fn split(&self, answers: &[u32], guess: u32) -> Vec<(Marks, Vec<u32>)> {
        let marks = |answer| Marks::of(self.spellings.of(guess), self.spellings.of(answer));
        let mut marked: Vec<(Marks, u32)> = answers
            .iter()
            .map(|&answer| (marks(answer), answer))
            .collect();
        marked.sort_by(|a, b| a.0[..].cmp(&b.0));
        let parts = marked.chunk_by(|a, b| a.0 == b.0);
        parts
            .map(|part| (part[0].0, part.iter().map(|&(_, answer)| answer).collect()))
            .collect()
    }

    fn best(&self, answers: &[u32], clues: &[Clue]) -> u32 {
        let splits_all = |&&guess: &&u32| self.split(answers, guess).len() == answers.len();
        if answers.len() <= 8
            && let Some(&guess) = answers.iter().find(splits_all)
        {
            return guess;
        }
        if self.spellings.length <= 5 && self.spellings.alphabet() <= 256 {
            self.search::<u8>(answers, clues)
        } else {
            self.search::<u32>(answers, clues)
        }
    }

    fn search<L: Lane>(&self, answers: &[u32], clues: &[Clue]) -> u32 {
        let (spellings, mode) = (&self.spellings, self.config.mode);
        let scores = (self.effort as usize / STEPS_A_SCORE).min(MAX_TABLE / size_of::<L>());
        // A quarter of the scores, at most, are of the answers against each other.
        let stride = answers.len().div_ceil((scores / 4).isqrt().max(FEWEST));
        let mut words: Vec<u32> = answers.iter().copied().step_by(stride).collect();
        let sampled = words.len();

        let is_allowed = |&word: &u32| {
            let unmet = |(letters, marks): &Clue| mode.unmet(letters, marks, spellings.of(word));
            clues.iter().find_map(unmet).is_none()
        };
        let others = (0..spellings.count()).filter(|word| words.binary_search(word).is_err());
        let mut others: Vec<u32> = others.filter(is_allowed).collect();
        let most = (scores / sampled).saturating_sub(sampled).max(FEWEST);
        shortlist::keep_best(&mut others, most, answers, spellings);
        words.extend(others);

        let tries = self.config.tries.saturating_sub(clues.len() as u32);
        Search::new(spellings, Table::<L>::new(spellings, words, sampled), mode)
            .best_word(tries, self.effort)
    }
}
