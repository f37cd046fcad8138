//! A set of up to 31x16 cells, for work on all of them at once.
//!
//! A tile is eight words. Word `k` holds row `k` in its low half and row `k + 8` in its high half,
//! so the rows above and below are simply the words before and after. Bit 31 of each half is a
//! gap that keeps the rows apart.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

use crate::Pos;
use crate::bits::{Around, Bits, ones};

pub(crate) const WIDTH: u16 = 31;
pub(crate) const HEIGHT: u16 = 16;
const ROW: u32 = (1 << WIDTH) - 1;

#[derive(Clone, Copy)]
pub(crate) struct Tile([u64; 8]);

impl Tile {
    #[inline]
    fn from_rows(row: impl Fn(u16) -> u32) -> Self {
        let mut words = [0; 8];
        for (k, word) in (0..).zip(&mut words) {
            *word = u64::from(row(k)) | u64::from(row(k + 8)) << 32;
        }
        Self(words)
    }

    /// The cells of `bits` with `corner` at the top left.
    #[inline]
    #[cfg_attr(hot_functions, optimize(speed))]
    pub fn read(bits: &Bits, corner: Pos) -> Self {
        if bits.stride() == 1 {
            let rows = &bits.words()[corner.y.into()..];
            let row = |y| rows.get(usize::from(y)).map_or(0, |row| row >> corner.x);
            return Self::from_rows(|y| row(y) as u32 & ROW);
        }
        let rows = bits.height() - corner.y;
        Self::from_rows(|y| {
            if y < rows {
                bits.span(Pos::new(corner.x, corner.y + y)) & ROW
            } else {
                0
            }
        })
    }

    /// The cells from `first` up to, but not including, the column and row of `end`.
    #[inline]
    pub fn rectangle(first: Pos, end: Pos) -> Self {
        let columns = (1 << end.x) - (1 << first.x);
        Self::from_rows(|y| {
            if (first.y..end.y).contains(&y) {
                columns
            } else {
                0
            }
        })
    }

    #[inline]
    pub fn row(&self, y: u16) -> u32 {
        (self.0[usize::from(y % 8)] >> (y / 8 % 2 * 32)) as u32
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        self.row(pos.y) >> pos.x & 1 == 1
    }

    /// The cells on and around `pos`.
    #[inline]
    pub fn around(&self, pos: Pos) -> Around {
        let three = |y: u16| (self.row(y) << 1 >> pos.x & 7) * u32::from(y < HEIGHT);
        Around(three(pos.y.wrapping_sub(1)) | three(pos.y) << 8 | three(pos.y + 1) << 16)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline]
    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// One of the cells, if there are any.
    pub fn first(mut self) -> Self {
        let mut wanted = !0;
        for word in &mut self.0 {
            *word &= word.wrapping_neg() & wanted;
            wanted = if *word == 0 { wanted } else { 0 };
        }
        self
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let words = (0..8).zip(&self.0);
        words.flat_map(|(k, &word)| ones(word).map(move |bit| Pos::new(bit % 32, k + bit / 32 * 8)))
    }

    /// Each cell takes the value of the one on its left.
    #[inline]
    pub fn right(self) -> Self {
        Self(self.0.map(|word| word << 1))
    }

    #[inline]
    pub fn left(self) -> Self {
        Self(self.0.map(|word| word >> 1))
    }

    #[inline]
    pub fn down(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Self([h << 32, a, b, c, d, e, f, g])
    }

    #[inline]
    pub fn up(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Self([b, c, d, e, f, g, h, a >> 32])
    }

    #[inline]
    pub fn widen(self) -> Self {
        self | self.left() | self.right()
    }

    #[inline]
    pub fn heighten(self) -> Self {
        self | self.up() | self.down()
    }

    /// The cells and all that touch them.
    #[inline]
    pub fn spread(self) -> Self {
        self.heighten().widen()
    }
}

impl BitAnd for Tile {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|k| self.0[k] & other.0[k]))
    }
}

impl BitOr for Tile {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|k| self.0[k] | other.0[k]))
    }
}

impl Not for Tile {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}
