//! Finds a cell that is safe in every layout, as a SAT solver finds a backbone: by looking for a
//! counterexample to each.
//!
//! The true board is one layout, and the others mostly differ from it in a few cells. So a safe cell
//! is flipped to a mine, and a depth-first search flips more until every number is met again. One
//! counterexample takes a handful of flips and clears several cells, which is far quicker than
//! counting. The cells and the numbers of the frontier are numbered, so that a set of either is a word.

use core::ops::RangeInclusive;

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use super::patch::Patch;
use crate::Pos;
use crate::bits::ones;
use crate::tile::{self, Tile};

const MAX_CELLS: usize = u64::BITS as usize;

/// A layout, by how it differs from the true one.
#[derive(Clone, Copy, Default)]
struct Flips {
    /// The cells that are flipped, and those that are settled either way.
    flipped: u64,
    settled: u64,
    /// The mines that each number has too many, bit-sliced in two's complement.
    excess: [u64; 4],
    /// The same for the whole frontier.
    surplus: i32,
}

struct Search<'a> {
    /// The numbers beside each cell, and the cells beside each number.
    numbers_of: [u64; MAX_CELLS],
    cells_of: [u64; MAX_CELLS],
    cells: ArrayVec<Pos, MAX_CELLS>,
    mines: u64,
    safe: u64,
    /// The surplus that the interior can make up for.
    slack: RangeInclusive<i32>,
    effort: &'a mut Effort,
}

/// An unknown cell of a one-tile board that the numbers show to be safe, with the mine total if
/// that is to be used.
///
/// Each flip takes a step of `effort`. It also gives up on a frontier that does not fit a word.
#[cfg_attr(hot_functions, optimize(speed), inline(never))]
pub(super) fn safe_cell(
    patch: &Patch,
    uses_total: bool,
    effort: &mut Effort,
) -> Result<Option<Pos>, OutOfEffort> {
    let open = patch.numbers & !patch.safe;
    let interior = !open.spread();
    let mut search = Search::new(patch, open, effort).ok_or(OutOfEffort)?;
    let [inner_mines, inner_safe] = [patch.mines, patch.safe].map(|cells| cells & interior);
    if uses_total {
        search.slack = -inner_safe.count().cast_signed()..=inner_mines.count().cast_signed();
    }

    let mut suspects = search.safe;
    while let Some(cell) = ones(suspects).next() {
        match search.flip_any(Flips::default(), 1 << cell)? {
            Some(flipped) => suspects &= !flipped,
            None => return Ok(Some(search.cells[usize::from(cell)])),
        }
    }
    // In the interior, a safe cell can change places with a mine. If there is none, some layout
    // must have fewer mines on the frontier.
    if !uses_total || !inner_mines.is_empty() || inner_safe.is_empty() {
        return Ok(None);
    }
    search.slack = *search.slack.start()..=-1;
    let is_proved = search.balance(Flips::default())?.is_none();
    Ok(inner_safe.cells().next().filter(|_| is_proved))
}

impl<'a> Search<'a> {
    #[cfg_attr(hot_functions, optimize(speed))]
    fn new(patch: &Patch, open: Tile, effort: &'a mut Effort) -> Option<Self> {
        let mut search = Self {
            numbers_of: [0; MAX_CELLS],
            cells_of: [0; MAX_CELLS],
            cells: ArrayVec::new(),
            mines: 0,
            safe: 0,
            slack: i32::MIN..=i32::MAX,
            effort,
        };
        let frontier = (patch.mines | patch.safe) & open.spread();
        let numbers = open & frontier.spread();
        let mut index_of = [[0; tile::WIDTH as usize]; tile::HEIGHT as usize];
        for (pos, index) in numbers.cells().zip(0_u16..) {
            index_of[usize::from(pos.y)][usize::from(pos.x)] = index;
        }
        for pos in frontier.cells() {
            let cell = search.cells.len();
            search.cells.try_push(pos).ok()?;
            search.mines |= u64::from(patch.mines.contains(pos)) << cell;
            search.safe |= u64::from(patch.safe.contains(pos)) << cell;
            for near in numbers.around(pos).cells(pos) {
                let number = usize::from(index_of[usize::from(near.y)][usize::from(near.x)]);
                *search.cells_of.get_mut(number)? |= 1 << cell;
                search.numbers_of[cell] |= 1 << number;
            }
        }
        Some(search)
    }

    /// The flipped cells of a counterexample that goes on from `flips`, if there is one.
    #[inline(always)]
    fn balance(&mut self, flips: Flips) -> Result<Option<u64>, OutOfEffort> {
        let unmet = flips.excess.into_iter().fold(0, |any, bits| any | bits);
        let (cells, has_too_many) = match ones(unmet).next() {
            Some(number) => {
                let is_negative = flips.excess[3] >> number & 1 == 1;
                (self.cells_of[usize::from(number)], !is_negative)
            }
            None if self.slack.contains(&flips.surplus) => return Ok(Some(flips.flipped)),
            None => (!0, flips.surplus > *self.slack.end()),
        };
        let kind = if has_too_many { self.mines } else { self.safe };
        self.flip_any(flips, cells & kind & !flips.settled)
    }

    /// The same, for one that also flips one of `cells`.
    #[cfg_attr(hot_functions, optimize(speed))]
    fn flip_any(&mut self, mut flips: Flips, cells: u64) -> Result<Option<u64>, OutOfEffort> {
        for cell in ones(cells) {
            self.effort.spend(1)?;
            flips.settled |= 1 << cell;
            let (mut next, is_mine) = (flips, self.mines >> cell & 1);
            next.flipped |= 1 << cell;
            next.surplus += 1 - 2 * is_mine as i32;
            // A ripple-carry adder, which borrows instead if a mine is taken away.
            let mut carry = self.numbers_of[usize::from(cell)];
            for bits in &mut next.excess {
                (*bits, carry) = (*bits ^ carry, carry & (*bits ^ is_mine.wrapping_neg()));
            }
            if let found @ Some(_) = self.balance(next)? {
                return Ok(found);
            }
        }
        Ok(None)
    }
}
