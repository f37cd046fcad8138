//! Finds 50/50s, both those that are there and those that may yet form.
//!
//! A 50/50 is a swap of mines among some cells that changes no number: every cell that would show
//! the difference, a witness, is itself a mine. Half of the layouts that have one are lost however
//! they are played, so a guess that dies on them costs that much less.

use alloc::vec;
use alloc::vec::Vec;

use arrayvec::ArrayVec;
use parlour_game::Effort;

use super::odds::{Odds, ROUNDING, touches};
use crate::Pos;
use crate::analysis::Reasoner;
use crate::bits::Bits;
use crate::count::{Weight, Wide, tally};
use crate::frontier::Clue;

/// Longer chains are not followed: checking one takes time by the square of its length.
const MAX_CHAIN: usize = 16;
/// A swap with more unknown witnesses than this is too unlikely to count.
const MAX_WITNESSES: usize = 4;
/// Nor is one counted if a rough estimate of its chance is below this.
const LEAST_CHANCE: f64 = 0.004;
/// Nor is a pair in the interior, if its two 3x3 blocks hold more unknown cells than this.
const PAIR_ROOM: u8 = 11;

/// Cells in two sides, +1 and -1, whose mines could change places.
type Swap = [(Pos, i32)];

struct FiftyFifty {
    cells: Vec<(Pos, i32)>,
    /// The witnesses that are still unknown.
    witnesses: ArrayVec<Pos, MAX_WITNESSES>,
}

/// What the 50/50s of a position mean for a guess.
pub(super) enum Finding {
    /// This cell is safe or else in a 50/50: a pseudo 50/50, if it is not a real one. No later
    /// number can make it safer, so opening it now costs nothing, and may teach something.
    Unavoidable(Pos),
    /// For each cell in reading order, the chance that it is a mine in or beside a 50/50.
    Influence(Vec<f64>),
}

/// Leaves the reasoner's frontier as it found it, but not its diagram.
pub(super) fn find(reasoner: &mut Reasoner, odds: &Odds, effort: &mut Effort) -> Finding {
    let mut influence = vec![0.0; odds.chances.len()];
    let mut unavoidable = None;
    for fifty in likely(reasoner, odds) {
        let chance = count(reasoner, &fifty, effort).map_or(0.0, |it| it.share_of(odds.layouts));
        let cells = fifty.cells.iter().map(|&(pos, _)| pos);
        unavoidable = cells
            .clone()
            .find(|&pos| chance > odds.mine(pos) * (1.0 - ROUNDING));
        if unavoidable.is_some() {
            break;
        }
        for pos in cells.chain(fifty.witnesses) {
            influence[reasoner.unknown.index_of(pos)] += chance;
        }
    }
    reasoner.read_frontier(None);
    unavoidable.map_or(Finding::Influence(influence), Finding::Unavoidable)
}

/// The pairs, 2x2 squares and chains that are worth counting, those with no unknown witness first.
fn likely(reasoner: &Reasoner, odds: &Odds) -> Vec<FiftyFifty> {
    let mut found = Vec::new();
    let mut consider = |swap: &Swap, rough: f64| {
        if let Some(witnesses) = witnesses(reasoner, swap)
            && witnesses.iter().map(|&pos| odds.mine(pos)).product::<f64>() * rough > LEAST_CHANCE
        {
            let cells = swap.to_vec();
            found.push(FiftyFifty { cells, witnesses });
        }
    };
    let doubt = |pos| odds.mine(pos).min(1.0 - odds.mine(pos));
    for group in &reasoner.frontier.groups {
        for (index, &a) in group.cells.iter().enumerate() {
            for &b in &group.cells[..index] {
                consider(&[(a, 1), (b, -1)], doubt(a));
            }
        }
    }

    let (unknown, interior) = (&reasoner.unknown, &odds.interior);
    let (width, height) = (unknown.width(), unknown.height());
    for a in unknown.iter() {
        let [right, below, across] =
            [(1, 0), (0, 1), (1, 1)].map(|(x, y)| Pos::new(a.x + x, a.y + y));
        let has = |cells: &Bits, pos: Pos| pos.is_within(width, height) && cells.contains(pos);
        for b in [right, below] {
            let room = || unknown.around(a).count() + unknown.around(b).count();
            if interior.contains(a) && has(interior, b) && room() <= PAIR_ROOM {
                consider(&[(a, 1), (b, -1)], doubt(a));
            }
        }
        let square = [(a, 1), (right, -1), (across, 1), (below, -1)];
        if square.iter().all(|&(pos, _)| has(unknown, pos)) {
            let least = square
                .iter()
                .fold(1.0, |least, &(pos, _)| doubt(pos).min(least));
            let rough = 2.0 * least * least;
            // Its witnesses lie off its corners, and rule out most squares at a glance.
            let corners = [(-1, -1), (2, -1), (-1, 2), (2, 2)]
                .map(|(x, y)| Pos::new(a.x.wrapping_add_signed(x), a.y.wrapping_add_signed(y)));
            let corners = corners
                .into_iter()
                .filter(|pos| pos.is_within(width, height));
            if corners.map(|pos| odds.mine(pos)).product::<f64>() * rough > LEAST_CHANCE {
                consider(&square, rough);
            }
        }
    }

    // Pairs and squares have had their turn.
    let is_compact = |swap: &Swap| swap.iter().all(|a| swap.iter().all(|b| touches(a.0, b.0)));
    for chain in chains(reasoner) {
        if chain.len() > 2 && !is_compact(&chain) {
            consider(&chain, doubt(chain[0].0));
        }
    }
    let (mut sure, unsure): (Vec<_>, _) = found.into_iter().partition(|it| it.witnesses.is_empty());
    sure.extend(unsure);
    sure
}

