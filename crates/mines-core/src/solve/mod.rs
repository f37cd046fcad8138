//! Playing a known board by logic alone: constraint propagation first, and where that sticks a
//! search for counterexamples, or model counting.

mod backbone;
mod patch;
mod propagator;
mod solver;

use parlour_game::Effort;

use crate::config::DEFAULT_EFFORT;
use crate::{Board, Logic, Pos};
pub(crate) use propagator::Propagator;
pub(crate) use solver::Solver;

/// Why a board was not rated.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum RateError {
    /// The start is not a cell of the board.
    #[error("the start {start} is off the {width}x{height} board")]
    StartOffBoard {
        /// The first click.
        start: Pos,
        /// The board's columns.
        width: u16,
        /// The board's rows.
        height: u16,
    },
    /// The first click would lose.
    #[error("the start {0} is a mine")]
    StartIsMine(Pos),
    /// The search stopped before it knew.
    #[error("the board is too tangled to rate within an effort of {effort}")]
    OutOfEffort {
        /// The effort that was allowed.
        effort: u32,
    },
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
    pub fn rate_within(&self, start: Pos, effort: u32) -> Result<Option<Logic>, RateError> {
        let (width, height) = (self.width(), self.height());
        if !start.is_within(width, height) {
            return Err(RateError::StartOffBoard {
                start,
                width,
                height,
            });
        }
        if self.is_mine(start) {
            return Err(RateError::StartIsMine(start));
        }

        let mut solver = Solver::new(width, height);
        solver.propagator.mines.clone_from(&self.mines);
        solver.propagator.restart(start);
        let mut left = Effort(effort);
        for logic in Logic::ALL {
            solver.propagator.enqueue_all();
            let finished = solver.finish(logic, &mut left);
            if finished.map_err(|_| RateError::OutOfEffort { effort })? {
                return Ok(Some(logic));
            }
        }
        Ok(None)
    }
}
