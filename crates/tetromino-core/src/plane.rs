//! A set of cells, packed so that one or two 128-bit vectors hold the whole stack.
//!
//! A vector is two machine words. One has its even rows, `STRIDE` bits apart with column 0 in the
//! low bit. The other has its odd rows likewise, but half a stride further up. So its row y begins
//! at bit `y * STRIDE / 2`, and any move is one shift of both words, which swap if the move is by an
//! odd number of rows. That gives it 11 rows of 10, or 7 of 16, and its spare bits are zero.
//!
//! A plane deals its rows to its vectors in turn, so no move carries bits between them either.
//!
//! Nothing here is `inline(always)`: that copies a body thousands of times before it is simplified.

use core::num::NonZero;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use wide::u64x2;

use crate::{Board, Facing, Piece, Placement};

#[derive(Clone, Copy)]
pub(crate) struct Plane<const VECTORS: usize, const STRIDE: usize>([u64x2; VECTORS]);

/// A plane of any board.
pub(crate) type Whole = Plane<7, 16>;

impl<const VECTORS: usize, const STRIDE: usize> Plane<VECTORS, STRIDE> {
    pub const EMPTY: Self = Self([u64x2::new([0; 2]); VECTORS]);
    pub const ROWS: usize = VECTORS * ((64 - STRIDE) / Self::SKEW + 1);
    /// The machine words. Row y is lane `y / WORDS` of word `y % WORDS`.
    pub const WORDS: usize = 2 * VECTORS;
    const SKEW: usize = STRIDE / 2;
    const ROW: u64 = (1 << STRIDE) - 1;
    /// Column 0 of every lane of a word. Multiplying by it copies a row to all of them.
    const COLUMN: u64 = (u64::MAX >> (64 % STRIDE)) / Self::ROW;

    /// The dark cells of a chequerboard.
    pub const CHEQUERED: Self = {
        let (mut rows, mut y) = ([0; 64], 0);
        while y < rows.len() {
            rows[y] = (0x5555 << (y % 2) & Self::ROW) as u16;
            y += 1;
        }
        Self::from_rows(&rows)
    };

    /// By piece and facing, its cells with its corner in column 0 and in each of the first rows.
    const PIECES: [[[Self; 4]; 4]; 7] = {
        let (mut table, mut index) = ([[[Self::EMPTY; 4]; 4]; 7], 0);
        while index < 7 * 4 * 4 {
            let (piece, facing, y) = (index / 16, index / 4 % 4, index % 4);
            let (mask, mut rows) = (Piece::ALL[piece].shape(Facing::ALL[facing]).mask, [0; 8]);
            (rows[y], rows[y + 1]) = (mask as u16, (mask >> 16) as u16);
            (rows[y + 2], rows[y + 3]) = ((mask >> 32) as u16, (mask >> 48) as u16);
            table[piece][facing][y] = Self::from_rows(&rows);
            index += 1;
        }
        table
    };

    #[inline]
    fn from_fn(vector: impl Fn(usize) -> u64x2) -> Self {
        let mut plane = Self::EMPTY;
        for index in 0..VECTORS {
            plane.0[index] = vector(index);
        }
        plane
    }

    /// As many of `rows` as it has room for.
    #[inline]
    const fn from_rows(rows: &[u16]) -> Self {
        let (mut plane, mut index) = (Self::EMPTY, 0);
        while index < VECTORS {
            let (mut words, mut row) = ([0; 2], 0);
            while row < Self::ROWS / VECTORS && row * VECTORS + index < rows.len() {
                words[row % 2] |= (rows[row * VECTORS + index] as u64) << (row * Self::SKEW);
                row += 1;
            }
            plane.0[index] = u64x2::new(words);
            index += 1;
        }
        plane
    }

    /// Every row with the same cells.
    #[inline]
    fn repeated(row: u64) -> Self {
        let even = row * Self::COLUMN;
        Self([u64x2::new([even, (even >> STRIDE) << Self::SKEW]); VECTORS])
    }

