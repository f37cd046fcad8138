//! Bitboards that try every start of a word in one direction at once.
//!
//! A plane has one integer a row, and one bit a column. There is a plane for each letter, one for the
//! empty cells, and one for each axis with the cells that a word on that axis has. A word can start
//! where, for each `k`, the cell `k` steps on is empty, or has its `k`th letter from a word on another
//! axis: an AND of shifted planes. Rows are taken sixteen at a time, which the compiler turns into
//! vector code, in the narrowest integer that holds a row.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

use parlour_seed::Stream;

use crate::board::{AXES, POINT, Spot};
use crate::letters::Letter;
use crate::{Direction, Pos, Size};

const BLOCK: usize = 16;
/// As many crossings as are counted.
pub(super) const MOST_CROSSINGS: usize = 7;
/// The planes' order. That of letter `n` is at `EMPTY + n`.
const EMPTY: usize = AXES;

pub(super) trait Row:
    Copy
    + Eq
    + From<u8>
    + Into<u128>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
}

impl Row for u16 {}
impl Row for u32 {}
impl Row for u64 {}
impl Row for u128 {}

type Block<R> = [R; BLOCK];

/// Some starts in one direction, in the block of rows from `top`.
#[derive(Clone, Copy)]
struct Starts<R> {
    direction: Direction,
    top: usize,
    rows: Block<R>,
}

pub(super) struct Planes<R> {
    size: Size,
    /// The rows of a plane, with a blank block below the grid.
    pitch: usize,
    rows: Vec<R>,
    /// The best starts of the search under way.
    best: Vec<Starts<R>>,
}

#[inline]
fn any<R: Row>(block: &Block<R>) -> bool {
    block.iter().fold(R::from(0), |all, &row| all | row) != R::from(0)
}

/// Moves each cell's bit to the column of the cell before it on an axis.
#[inline]
fn step_back<R: Row, const AXIS: usize>(row: R) -> R {
    match AXIS {
        0 | 2 => row >> 1,
        3 => row << 1,
        _ => row,
    }
}

impl<R: Row> Planes<R> {
    pub fn new(size: Size, shape: &[bool], letters: usize) -> Self {
        let pitch = usize::from(size.height) + BLOCK;
        let mut rows = vec![R::from(0); (EMPTY + letters) * pitch];
        for (row, cells) in rows[EMPTY * pitch..]
            .iter_mut()
            .zip(shape.chunks(size.width.into()))
        {
            *row = cells
                .iter()
                .rfold(*row, |row, &inside| row << 1 | R::from(inside.into()));
        }
        let best = Vec::with_capacity(8);
        Self {
            size,
            pitch,
            rows,
            best,
        }
    }

    #[inline]
    fn set(&mut self, plane: usize, (x, y): (usize, usize), on: bool) {
        let row = &mut self.rows[plane * self.pitch + y];
        *row = *row & !(R::from(1) << x) | R::from(on.into()) << x;
    }

    /// Records whether a word on `axis` has the cell, and whether any word has `letter` there.
    #[inline]
    pub fn update(
        &mut self,
        cell: (usize, usize),
        axis: usize,
        owned: bool,
        letter: Letter,
        filled: bool,
    ) {
        self.set(axis, cell, owned);
        self.set(EMPTY, cell, !filled);
        self.set(EMPTY + usize::from(letter), cell, filled);
    }

    #[inline]
    fn block(&self, plane: usize, top: usize) -> &Block<R> {
        let rows = self.rows[plane * self.pitch + top..].first_chunk();
        rows.expect("a blank block follows each plane")
    }

    /// The cells that are in either of the blocks that begin at these rows.
    #[inline(always)]
    fn either(&self, [first, second]: [usize; 2]) -> Block<R> {
        let (mut cells, more) = (*self.block(0, first), self.block(0, second));
        for y in 0..BLOCK {
            cells[y] = cells[y] | more[y];
        }
        cells
    }

