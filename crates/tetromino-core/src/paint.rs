//! Which piece each filled cell came from.

use crate::{Board, MAX_ROWS, Piece, Placement};

/// A word for each row, with four bits for each cell: 0, or a piece's number from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Paint(pub [u64; MAX_ROWS as usize]);

impl Paint {
    pub const BLANK: Self = Self([0; MAX_ROWS as usize]);

    pub fn get(&self, x: usize, y: usize) -> Option<Piece> {
        let number = self.0[y] >> (4 * x) & 15;
        Piece::ALL.get((number as usize).wrapping_sub(1)).copied()
    }

    /// Whether every filled cell is painted.
    pub fn covers(&self, board: &Board) -> bool {
        let is_bare = |y: usize, x| board.rows()[y] >> x & 1 == 1 && self.get(x, y).is_none();
        !(0..board.stack_height()).any(|y| (0..board.width()).any(|x| is_bare(y.into(), x.into())))
    }

    /// Paints a blank cell.
    #[inline]
    pub fn set(&mut self, x: usize, y: usize, piece: Piece) {
        self.0[y] |= (piece as u64 + 1) << (4 * x);
    }

    #[inline]
    pub fn put(&mut self, at: Placement) {
        for (x, y) in at.shape().cells {
            self.set((at.x + x) as usize, (at.y + y) as usize, at.piece);
        }
    }

    /// Takes out row y for each bit y.
    #[inline]
    pub fn clear(&mut self, mut rows: u64) {
        while let Some(y) = rows.checked_ilog2() {
            self.0.copy_within(y as usize + 1.., y as usize);
            self.0[MAX_ROWS as usize - 1] = 0;
            rows ^= 1 << y;
        }
    }

    /// Moves everything up a row. The top row must be blank.
    pub fn raise(&mut self) {
        self.0.rotate_right(1);
    }
}