/// Cells linked by numbers that each have one mine between two cells, so that they alternate.
fn chains(reasoner: &Reasoner) -> Vec<Vec<(Pos, i32)>> {
    let is_link = |clue: &&Clue| clue.unknown == 2 && clue.need == 1;
    let ends = |clue: &Clue| {
        let mut cells = reasoner.unknown.around(clue.pos).cells(clue.pos);
        cells.next().zip(cells.next())
    };
    let clues = reasoner.frontier.clues.iter();
    let mut links: Vec<(Pos, Pos)> = clues.filter(is_link).filter_map(ends).collect();
    let mut chains = Vec::new();
    while let Some((a, b)) = links.pop() {
        let mut swap = vec![(a, 1), (b, -1)];
        let mut next = 0;
        while let Some(&(cell, side)) = swap.get(next).filter(|_| next < MAX_CHAIN) {
            for (a, b) in links.extract_if(.., |&mut (a, b)| a == cell || b == cell) {
                let other = if a == cell { b } else { a };
                if swap.iter().all(|&(pos, _)| pos != other) {
                    swap.push((other, -side));
                }
            }
            next += 1;
        }
        if swap.iter().map(|(_, side)| side).sum::<i32>() == 0 {
            chains.push(swap);
        }
    }
    chains
}

/// The unknown cells that would show the swap, unless they are many or a number already does.
fn witnesses(reasoner: &Reasoner, swap: &Swap) -> Option<ArrayVec<Pos, MAX_WITNESSES>> {
    let change_at = |at: Pos| -> i32 {
        let touching = swap.iter().filter(|&&(pos, _)| touches(pos, at));
        touching.map(|(_, side)| side).sum()
    };
    let mut witnesses = ArrayVec::new();
    for &(pos, _) in swap {
        let mut numbers = reasoner.position.open.around(pos).cells(pos);
        if numbers.any(|at| change_at(at) != 0) {
            return None;
        }
        for at in reasoner.unknown.around(pos).cells(pos) {
            if change_at(at) != 0
                && swap.iter().all(|&(pos, _)| pos != at)
                && !witnesses.contains(&at)
            {
                witnesses.try_push(at).ok()?;
            }
        }
    }
    Some(witnesses)
}

/// The layouts in which the witnesses and the first side are mines, and the other side is safe.
fn count(reasoner: &mut Reasoner, fifty: &FiftyFifty, effort: &mut Effort) -> Option<Wide> {
    let cells = || {
        let swapped = fifty.cells.iter().map(|&(pos, side)| (pos, side > 0));
        swapped.chain(fifty.witnesses.iter().map(|&pos| (pos, true)))
    };
    let mines = || cells().filter(|&(_, is_mine)| is_mine);
    let left = reasoner.mines_left()?.checked_sub(mines().count() as u32)?;
    effort.spend(reasoner.unknown.words().len()).ok()?;

    cells().for_each(|(pos, _)| reasoner.unknown.remove(pos));
    mines().for_each(|(pos, _)| reasoner.mines.insert(pos));
    let fits = |at: Pos| {
        let need = reasoner
            .position
            .number(at)
            .checked_sub(reasoner.mines.around(at).count());
        need.is_some_and(|need| need <= reasoner.unknown.around(at).count())
    };
    let possible = cells().all(|(pos, _)| reasoner.position.open.around(pos).cells(pos).all(fits));
    if possible {
        reasoner.read_frontier(None);
    }
    cells().for_each(|(pos, _)| reasoner.unknown.insert(pos));
    mines().for_each(|(pos, _)| reasoner.mines.remove(pos));

    let Reasoner {
        frontier, diagram, ..
    } = reasoner;
    possible.then(|| diagram.build(frontier, effort))?.ok()?;
    Some(tally(frontier, diagram, left, effort).ok()??.layouts)
}
