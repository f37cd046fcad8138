//! Scores guesses by an expectimax search of one move, with a linear evaluation.
//!
//! The safest cell is often not the best, because it may only lead to the next guess. So each
//! candidate is supposed open with each number that it could show, and that position is counted
//! exactly and then judged by the [`weights`](super::weights).

use alloc::vec;
use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use super::candidates::Candidate;
use super::odds::{Odds, ROUNDING, frontier_cells};
use super::weights::{self, Phase};
use crate::Pos;
use crate::analysis::Reasoner;
use crate::count::{Chance, Failure, Tally, Weight};

/// Once all but this share of a cell's numbers are counted, the rest are taken to be like them.
const NEGLIGIBLE: f64 = 0.012;
/// In place of a group, for a cell of the interior.
const INTERIOR: u32 = u32::MAX;

/// The candidate with the best score, of those that there is effort for.
pub(super) fn best(
    reasoner: &mut Reasoner,
    odds: &Odds,
    candidates: &[Candidate],
    effort: &mut Effort,
) -> Option<Pos> {
    let mut best = (candidates.first()?.pos, f64::MIN);
    if candidates.len() == 1 {
        return Some(best.0);
    }
    let mut search = Search {
        phase: Phase::of(reasoner, odds),
        variance: frontier_cells(reasoner)
            .map(|pos| variance(odds.mine(pos)))
            .sum(),
        group_of: vec![INTERIOR; odds.chances.len()],
        reasoner,
        odds,
    };
    for &cell in candidates {
        match search.suppose_open(cell, effort) {
            Ok(score) if score > best.1 => best = (cell.pos, score),
            Ok(_) => {}
            Err(OutOfEffort) => break,
        }
    }
    Some(best.0)
}

fn variance(mine: f64) -> f64 {
    mine * (1.0 - mine)
}

struct Search<'a> {
    reasoner: &'a mut Reasoner,
    odds: &'a Odds,
    phase: Phase,
    /// That of the frontier before the guess.
    variance: f64,
    /// Each cell's group in the frontier after it, in reading order.
    group_of: Vec<u32>,
}

