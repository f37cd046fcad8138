//! Sorts resting places by the spin that they can be reached with.

use super::flood::Flood;
use crate::movement::{ESCAPES, diagonals};
use crate::plane::Plane;
use crate::{Board, Facing, Piece, Placement};

/// The resting places of a finished flood, by [`Spin`](crate::Spin) and then by facing.
pub(super) fn sort<const WORDS: usize, const STRIDE: usize>(
    flood: &Flood<WORDS, STRIDE>,
    board: &Board,
    start: Placement,
) -> [[Plane<WORDS, STRIDE>; 4]; 3] {
    let empty = (Plane::columns(board.width().into()) & Plane::rows(board.height().into()))
        - Plane::filled(board);
    let mut sorted = [[Plane::EMPTY; 4]; 3];
    for (facing, resting) in Facing::ALL.into_iter().zip(flood.resting()) {
        let (fits, reached) = (flood.fits[facing as usize], flood.reached[facing as usize]);
        let (spun, pointed) = if start.piece == Piece::T {
            let shape = Piece::T.shape(facing);
            let [a, b, c, d] = diagonals(facing).map(|(x, y)| {
                resting - empty.moved(shape.left - i32::from(x), shape.bottom - i32::from(y))
            });
            let pointed = a & b & (c | d);
            (pointed | (c & d & (a | b)), pointed)
        } else {
            let blocked =
                |stuck, (right, up)| stuck - fits.moved(-i32::from(right), -i32::from(up));
            (ESCAPES.into_iter().fold(resting, blocked), Plane::EMPTY)
        };

        let slid = reached.moved(-1, 0) | reached.moved(1, 0) | reached.moved(0, -1);
        let [near, far] = flood.arrivals(facing);
        let (near, far) = if start.piece == Piece::T {
            (near, far)
        } else {
            (near | far, Plane::EMPTY)
        };
        let mut by_spin = [
            resting & (slid | ((near | far) - spun)),
            near & (spun - pointed),
            (near & pointed) | (far & spun),
        ];
        if facing == start.facing {
            by_spin[start.spin as usize] |= resting & Plane::cell(start.corner());
        }
        for (planes, plane) in sorted.iter_mut().zip(by_spin) {
            planes[facing as usize] = plane;
        }
    }
    sorted
}
