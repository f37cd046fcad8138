//! The cells that are worth a closer look, by what can be told without counting again.

use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::odds::{Odds, ROUNDING, frontier_cells};
use crate::Pos;
use crate::analysis::Reasoner;

/// Each candidate costs a count of the board for every number that it can show. With six in place
/// of nine, about one game in 10,000 more is lost.
const MAX_CANDIDATES: usize = 9;
/// The cells of the interior are all equally safe, so a few kinds stand for the rest.
const MAX_INTERIOR: usize = 5;
/// A cell whose estimate is this much below the best is next to never the best guess.
const MARGIN: f64 = 0.09;

/// What a cell's estimate gains from its 50/50 influence, and from being an opening.
const INFLUENCE: f64 = 0.9;
const OPENING: f64 = 0.06;
/// What it loses if it has no unknown neighbour, and so can teach nothing.
const ISOLATED: f64 = 0.2;

#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub pos: Pos,
    pub safety: f64,
    /// The share of all layouts in which it is a mine in or beside a 50/50.
    pub influence: f64,
    /// Roughly the chance that none of its neighbours in the interior is a mine.
    pub clear_beyond: f64,
    estimate: f64,
}

/// The cells of the interior, but for those deep in it, which are alike and less promising.
fn rim(odds: &Odds) -> impl Iterator<Item = Pos> {
    (odds.interior.iter()).filter(|&pos| odds.interior.around(pos).count() < 9)
}

/// The safest cell, and of equals the likeliest to be an opening.
pub(super) fn safest(reasoner: &Reasoner, odds: &Odds) -> Option<Pos> {
    let safety = |pos| 1.0 - odds.mine(pos);
    let rank = |&pos: &Pos| {
        let opening: f64 = reasoner
            .unknown
            .around(pos)
            .cells(pos)
            .map(safety)
            .product();
        Reverse([safety(pos), opening].map(|chance| (chance / ROUNDING + 0.5) as u64))
    };
    rim(odds).chain(frontier_cells(reasoner)).min_by_key(rank)
}

/// The most promising cells, best first.
pub(super) fn shortlist(
    reasoner: &Reasoner,
    odds: &Odds,
    influence: &[f64],
) -> ArrayVec<Candidate, MAX_CANDIDATES> {
    let candidate = |pos: Pos| {
        let around = reasoner.unknown.around(pos);
        let (mut clear_beyond, mut clear_within) = (1.0, 1.0);
        for other in around.cells(pos).filter(|&other| other != pos) {
            let clear = if odds.interior.contains(other) {
                &mut clear_beyond
            } else {
                &mut clear_within
            };
            *clear *= 1.0 - odds.mine(other);
        }
        let safety = 1.0 - odds.mine(pos);
        let influence = influence[odds.interior.index_of(pos)].min(odds.mine(pos));
        // The numbers often tell how many of the neighbours on the frontier are mines, so those
        // count for half.
        let opening = clear_beyond * (1.0 + clear_within) / 2.0;
        let isolated = if around.count() == 1 { ISOLATED } else { 0.0 };
        let estimate = safety + INFLUENCE * influence + OPENING * opening - isolated;
        Candidate {
            pos,
            safety,
            influence,
            clear_beyond,
            estimate,
        }
    };
    let mut inner = ArrayVec::<Candidate, MAX_INTERIOR>::new();
    for cell in rim(odds).map(candidate) {
        if inner
            .iter()
            .all(|other| (other.estimate - cell.estimate).abs() > ROUNDING)
        {
            keep_best(&mut inner, cell);
        }
    }
    let mut best = ArrayVec::new();
    let all = inner
        .into_iter()
        .chain(frontier_cells(reasoner).map(candidate));
    all.for_each(|cell| keep_best(&mut best, cell));
    let least = best.first().map_or(0.0, |first| first.estimate - MARGIN);
    best.retain(|cell| cell.estimate > least);
    best
}

/// Puts `cell` in its place in a list that runs from the best down, if it earns one.
fn keep_best<const N: usize>(best: &mut ArrayVec<Candidate, N>, cell: Candidate) {
    let place = best.partition_point(|other| other.estimate >= cell.estimate);
    if place < N {
        best.truncate(N - 1);
        best.insert(place, cell);
    }
}
