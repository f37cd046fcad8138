//! The answers still possible, and the guesses that find them soonest: a branch-and-bound search
//! for the best decision tree.

mod cache;
mod features;
mod rank;
mod review;
mod search;
mod shortlist;
mod spellings;
mod table;

use alloc::vec;
use alloc::vec::Vec;

use crate::{Action, Config, Marks, Row, Word};
pub use review::Review;
use search::{Node, Rules, Search};
use spellings::Spellings;
use table::{Lane, Table};

/// The effort of a new [`Solver`]. It proves the best guess after any sound opener, most often in
/// milliseconds, and runs out in about ten seconds.
pub const DEFAULT_EFFORT: u32 = 4_000_000_000;
/// An effort that keeps any hint on the English list inside a frame.
pub const FRAME_EFFORT: u32 = 800_000;

/// What an answer that is not found within the tries adds to a total. It is far more than a guess,
/// so that missing no answer comes before a low average.
const MISS_PENALTY: u32 = 1000;
/// With fewer answers, the search is over sooner than the guesses could be pruned.
const WORTH_PRUNING: usize = 32;
/// The most bytes of scores, whatever the effort.
const MAX_TABLE: usize = 1 << 26;
/// The effort that allows one more score in the table. Where that is too few for all, an even
/// sample stands in for the answers, and a shortlist for the guesses.
const STEPS_A_SCORE: usize = 6;
/// Even with no effort, this many answers and other guesses are scored. It is one block of the
/// table, which takes as long to score as fewer would.
const FEWEST: usize = 64;

/// Finds the guess that needs the fewest guesses on average, missing no answer within the tries
/// where it can, and says when that is proved. It reads only rows,
/// so it serves a client's [`View`](crate::View) too.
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
    /// Whether it is proved that no guess does better.
    #[cfg_attr(feature = "serde", serde(default))]
    pub proved: bool,
}

/// How to play out every answer that is left.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Strategy {
    /// For each answer, in order, the further guesses, of which the last is the answer. They go on
    /// past the tries where they must.
    pub lines: Vec<Vec<Word>>,
    /// Whether it is proved that no strategy does better.
    pub proved: bool,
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
    /// The opener, or a guess to review, is not one that may be guessed.
    #[error("\"{0}\" is not in the word list, so it is no opener and no guess")]
    NotInList(Word),
}

/// What some rows leave. Words are indexes into the list's guesses.
struct Position {
    answers: Vec<u32>,
    /// The letters of each earlier guess, and its marks.
    clues: Vec<(Vec<u32>, Marks)>,
}