    /// The filled cells in the lowest [`ROWS`](Self::ROWS) rows of a board at most `STRIDE` wide.
    #[inline]
    pub fn filled(board: &Board) -> Self {
        Self::from_rows(board.rows())
    }

    /// The first `count` columns.
    #[inline]
    pub fn columns(count: i32) -> Self {
        Self::repeated((1 << count) - 1)
    }

    /// The first `count` rows.
    #[inline]
    pub fn rows(count: usize) -> Self {
        let low = |index: usize| {
            let rows = count.saturating_sub(index).div_ceil(VECTORS);
            let bits = |rows: usize| !u64::MAX.unbounded_shl((rows * Self::SKEW) as u32);
            u64x2::new([bits(rows.next_multiple_of(2)), bits(rows | 1)])
        };
        Self::from_fn(low) & Self::repeated(Self::ROW)
    }

    /// One cell, or none if it is above the plane.
    #[inline]
    pub fn cell((x, y): (i32, i32)) -> Self {
        let (x, y) = (x as usize, y as usize);
        let bit = u64::from(y < Self::ROWS).unbounded_shl((y / VECTORS * Self::SKEW + x) as u32);
        let word = |word: usize| if word == y % Self::WORDS { bit } else { 0 };
        Self::from_fn(|index| u64x2::new([word(index), word(index + VECTORS)]))
    }

    /// The cells of a piece that lies within the plane.
    #[inline]
    pub fn piece(at: Placement) -> Self {
        let (x, y) = at.corner();
        let (x, y) = (x as usize, y as usize);
        let low = &Self::PIECES[at.piece as usize][at.facing as usize][y % Self::WORDS];
        Self::from_fn(|index| low.0[index] << (y / Self::WORDS * STRIDE + x) as u32)
    }

    /// The machine words, each with its first lane in its low bits.
    #[inline]
    pub fn words(self) -> [[u64; VECTORS]; 2] {
        let mut words = [[0; VECTORS]; 2];
        for (index, vector) in self.0.into_iter().enumerate() {
            let [even, odd] = vector.to_array();
            (words[0][index], words[1][index]) = (even, odd >> Self::SKEW);
        }
        words
    }

    /// With row `y` cut out, and those over it moved down.
    #[inline]
    pub fn without_row(self, y: i32) -> Self {
        let under = Self::rows(y as usize);
        (self & under) | (self.moved(0, -1) - under)
    }

    /// The leftmost of the lowest cells.
    #[inline]
    pub fn lowest(self) -> Option<(i32, i32)> {
        const { assert!(Self::WORDS <= 4) };
        let words = self.words();
        let words = words.as_flattened();
        let any = NonZero::new(words.iter().fold(0, |any, word| any | word))?;
        let lane = any.trailing_zeros() as usize / STRIDE;
        let row =
            |(index, word): (usize, &u64)| (word >> (lane * STRIDE) & Self::ROW) << (16 * index);
        let bit = words
            .iter()
            .enumerate()
            .map(row)
            .sum::<u64>()
            .trailing_zeros() as usize;
        Some(((bit % 16) as i32, (lane * Self::WORDS + bit / 16) as i32))
    }

    /// Moved right and up. What leaves the plane is lost.
    #[inline]
    pub fn moved(self, right: i32, up: i32) -> Self {
        let kept = (Self::ROW << right.max(0) & Self::ROW) >> (-right).max(0);
        self.wrapped(right, up) & Self::repeated(kept)
    }

    /// The same, but what leaves is left in spare bits or other rows, for the caller to mask off.
    #[inline]
    pub fn wrapped(self, right: i32, up: i32) -> Self {
        let mut plane = Self::EMPTY;
        for index in 0..VECTORS {
            let from = index as i32 - up;
            let vector = self.0[from.rem_euclid(VECTORS as i32) as usize];
            plane.0[index] = Self::shifted(vector, right, -from.div_euclid(VECTORS as i32));
        }
        plane
    }

