//! A set of cells, packed so that a few machine words hold the whole stack.
//!
//! A word has lanes of `STRIDE` bits, six of 10 or four of 16, and its spare bits are zero. Rows
//! are dealt to the words in turn: row y is lane `y / WORDS` of word `y % WORDS`, with column 0 in
//! the low bit. So no move carries bits between words: each word is another one, shifted once.
//!
//! The two moves are inlined thousands of times, which a debug build is spared.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::Board;

#[derive(Clone, Copy)]
pub(crate) struct Plane<const WORDS: usize, const STRIDE: usize>(pub [u64; WORDS]);

/// A plane of any board.
pub(crate) type Whole = Plane<12, 16>;

impl<const WORDS: usize, const STRIDE: usize> Plane<WORDS, STRIDE> {
    pub const EMPTY: Self = Self([0; WORDS]);
    pub const ROWS: usize = WORDS * Self::LANES;
    const LANES: usize = 64 / STRIDE;
    const ROW: u64 = (1 << STRIDE) - 1;
    /// Column 0 of every row. Multiplying by it copies a row to all of them.
    const COLUMN: u64 = (u64::MAX >> (64 % STRIDE)) / Self::ROW;

    #[inline(always)]
    fn from_fn(word: impl Fn(usize) -> u64) -> Self {
        let mut plane = Self::EMPTY;
        for index in 0..WORDS {
            plane.0[index] = word(index);
        }
        plane
    }

    /// The filled cells in the lowest [`ROWS`](Self::ROWS) rows of a board at most `STRIDE` wide.
    #[inline(always)]
    pub fn filled(board: &Board) -> Self {
        let mut plane = Self::EMPTY;
        for (lane, rows) in board.rows()[..Self::ROWS].chunks_exact(WORDS).enumerate() {
            for (word, &row) in plane.0.iter_mut().zip(rows) {
                *word |= u64::from(row) << (lane * STRIDE);
            }
        }
        plane
    }

    /// The first `count` columns.
    #[inline(always)]
    pub fn columns(count: i32) -> Self {
        Self([(Self::COLUMN << count).wrapping_sub(Self::COLUMN); WORDS])
    }

    /// The first `count` rows.
    pub fn rows(count: usize) -> Self {
        Self::from_fn(|index| {
            let lanes = count.saturating_sub(index).div_ceil(WORDS).min(Self::LANES);
            !u64::MAX.unbounded_shl((lanes * STRIDE) as u32)
        })
    }

    /// One cell, or none if it is above the plane.
    pub fn cell((x, y): (i32, i32)) -> Self {
        let (x, y, mut plane) = (x as usize, y as usize, Self::EMPTY);
        if y < Self::ROWS {
            plane.0[y % WORDS] = 1 << (y / WORDS * STRIDE + x);
        }
        plane
    }

    /// Moved right and up by at most three. What leaves the plane is lost.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn moved(self, right: i32, up: i32) -> Self {
        let kept = (Self::ROW << right.max(0) & Self::ROW) >> (-right).max(0);
        self.wrapped(right, up) & Self([kept * Self::COLUMN; WORDS])
    }

    /// The same, but what leaves by a side or the top is left for the caller to mask off.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn wrapped(self, right: i32, up: i32) -> Self {
        let (lanes, words) = (
            up.div_euclid(WORDS as i32),
            up.rem_euclid(WORDS as i32) as usize,
        );
        let mut plane = Self::EMPTY;
        for index in 0..WORDS {
            let carries = index < words;
            let word = self.0[if carries {
                index + WORDS - words
            } else {
                index - words
            }];
            let bits = (lanes + i32::from(carries)) * STRIDE as i32 + right;
            plane.0[index] = if bits < 0 {
                word >> -bits
            } else {
                word << bits
            };
        }
        plane
    }

    /// These cells of `room`, and those that an unbroken run of it joins to their right: the ones
    /// that a carry passes through. No run may reach the last column.
    #[inline(always)]
    pub fn run_right(self, room: Self) -> Self {
        self | (room - Self::from_fn(|index| room.0[index] + self.0[index]))
    }

    /// These cells, and all that are under them.
    #[inline(always)]
    pub fn and_below(mut self) -> Self {
        let mut seen = self.any_word() >> STRIDE;
        seen |= seen >> STRIDE;
        seen |= seen >> (2 * STRIDE);
        seen |= seen.unbounded_shr(4 * STRIDE as u32);
        for word in self.0.iter_mut().rev() {
            seen |= *word;
            *word = seen;
        }
        self
    }

    /// These cells, and all that are over them.
    #[inline(always)]
    pub fn and_above(mut self) -> Self {
        let mut seen = self.any_word() << STRIDE;
        seen |= seen << STRIDE;
        seen |= seen << (2 * STRIDE);
        seen |= seen.unbounded_shl(4 * STRIDE as u32);
        for word in &mut self.0 {
            seen |= *word;
            *word = seen & (Self::ROW * Self::COLUMN);
        }
        self
    }

    /// One cell in each row that has any.
    #[inline(always)]
    pub fn one_a_row(self) -> Self {
        let last = Self::COLUMN << (STRIDE - 1);
        let rest = last - Self::COLUMN;
        Self::from_fn(|index| (((self.0[index] & rest) + rest) | self.0[index]) & last)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.any_word() == 0
    }

    #[inline(always)]
    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// The count of a set in which no cell is just over another, so two words can count as one.
    #[inline(always)]
    pub fn count_spaced(self) -> u32 {
        let pair = |words: &[u64]| (words[0] | words[words.len() - 1]).count_ones();
        self.0.chunks(2).map(pair).sum()
    }

    #[inline(always)]
    fn any_word(self) -> u64 {
        self.0.iter().fold(0, |any, word| any | word)
    }
}

impl<const WORDS: usize, const STRIDE: usize> BitAnd for Plane<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] & other.0[index])
    }
}

impl<const WORDS: usize, const STRIDE: usize> BitOr for Plane<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] | other.0[index])
    }
}

impl<const WORDS: usize, const STRIDE: usize> BitOrAssign for Plane<WORDS, STRIDE> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The cells of one set that are not in the other.
impl<const WORDS: usize, const STRIDE: usize> Sub for Plane<WORDS, STRIDE> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] & !other.0[index])
    }
}