    /// A random one of the places where `word` crosses most words, trying the directions in turn
    /// until one offers `enough` crossings. It adds the steps taken to `steps`.
    pub fn find(
        &mut self,
        word: &[Letter],
        directions: impl Iterator<Item = Direction>,
        enough: usize,
        stream: &mut Stream,
        steps: &mut u64,
    ) -> Option<Spot> {
        let (width, height) = (usize::from(self.size.width), usize::from(self.size.height));
        self.best.clear();
        let mut most = 0;
        let cost = (word.len() * width.div_ceil(16).next_power_of_two()) as u64 / 2 + 1;
        for direction in directions {
            let (right, down) = direction.step();
            if right != 0 && word.len() > width || down != 0 && word.len() > height {
                continue;
            }
            let tops = height - down.unsigned_abs() as usize * (word.len() - 1);
            for top in (0..tops.div_ceil(BLOCK)).map(|block| block * BLOCK) {
                *steps += cost;
                let found = match direction.axis() {
                    0 => self.starts::<0>(word, direction, top, enough),
                    1 => self.starts::<1>(word, direction, top, enough),
                    2 => self.starts::<2>(word, direction, top, enough),
                    _ => self.starts::<3>(word, direction, top, enough),
                };
                if let Some((crossings, rows)) = found.filter(|&(crossings, _)| crossings >= most) {
                    if crossings > most {
                        self.best.clear();
                        most = crossings;
                    }
                    self.best.push(Starts {
                        direction,
                        top,
                        rows,
                    });
                }
            }
            if most == enough && !self.best.is_empty() {
                break;
            }
        }
        Some(stream.choose(&self.best)?.pick(stream))
    }

    /// The most crossings that `word` can have in a block, up to `enough`, and the starts with them.
    #[inline(never)]
    fn starts<const AXIS: usize>(
        &self,
        word: &[Letter],
        direction: Direction,
        top: usize,
        enough: usize,
    ) -> Option<(usize, Block<R>)> {
        let none = [R::from(0); BLOCK];
        let axis = if word.len() == 1 { POINT } else { AXIS };
        let row_of = |k| if AXIS == 0 { top } else { top + k };
        let last = word.len() - 1;
        let planes = |k: usize| {
            let letter = word[if direction.is_backward() { last - k } else { k }];
            [EMPTY, EMPTY + usize::from(letter)].map(|plane| plane * self.pitch + row_of(k))
        };
        let mut fits = self.either(planes(last));
        for k in (0..last).rev() {
            let open = self.either(planes(k));
            for y in 0..BLOCK {
                fits[y] = step_back::<R, AXIS>(fits[y]) & open[y];
            }
        }
        if !any(&fits) {
            return None;
        }

        // Each cell of a fit that is not empty is a crossing. They are counted for all starts at
        // once, with a block for each binary digit.
        let (mut shared, mut ones, mut twos, mut fours) = (none, none, none, none);
        for k in (0..word.len()).rev() {
            let (empty, taken) = (self.block(EMPTY, row_of(k)), self.block(axis, row_of(k)));
            for y in 0..BLOCK {
                let (one, two) = (step_back::<R, AXIS>(ones[y]), step_back::<R, AXIS>(twos[y]));
                let carry = one & !empty[y];
                ones[y] = one ^ !empty[y];
                twos[y] = two ^ carry;
                fours[y] = step_back::<R, AXIS>(fours[y]) | two & carry;
                shared[y] = step_back::<R, AXIS>(shared[y]) | taken[y];
            }
        }
        fits = from_fn(|y| fits[y] & !shared[y]);
        if !any(&fits) {
            return None;
        }
        let mut crossings = 0;
        for (digit, worth) in [(fours, 4), (twos, 2), (ones, 1)] {
            let better: Block<R> = from_fn(|y| fits[y] & digit[y]);
            if crossings < enough && any(&better) {
                (fits, crossings) = (better, crossings + worth);
            }
        }
        Some((crossings.min(enough), fits))
    }
}

impl<R: Row> Starts<R> {
    /// A random start in a random one of the rows that have any.
    fn pick(&self, stream: &mut Stream) -> Spot {
        let rows = self
            .rows
            .iter()
            .rfold(0_u32, |rows, &row| rows << 1 | u32::from(row != R::from(0)));
        let y = random_bit(rows.into(), stream);
        let x = random_bit(self.rows[usize::from(y)].into(), stream);
        Spot {
            corner: Pos::new(x, self.top as u16 + y),
            direction: self.direction,
        }
    }
}

#[inline]
fn random_bit(mut bits: u128, stream: &mut Stream) -> u16 {
    if bits & (bits - 1) != 0 {
        for _ in 0..stream.below(bits.count_ones()) {
            bits &= bits - 1;
        }
    }
    bits.trailing_zeros() as u16
}
