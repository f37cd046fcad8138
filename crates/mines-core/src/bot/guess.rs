//! Chooses a guess by secondary safety: a look-ahead of one move, with a bonus for progress.
//!
//! The safest cell is often not the best, because it may only lead to the next guess. So each of
//! the safer cells is supposed open with each number that it could show, and is scored by the
//! chance of surviving both it and the move after, with a bonus where that move is no guess.

use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use super::{Bot, endgame, fifty_fifty};
use crate::Pos;
use crate::analysis::Reasoner;
use crate::count::{Chance, Failure, Tally, Weight, Wide, tally};

/// A cell is looked into if it is at least this safe, as a share of the safest. Each costs a count
/// of the board for every number that it can show, and a much riskier one can seldom score best.
const SAFETY_CUTOFF: f64 = 0.8;
/// How many of the cells that touch no number are looked into. All are equally safe, so the few
/// that are likeliest to be openings stand for the rest.
const INTERIOR_TRIED: usize = 4;
/// What a guess gains, as a share of its score, if it is sure to lead to a safe cell. It trades
/// safety now against fewer guesses later.
const PROGRESS_BONUS: f64 = 0.1;
/// The weight of the second safest cell in the safety of the move after: two ways on beat one.
const SECOND_SAFEST_WEIGHT: f64 = 0.3;
/// Looking ahead stops here, which matters only on large boards.
const LOOK_AHEAD_EFFORT: u32 = 2_000_000;
/// Chances that differ by less than this are equal but for rounding.
const ROUNDING: f64 = 1e-9;

#[derive(Clone, Copy)]
struct Candidate {
    pos: Pos,
    safety: f64,
    /// Roughly the chance that no unknown neighbour is a mine.
    opening_chance: f64,
}

/// A cell to open and its chance of a mine, where every certain cell has been decided and none is
/// safe. It is `None` if no cell is unknown, or the position cannot be counted.
pub(crate) fn best_guess(
    reasoner: &mut Reasoner,
    bot: Bot,
    effort: &mut Effort,
) -> Option<(Pos, f64)> {
    reasoner.read_frontier(None);
    let tally = reasoner.count(effort).ok()??;
    let chances = reasoner.probabilities(&tally);
    let candidates = candidates(reasoner, &chances);
    let safest = candidates.first()?.pos;
    let pos = match bot {
        Bot::Fast => safest,
        Bot::Strong => fifty_fifty::find(reasoner)
            .or_else(|| endgame::solve(reasoner, tally.layouts))
            .or_else(|| look_ahead(reasoner, &candidates, tally.layouts))
            .unwrap_or(safest),
    };
    Some((pos, chances[reasoner.unknown.index_of(pos)]))
}

/// The frontier and the most promising cells of the interior, safest first.
fn candidates(reasoner: &Reasoner, chances: &[f64]) -> Vec<Candidate> {
    let unknown = &reasoner.unknown;
    let safety = |pos| 1.0 - chances[unknown.index_of(pos)];
    let candidate = |pos| Candidate {
        pos,
        safety: safety(pos),
        opening_chance: unknown.around(pos).cells(pos).map(safety).product(),
    };
    // Cells deep in the interior are all alike, and less promising than its corners.
    let interior = reasoner.interior();
    let rim = interior
        .iter()
        .filter(|&pos| interior.around(pos).count() < 9);
    let mut all: Vec<Candidate> = rim.map(candidate).collect();
    all.sort_by(|a, b| b.opening_chance.total_cmp(&a.opening_chance));
    all.dedup_by(|a, b| b.opening_chance - a.opening_chance < ROUNDING * b.opening_chance);
    all.truncate(INTERIOR_TRIED);

    let touching = reasoner
        .frontier
        .groups
        .iter()
        .flat_map(|group| &group.cells);
    all.extend(touching.map(|&pos| candidate(pos)));
    let rank = |cell: &Candidate| (cell.safety / ROUNDING + 0.5) as u64;
    all.sort_by(|a, b| {
        rank(b)
            .cmp(&rank(a))
            .then(b.opening_chance.total_cmp(&a.opening_chance))
    });
    all
}

