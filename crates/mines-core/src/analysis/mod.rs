//! Exact chances and hints, from what the player can see.

mod easiest;
mod explain;
mod hint;
mod proof;
mod reasoner;
mod review;
mod reviewer;
mod sentence;

use alloc::vec::Vec;

use parlour_game::Effort;

use crate::bits::Bits;
use crate::config::DEFAULT_EFFORT;
use crate::count::{Failure, Tally};
use crate::{Chance, Limit, Pos, Position, View};
pub use hint::{Deduction, Hint};
pub(crate) use reasoner::Reasoner;
pub use review::{Alternative, Review, Risk};
pub use reviewer::Reviewer;

/// The exact chance of a mine in each hidden cell, if every board that fits is as likely.
///
/// ```
/// use mines_core::{Chance, Pos, Position};
///
/// let analysis = "4x2x2\n1HHH\nHHHH".parse::<Position>()?.analyze()?;
/// assert_eq!(analysis.chance(Pos::new(3, 0)), Some(Chance::Maybe(0.25)));
/// assert_eq!(analysis.chance(Pos::new(0, 0)), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Analysis {
    open: Bits,
    probabilities: Vec<f64>,
}

/// Why a position has no [`Analysis`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum AnalysisError {
    /// No mines fit this number together with those near it.
    #[error("the position contradicts itself: no mines fit the number at {0} and those near it")]
    Contradiction(Pos),
    /// The numbers agree with each other, but not with the mine total.
    #[error(
        "the position contradicts itself: the numbers and hidden cells cannot hold a total of {0} mines"
    )]
    WrongTotal(u32),
    /// The effort ran out. There may be more certain cells than these.
    #[error("the position is too tangled for the effort; {} safe cells and {} mines are certain", .safe.len(), .mines.len())]
    TooTangled {
        /// Hidden cells that are certainly safe.
        safe: Vec<Pos>,
        /// Hidden cells that are certainly mines.
        mines: Vec<Pos>,
    },
    /// The position is past a limit, whatever the effort. There may be more certain cells than these.
    #[error("the position is past {limit}; {} safe cells and {} mines are certain", .safe.len(), .mines.len())]
    PastLimit {
        /// Which one.
        limit: Limit,
        /// Hidden cells that are certainly safe.
        safe: Vec<Pos>,
        /// Hidden cells that are certainly mines.
        mines: Vec<Pos>,
    },
}

impl AnalysisError {
    /// The cells that are known to be safe and to be mines, unless the position contradicts itself.
    pub fn certain(&self) -> Option<(&[Pos], &[Pos])> {
        match self {
            Self::TooTangled { safe, mines } | Self::PastLimit { safe, mines, .. } => {
                Some((safe, mines))
            }
            Self::Contradiction(_) | Self::WrongTotal(_) => None,
        }
    }
}

impl Analysis {
    /// The chance at `pos`, or `None` if it is open or off the board.
    pub fn chance(&self, pos: Pos) -> Option<Chance> {
        let is_hidden =
            pos.is_within(self.open.width(), self.open.height()) && !self.open.contains(pos);
        is_hidden.then(|| match self.probabilities[self.open.index_of(pos)] {
            0.0 => Chance::Safe,
            1.0 => Chance::Mine,
            share => Chance::Maybe(share),
        })
    }

    /// Every hidden cell and its chance, in reading order.
    pub fn chances(&self) -> impl Iterator<Item = (Pos, Chance)> {
        let row = move |y| (0..self.open.width()).map(move |x| Pos::new(x, y));
        (0..self.open.height())
            .flat_map(row)
            .filter_map(|pos| Some((pos, self.chance(pos)?)))
    }
}

impl Position {
    /// The exact chance of a mine in each hidden cell. Flags are not trusted: they count as hidden.
    ///
    /// # Errors
    ///
    /// If the position contradicts itself, or is too tangled for the default effort.
    pub fn analyze(&self) -> Result<Analysis, AnalysisError> {
        self.analyze_within(DEFAULT_EFFORT)
    }

    /// [`Position::analyze`], with an effort in the unit of [`Config::effort`](crate::Config#structfield.effort).
    ///
    /// # Errors
    ///
    /// If the position contradicts itself, or is too tangled for the effort.
    pub fn analyze_within(&self, effort: u32) -> Result<Analysis, AnalysisError> {
        let mut reasoner = Reasoner::new(self.clone());
        let tally = work_out(&mut reasoner, &mut Effort(effort))?;
        Ok(Analysis {
            probabilities: reasoner.probabilities(&tally),
            open: reasoner.position.open,
        })
    }
}

impl View {
    /// Short for [`Position::analyze`].
    ///
    /// # Errors
    ///
    /// If the view is too tangled for the default effort, or was loaded and contradicts itself.
    pub fn analyze(&self) -> Result<Analysis, AnalysisError> {
        Position::from(self).analyze()
    }
}

/// Checks a new reasoner's position, and counts its layouts.
fn work_out(reasoner: &mut Reasoner, effort: &mut Effort) -> Result<Tally, AnalysisError> {
    if let Some(pos) = reasoner.position.unmet_number(&reasoner.unknown) {
        return Err(AnalysisError::Contradiction(pos));
    }
    count(reasoner, effort)
}

fn count(reasoner: &mut Reasoner, effort: &mut Effort) -> Result<Tally, AnalysisError> {
    let counted = reasoner.use_singles(effort).and_then(|()| {
        reasoner.read_frontier(None);
        reasoner.count(effort)
    });
    match counted {
        Ok(tally) => tally.ok_or(AnalysisError::WrongTotal(reasoner.position.mines)),
        Err(Failure::Contradiction(pos)) => Err(AnalysisError::Contradiction(pos)),
        Err(failure) => {
            for (pos, is_mine) in reasoner.certain_by_numbers() {
                reasoner.decide(pos, is_mine);
            }
            let [safe, mines] = [&reasoner.safe, &reasoner.mines].map(|it| it.iter().collect());
            Err(match failure {
                Failure::PastLimit(limit) => AnalysisError::PastLimit { limit, safe, mines },
                _ => AnalysisError::TooTangled { safe, mines },
            })
        }
    }
}
