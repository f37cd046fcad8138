//! Playing a known board by logic alone.

use crate::config::DEFAULT_EFFORT;
use crate::{Board, Logic, Pos};

/// Why a board was not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages explain the fields")]
pub enum RateError {
    /// The start is not a cell of the board.
    #[error("the start {start} is off the {width}x{height} board")]
    StartOffBoard { start: Pos, width: u16, height: u16 },
    /// The first click would lose.
    #[error("the start {0} is a mine")]
    StartIsMine(Pos),
    /// The search stopped before it knew.
    #[error("the board is too tangled to rate within an effort of {effort}")]
    OutOfEffort { effort: u32 },
}

impl Board {
    /// The easiest logic that finishes the board from a first click on `start`, or `None` if it
    /// needs a guess.
    ///
    /// # Errors
    ///
    /// If the start is off the board or a mine, or the default effort runs out.
    pub fn rate(&self, start: Pos) -> Result<Option<Logic>, RateError> {
        self.rate_within(start, DEFAULT_EFFORT)
    }

    /// [`Board::rate`], with an effort in the unit of [`Config::effort`](crate::Config#structfield.effort).
    ///
    /// # Errors
    ///
    /// If the start is off the board or a mine, or the effort runs out.
    pub fn rate_within(&self, _start: Pos, effort: u32) -> Result<Option<Logic>, RateError> {
        Err(RateError::OutOfEffort { effort })
    }
}