impl Search<'_> {
    fn suppose_open(&mut self, cell: Candidate, effort: &mut Effort) -> Result<f64, OutOfEffort> {
        effort.spend(self.reasoner.unknown.words().len())?;
        self.reasoner.unknown.remove(cell.pos);
        self.reasoner.position.open.insert(cell.pos);
        self.reasoner.read_frontier(None);
        self.label_groups(|group| group);
        let score = self.score(cell, effort);
        self.label_groups(|_| INTERIOR);
        self.reasoner.position.open.remove(cell.pos);
        self.reasoner.unknown.insert(cell.pos);
        score
    }

    fn label_groups(&mut self, label: impl Fn(u32) -> u32) {
        for (index, group) in (0..).zip(&self.reasoner.frontier.groups) {
            for &pos in &group.cells {
                self.group_of[self.odds.interior.index_of(pos)] = label(index);
            }
        }
    }

    fn score(&mut self, cell: Candidate, effort: &mut Effort) -> Result<f64, OutOfEffort> {
        let Candidate { pos, safety, .. } = cell;
        let neighbours = self.reasoner.unknown.around(pos).count();
        let clue = (self.reasoner.frontier.clues.iter()).position(|clue| clue.pos == pos);
        let (mut counted, mut sum, mut numbers) = (0.0, 0.0, 0);
        for need in 0..=neighbours {
            if let Some(clue) = clue {
                self.reasoner.frontier.clues[clue].need = need;
            }
            let tally = match self.reasoner.count(effort) {
                Ok(Some(tally)) => tally,
                Ok(None) | Err(Failure::Contradiction(_)) => continue,
                Err(Failure::OutOfEffort | Failure::PastLimit(_)) => return Err(OutOfEffort),
            };
            let likelihood = tally.layouts.share_of(self.odds.layouts) / safety;
            let value =
                self.evaluate(&tally) + self.phase.weigh([(weights::LIKELIHOOD, likelihood)]);
            (counted, sum, numbers) = (counted + likelihood, sum + likelihood * value, numbers + 1);
            if counted > 1.0 - NEGLIGIBLE {
                break;
            }
        }
        let on_edge = |at: u16, size: u16| at == 0 || at + 1 == size;
        let position = &self.reasoner.position;
        let (side, end) = (
            on_edge(pos.x, position.width()),
            on_edge(pos.y, position.height()),
        );
        let own = self.phase.weigh([
            (weights::SURVIVAL, 1.0),
            (weights::DEAD, (numbers == 1).into()),
            (weights::NEIGHBOURS, neighbours.into()),
            (weights::CLEAR_BEYOND, cell.clear_beyond),
            (weights::INTERIOR, self.odds.interior.contains(pos).into()),
            (weights::EDGE, (side || end).into()),
            (weights::CORNER, (side && end).into()),
        ]);
        let influence = self.phase.weigh([(weights::INFLUENCE, cell.influence)]);
        Ok(safety * (own + sum / f64::max(counted, ROUNDING)) + influence)
    }

    /// The worth of the position that `tally` counts.
    fn evaluate(&self, tally: &Tally) -> f64 {
        let frontier = &self.reasoner.frontier;
        let (mut leads, mut risks) = (Leads::NONE, Risks::NONE);
        let (mut found, mut old_variance, mut new_variance) = (0, -self.variance, 0.0);
        for (group, &chance) in frontier.groups.iter().zip(&tally.groups) {
            match chance {
                Chance::Safe => group
                    .cells
                    .iter()
                    .for_each(|&pos| self.follow(pos, tally, &mut leads)),
                Chance::Mine => found += group.cells.len() as u32,
                Chance::Maybe(mine) => {
                    risks.add(mine);
                    let is_new = self.odds.interior.contains(group.cells[0]);
                    let sum = if is_new {
                        &mut new_variance
                    } else {
                        &mut old_variance
                    };
                    *sum += group.cells.len() as f64 * variance(mine);
                }
            }
        }
        match tally.interior {
            _ if frontier.interior == 0 => {}
            Chance::Safe => (0..frontier.interior.min(8)).for_each(|_| leads.add([0.5; 3])),
            Chance::Mine => {}
            Chance::Maybe(mine) => (0..2).for_each(|_| risks.add(mine)),
        }
        let (Risks([lowest, second, third]), stuck) = (risks, f64::from(leads.count == 0));
        self.phase.weigh([
            (weights::NEXT_RISKS[0], stuck * lowest * lowest),
            (weights::NEXT_RISKS[1], stuck * second),
            (weights::NEXT_RISKS[2], stuck * third),
            (weights::ONE_LEAD, (leads.count == 1).into()),
            (weights::REACH, leads.reach.min(10).into()),
            (weights::STALLS[0], leads.stalls[0]),
            (weights::STALLS[1], leads.stalls[1]),
            (weights::STALLS[2], leads.stalls[2]),
            (weights::STALL_RISK, leads.stalls[1] * lowest),
            (weights::DEAD_END, leads.has_dead_end.into()),
            (weights::MINES_FOUND, found.min(4).into()),
            (weights::OLD_VARIANCE, old_variance),
            (weights::NEW_VARIANCE, new_variance),
        ])
    }

    /// Adds a safe cell to `leads`.
    fn follow(&self, pos: Pos, tally: &Tally, leads: &mut Leads) {
        let (mut within, mut beyond, mut clear, mut clear_beyond) = (0, 0, 1.0, 1.0);
        for other in self.reasoner.unknown.around(pos).cells(pos) {
            let group = tally
                .groups
                .get(self.group_of[self.odds.interior.index_of(other)] as usize);
            if let Chance::Maybe(mine) = *group.unwrap_or(&tally.interior) {
                clear *= 1.0 - mine;
                if group.is_some() {
                    within += 1;
                } else {
                    (beyond, clear_beyond) = (beyond + 1, clear_beyond * (1.0 - mine));
                }
            }
        }
        // It surely goes further as an opening, and often if only the interior is clear.
        let goes_further = match (within, beyond) {
            (0, 0) => return leads.has_dead_end = true,
            (_, 0) => 0.4,
            (0, _) => clear_beyond,
            _ => 0.75 * clear_beyond,
        };
        leads.reach += beyond;
        leads.add([clear, 0.7 * clear_beyond, goes_further]);
    }
}

/// The safe cells of a position, summed up as the weights describe.
struct Leads {
    count: u32,
    reach: u32,
    stalls: [f64; 3],
    has_dead_end: bool,
}

impl Leads {
    const NONE: Self = Self {
        count: 0,
        reach: 0,
        stalls: [1.0; 3],
        has_dead_end: false,
    };

    /// Adds one, with three estimates of the chance that it goes further.
    fn add(&mut self, goes_further: [f64; 3]) {
        self.count += 1;
        for (stall, chance) in self.stalls.iter_mut().zip(goes_further) {
            *stall *= 1.0 - chance;
        }
    }
}

/// The three lowest chances of a mine, lowest first.
struct Risks([f64; 3]);

impl Risks {
    const NONE: Self = Self([0.5; 3]);

    fn add(&mut self, mut risk: f64) {
        for low in &mut self.0 {
            (*low, risk) = (low.min(risk), low.max(risk));
        }
    }
}
