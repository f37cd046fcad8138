//! The [flood](super::flood) for the usual case: SRS, no spins, at most ten columns, and open sky.
//!
//! Each piece has its own copy, in which every shift and mask is a constant and the whole stack is
//! one to three words. It starts from every straight drop, tucks with no branch, and stops as soon
//! as every resting place is reached, which on most boards is before the first kick.

use super::Placements;
use crate::kicks::corner_kick;
use crate::plane::Plane;
use crate::{Board, Facing, Piece};

/// An array of `$body` for each value of a constant. Unlike a loop, it is sure to be unrolled.
macro_rules! each {
    ($name:ident in $($value:literal)+ => $body:expr) => {
        [$({ const $name: usize = $value; $body }),+]
    };
}

type Search = fn(&Board, &mut Placements) -> bool;

/// By piece, and by the words of a plane. As a static, it is compiled once, in this crate.
static SEARCHES: [[Search; 3]; 7] = each!(PIECE in 0 1 2 3 4 5 6 => {
    each!(WORDS in 1 2 3 => Flood::<PIECE, WORDS>::search)
});

/// Adds the placements to `found`, or returns false if the board is one for the general flood.
#[inline(always)]
pub(super) fn search(board: &Board, piece: Piece, found: &mut Placements) -> bool {
    // A turn whose first kicks land above the plane must not go on to one that lands within the
    // stack. One row over the stack is enough for that, or three for the I.
    let rows = usize::from(board.stack_height()) + if piece == Piece::I { 3 } else { 1 };
    let search = SEARCHES[piece as usize].get((rows - 1) / Places::<1>::ROWS);
    search.is_some_and(|search| search(board, found))
}

type Places<const WORDS: usize> = Plane<WORDS, 10>;

#[derive(Clone, Copy)]
struct Flood<const PIECE: usize, const WORDS: usize> {
    fits: [Places<WORDS>; 4],
    reached: [Places<WORDS>; 4],
}

impl<const PIECE: usize, const WORDS: usize> Flood<PIECE, WORDS> {
    const PIECE: Piece = Piece::ALL[PIECE];
    const OUTLINES: usize = Self::PIECE.outlines();

    fn search(board: &Board, found: &mut Placements) -> bool {
        let filled = Places::filled(board);
        let shadow = filled.and_below();
        let mut flood = Self {
            fits: each!(FACING in 0 1 2 3 => Self::clear_of::<FACING>(filled, board)),
            reached: each!(FACING in 0 1 2 3 => Self::clear_of::<FACING>(shadow, board)),
        };
        let mut resting = each!(FACING in 0 1 2 3 => flood.resting::<FACING>());
        each!(FACING in 0 1 2 3 => flood.tuck::<FACING>());
        if !flood.has_all(&resting) {
            // Tall stacks that need kicks are too rare to be worth the code.
            if const { WORDS == 3 } {
                return false;
            }
            resting = flood.reachable(resting);
        }
        found.add(Self::PIECE, resting);
        true
    }

    /// The places between the walls where the piece has no cell in `obstacles`.
    #[inline(always)]
    fn clear_of<const FACING: usize>(obstacles: Places<WORDS>, board: &Board) -> Places<WORDS> {
        let shape = const { Self::PIECE.shape(Facing::ALL[FACING]) };
        let [a, b, c, d] = each!(CELL in 0 1 2 3 => {
            let (x, y) = const { Self::PIECE.shape(Facing::ALL[FACING]).offset(CELL) };
            obstacles.wrapped(-x, -y)
        });
        Places::columns(i32::from(board.width()) + 1 - shape.width) - (a | b | c | d)
    }

    #[inline(always)]
    fn resting<const FACING: usize>(&self) -> Places<WORDS> {
        self.fits[FACING] - self.fits[FACING].wrapped(0, 1)
    }

    #[inline(always)]
    fn has_all(&self, resting: &[Places<WORDS>; 4]) -> bool {
        let [a, b, c, d] = each!(FACING in 0 1 2 3 => resting[FACING] - self.either::<FACING>());
        (a | b | c | d).is_empty()
    }

    /// The places reached in a facing or its twin.
    #[inline(always)]
    fn either<const FACING: usize>(&self) -> Places<WORDS> {
        self.reached[FACING] | self.reached[(FACING + Self::OUTLINES) % 4]
    }

    #[inline(always)]
    fn shift<const FACING: usize>(&mut self) {
        let reached = self.reached[FACING];
        // A wider shape never fits in the last column, so nothing can wrap round by way of it.
        let beside = if const { Self::PIECE.shape(Facing::ALL[FACING]).width > 1 } {
            reached.wrapped(-1, 0) | reached.wrapped(1, 0)
        } else {
            reached.moved(-1, 0) | reached.moved(1, 0)
        };
        self.reached[FACING] |= beside & self.fits[FACING];
    }

    /// Two shifts and a step down.
    #[inline(always)]
    fn tuck<const FACING: usize>(&mut self) {
        self.shift::<FACING>();
        self.shift::<FACING>();
        self.reached[FACING] |= self.reached[FACING].wrapped(0, -1) & self.fits[FACING];
    }

    /// Floods on, and returns the part of `resting` that can be reached.
    #[inline(never)]
    fn reachable(mut self, resting: [Places<WORDS>; 4]) -> [Places<WORDS>; 4] {
        loop {
            let before = self.reached;
            each!(FACING in 0 1 2 3 => self.tuck::<FACING>());
            if self.has_all(&resting) {
                return resting;
            }
            if const { Self::OUTLINES > 1 } {
                each!(FACING in 0 1 2 3 => self.turn_to::<FACING>());
                if self.has_all(&resting) {
                    return resting;
                }
            }
            let [a, b, c, d] = each!(FACING in 0 1 2 3 => self.reached[FACING] - before[FACING]);
            if (a | b | c | d).is_empty() {
                return each!(FACING in 0 1 2 3 => resting[FACING] & self.either::<FACING>());
            }
        }
    }

    #[inline(always)]
    fn turn_to<const TO: usize>(&mut self) {
        if !(self.fits[TO] - self.reached[TO]).is_empty() {
            self.reached[TO] |= self.arrivals::<TO, 1>() | self.arrivals::<TO, 3>();
        }
    }

    /// Where clockwise turns by `QUARTERS` end.
    #[inline(always)]
    fn arrivals<const TO: usize, const QUARTERS: usize>(&self) -> Places<WORDS> {
        let (fits, mut turning) = (self.fits[TO], self.reached[(TO + 4 - QUARTERS) % 4]);
        let [a, b, c, d, e] = each!(KICK in 0 1 2 3 4 => {
            let (right, up) = const { corner_kick(Self::PIECE, Facing::ALL[TO].turned(4 - QUARTERS), QUARTERS, KICK) };
            let blocked = turning - fits.moved(-right, -up);
            core::mem::replace(&mut turning, blocked).moved(right, up)
        });
        (a | b | c | d | e) & fits
    }
}
