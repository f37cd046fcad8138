//! Easy logic on up to 31x16 cells at once.
//!
//! The solver knows the true board, so it need not count. A number has all its mines exactly when
//! no unknown mine touches it, and needs all its cells exactly when no unknown safe cell does.
//! Both are a few shifts for the whole tile, and they decide just what a counting player would.
//!
//! A tile is eight words. Word `k` holds row `k` in its low half and row `k + 8` in its high half,
//! so the rows above and below are simply the words before and after. Bit 31 of each half is a
//! gap that keeps the rows apart.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr, Not};

use crate::Pos;
use crate::bits::{Bits, ones};

pub(crate) const WIDTH: u16 = 31;
pub(crate) const HEIGHT: u16 = 16;
const ROW: u32 = (1 << WIDTH) - 1;

#[derive(Clone, Copy)]
pub(crate) struct Tile([u64; 8]);

impl Tile {
    #[inline]
    fn from_rows(row: impl Fn(u16) -> u32) -> Self {
        Self(from_fn(|k| {
            u64::from(row(k as u16)) | u64::from(row(k as u16 + 8)) << 32
        }))
    }

    /// The cells of `bits` with `corner` at the top left.
    #[inline]
    pub fn read(bits: &Bits, corner: Pos) -> Self {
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
        (self.0[usize::from(y % 8)] >> (y / 8 * 32)) as u32
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let words = (0..8).zip(&self.0);
        words.flat_map(|(k, &word)| ones(word).map(move |bit| Pos::new(bit % 32, k + bit / 32 * 8)))
    }

    /// Each cell takes the value of the one on its left.
    #[inline]
    fn right(self) -> Self {
        Self(self.0.map(|word| word << 1))
    }

    #[inline]
    fn left(self) -> Self {
        Self(self.0.map(|word| word >> 1))
    }

    #[inline]
    fn down(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Self([h << 32, a, b, c, d, e, f, g])
    }

    #[inline]
    fn up(self) -> Self {
        let [a, b, c, d, e, f, g, h] = self.0;
        Self([b, c, d, e, f, g, h, a >> 32])
    }

    #[inline]
    fn widen(self) -> Self {
        self | self.left() | self.right()
    }

    #[inline]
    fn heighten(self) -> Self {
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

/// A tile in play.
pub(crate) struct Patch {
    /// The unknown mines, and the unknown safe cells.
    pub mines: Tile,
    pub safe: Tile,
    /// The safe cells, known or not, whose neighbours all lie in the tile.
    pub numbers: Tile,
}

impl Patch {
    /// The open numbers that touch both kinds of unknown cell.
    pub fn stuck(&self) -> Tile {
        self.numbers & !self.safe & self.mines.spread() & self.safe.spread()
    }

    /// Decides all that single numbers can, and with `pairs` all that two side by side can.
    /// Gives the number of rounds.
    pub fn deduce(&mut self, pairs: bool) -> usize {
        for round in 1.. {
            let satisfied = self.numbers & !self.safe & !self.mines.spread();
            let opened = self.safe & satisfied.spread();
            self.safe = self.safe & !opened;
            let crowded = self.numbers & !self.safe & !self.safe.spread();
            let flagged = self.mines & crowded.spread();
            self.mines = self.mines & !flagged;

            if (opened | flagged).is_empty() && !(pairs && self.deduce_pairs()) {
                return round;
            }
        }
        0
    }

    /// Two numbers side by side each have three cells of their own, at the far ends. If one end has
    /// no unknown mine and the other no unknown safe cell, the difference of the numbers shows it.
    fn deduce_pairs(&mut self) -> bool {
        let open = self.numbers & !self.safe;

        let (mines, safe) = (self.mines.heighten(), self.safe.heighten());
        let blocked = (mines.right() | safe.left().left()) & (safe.right() | mines.left().left());
        let pairs = open & open.left() & !blocked;
        let across = (pairs.left() | pairs.right().right()).heighten();

        let (mines, safe) = (self.mines.widen(), self.safe.widen());
        let blocked = (mines.down() | safe.up().up()) & (safe.down() | mines.up().up());
        let pairs = open & open.up() & !blocked;
        let upright = (pairs.up() | pairs.down().down()).widen();

        let decided = (across | upright) & (self.mines | self.safe);
        self.mines = self.mines & !decided;
        self.safe = self.safe & !decided;
        !decided.is_empty()
    }
}

/// Whether a board that fills one tile has mines that can change places with safe cells unseen by
/// any number: a pair whose two ends are walled in, or a chequered square with walled corners.
/// Half of all expert boards do, and no logic finishes them. `hidden` is `safe` less the start.
pub(crate) fn has_forced_guess(mines: Tile, safe: Tile, hidden: Tile) -> bool {
    let (tall, wide) = (safe.heighten(), safe.widen());
    let (mine_first, mine_second) = (mines & hidden.left(), hidden & mines.left());
    let across = (mine_first | mine_second) & !(tall.right() | tall.left().left());
    let upright = (mines & hidden.up() | hidden & mines.up()) & !(wide.down() | wide.up().up());

    let corners = safe.right() | safe.left().left();
    let chequered = mine_first & mine_second.up() | mine_second & mine_first.up();
    let square = chequered & !(corners.down() | corners.up().up());
    !(across | upright | square).is_empty()
}
