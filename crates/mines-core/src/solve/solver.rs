//! Plays a known board with logic up to a given kind, trying the cheapest first.

use core::ops::RangeInclusive;

use parlour_game::{Effort, OutOfEffort};

use super::backbone::safe_cell;
use super::propagator::Propagator;
use crate::Logic;
use crate::bits::Around;
use crate::count::{Chance, Diagram, tally};
use crate::frontier::{Frontier, Pair};

/// The flips that the search for a safe cell may take. By then counting would have been quicker.
const FLIPS: u32 = 1024;

pub(crate) struct Solver {
    pub propagator: Propagator,
    /// Made when first needed: most small boards never need it.
    frontier: Option<Frontier>,
    diagram: Diagram,
}

impl Solver {
    pub fn new(width: u16, height: u16) -> Self {
        Self {
            propagator: Propagator::new(width, height),
            frontier: None,
            diagram: Diagram::default(),
        }
    }

    /// Plays on as far as `logic` goes, and says whether that is to the end.
    pub fn finish(&mut self, logic: Logic, effort: &mut Effort) -> Result<bool, OutOfEffort> {
        loop {
            self.propagator.propagate(logic >= Logic::Pairs, effort)?;
            if self.propagator.is_finished() {
                return Ok(true);
            }
            if logic == Logic::Singles || !self.deduce(logic, effort)? {
                return Ok(false);
            }
        }
    }

    /// Plays on, and says whether the easiest logic that finishes is in this range.
    pub fn needs(
        &mut self,
        logic: RangeInclusive<Logic>,
        effort: &mut Effort,
    ) -> Result<bool, OutOfEffort> {
        let Some(easier) = Logic::ALL.into_iter().rfind(|it| it < logic.start()) else {
            return self.finish(*logic.end(), effort);
        };
        self.propagator.propagate(easier >= Logic::Pairs, effort)?;
        if self.propagator.is_finished() {
            return Ok(false);
        }
        // Most boards that stick here need a guess, so that is ruled out first.
        let stuck = self.propagator.unknown.clone();
        self.propagator.enqueue_all();
        if !self.finish(*logic.end(), effort)? {
            return Ok(false);
        }
        self.propagator.unknown = stuck;
        Ok(!self.finish(easier, effort)?)
    }

    /// Takes a step that the tiles cannot, and says whether there was one.
    fn deduce(&mut self, logic: Logic, effort: &mut Effort) -> Result<bool, OutOfEffort> {
        // On a larger board, counting finds many cells at once.
        if logic >= Logic::Groups && self.propagator.tile_count() == 1 {
            let ((patch, _), mut flips) = (self.propagator.patch(0), Effort(FLIPS));
            let found = safe_cell(&patch, logic == Logic::Total, &mut flips);
            effort.spend(128 + 2 * (FLIPS - flips.0) as usize)?;
            if let Ok(found) = found {
                return Ok(found.map(|pos| self.propagator.decide(pos)).is_some());
            }
        }
        self.deduce_on_frontier(logic, effort)
    }

    fn deduce_on_frontier(
        &mut self,
        logic: Logic,
        effort: &mut Effort,
    ) -> Result<bool, OutOfEffort> {
        let propagator = &mut self.propagator;
        let (mines, unknown) = (&propagator.mines, &propagator.unknown);
        let frontier = self
            .frontier
            .get_or_insert_with(|| Frontier::new(mines.width(), mines.height()));
        frontier.read(
            unknown,
            |index| !(mines.words()[index] | unknown.words()[index]),
            |pos, unknown| Around(unknown.0 & mines.around(pos).0).count(),
        );
        effort.spend(mines.words().len() + 8 * frontier.clues.len())?;

        if logic == Logic::Pairs {
            effort.spend(32 * frontier.clues.len())?;
            let mut found = false;
            for Pair { richer, poorer } in frontier.pairs() {
                let groups = frontier
                    .own_groups(richer, poorer)
                    .chain(frontier.own_groups(poorer, richer));
                groups
                    .flat_map(|group| &group.cells)
                    .for_each(|&pos| propagator.decide(pos));
                found = true;
            }
            return Ok(found);
        }

        // The true board fits the numbers, so the only way to fail is to give up.
        self.diagram
            .build(frontier, effort)
            .map_err(|_| OutOfEffort)?;
        if decide_groups(propagator, frontier, |group| {
            self.diagram.certain(frontier, group)
        }) {
            return Ok(true);
        }
        if logic == Logic::Groups {
            return Ok(false);
        }
        use_total(propagator, frontier, &self.diagram, effort)
    }
}

/// Decides the groups that are all mines (`true`) or all safe, if one of them is safe. Mines alone
/// are no progress, because they show no new number.
fn decide_groups(
    propagator: &mut Propagator,
    frontier: &Frontier,
    certain: impl Fn(usize) -> Option<bool>,
) -> bool {
    if !(0..frontier.groups.len()).any(|group| certain(group) == Some(false)) {
        return false;
    }
    for (index, group) in frontier.groups.iter().enumerate() {
        if certain(index).is_some() {
            group.cells.iter().for_each(|&pos| propagator.decide(pos));
        }
    }
    true
}

fn use_total(
    propagator: &mut Propagator,
    frontier: &Frontier,
    diagram: &Diagram,
    effort: &mut Effort,
) -> Result<bool, OutOfEffort> {
    let words = propagator
        .unknown
        .words()
        .iter()
        .zip(propagator.mines.words());
    let left: u32 = words
        .map(|(unknown, mines)| (unknown & mines).count_ones())
        .sum();
    let (fewest, most) = diagram.mine_bounds();
    let rules_out_nothing = (most..=fewest + frontier.interior).contains(&left);
    if rules_out_nothing && (left > fewest || frontier.interior == 0) {
        return Ok(false);
    }

    let Some(tally) = tally(frontier, diagram, left, effort).or(Err(OutOfEffort))? else {
        return Ok(false);
    };
    if frontier.interior > 0 && tally.interior == Chance::Safe {
        let mut interior = propagator.unknown.clone();
        frontier
            .groups
            .iter()
            .flat_map(|group| &group.cells)
            .for_each(|&pos| interior.remove(pos));
        interior.iter().for_each(|pos| propagator.decide(pos));
        return Ok(true);
    }
    let is_safe = |group: usize| (tally.groups[group] == Chance::Safe).then_some(false);
    Ok(decide_groups(propagator, frontier, is_safe))
}
