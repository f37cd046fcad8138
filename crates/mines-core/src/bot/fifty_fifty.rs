//! Finds unavoidable 50/50s: guesses that no later number can spare. Taking one now costs nothing,
//! and may teach something.

use alloc::vec;
use alloc::vec::Vec;

use crate::Pos;
use crate::analysis::Reasoner;
use crate::frontier::Clue;

/// Longer chains are not followed: checking one takes time by the square of its length.
const MAX_CHAIN: usize = 16;

/// Cells in two sides, +1 and -1, whose mines could change places.
type Swap = [(Pos, i32)];

pub(super) fn find(reasoner: &Reasoner) -> Option<Pos> {
    pair(reasoner).or_else(|| chain(reasoner))
}

/// Two cells with at most one mine, which no number can tell apart.
fn pair(reasoner: &Reasoner) -> Option<Pos> {
    let frontier = &reasoner.frontier;
    let groups = frontier.groups.iter();
    let sparse = groups.filter(|group| {
        group
            .clues
            .iter()
            .any(|&clue| frontier.clues[clue as usize].need == 1)
    });
    let mut pairs = sparse.flat_map(|group| {
        let cells = &group.cells;
        (0..cells.len()).flat_map(move |a| (0..a).map(move |b| [(cells[a], 1), (cells[b], -1)]))
    });
    pairs
        .find(|swap| is_undetectable(reasoner, swap))
        .map(|swap| swap[0].0)
}

/// Cells linked by numbers that each have one mine between two cells, so that they alternate.
fn chain(reasoner: &Reasoner) -> Option<Pos> {
    let is_link = |clue: &&Clue| clue.unknown == 2 && clue.need == 1;
    let ends = |clue: &Clue| {
        let mut cells = reasoner.unknown.around(clue.pos).cells(clue.pos);
        cells.next().zip(cells.next())
    };
    let mut links: Vec<(Pos, Pos)> = reasoner
        .frontier
        .clues
        .iter()
        .filter(is_link)
        .filter_map(ends)
        .collect();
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
        if is_undetectable(reasoner, &swap) {
            return Some(a);
        }
    }
    None
}

/// Whether the swap leaves the total, and every number outside it, as they are.
fn is_undetectable(reasoner: &Reasoner, swap: &Swap) -> bool {
    let (width, height) = (reasoner.position.width(), reasoner.position.height());
    let change_at = |at: Pos| -> i32 {
        let touching = swap
            .iter()
            .filter(|(pos, _)| pos.x.abs_diff(at.x) <= 1 && pos.y.abs_diff(at.y) <= 1);
        touching.map(|(_, side)| side).sum()
    };
    let is_blind = |at: Pos| reasoner.mines.contains(at) || swap.iter().any(|&(pos, _)| pos == at);
    let mut around = swap
        .iter()
        .flat_map(|(pos, _)| pos.neighbours(width, height));
    swap.iter().map(|(_, side)| side).sum::<i32>() == 0
        && around.all(|at| change_at(at) == 0 || is_blind(at))
}
