//! The easiest thing that the player has not yet seen.
//!
//! Flags are not trusted, but one that logic confirms needs no hint. So deductions that only find
//! flagged mines are made in silence, and later ones build on them.

use alloc::vec::Vec;

use super::explain::explain;
use super::{Reasoner, work_out};
use crate::effort::{DEFAULT_EFFORT, Effort, Exhausted};
use crate::frontier::{Group, Pair};
use crate::player::best_guess;
use crate::{AnalysisError, Game, Logic, Player, Pos, Position, View};

/// Advice for the player.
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
    /// If the position contradicts itself, or the default effort finds nothing certain and gives
    /// no chances.
    pub fn hint(&self) -> Result<Option<Hint>, AnalysisError> {
        self.hint_within(DEFAULT_EFFORT)
    }

    /// [`Position::hint`], with an effort in the unit of [`Config::effort`](crate::Config#structfield.effort).
    ///
    /// # Errors
    ///
    /// If the position contradicts itself, or the effort finds nothing certain and gives no chances.
    pub fn hint_within(&self, effort: u32) -> Result<Option<Hint>, AnalysisError> {
        let mut whole = Reasoner::new(self.clone());
        let counted = match work_out(&mut whole, &mut Effort(effort / 2)) {
            Ok(tally) => {
                for (pos, is_mine) in whole.certain_by_total(&tally) {
                    whole.decide(pos, is_mine);
                }
                Ok(())
            }
            Err(tangled @ AnalysisError::TooTangled { .. }) => Err(tangled),
            Err(contradiction) => return Err(contradiction),
        };
        if let Some(pos) = whole.safe.iter().find(|&pos| self.flags.contains(pos)) {
            return Ok(Some(Hint::WrongFlag(pos)));
        }
        let has_news =
            !whole.safe.is_empty() || whole.mines.iter().any(|pos| !self.flags.contains(pos));
        let too_tangled = || AnalysisError::TooTangled {
            safe: whole.safe.iter().collect(),
            mines: whole.mines.iter().collect(),
        };
        if has_news {
            let found = easiest(&mut Reasoner::new(self.clone()), &mut Effort(effort / 2));
            return found
                .ok()
                .flatten()
                .map(|found| Some(Hint::Deduction(found)))
                .ok_or_else(too_tangled);
        }
        counted?;
        let guess = best_guess(&mut whole, Player::Strong, &mut Effort(effort));
        Ok(guess.map(|(pos, probability)| Hint::Guess { pos, probability }))
    }
}

impl View {
    /// [`Position::hint`], which also knows where to start. It is `None` once the game is over.
    ///
    /// # Errors
    ///
    /// If the view is too tangled for the default effort, or was loaded and contradicts itself.
    pub fn hint(&self) -> Result<Option<Hint>, AnalysisError> {
        if self.status().is_over() {
            Ok(None)
        } else if self.is_started() {
            Position::from(self).hint()
        } else {
            Ok(Some(Hint::Start(crate::player::first_click(self))))
        }
    }
}

impl Game {
    /// Short for [`View::hint`]. To record that the player saw it, apply
    /// [`Action::MarkHelped`](crate::Action::MarkHelped).
    ///
    /// # Errors
    ///
    /// If the position is too tangled for the default effort.
    pub fn hint(&self) -> Result<Option<Hint>, AnalysisError> {
        self.view().hint()
    }
}

fn easiest(reasoner: &mut Reasoner, effort: &mut Effort) -> Result<Option<Deduction>, Exhausted> {
    'again: loop {
        reasoner.read_frontier(None);
        effort.spend(reasoner.unknown.words().len() + 32 * reasoner.frontier.clues.len())?;
        for logic in [Logic::Singles, Logic::Pairs, Logic::Groups, Logic::Total] {
            let (found, certain) = match logic {
                Logic::Singles => with_cells(singles(reasoner)),
                Logic::Pairs => with_cells(pairs(reasoner)),
                _ => (Vec::new(), reasoner.certain(logic, effort)?),
            };
            let flags = &reasoner.position.flags;
            let is_news = |&(pos, is_mine): &(Pos, bool)| !is_mine || !flags.contains(pos);
            let (news, confirmed): (Vec<_>, Vec<_>) = certain.into_iter().partition(is_news);
            if !confirmed.is_empty() {
                confirmed
                    .into_iter()
                    .for_each(|(pos, _)| reasoner.decide(pos, true));
                continue 'again;
            }
            if logic >= Logic::Groups && !news.is_empty() {
                return Ok(explain(reasoner, logic, &news, effort));
            }
            if let Some(found) = found.into_iter().min_by_key(|found| found.safe.is_empty()) {
                return Ok(Some(found));
            }
        }
        return Ok(None);
    }
}

fn with_cells(found: Vec<Deduction>) -> (Vec<Deduction>, Vec<(Pos, bool)>) {
    let mines = found
        .iter()
        .flat_map(|found| &found.mines)
        .map(|&pos| (pos, true))
        .collect();
    (found, mines)
}

fn cells<'a>(
    groups: impl Iterator<Item = &'a Group>,
    is_mine: bool,
) -> impl Iterator<Item = (Pos, bool)> {
    groups.flat_map(move |group| group.cells.iter().map(move |&pos| (pos, is_mine)))
}

fn singles(
    Reasoner {
        frontier, position, ..
    }: &Reasoner,
) -> Vec<Deduction> {
    let settled = frontier
        .clues
        .iter()
        .filter(|clue| clue.need == 0 || clue.need == clue.unknown);
    let found = settled.map(|clue| {
        let groups = clue
            .groups
            .iter()
            .map(|&group| &frontier.groups[group as usize]);
        let decided: Vec<_> = cells(groups, clue.need > 0).collect();
        Deduction::new(Logic::Singles, position, [clue.pos], &decided)
    });
    found.collect()
}

fn pairs(
    Reasoner {
        frontier, position, ..
    }: &Reasoner,
) -> Vec<Deduction> {
    let found = frontier.pairs().map(|Pair { richer, poorer }| {
        let mines = cells(frontier.own_groups(richer, poorer), true);
        let decided: Vec<_> = mines
            .chain(cells(frontier.own_groups(poorer, richer), false))
            .collect();
        let numbers = [richer, poorer].map(|clue| frontier.clues[clue as usize].pos);
        Deduction::new(Logic::Pairs, position, numbers, &decided)
    });
    found.collect()
}
