//! A proof that some cell is safe, which takes no flag on trust.
//!
//! Single numbers and pairs find mines until a step shows a safe cell. Then the steps that it does
//! not rest on are dropped.

use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use super::easiest::{pairs, singles};
use super::explain::explain;
use super::{Deduction, Reasoner};
use crate::{Logic, Pos, Position};

/// The steps to a safe cell by the easiest logic, as close to `near` as that allows.
pub(super) fn proof(
    position: &Position,
    near: Pos,
    effort: &mut Effort,
) -> Result<Vec<Deduction>, OutOfEffort> {
    let distance = |pos: &Pos| pos.x.abs_diff(near.x).max(pos.y.abs_diff(near.y));
    let (mut reasoner, mut steps) = (Reasoner::new(position.clone()), Vec::new());
    let last = loop {
        reasoner.read_frontier(None);
        effort.spend(reasoner.unknown.words().len() + 32 * reasoner.frontier.clues.len())?;
        let mut found = singles(&reasoner);
        if found.is_empty() {
            found = pairs(&reasoner);
        }
        if found.is_empty() {
            break by_counting(&mut reasoner, distance, effort)?;
        }
        let reach = |step: &Deduction| step.safe.iter().map(distance).min();
        if let Some((_, at)) = (found.iter().zip(0..))
            .filter_map(|(step, at)| Some((reach(step)?, at)))
            .min()
        {
            break found.swap_remove(at);
        }
        for mut step in found {
            step.mines.retain(|&pos| reasoner.unknown.contains(pos));
            step.mines
                .iter()
                .for_each(|&pos| reasoner.decide(pos, true));
            steps.push(step);
        }
    };

    let mut needed = Vec::from([last]);
    for step in steps.into_iter().rev() {
        let touches = |a: &Pos, b: &Pos| a.x.abs_diff(b.x) < 2 && a.y.abs_diff(b.y) < 2;
        let mut numbers = needed.iter().flat_map(|later| &later.numbers);
        if numbers.any(|(number, _)| step.mines.iter().any(|mine| touches(mine, number))) {
            needed.push(step);
        }
    }
    needed.reverse();
    Ok(needed)
}

fn by_counting(
    reasoner: &mut Reasoner,
    distance: impl Fn(&Pos) -> u16,
    effort: &mut Effort,
) -> Result<Deduction, OutOfEffort> {
    for logic in [Logic::Groups, Logic::Total] {
        let certain = reasoner.certain(logic, effort)?.into_iter();
        let safe = certain.filter(|&(_, is_mine)| !is_mine);
        if let Some(nearest) = safe.min_by_key(|(pos, _)| distance(pos)) {
            return explain(reasoner, logic, &[nearest], effort).ok_or(OutOfEffort);
        }
    }
    Err(OutOfEffort)
}
