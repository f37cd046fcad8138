//! A piece at a place.

use crate::piece::Shape;
use crate::{Facing, Piece};

/// What a piece's last turn earns if it locks where it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Spin {
    /// Nothing.
    #[default]
    None,
    /// A mini spin.
    Mini,
    /// A full T-spin.
    Full,
}

/// A piece at a place, in the coordinates of the Tetris Bot Protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// Which piece.
    pub piece: Piece,
    /// How it is turned.
    pub facing: Facing,
    /// The column of its centre, from 0 at the left.
    pub x: i8,
    /// The row of its centre, from 0 at the floor.
    pub y: i8,
    /// The spin that it got there with.
    pub spin: Spin,
}

impl Placement {
    /// A placement with no spin.
    #[inline]
    pub const fn new(piece: Piece, facing: Facing, x: i8, y: i8) -> Self {
        Self {
            piece,
            facing,
            x,
            y,
            spin: Spin::None,
        }
    }

    /// Its cells as `(x, y)`, sorted.
    pub fn cells(self) -> [(i8, i8); 4] {
        let moved = |(x, y)| (self.x.saturating_add(x), self.y.saturating_add(y));
        let mut cells = self.shape().cells.map(moved);
        cells.sort_unstable();
        cells
    }

    #[inline]
    pub(crate) fn at_corner(piece: Piece, facing: Facing, (x, y): (i32, i32)) -> Self {
        let shape = piece.shape(facing);
        Self::new(
            piece,
            facing,
            (x - shape.left) as i8,
            (y - shape.bottom) as i8,
        )
    }

    #[inline(always)]
    pub(crate) fn shape(self) -> &'static Shape {
        self.piece.shape(self.facing)
    }

    #[inline(always)]
    pub(crate) fn corner(self) -> (i32, i32) {
        let shape = self.shape();
        (
            i32::from(self.x) + shape.left,
            i32::from(self.y) + shape.bottom,
        )
    }

    /// Moved right and up, which ends any spin.
    #[inline(always)]
    pub(crate) fn moved(self, right: i8, up: i8) -> Self {
        Self::new(self.piece, self.facing, self.x + right, self.y + up)
    }
}
