//! Advice for the player.

use alloc::vec::Vec;

use parlour_game::Effort;

use super::easiest::easiest;
use super::{Reasoner, work_out};
use crate::bot::{best_guess, blind_guess, first_click};
use crate::config::DEFAULT_EFFORT;
use crate::{Action, AnalysisError, Bot, Cell, Game, Logic, Pos, Position, View};

/// Advice for the player. It converts into the [`Action`] that begins to follow it.
///
/// [`Display`](core::fmt::Display) puts it in a sentence that names cells by their place. The
/// alternate form, `{:#}`, is for a screen that marks the cells instead.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Hint {
    /// Nothing is open yet, and this is a good cell to begin with.
    Start(Pos),
    /// This flag is on a cell that is certainly safe.
    WrongFlag(Pos),
    /// The easiest deduction there is.
    Deduction(Deduction),
    /// Nothing is certain.
    Guess {
        /// The guess most likely to win the game, which need not be the safest.
        pos: Pos,
        /// The chance that it is a mine.
        probability: f64,
    },
    /// The effort ran out before anything was proved or any chance known. This is a blind guess.
    Unproven(Pos),
    /// Nothing is certain, and this flag is on the cell to try.
    FlagInTheWay(Pos),
}

impl From<Hint> for Action {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Start(pos) | Hint::Guess { pos, .. } | Hint::Unproven(pos) => Self::Reveal(pos),
            Hint::WrongFlag(pos) | Hint::FlagInTheWay(pos) => Self::Unmark(pos),
            Hint::Deduction(found) => match (found.safe.first(), found.mines.first()) {
                (Some(&pos), _) => Self::Reveal(pos),
                (None, Some(&pos)) => Self::Flag(pos),
                (None, None) => Self::MarkHelped,
            },
        }
    }
}

/// One step of reasoning. It may rest on flags, but only on those that logic confirms.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Deduction {
    /// The rule.
    pub logic: Logic,
    /// The open cells that it rests on, each with its number. Of a pair, the one that needs more
    /// mines comes first.
    pub numbers: Vec<(Pos, u8)>,
    /// The cells that it shows to be safe.
    pub safe: Vec<Pos>,
    /// The cells that it shows to be mines.
    pub mines: Vec<Pos>,
}

impl Deduction {
    pub(super) fn new(
        logic: Logic,
        position: &Position,
        numbers: impl IntoIterator<Item = Pos>,
        decided: &[(Pos, bool)],
    ) -> Self {
        let of_kind = |wanted| {
            decided
                .iter()
                .filter(|&&(_, is_mine)| is_mine == wanted)
                .map(|&(pos, _)| pos)
                .collect()
        };
        Self {
            logic,
            numbers: numbers
                .into_iter()
                .map(|pos| (pos, position.number(pos)))
                .collect(),
            safe: of_kind(false),
            mines: of_kind(true),
        }
    }
}

impl Position {
    /// A wrong flag if there is one, or else the easiest deduction, or else the best guess. It is
    /// `None` when every hidden cell is a flagged mine.
    ///
    /// # Errors
    ///
    /// If the position contradicts itself.
    pub fn hint(&self) -> Result<Option<Hint>, AnalysisError> {
        self.hint_within(DEFAULT_EFFORT)
    }

    /// [`Position::hint`], with an effort in the unit of [`Config::effort`](crate::Config#structfield.effort).
    ///
    /// # Errors
    ///
    /// If the position contradicts itself.
    pub fn hint_within(&self, effort: u32) -> Result<Option<Hint>, AnalysisError> {
        let mut whole = Reasoner::new(self.clone());
        let counted = match work_out(&mut whole, &mut Effort(effort / 2)) {
            Ok(tally) => {
                for (pos, is_mine) in whole.certain_by_total(&tally) {
                    whole.decide(pos, is_mine);
                }
                true
            }
            Err(AnalysisError::TooTangled { .. } | AnalysisError::PastLimit { .. }) => false,
            Err(contradiction) => return Err(contradiction),
        };
        if let Some(hint) = self.certainty(&whole, effort / 2) {
            return Ok(Some(hint));
        }
        if counted
            && let Some((pos, chance)) = best_guess(&mut whole, Bot::Strong, &mut Effort(effort))
        {
            return Ok(Some(self.guess_at(pos, Some(chance))));
        }
        Ok(blind_guess(&whole).map(|pos| self.guess_at(pos, None)))
    }

    /// A hint from what `whole` has decided, unless the flags say all of that already.
    fn certainty(&self, whole: &Reasoner, effort: u32) -> Option<Hint> {
        let is_flagged = |pos: &Pos| self.flags.contains(*pos);
        if let Some(pos) = whole.safe.iter().find(is_flagged) {
            return Some(Hint::WrongFlag(pos));
        }
        let unflagged = whole.mines.iter().filter(|pos| !is_flagged(pos));
        let safe = whole.safe.iter().map(|pos| (pos, false));
        let news: Vec<_> = safe.chain(unflagged.map(|pos| (pos, true))).collect();
        if news.is_empty() {
            return None;
        }
        let found = easiest(&mut Reasoner::new(self.clone()), &mut Effort(effort));
        // Where the effort finds no shorter reason, all the numbers together are one.
        let found = found.ok().flatten().unwrap_or_else(|| {
            let numbers = self.open.iter().filter(|&pos| self.touches_hidden(pos));
            Deduction::new(Logic::Total, self, numbers, &news)
        });
        let wrong = found.safe.iter().copied().find(is_flagged);
        Some(wrong.map_or(Hint::Deduction(found), Hint::WrongFlag))
    }

    fn touches_hidden(&self, pos: Pos) -> bool {
        let mut around = pos.neighbours(self.width(), self.height());
        around.any(|near| !self.open.contains(near))
    }

    fn guess_at(&self, pos: Pos, probability: Option<f64>) -> Hint {
        match probability {
            _ if self.flags.contains(pos) => Hint::FlagInTheWay(pos),
            Some(probability) => Hint::Guess { pos, probability },
            None => Hint::Unproven(pos),
        }
    }
}

impl View {
    /// [`Position::hint`], which also knows where to start. It is `None` once the game is over, or
    /// if the view was loaded and contradicts itself.
    pub fn hint(&self) -> Option<Hint> {
        self.hint_within(DEFAULT_EFFORT)
    }

    /// [`View::hint`], with an effort of your own.
    pub fn hint_within(&self, effort: u32) -> Option<Hint> {
        if self.status().is_over() {
            None
        } else if self.is_started() {
            Position::from(self).hint_within(effort).ok()?
        } else {
            let pos = first_click(self);
            Some(match self.cell(pos)? {
                Cell::Flag => Hint::FlagInTheWay(pos),
                _ => Hint::Start(pos),
            })
        }
    }
}

impl Game {
    /// Short for [`View::hint`]. To record that the player saw it, apply [`Action::MarkHelped`].
    pub fn hint(&self) -> Option<Hint> {
        self.view().hint()
    }
}
