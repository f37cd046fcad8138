//! The [flood](super::flood) for the usual case: SRS, no spins, at most ten columns, and open sky.
//!
//! Each piece has its own copy, in which every shift and mask is a constant and the whole stack is
//! one to three words. It starts from every straight drop, tucks with no branch, and stops as soon
//! as every resting place is reached, which on a tidy stack is before the first kick.

use super::Placements;
use crate::plane::Plane;
use crate::{Board, Facing, Piece, RotationSystem};

/// An array of `$body` for each value of a constant. Unlike a loop, it is sure to be unrolled.
macro_rules! each {
    ($name:ident in $($value:literal)+ => $body:expr) => {
        [$({ const $name: usize = $value; $body }),+]
    };
}

type Search = fn(&Board, &mut Placements);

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
    search.map(|search| search(board, found)).is_some()
}

/// The same for [straight drops](crate::Movement::Straight), which need no flood.
#[inline]
pub(super) fn straight(board: &Board, piece: Piece, found: &mut Placements) -> bool {
    static DROPS: [Search; 7] = each!(PIECE in 0 1 2 3 4 5 6 => Flood::<PIECE, 2>::straight);
    let stack = board.stack_height();
    let is_low = usize::from(stack) < Places::<2>::ROWS && stack + 4 <= board.height();
    is_low
        .then(|| DROPS[piece as usize](board, found))
        .is_some()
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

    fn search(board: &Board, found: &mut Placements) {
        let filled = Places::filled(board);
        let shadow = filled.and_below();
        let mut flood = Self {
            fits: each!(FACING in 0 1 2 3 => Self::clear_of::<FACING>(filled, board)),
            reached: each!(FACING in 0 1 2 3 => Self::clear_of::<FACING>(shadow, board)),
        };
        let mut resting = each!(FACING in 0 1 2 3 => flood.resting::<FACING>());
        each!(FACING in 0 1 2 3 => flood.tuck::<FACING>());
        if !flood.has_all(&resting) {
            resting = flood.reachable(resting);
        }
        found.add(Self::PIECE, resting);
    }

    fn straight(board: &Board, found: &mut Placements) {
        let shadow = Places::filled(board).and_below();
        let open = each!(FACING in 0 1 2 3 => Self::clear_of::<FACING>(shadow, board));
        found.add(Self::PIECE, open.map(|open| open - open.wrapped(0, 1)));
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
        !any(each!(FACING in 0 1 2 3 => resting[FACING] - self.either::<FACING>()))
    }

    /// The places reached in a facing or its twin.
    #[inline(always)]
    fn either<const FACING: usize>(&self) -> Places<WORDS> {
        self.reached[FACING] | self.reached[(FACING + Self::OUTLINES) % 4]
    }

    /// Slides a long way sideways and then down, which on most stacks reaches all that sliding can.
    #[inline(always)]
    fn tuck<const FACING: usize>(&mut self) {
        // A shape that never fits in the last column cannot wrap round by way of it.
        if const { Self::PIECE.shape(Facing::ALL[FACING]).width > 1 } {
            let fits = self.fits[FACING];
            let mut reached = self.reached[FACING].run_right(fits);
            reached |= reached.wrapped(-1, 0) & fits;
            reached |= reached.wrapped(-1, 0) & fits;
            reached |= reached.wrapped(0, -1) & fits;
            self.reached[FACING] = reached | (reached.wrapped(0, -1) & fits);
        } else {
            self.slide::<FACING>();
        }
    }

    /// Moves one step left, right and down, and returns the places that are new.
    #[inline(always)]
    fn slide<const FACING: usize>(&mut self) -> Places<WORDS> {
        let reached = self.reached[FACING];
        let beside = Self::moved(reached, -1, 0) | Self::moved(reached, 1, 0);
        let new = (beside | reached.wrapped(0, -1)) & (self.fits[FACING] - reached);
        self.reached[FACING] |= new;
        new
    }

    /// Floods on, and returns the part of `resting` that can be reached.
    #[inline(always)]
    fn reachable(mut self, resting: [Places<WORDS>; 4]) -> [Places<WORDS>; 4] {
        loop {
            while any(each!(FACING in 0 1 2 3 => self.slide::<FACING>())) {}
            if const { Self::OUTLINES == 1 } || !any(each!(TO in 0 1 2 3 => self.turn_to::<TO>())) {
                return each!(FACING in 0 1 2 3 => resting[FACING] & self.either::<FACING>());
            }
            if self.has_all(&resting) {
                return resting;
            }
        }
    }

    /// Turns to a facing from both sides, and returns the places that are new.
    #[inline(always)]
    fn turn_to<const TO: usize>(&mut self) -> Places<WORDS> {
        let unreached = self.fits[TO] - self.reached[TO];
        if unreached.is_empty() {
            return unreached;
        }
        let new = (self.kicked::<TO, 1>() | self.kicked::<TO, 3>()) & unreached;
        self.reached[TO] |= new;
        new
    }

    /// Where each kick of a turn by `QUARTERS` leads, from the places where no earlier one fits.
    #[inline(always)]
    fn kicked<const TO: usize, const QUARTERS: usize>(&self) -> Places<WORDS> {
        let (fits, mut turning) = (self.fits[TO], self.reached[(TO + 4 - QUARTERS) % 4]);
        let [a, b, c, d, e] = each!(KICK in 0 1 2 3 4 => {
            let (right, up) = const {
                let from = Facing::ALL[TO].turned(4 - QUARTERS);
                RotationSystem::SRS.turn(Self::PIECE, from, QUARTERS).corner_kick(KICK)
            };
            let blocked = turning - Self::moved(fits, -right, -up);
            Self::moved(core::mem::replace(&mut turning, blocked), right, up)
        });
        a | b | c | d | e
    }

    /// Only the I fits in the last column, or has a kick that moves its corner by more than one.
    #[inline(always)]
    fn moved(places: Places<WORDS>, right: i32, up: i32) -> Places<WORDS> {
        if const { matches!(Self::PIECE, Piece::I) } {
            places.moved(right, up)
        } else {
            places.wrapped(right, up)
        }
    }
}

#[inline(always)]
fn any<const WORDS: usize>([a, b, c, d]: [Places<WORDS>; 4]) -> bool {
    !(a | b | c | d).is_empty()
}
