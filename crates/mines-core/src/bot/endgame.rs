//! Perfect play once few layouts are left, on the whole board or in a pocket of it. They are listed
//! by backtracking, and handed to the [`expectimax`] search.

use alloc::vec::Vec;
use core::iter::once;

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use super::expectimax::{self, MAX_CELLS};
use super::odds::{Odds, frontier_cells, touches};
use crate::Pos;
use crate::analysis::Reasoner;
use crate::bits::{Bits, low_bits};

/// With more layouts than this, no search is begun. Three times the limit and the effort would win
/// about one expert game in 10,000 more, and take half as long again.
const MAX_LAYOUTS: usize = 3000;
/// The cells of a pocket, whose layouts must be numbered by a `u16`.
const MAX_POCKET: usize = 15;
/// How many pockets are tried for one guess. Only a large board has more.
const MAX_POCKETS: usize = 8;
/// About five milliseconds.
const EFFORT: u32 = 1_200_000;

/// The guess that wins the most layouts, if there are few enough to search. If the effort runs out,
/// it is the best so far, and so no worse than `first_try`.
pub(super) fn solve(reasoner: &Reasoner, odds: &Odds, first_try: Pos) -> Option<Pos> {
    if odds.has_more_layouts_than(MAX_LAYOUTS as f64)
        || reasoner.unknown.count() as usize > MAX_CELLS
    {
        return None;
    }
    let cells: Vec<Pos> = frontier_cells(reasoner)
        .chain(odds.interior.iter())
        .collect();
    search(
        reasoner,
        &cells,
        Some(reasoner.mines_left()?),
        Some(first_try),
    )
}

/// The best guess in a pocket: a few cells that are walled off from all other unknown ones, and hold
/// a known number of mines. Nothing outside bears on it, so it is an endgame of its own.
pub(super) fn solve_pocket(reasoner: &Reasoner, odds: &Odds) -> Option<Pos> {
    let mut seen = odds.interior.clone();
    let pockets = frontier_cells(reasoner).filter_map(|first| pocket(reasoner, first, &mut seen));
    pockets
        .take(MAX_POCKETS)
        .find_map(|cells| search(reasoner, &cells, None, None))
}

/// The unknown cells that `first` is joined to by touch or by a number, unless they are many or
/// lead to one that has been `seen`.
fn pocket(reasoner: &Reasoner, first: Pos, seen: &mut Bits) -> Option<ArrayVec<Pos, MAX_POCKET>> {
    let mut cells = ArrayVec::new();
    let mut add = |cells: &mut ArrayVec<Pos, MAX_POCKET>, pos| {
        if !cells.contains(&pos) {
            (!seen.contains(pos)).then(|| seen.insert(pos))?;
            cells.try_push(pos).ok()?;
        }
        Some(())
    };
    add(&mut cells, first)?;
    let mut next = 0;
    while let Some(&cell) = cells.get(next) {
        for at in once(cell).chain(reasoner.position.open.around(cell).cells(cell)) {
            (reasoner.unknown.around(at).cells(at)).try_for_each(|pos| add(&mut cells, pos))?;
        }
        next += 1;
    }
    Some(cells)
}

/// The best guess among `cells`, if they hold `total` mines or the numbers allow only one total.
fn search(
    reasoner: &Reasoner,
    cells: &[Pos],
    total: Option<u32>,
    first_try: Option<Pos>,
) -> Option<Pos> {
    let near = |at: Pos| {
        (cells.iter().rev()).fold(0, |mask, &pos| mask << 1 | u64::from(touches(pos, at)))
    };
    let clues = reasoner
        .frontier
        .clues
        .iter()
        .map(|clue| (near(clue.pos), clue.need.into()));
    let all = low_bits(cells.len());
    let constraints = clues.chain(total.map(|total| (all, total)));
    let constraints: Vec<Constraint> = constraints.filter(|&(cells, _)| cells != 0).collect();
    let mut effort = Effort(EFFORT);
    let layouts = list_layouts(cells.len(), &constraints, &mut effort).ok()?;
    let first = *layouts.first()?;
    if layouts
        .iter()
        .any(|layout| layout.count_ones() != first.count_ones())
    {
        return None;
    }

    let neighbours: Vec<u64> = cells.iter().map(|&pos| near(pos)).collect();
    let first_try = cells.iter().position(|&pos| Some(pos) == first_try);
    let best = expectimax::best_cell(&layouts, &neighbours, first_try, effort)?;
    Some(cells[best])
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
