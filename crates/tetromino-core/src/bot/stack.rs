//! A stack as the sets of cells that the attack evaluation speaks of.

use crate::Placement;
use crate::plane::Plane;

/// A stack of up to ten columns, with a free row on top.
#[derive(Clone, Copy)]
pub(super) struct Stack<const VECTORS: usize> {
    pub filled: Plane<VECTORS, 10>,
    pub empty: Plane<VECTORS, 10>,
    /// The empty cells that have no filled one over them. The others are holes.
    pub open: Plane<VECTORS, 10>,
}

impl<const VECTORS: usize> Stack<VECTORS> {
    #[inline(always)]
    pub fn new(filled: Plane<VECTORS, 10>, width: i32) -> Self {
        let field = Plane::columns(width);
        Self {
            filled,
            empty: field - filled,
            open: field - filled.and_below(),
        }
    }

    /// The empty cells that are right under a filled one.
    #[inline(always)]
    pub fn under_roofs(&self) -> Plane<VECTORS, 10> {
        self.empty & self.filled.wrapped(0, -1)
    }

    /// The stack after a piece locks, and how many rows that clears.
    pub fn after(&self, at: Placement, width: i32) -> (Self, u8) {
        let piece = Plane::piece(at);
        let (mut filled, mut lines) = (self.filled | piece, 0);
        let mut full = (self.empty - piece).bare_rows();
        while let Some((_, y)) = full.lowest() {
            (filled, full) = (filled.without_row(y), full.without_row(y));
            lines += 1;
        }
        (Self::new(filled, width), lines)
    }
}