/// The best guess in a position.
struct Choice {
    guess: u32,
    is_proved: bool,
    /// The guesses for each answer, if they were asked for and it is proved.
    lines: Option<Vec<Vec<u32>>>,
}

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
        Ok(self.words(&self.read(rows)?.answers))
    }

    /// The best guess after these rows.
    ///
    /// # Errors
    ///
    /// If a row has the wrong length, or no answer fits.
    pub fn hint(&self, rows: &[Row]) -> Result<Hint, SolveError> {
        let position = self.read(rows)?;
        let choice = self.choose(&position, false);
        Ok(Hint {
            best: self.config.words.word(choice.guess as usize),
            remaining: self.words(&position.answers),
            proved: choice.is_proved,
        })
    }

    /// The [lines](Strategy::lines) of the best [`strategy`](Self::strategy).
    ///
    /// # Errors
    ///
    /// If a row has the wrong length, or no answer fits.
    pub fn solve(&self, rows: &[Row]) -> Result<Vec<Vec<Word>>, SolveError> {
        Ok(self.strategy(rows)?.lines)
    }

    /// Plays out every answer that fits `rows`.
    ///
    /// # Errors
    ///
    /// If a row has the wrong length, or no answer fits.
    pub fn strategy(&self, rows: &[Row]) -> Result<Strategy, SolveError> {
        let (mut lines, mut proved) = (Vec::new(), true);
        let mut open = vec![(self.read(rows)?, Vec::new())];
        while let Some((position, mut line)) = open.pop() {
            let choice = self.choose(&position, true);
            proved &= choice.is_proved;
            if let Some(ends) = choice.lines {
                lines.extend(ends.iter().map(|end| [&line[..], end].concat()));
                continue;
            }
            line.push(choice.guess);
            for (marks, answers) in self.split(&position.answers, choice.guess) {
                if marks.is_win() {
                    lines.push(line.clone());
                } else {
                    let clue = (self.spellings.of(choice.guess).to_vec(), marks);
                    let clues = [&position.clues[..], &[clue]].concat();
                    open.push((Position { answers, clues }, line.clone()));
                }
            }
        }
        lines.sort_unstable_by_key(|line| line.last().copied());
        let lines = lines.iter().map(|line| self.words(line)).collect();
        Ok(Strategy { lines, proved })
    }

    /// Each row that `opener` can get as a first guess. [Solving](Self::solve) after each of them,
    /// on as many threads as you like, plays out every answer.
    ///
    /// # Errors
    ///
    /// If the opener is not in the word list.
    pub fn openings(&self, opener: &Word) -> Result<Vec<Row>, SolveError> {
        let parts = self
            .split(&self.read(&[])?.answers, self.index_of(opener)?)
            .into_iter();
        Ok(parts
            .map(|(marks, _)| Row {
                guess: opener.clone(),
                marks,
            })
            .collect())
    }

    fn index_of(&self, word: &Word) -> Result<u32, SolveError> {
        let index = self.config.words.index_of(word).map(|index| index as u32);
        index.ok_or_else(|| SolveError::NotInList(word.clone()))
    }

    fn words(&self, indexes: &[u32]) -> Vec<Word> {
        indexes
            .iter()
            .map(|&index| self.config.words.word(index as usize))
            .collect()
    }

    fn read(&self, rows: &[Row]) -> Result<Position, SolveError> {
        self.narrow(
            (0..self.config.words.answers().len() as u32).collect(),
            rows,
        )
    }

    fn narrow(&self, mut answers: Vec<u32>, rows: &[Row]) -> Result<Position, SolveError> {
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
        Ok(Position { answers, clues })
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

    fn tries_left(&self, position: &Position) -> u32 {
        self.config
            .tries
            .saturating_sub(position.clues.len() as u32)
    }

    fn rules(&self) -> Rules {
        Rules {
            mode: self.config.mode,
            miss_penalty: MISS_PENALTY,
            effort: self.effort,
        }
    }

    /// Whether each letter and each score fits a byte.
    fn fits_bytes(&self) -> bool {
        self.spellings.length <= 5 && self.spellings.alphabet() <= 256
    }

    fn choose(&self, position: &Position, with_lines: bool) -> Choice {
        let answers = &position.answers;
        let splits_all = |&&guess: &&u32| self.split(answers, guess).len() == answers.len();
        // Larger sets are seldom split so, and this spares small ones a table.
        if answers.len() <= 8
            && let Some(&guess) = answers.iter().find(splits_all)
        {
            return Choice {
                guess,
                is_proved: true,
                lines: None,
            };
        }
        if self.fits_bytes() {
            self.search::<u8>(position, with_lines)
        } else {
            self.search::<u32>(position, with_lines)
        }
    }

    fn search<L: Lane>(&self, position: &Position, with_lines: bool) -> Choice {
        let (table, is_whole) = self.table::<L>(position, None);
        let mut search = Search::new(&self.spellings, table, self.rules());
        let root = search.root(self.tries_left(position));
        let best = search.best(&root, None);
        let is_proved = is_whole && best.is_proved;
        Choice {
            guess: search.table.words[best.column as usize],
            is_proved,
            lines: (with_lines && is_proved).then(|| play_out(&mut search, root, best.column)),
        }
    }

    /// The scores that the effort allows, with those of `favourite` among them. Also tells whether
    /// they are all that a proof needs.
    fn table<L: Lane>(&self, position: &Position, favourite: Option<u32>) -> (Table<L>, bool) {
        let (spellings, mode, answers) = (&self.spellings, self.config.mode, &position.answers);
        let scores = (self.effort as usize / STEPS_A_SCORE).min(MAX_TABLE / size_of::<L>());
        // A quarter of the scores, at most, are of the answers against each other.
        let stride = answers.len().div_ceil((scores / 4).isqrt().max(FEWEST));
        let mut words: Vec<u32> = answers.iter().copied().step_by(stride).collect();
        let sampled = words.len();

        let is_allowed = |&word: &u32| {
            let mut clues = position.clues.iter();
            clues.all(|(letters, marks)| mode.unmet(letters, marks, spellings.of(word)).is_none())
        };
        let others = (0..spellings.count()).filter(|word| words.binary_search(word).is_err());
        let mut others: Vec<u32> = others.filter(is_allowed).collect();
        // Pruning looks at each pair of guesses, 64 at a time.
        if sampled >= WORTH_PRUNING && others.len().saturating_pow(2) / 64 <= self.effort as usize {
            features::prune(&mut others, &words, spellings, mode);
        }
        let most = (scores / sampled).saturating_sub(sampled).max(FEWEST);
        let is_whole = stride == 1 && others.len() <= most;
        shortlist::keep_best(&mut others, most, answers, spellings);
        words.extend(others);
        let missing = favourite.filter(|word| !words.contains(word));
        words.extend(missing);
        (Table::new(spellings, words, sampled), is_whole)
    }
}

/// The words to guess for each answer, beginning with `column`. The proof has left most in the cache.
fn play_out<L: Lane>(search: &mut Search<L>, root: Node, column: u32) -> Vec<Vec<u32>> {
    let (mut lines, mut open) = (Vec::new(), vec![(root, column, Vec::new())]);
    while let Some((node, column, mut line)) = open.pop() {
        line.push(search.table.words[column as usize]);
        for child in search.children(&node, column) {
            let next = search.best(&child, None).column;
            open.push((child, next, line.clone()));
        }
        lines.extend(node.set.contains(&column).then_some(line));
    }
    lines
}