    /// One vector, moved right and up by its own rows.
    #[inline]
    fn shifted(vector: u64x2, right: i32, up: i32) -> u64x2 {
        let [even, odd] = vector.to_array();
        let vector = if up % 2 == 0 {
            vector
        } else {
            u64x2::new([odd, even])
        };
        match up * Self::SKEW as i32 + right {
            bits @ 0.. => vector << bits as u32,
            bits => vector >> -bits as u32,
        }
    }

    /// These cells of `room`, and those that an unbroken run of it joins to their right: the ones
    /// that a carry passes through. No run may reach the last column.
    #[inline]
    pub fn run_right(self, room: Self) -> Self {
        self | (room - Self::from_fn(|index| room.0[index] + self.0[index]))
    }

    /// These cells, and all that are under them.
    #[inline]
    pub fn and_below(self) -> Self {
        self.smeared(-1)
    }

    /// These cells, and all that are over them.
    #[inline]
    pub fn and_above(self) -> Self {
        self.smeared(1)
    }

    /// Copies each cell all the way up or down, twice as far at each step.
    #[inline]
    fn smeared(mut self, up: i32) -> Self {
        let mut seen = self.any_vector();
        if VECTORS > 1 {
            seen = Self::shifted(seen, 0, up);
        }
        for rows in [1, 2, 4, 8] {
            if rows * Self::SKEW < 64 {
                seen |= Self::shifted(seen, 0, up * rows as i32);
            }
        }
        for step in 0..VECTORS {
            let vector = &mut self.0[if up > 0 { step } else { VECTORS - 1 - step }];
            seen |= *vector;
            *vector = seen;
        }
        self & Self::repeated(Self::ROW)
    }

    /// The columns that have any, as bit x for column x.
    #[inline]
    pub fn any_row(self) -> u64 {
        let mut lanes = self
            .words()
            .as_flattened()
            .iter()
            .fold(0, |any, word| any | word);
        for count in [4, 2, 1] {
            lanes |= lanes.unbounded_shr(count * STRIDE as u32);
        }
        lanes & Self::ROW
    }

    /// One cell in each row that has any.
    #[inline]
    pub fn one_a_row(self) -> Self {
        let (last, rest) = (
            Self::repeated(1 << (STRIDE - 1)),
            Self::repeated(Self::ROW >> 1),
        );
        (Self::from_fn(|index| (self.0[index] & rest.0[index]) + rest.0[index]) | self) & last
    }

    /// One cell in each row that has none.
    #[inline]
    pub fn bare_rows(self) -> Self {
        Self::repeated(1 << (STRIDE - 1)) - self.one_a_row()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        let [even, odd] = self.any_vector().to_array();
        even | odd == 0
    }

    #[inline]
    pub fn count(self) -> i32 {
        let words = self.0.iter().flat_map(|vector| vector.to_array());
        words.map(|word| word.count_ones() as i32).sum()
    }

    /// The count of a set in which no cell is just over another, so two words can count as one.
    #[inline]
    pub fn count_spaced(self) -> u32 {
        let words = self.words();
        let pairs = words.as_flattened().as_chunks::<2>().0;
        pairs
            .iter()
            .map(|[low, high]| (low | high).count_ones())
            .sum()
    }

    #[inline]
    fn any_vector(self) -> u64x2 {
        self.0[1..]
            .iter()
            .fold(self.0[0], |any, &vector| any | vector)
    }
}

impl<const VECTORS: usize, const STRIDE: usize> BitAnd for Plane<VECTORS, STRIDE> {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] & other.0[index])
    }
}

impl<const VECTORS: usize, const STRIDE: usize> BitOr for Plane<VECTORS, STRIDE> {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] | other.0[index])
    }
}

impl<const VECTORS: usize, const STRIDE: usize> BitOrAssign for Plane<VECTORS, STRIDE> {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

/// The cells of one set that are not in the other.
impl<const VECTORS: usize, const STRIDE: usize> Sub for Plane<VECTORS, STRIDE> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|index| self.0[index] & !other.0[index])
    }
}
