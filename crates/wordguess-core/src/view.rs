//! What the player may know.

use alloc::vec::Vec;
use core::fmt;

use crate::{Mark, Mode, Row, Word};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// There are tries left.
    Playing,
    /// The last guess was the answer.
    Won,
    /// The tries are used up.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

/// All that the player may know of a game: no seed, and no answer until it is over.
///
/// [`Game::view`](crate::Game::view) lends it at no cost. Clone it to keep it, or serialize it for
/// a client, which loads it as a `View` again. It is displayed as a line for each row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "crate::save::SavedView", try_from = "crate::save::SavedView")
)]
pub struct View {
    pub(crate) length: usize,
    pub(crate) tries: u32,
    pub(crate) mode: Mode,
    pub(crate) rows: Vec<Row>,
    pub(crate) answer: Option<Word>,
    pub(crate) helped: bool,
}

impl View {
    /// The number of letters in the answer.
    pub fn length(&self) -> usize {
        self.length
    }

    /// How many guesses the game allows in all.
    pub fn tries(&self) -> u32 {
        self.tries
    }

    /// What earlier marks demand of a guess.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The guesses so far, with their marks.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The best mark that a lower-case letter has had, for its key. It is `None` until it is tried.
    pub fn letter(&self, letter: &str) -> Option<Mark> {
        let marked = self
            .rows
            .iter()
            .flat_map(|row| row.guess.letters().zip(row.marks.iter()));
        marked
            .filter(|&(other, _)| other == letter)
            .map(|(_, &mark)| mark)
            .max()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        if self.rows.last().is_some_and(|row| row.marks.is_win()) {
            Status::Won
        } else if self.rows.len() as u64 >= self.tries.into() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The answer, once the game is over.
    pub fn answer(&self) -> Option<&Word> {
        self.answer.as_ref()
    }

    /// Whether [help](crate::Action::MarkHelped) was recorded.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// The result to share, which gives no letter away: a score such as `3/6`, with `X` for a loss
    /// and `*` for a mode other than normal, and then a line of squares for each guess.
    ///
    /// The alternate form, `{:#}`, has orange and blue in place of green and yellow.
    pub fn share(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            match self.status() {
                Status::Lost => f.write_str("X")?,
                _ => write!(f, "{}", self.rows.len())?,
            }
            write!(
                f,
                "/{}{}",
                self.tries,
                if self.mode == Mode::Normal { "" } else { "*" }
            )?;
            let squares = if f.alternate() {
                ["⬛", "🟦", "🟧"]
            } else {
                ["⬛", "🟨", "🟩"]
            };
            self.rows.iter().try_for_each(|row| {
                f.write_str("\n")?;
                row.marks
                    .iter()
                    .try_for_each(|&mark| f.write_str(squares[mark as usize]))
            })
        })
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows
            .iter()
            .try_for_each(|row| writeln!(f, "{} {}", row.guess, row.marks))
    }
}
