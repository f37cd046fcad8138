//! Where a turning piece may go, in the order that the places are tried.
//!
//! The Super Rotation System gives each facing five offsets. A piece turns about its centre, and
//! kick i then moves it by offset i of the old facing less offset i of the new.

use crate::{Facing, Piece, Placement};

type Step = (i8, i8);

const COMMON: [[Step; 5]; 4] = [
    [(0, 0); 5],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0); 5],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const LONG: [[Step; 5]; 4] = [
    [(0, 0), (-1, 0), (2, 0), (-1, 0), (2, 0)],
    [(-1, 0), (0, 0), (0, 0), (0, 1), (0, -2)],
    [(-1, 1), (1, 1), (-2, 1), (1, 0), (-2, 0)],
    [(0, 1), (0, 1), (0, 1), (0, -1), (0, 2)],
];
const SQUARE: [[Step; 5]; 4] = [[(0, 0); 5], [(0, -1); 5], [(-1, -1); 5], [(-1, 0); 5]];

const OFFSETS: [[[Step; 5]; 4]; 7] = [LONG, SQUARE, COMMON, COMMON, COMMON, COMMON, COMMON];

/// The kicks of a half turn from each facing, added to the first offset.
const HALF: [[Step; 6]; 4] = [
    [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    [(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    [(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];

/// How kick `index` moves the centre of a piece that turns clockwise by `quarters`.
#[inline(always)]
pub(crate) const fn kick(piece: Piece, from: Facing, quarters: usize, index: usize) -> Step {
    let offsets = &OFFSETS[piece as usize];
    let (offset, extra) = match quarters {
        2 => (0, HALF[from as usize][index]),
        _ => (index, (0, 0)),
    };
    let old = offsets[from as usize][offset];
    let new = offsets[from.turned(quarters) as usize][offset];
    (old.0 - new.0 + extra.0, old.1 - new.1 + extra.1)
}

/// Whether a turn ended higher than it would have with no kick.
#[inline]
pub(crate) fn went_up(from: Placement, to: Placement) -> bool {
    let row = |at: Placement| at.y + OFFSETS[at.piece as usize][at.facing as usize][0].1;
    row(to) > row(from)
}

/// How the same kick moves the piece's corner.
#[inline]
pub(crate) const fn corner_kick(
    piece: Piece,
    from: Facing,
    quarters: usize,
    index: usize,
) -> (i32, i32) {
    let (old, new) = (piece.shape(from), piece.shape(from.turned(quarters)));
    let (right, up) = kick(piece, from, quarters, index);
    (
        right as i32 + new.left - old.left,
        up as i32 + new.bottom - old.bottom,
    )
}

/// Whether this is the last kick of a quarter turn, which makes any T-spin a full one.
#[inline]
pub(crate) fn is_last(quarters: usize, index: usize) -> bool {
    index == 4 && quarters != 2
}
