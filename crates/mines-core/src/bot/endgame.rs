//! Perfect play once few layouts are left: an exhaustive expectimax search, with bounds and a
//! transposition table.
//!
//! Every layout is listed with what each unknown cell would show. Opening a cell splits a set of
//! layouts by that, and the search finds how many of a set can be won at best. What a cell shows is
//! kept as one bit of a `u16`, so that one OR over a set tells which cells would split it.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use crate::Pos;
use crate::analysis::Reasoner;
use crate::bits::ones;
use crate::count::{Weight, Wide};

/// With more layouts than this, no search is begun. A higher limit wins a few more endgames, but
/// more searches then use up their effort for nothing.
const MAX_LAYOUTS: f64 = 1000.0;
/// A layout is a `u64`.
const MAX_CELLS: usize = 64;
/// A millisecond or two. A search that runs out gives way to the look-ahead.
const EFFORT: u32 = 400_000;
/// The bit of a mine. Bits 0 to 8 are the numbers.
const MINE: u16 = 1 << 15;

/// The guess that wins the most layouts, if there are few enough to search.
pub(super) fn solve(reasoner: &Reasoner, layouts: Wide) -> Option<Pos> {
    if layouts.share_of(Wide::from(MAX_LAYOUTS)) > 1.0
        || reasoner.unknown.count() as usize > MAX_CELLS
    {
        return None;
    }
    let touching = reasoner
        .frontier
        .groups
        .iter()
        .flat_map(|group| &group.cells)
        .copied();
    let cells: Vec<Pos> = touching.chain(reasoner.interior().iter()).collect();
    let near = |at: Pos| {
        let touches = |pos: &Pos| pos.x.abs_diff(at.x) <= 1 && pos.y.abs_diff(at.y) <= 1;
        cells
            .iter()
            .rev()
            .fold(0, |mask, pos| mask << 1 | u64::from(touches(pos)))
    };

    let clues = reasoner
        .frontier
        .clues
        .iter()
        .map(|clue| (near(clue.pos), clue.need.into()));
    let total = (crate::bits::low_bits(cells.len()), reasoner.mines_left()?);
    let constraints: Vec<Constraint> = clues.chain([total]).collect();
    let mut effort = Effort(EFFORT);
    let layouts = list_layouts(cells.len(), &constraints, &mut effort).ok()?;

    let neighbours: Vec<u64> = cells.iter().map(|&pos| near(pos)).collect();
    let shows = |&mines: &u64| {
        let mut shows = [MINE; MAX_CELLS];
        for cell in ones(!mines & total.0).map(usize::from) {
            shows[cell] = 1 << (mines & neighbours[cell]).count_ones();
        }
        shows
    };
    let mut search = Search {
        shows: layouts.iter().map(shows).collect(),
        cells: cells.len(),
        transpositions: BTreeMap::new(),
        effort,
    };
    let mut all: Vec<u16> = (0..layouts.len() as u16).collect();
    search.best_move(&mut all).ok()?.1.map(|cell| cells[cell])
}

/// Some cells, and how many mines they hold.
type Constraint = (u64, u32);

fn list_layouts(
    cells: usize,
    constraints: &[Constraint],
    effort: &mut Effort,
) -> Result<Vec<u64>, OutOfEffort> {
    let mut layouts = Vec::new();
    let mut stack = Vec::from([(0, 0_u64)]);
    while let Some((cell, mines)) = stack.pop() {
        if cell == cells {
            layouts.push(mines);
            continue;
        }
        effort.spend(8)?;
        let (mut may_be_safe, mut may_be_mine) = (true, true);
        for &(mask, need) in constraints.iter().filter(|(mask, _)| mask >> cell & 1 == 1) {
            let placed = (mines & mask).count_ones();
            may_be_mine &= placed < need;
            may_be_safe &= placed + (mask >> cell).count_ones() > need;
        }
        stack.extend(may_be_safe.then_some((cell + 1, mines)));
        stack.extend(may_be_mine.then_some((cell + 1, mines | 1 << cell)));
    }
    Ok(layouts)
}

struct Search {
    shows: Vec<[u16; MAX_CELLS]>,
    cells: usize,
    /// The wins of each set searched so far, by the Zobrist hash of its layouts.
    transpositions: BTreeMap<u64, usize>,
    effort: Effort,
}

impl Search {
    fn wins(&mut self, set: &mut [u16]) -> Result<usize, OutOfEffort> {
        if set.len() == 1 {
            return Ok(1);
        }
        let key = set.iter().fold(0, |key, &layout| key ^ zobrist_key(layout));
        if let Some(&wins) = self.transpositions.get(&key) {
            return Ok(wins);
        }
        let (wins, _) = self.best_move(set)?;
        self.transpositions.insert(key, wins);
        Ok(wins)
    }

    /// The most layouts of `set` that can be won, and the cell to open if any cell splits it.
    /// Each level of the recursion opens another cell, so it is at most [`MAX_CELLS`] deep.
    fn best_move(&mut self, set: &mut [u16]) -> Result<(usize, Option<usize>), OutOfEffort> {
        self.effort.spend(16 + set.len())?;
        let (mut seen, mut mines) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for &layout in &*set {
            for (cell, &shows) in self.shows[usize::from(layout)].iter().enumerate() {
                seen[cell] |= shows;
                mines[cell] += shows >> 15;
            }
        }
        let splits =
            |&cell: &usize| (seen[cell] & !MINE) & (seen[cell] & !MINE).wrapping_sub(1) != 0;
        let moves = (0..self.cells)
            .filter(splits)
            .map(|cell| (set.len() - usize::from(mines[cell]), cell));
        let mut moves: ArrayVec<(usize, usize), MAX_CELLS> = moves.collect();
        moves.sort_unstable_by_key(|&(safe, cell)| (Reverse(safe), cell));

        // Where no cell tells the layouts apart, only one of them can be won.
        let mut best = (1, None);
        for (safe, cell) in moves {
            if safe <= best.0 {
                break;
            }
            self.effort.spend(set.len())?;
            set.sort_unstable_by_key(|&layout| self.shows[usize::from(layout)][cell]);
            let (mut at_most, mut rest) = (safe, &mut set[..safe]);
            while at_most > best.0 && !rest.is_empty() {
                let shown = |layout: &u16| self.shows[usize::from(*layout)][cell];
                let alike = rest.partition_point(|layout| shown(layout) == shown(&rest[0]));
                let (part, others) = rest.split_at_mut(alike);
                at_most -= alike - self.wins(part)?;
                rest = others;
            }
            if at_most > best.0 {
                best = (at_most, Some(cell));
            }
            if safe == set.len() {
                break;
            }
        }
        Ok(best)
    }
}

fn zobrist_key(layout: u16) -> u64 {
    let product = (u64::from(layout) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
