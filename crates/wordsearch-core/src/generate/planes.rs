//! Bitboards that try every start of a word on one axis at once.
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
use crate::{Direction, Directions, Pos, Size};

/// The rows that are tried at once. A grid of the default size is one block.
const BLOCK: usize = 16;
/// As many crossings as are counted: the counter has three bits.
pub(super) const MOST_CROSSINGS: usize = 7;
/// The most cells beyond each end of a word that can be kept clear of words on its line.
pub(super) const WIDEST_MARGIN: usize = 3;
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

/// What is asked of a word's place.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub directions: Directions,
    /// A place with this many crossings is as good as any.
    pub crossings: usize,
    /// This many cells beyond each end are in no word on the same line.
    pub margin: usize,
}

pub(super) struct Planes<R> {
    size: Size,
    /// The rows of a plane, with a margin above the grid, and a margin and a block below.
    pitch: usize,
    rows: Vec<R>,
    /// The best starts of the search under way.
    best: Vec<Starts<R>>,
    /// Their crossings.
    most: usize,
}

#[inline]
fn any<R: Row>(block: &Block<R>) -> bool {
    *block != [R::from(0); BLOCK]
}

#[inline]
fn all_or_none<R: Row>(all: bool) -> R {
    if all { !R::from(0) } else { R::from(0) }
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

/// Moves each cell's bit to the column of the cell after it on an axis.
#[inline]
fn step_on<R: Row, const AXIS: usize>(row: R) -> R {
    match AXIS {
        0 | 2 => row << 1,
        3 => row >> 1,
        _ => row,
    }
}

impl<R: Row> Planes<R> {
    pub fn new(size: Size, shape: &[bool], letters: usize) -> Self {
        let pitch = usize::from(size.height) + 2 * WIDEST_MARGIN + BLOCK;
        let mut rows = vec![R::from(0); (EMPTY + letters) * pitch];
        for (row, cells) in rows[EMPTY * pitch + WIDEST_MARGIN..]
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
            most: 0,
        }
    }

    /// Records that a word on `axis` has come to a cell or left it, and whether that has filled the
    /// cell with `letter` or emptied it.
    #[inline]
    pub fn toggle(&mut self, (x, y): (usize, usize), axis: usize, letter: Letter, alone: bool) {
        let (bit, row) = (R::from(1) << x, WIDEST_MARGIN + y);
        let change = bit & all_or_none(alone);
        let planes = [
            (axis, bit),
            (EMPTY, change),
            (EMPTY + usize::from(letter), change),
        ];
        for (plane, bit) in planes {
            let row = &mut self.rows[plane * self.pitch + row];
            *row = *row ^ bit;
        }
    }

    /// The block of a plane that is `k` steps on an axis from the row `top`.
    #[inline(always)]
    fn block<const AXIS: usize>(&self, plane: usize, top: usize, k: isize) -> &Block<R> {
        let first = plane * self.pitch + WIDEST_MARGIN + top;
        let first = first.wrapping_add_signed(if AXIS == 0 { 0 } else { k });
        let rows = self.rows[first..first + BLOCK].try_into();
        rows.expect("it has the length of a block")
    }

    /// A random one of the places where `word` crosses most words, trying the axes in turn until one
    /// offers the crossings that are asked for. It adds the steps taken to `steps`.
    pub fn find(
        &mut self,
        word: &[Letter],
        axes: impl Iterator<Item = usize>,
        query: Query,
        stream: &mut Stream,
        steps: &mut u64,
    ) -> Option<Spot> {
        let (width, height) = (usize::from(self.size.width), usize::from(self.size.height));
        self.best.clear();
        self.most = 0;
        let cost = (word.len() * width.div_ceil(16).next_power_of_two()) as u64 + 2;
        for axis in axes {
            let rows = if axis == 0 { 1 } else { word.len() };
            let mut top = 0;
            while top + rows <= height && (axis == 1 || word.len() <= width) {
                *steps += cost;
                match axis {
                    0 => self.try_block::<0>(word, top, query),
                    1 => self.try_block::<1>(word, top, query),
                    2 => self.try_block::<2>(word, top, query),
                    _ => self.try_block::<3>(word, top, query),
                }
                top += BLOCK;
            }
            if self.most == query.crossings && !self.best.is_empty() {
                break;
            }
        }
        Some(stream.choose(&self.best)?.pick(stream))
    }

    /// Keeps the best starts of `word` in a block, either way along an axis, unless some were better.
    #[inline(never)]
    fn try_block<const AXIS: usize>(&mut self, word: &[Letter], top: usize, query: Query) {
        let [forward, backward] = self.fits::<AXIS>(word, top);
        if !(any(&forward) | any(&backward)) {
            return;
        }
        let shared = self.shared::<AXIS>(word.len(), top, query.margin);
        let directions = [AXIS, AXIS + 4].map(|index| Direction::ALL[index]);
        let [ahead, back] = directions.map(|it| all_or_none::<R>(query.directions.contains(it)));
        let mut fits: Block<R> =
            from_fn(|y| (forward[y] & ahead | backward[y] & back) & !shared[y]);
        let mut crossings = 0;
        if query.crossings > 0 {
            let digits = self.crossings::<AXIS>(word.len(), top);
            for (digit, worth) in digits.iter().zip([4, 2, 1]) {
                let is_better =
                    (crossings < query.crossings) & any(&from_fn(|y| fits[y] & digit[y]));
                let spared = all_or_none::<R>(!is_better);
                fits = from_fn(|y| fits[y] & (digit[y] | spared));
                crossings += worth * usize::from(is_better);
            }
        }
        let crossings = crossings.min(query.crossings);
        if crossings < self.most {
            return;
        }
        if crossings > self.most {
            self.best.clear();
            self.most = crossings;
        }
        let ways = [
            (directions[0], &forward, ahead),
            (directions[1], &backward, back),
        ];
        for (direction, starts, allowed) in ways {
            let rows = from_fn(|y| fits[y] & starts[y] & allowed);
            if any(&rows) {
                self.best.push(Starts {
                    direction,
                    top,
                    rows,
                });
            }
        }
    }

    /// The starts from which each cell is empty or has its letter of `word`: forward, and backward.
    #[inline(never)]
    fn fits<const AXIS: usize>(&self, word: &[Letter], top: usize) -> [Block<R>; 2] {
        let last = word.len() - 1;
        let mut forward = self.open::<AXIS>(word[last], top, last);
        let mut backward = self.open::<AXIS>(word[0], top, last);
        for k in (0..last).rev() {
            let open = self.open::<AXIS>(word[k], top, k);
            for y in 0..BLOCK {
                forward[y] = step_back::<R, AXIS>(forward[y]) & open[y];
            }
            let open = self.open::<AXIS>(word[last - k], top, k);
            for y in 0..BLOCK {
                backward[y] = step_back::<R, AXIS>(backward[y]) & open[y];
            }
        }
        [forward, backward]
    }

    /// The cells of a block that are empty or have `letter`.
    #[inline(always)]
    fn open<const AXIS: usize>(&self, letter: Letter, top: usize, k: usize) -> Block<R> {
        let mut cells = *self.block::<AXIS>(EMPTY, top, k as isize);
        let more = self.block::<AXIS>(EMPTY + usize::from(letter), top, k as isize);
        for y in 0..BLOCK {
            cells[y] = cells[y] | more[y];
        }
        cells
    }

    /// The starts from which `len` cells, or the margins beyond them, meet a word on the same axis.
    #[inline(never)]
    fn shared<const AXIS: usize>(&self, len: usize, top: usize, margin: usize) -> Block<R> {
        let (plane, margin) = if len == 1 { (POINT, 0) } else { (AXIS, margin) };
        let (mut ahead, mut behind) = ([R::from(0); BLOCK], [R::from(0); BLOCK]);
        for k in (0..len + margin).rev() {
            let taken = self.block::<AXIS>(plane, top, k as isize);
            ahead = from_fn(|y| step_back::<R, AXIS>(ahead[y]) | taken[y]);
        }
        for k in -(margin as isize)..0 {
            let taken = self.block::<AXIS>(plane, top, k);
            behind = from_fn(|y| step_on::<R, AXIS>(behind[y] | taken[y]));
        }
        from_fn(|y| ahead[y] | behind[y])
    }

    /// Each cell of a fit that is not empty is a crossing. They are counted for all starts at once,
    /// with a block for each binary digit, the highest first.
    #[inline(never)]
    fn crossings<const AXIS: usize>(&self, len: usize, top: usize) -> [Block<R>; 3] {
        let [mut ones, mut twos, mut fours] = [[R::from(0); BLOCK]; 3];
        for k in (0..len).rev() {
            let empty = self.block::<AXIS>(EMPTY, top, k as isize);
            for y in 0..BLOCK {
                let (one, two) = (step_back::<R, AXIS>(ones[y]), step_back::<R, AXIS>(twos[y]));
                let carry = one & !empty[y];
                ones[y] = one ^ !empty[y];
                twos[y] = two ^ carry;
                fours[y] = step_back::<R, AXIS>(fours[y]) | two & carry;
            }
        }
        [fours, twos, ones]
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
