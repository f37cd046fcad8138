//! Finds the easiest deduction that the player has not yet made.
//!
//! Flags are not trusted, but one that logic confirms needs no hint. So deductions that only find
//! flagged mines are made in silence, and later ones build on them.

use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use super::explain::explain;
use super::{Deduction, Reasoner};
use crate::frontier::{Group, Pair};
use crate::{Logic, Pos};

pub(super) fn easiest(
    reasoner: &mut Reasoner,
    effort: &mut Effort,
) -> Result<Option<Deduction>, OutOfEffort> {
    'again: loop {
        reasoner.read_frontier(None);
        effort.spend(reasoner.unknown.words().len() + 32 * reasoner.frontier.clues.len())?;
        for logic in Logic::ALL {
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

pub(super) fn singles(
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

pub(super) fn pairs(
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
