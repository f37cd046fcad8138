//! Finds where a T could spin, by matching the two usual patterns at every cell at once.
//!
//! ```text
//! a roof    #..        a tower   #..      # filled   . empty
//!           @..                  @..      @ the hole under the roof, which anchors the pattern
//!           #.#                 #.#
//!                                ..
//!                               #.
//! ```

use super::stack::Stack;
use crate::plane::Plane;
use crate::{Facing, Piece, Placement};

impl<const VECTORS: usize> Stack<VECTORS> {
    /// The lowest place for a full T-spin under a roof or else, by the fifth kick, in a tower.
    #[inline(always)]
    pub fn t_slot(&self) -> Option<Placement> {
        let [left, right] = [self.roofs::<1>(), self.roofs::<-1>()];
        let [east, west] = [self.towers::<1>(), self.towers::<-1>()];
        if (left | right | east | west).is_empty() {
            return None;
        }
        [
            (left, Facing::South, (1, 0)),
            (right, Facing::South, (-1, 0)),
            (east, Facing::East, (0, -2)),
            (west, Facing::West, (0, -2)),
        ]
        .into_iter()
        .find_map(|(anchors, facing, (right, up))| {
            let (x, y) = anchors.lowest()?;
            Some(Placement::new(
                Piece::T,
                facing,
                (x + right) as i8,
                (y + up) as i8,
            ))
        })
    }

    /// Whether a T that points down would fit a place beside which a roof could be built.
    #[inline(always)]
    pub fn has_notch(&self) -> bool {
        let Self { filled, open, .. } = *self;
        let ledge = open & filled.wrapped(0, 1);
        let notches = at(ledge, -1, 0) & at(open, 0, -1) & at(ledge, 1, 0);
        !(notches & (at(filled, -2, 0) | at(filled, 2, 0))).is_empty()
    }

    /// The anchors of slots that the T enters from `SIDE`: 1 for the right, and -1 for the left.
    #[inline(always)]
    fn roofs<const SIDE: i32>(&self) -> Plane<VECTORS, 10> {
        let Self { filled, open, .. } = *self;
        let floor = filled.wrapped(0, 1);
        self.under_roofs() & floor & at(open, SIDE, -1) & at(open & floor, 2 * SIDE, 0)
    }

    #[inline(always)]
    fn towers<const SIDE: i32>(&self) -> Plane<VECTORS, 10> {
        let Self {
            filled,
            empty,
            open,
            ..
        } = *self;
        let way_in = at(open & filled.wrapped(0, 1), SIDE, 0) & at(open, 2 * SIDE, 0);
        let room = at(empty, 0, -1) & at(empty, 0, -2) & at(empty, 0, -3) & at(empty, SIDE, -2);
        let no_corner = at(empty, -SIDE, -1) | at(empty, -SIDE, -3);
        let no_rest = at(empty, 0, -4) & at(empty, SIDE, -3);
        (self.under_roofs() & way_in & room) - (no_corner | no_rest)
    }
}

/// The cells that have one of `cells` at this offset from them.
#[inline(always)]
fn at<const VECTORS: usize>(cells: Plane<VECTORS, 10>, right: i32, up: i32) -> Plane<VECTORS, 10> {
    cells.moved(-right, -up)
}
