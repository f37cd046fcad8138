//! Finds few numbers that are enough for a hard deduction, as a minimal unsatisfiable core is found
//! by deletion.
//!
//! A square around the cell grows until its numbers decide the cell. Then each number is left out
//! in turn, the furthest first, and stays out if the rest still decide it.

use alloc::vec::Vec;
use core::cmp::Reverse;

use parlour_game::{Effort, OutOfEffort};

use super::{Deduction, Reasoner};
use crate::bits::Bits;
use crate::count::Failure;
use crate::{Logic, Pos};

/// How many of the decided cells are tried, to find the one with the shortest reason. Each costs a
/// whole minimisation, so this trades the time of a hint against its length.
const TRIED: usize = 8;

impl Reasoner {
    /// What the frontier decides, as it was last read, by groups of numbers or with the total.
    pub(super) fn certain(
        &mut self,
        logic: Logic,
        effort: &mut Effort,
    ) -> Result<Vec<(Pos, bool)>, OutOfEffort> {
        if logic == Logic::Total {
            let tally = self.count(effort).map_err(|_: Failure| OutOfEffort)?;
            return Ok(tally.map_or_else(Vec::new, |tally| self.certain_by_total(&tally)));
        }
        let built = self.diagram.build(&self.frontier, effort);
        let certain = self.certain_by_numbers();
        if built.is_err() && certain.is_empty() {
            Err(OutOfEffort)
        } else {
            Ok(certain)
        }
    }
}

/// A deduction of one of the cells that `logic` has `decided` from the whole frontier.
pub(super) fn explain(
    reasoner: &mut Reasoner,
    logic: Logic,
    decided: &[(Pos, bool)],
    effort: &mut Effort,
) -> Option<Deduction> {
    let numbers: Vec<Pos> = reasoner
        .frontier
        .clues
        .iter()
        .map(|clue| clue.pos)
        .collect();
    let whole = Deduction::new(logic, &reasoner.position, numbers.iter().copied(), decided);
    let mut search = Search {
        reasoner,
        logic,
        effort,
    };
    let short = decided
        .iter()
        .take(TRIED)
        .map_while(|&(cell, _)| search.shorten(cell, &numbers).ok());
    short.chain([whole]).min_by_key(|found| found.numbers.len())
}

struct Search<'a> {
    reasoner: &'a mut Reasoner,
    logic: Logic,
    effort: &'a mut Effort,
}

impl Search<'_> {
    fn shorten(&mut self, cell: Pos, numbers: &[Pos]) -> Result<Deduction, OutOfEffort> {
        let distance = |pos: &Pos| pos.x.abs_diff(cell.x).max(pos.y.abs_diff(cell.y));
        let decides = |certain: &[(Pos, bool)]| certain.iter().any(|&(pos, _)| pos == cell);
        let position = &self.reasoner.position;
        let mut kept = Bits::empty(position.width(), position.height());

        let mut certain = Vec::new();
        for reach in (1..=10).map(|power| 1 << power) {
            numbers
                .iter()
                .filter(|pos| distance(pos) <= reach)
                .for_each(|&pos| kept.insert(pos));
            certain = self.certain_from(&kept)?;
            if decides(&certain) {
                break;
            }
        }
        let mut furthest_first: Vec<Pos> = kept.iter().collect();
        furthest_first.sort_by_key(|pos| Reverse(distance(pos)));
        for pos in furthest_first {
            kept.remove(pos);
            match self.certain_from(&kept)? {
                still if decides(&still) => certain = still,
                _ => kept.insert(pos),
            }
        }
        Ok(Deduction::new(
            self.logic,
            &self.reasoner.position,
            kept.iter(),
            &certain,
        ))
    }

    fn certain_from(&mut self, numbers: &Bits) -> Result<Vec<(Pos, bool)>, OutOfEffort> {
        self.effort.spend(4 * numbers.words().len())?;
        self.reasoner.read_frontier(Some(numbers));
        self.reasoner.certain(self.logic, self.effort)
    }
}