fn look_ahead(reasoner: &mut Reasoner, candidates: &[Candidate], layouts: Wide) -> Option<Pos> {
    let effort = &mut Effort(LOOK_AHEAD_EFFORT);
    let (mut best, mut best_score, mut least_safety) = (None, 0.0, 0.0);
    for &cell in candidates {
        if cell.safety < least_safety || score(cell.safety, cell.safety) <= best_score {
            break;
        }
        reasoner.unknown.remove(cell.pos);
        reasoner.position.open.insert(cell.pos);
        let outcome = score_guess(reasoner, cell, layouts, best_score, effort);
        reasoner.position.open.remove(cell.pos);
        reasoner.unknown.insert(cell.pos);
        match outcome {
            Ok(Some(better)) => {
                least_safety = if best.is_none() {
                    cell.safety * SAFETY_CUTOFF
                } else {
                    least_safety
                };
                (best, best_score) = (Some(cell.pos), better);
            }
            Ok(None) => {}
            Err(OutOfEffort) => break,
        }
    }
    best
}

fn score(secondary_safety: f64, progress: f64) -> f64 {
    secondary_safety * (1.0 + PROGRESS_BONUS * progress)
}

/// The score of a cell that has been made open, if it beats `to_beat`. A cell that can show only
/// one number teaches nothing, and has none.
fn score_guess(
    reasoner: &mut Reasoner,
    cell: Candidate,
    layouts: Wide,
    to_beat: f64,
    effort: &mut Effort,
) -> Result<Option<f64>, OutOfEffort> {
    effort.spend(reasoner.unknown.words().len())?;
    reasoner.read_frontier(None);
    let left = reasoner.mines_left().unwrap_or(0);
    let Reasoner {
        frontier, diagram, ..
    } = reasoner;
    let Some(clue) = frontier.clues.iter().position(|clue| clue.pos == cell.pos) else {
        return Ok(None);
    };

    let (mut survives, mut progress, mut untried) = (0.0, 0.0, cell.safety);
    for need in 0..=frontier.clues[clue].unknown {
        frontier.clues[clue].need = need;
        match diagram.build(frontier, effort) {
            Ok(()) => {}
            Err(Failure::Contradiction(_)) => continue,
            Err(Failure::OutOfEffort | Failure::PastLimit(_)) => return Err(OutOfEffort),
        }
        let Some(tally) = tally(frontier, diagram, left, effort).or(Err(OutOfEffort))? else {
            continue;
        };
        let chance = tally.layouts.share_of(layouts);
        if chance > cell.safety - ROUNDING {
            return Ok(None);
        }
        let next = next_safety(&tally, frontier.interior > 0);
        survives += chance * next;
        progress += if next == 1.0 { chance } else { 0.0 };
        untried -= chance;
        if score(survives + untried, progress + untried) <= to_beat {
            return Ok(None);
        }
        if untried < ROUNDING {
            break;
        }
    }
    Ok(Some(score(survives, progress)))
}

/// How safe the next move is: 1 if it is no guess, or if none is left to make.
fn next_safety(tally: &Tally, has_interior: bool) -> f64 {
    let chances = tally
        .groups
        .iter()
        .chain(has_interior.then_some(&tally.interior));
    let (mut best, mut second) = (0.0_f64, 0.0_f64);
    for chance in chances {
        match *chance {
            Chance::Safe => return 1.0,
            Chance::Mine => {}
            Chance::Maybe(mine) => {
                (best, second) = (best.max(1.0 - mine), second.max(best.min(1.0 - mine)));
            }
        }
    }
    match (best, second) {
        (0.0, _) => 1.0,
        (_, 0.0) => best,
        _ => best + SECOND_SAFEST_WEIGHT * (second - best),
    }
}
