//! Sorts resting places by the spin that they can be reached with.

use super::flood::Flood;
use crate::movement::{ESCAPES, diagonals};
use crate::plane::Plane;
use crate::{Board, Facing, Piece, Placement};

/// The places of a T, in one facing, that have three of the cells diagonal to its centre filled.
#[derive(Clone, Copy)]
pub(super) struct Corners<const VECTORS: usize, const STRIDE: usize> {
    pub three: Plane<VECTORS, STRIDE>,
    /// Those with both cells beside its point among the three.
    pointed: Plane<VECTORS, STRIDE>,
}

impl<const VECTORS: usize, const STRIDE: usize> Corners<VECTORS, STRIDE> {
    #[inline(always)]
    pub fn of(
        facing: Facing,
        places: Plane<VECTORS, STRIDE>,
        field: Plane<VECTORS, STRIDE>,
        filled: Plane<VECTORS, STRIDE>,
    ) -> Self {
        let (shape, diagonals) = (Piece::T.shape(facing), diagonals(facing));
        let mut blocked = [places; 4];
        for (blocked, (x, y)) in blocked.iter_mut().zip(diagonals) {
            let (right, up) = (shape.left - i32::from(x), shape.bottom - i32::from(y));
            // The walls and the floor block, and what is over the plane does not.
            *blocked = places - (field.moved(right, up.max(0)) - filled.wrapped(right, up));
        }
        let [a, b, c, d] = blocked;
        let pointed = a & b & (c | d);
        Self {
            three: pointed | (c & d & (a | b)),
            pointed,
        }
    }

    /// Sorts `resting` by spin, given where the T can get to by a step, by any other kick, and by
    /// the last kick of a quarter turn.
    #[inline(always)]
    pub fn sort(
        self,
        resting: Plane<VECTORS, STRIDE>,
        slid: Plane<VECTORS, STRIDE>,
        [near, far]: [Plane<VECTORS, STRIDE>; 2],
    ) -> [Plane<VECTORS, STRIDE>; 3] {
        let Self { three, pointed } = self;
        [
            resting - (three - slid),
            near & (three - pointed),
            (near & pointed) | (far & three),
        ]
    }
}

/// The resting places of a finished flood, by [`Spin`](crate::Spin) and then by facing.
pub(super) fn sort<const VECTORS: usize, const STRIDE: usize>(
    flood: &Flood<VECTORS, STRIDE>,
    board: &Board,
    start: Placement,
) -> [[Plane<VECTORS, STRIDE>; 4]; 3] {
    let field = Plane::columns(board.width().into());
    let filled = Plane::filled(board) | (field - Plane::rows(board.height().into()));
    let mut sorted = [[Plane::EMPTY; 4]; 3];
    for (facing, resting) in Facing::ALL.into_iter().zip(flood.resting()) {
        let (fits, reached) = (flood.fits[facing as usize], flood.reached[facing as usize]);
        let slid = reached.moved(-1, 0) | reached.moved(1, 0) | reached.moved(0, -1);
        let [near, far] = flood.arrivals(facing);
        let mut by_spin = if start.piece == Piece::T {
            Corners::of(facing, resting, field, filled).sort(resting, slid, [near, far])
        } else {
            let blocked =
                |stuck, (right, up)| stuck - fits.moved(-i32::from(right), -i32::from(up));
            let (stuck, turned) = (ESCAPES.into_iter().fold(resting, blocked), near | far);
            [
                resting & (slid | (turned - stuck)),
                turned & stuck,
                Plane::EMPTY,
            ]
        };
        if facing == start.facing {
            by_spin[start.spin as usize] |= resting & Plane::cell(start.corner());
        }
        for (planes, plane) in sorted.iter_mut().zip(by_spin) {
            planes[facing as usize] = plane;
        }
    }
    sorted
}
