//! The moves of one piece, made from all the places that it has reached at once.

use crate::plane::Plane;
use crate::rotation::is_last;
use crate::{Facing, Piece, RotationSystem};

pub(super) type Places<const VECTORS: usize> = Plane<VECTORS, 10>;

/// By facing, the corners at which the piece fits, and those that it has reached.
#[derive(Clone, Copy)]
pub(super) struct Flood<const PIECE: usize, const VECTORS: usize> {
    fits: [Places<VECTORS>; 4],
    reached: [Places<VECTORS>; 4],
}

/// By facing, the places where it matters how a T arrives, and its latest
/// [`arrivals`](Flood::arrivals) in the facings that have any.
pub(super) struct SpinPlaces<const VECTORS: usize> {
    pub places: [Places<VECTORS>; 4],
    pub arrivals: [[Places<VECTORS>; 2]; 4],
}

impl<const VECTORS: usize> SpinPlaces<VECTORS> {
    #[inline(always)]
    pub fn new(places: [Places<VECTORS>; 4]) -> Self {
        Self {
            places,
            arrivals: [[Places::EMPTY; 2]; 4],
        }
    }
}

impl<const PIECE: usize, const VECTORS: usize> Flood<PIECE, VECTORS> {
    pub const PIECE: Piece = Piece::ALL[PIECE];
    const OUTLINES: usize = Self::PIECE.outlines();
    pub const IS_T: bool = matches!(Self::PIECE, Piece::T);
    const IS_I: bool = matches!(Self::PIECE, Piece::I);

    /// Starts from every straight drop.
    #[inline(always)]
    pub fn from_sky(filled: Places<VECTORS>, width: u8) -> Self {
        Self {
            fits: Self::clear_of(filled, width),
            reached: Self::clear_of(filled.and_below(), width),
        }
    }

    /// The places between the walls where the piece has no cell in `obstacles`.
    #[inline(always)]
    pub fn clear_of(obstacles: Places<VECTORS>, width: u8) -> [Places<VECTORS>; 4] {
        each!(FACING in 0 1 2 3 => {
            let shape = const { Self::PIECE.shape(Facing::ALL[FACING]) };
            let [a, b, c, d] = each!(CELL in 0 1 2 3 => {
                let (x, y) = const { Self::PIECE.shape(Facing::ALL[FACING]).offset(CELL) };
                obstacles.wrapped(-x, -y)
            });
            Places::columns(i32::from(width) + 1 - shape.width) - (a | b | c | d)
        })
    }

    /// Keeps only the straight drops that shifts and turns at the height of `start` lead to.
    #[inline(never)]
    pub fn restarted(mut self, facing: Facing, start: Places<VECTORS>) -> Self {
        let open = core::mem::replace(&mut self.reached, [Places::EMPTY; 4]);
        self.reached[facing as usize] = start;
        self.shift::<0>();
        each!(TO in 1 3 2 => {
            self.turn_in_place::<TO>();
            self.shift::<TO>();
        });
        each!(FACING in 0 1 2 3 => {
            self.reached[FACING] |= (self.reached[FACING] & open[FACING]).and_below() & open[FACING];
        });
        self
    }

    /// Slides a long way sideways and then down, and turns where that takes no kick. On most stacks
    /// this reaches all that can be.
    #[inline(always)]
    pub fn tuck(&mut self) {
        self.slide();
        each!(TO in 0 1 2 3 => self.turn_in_place::<TO>());
    }

    #[inline(always)]
    fn slide(&mut self) {
        each!(FACING in 0 1 2 3 => {
            self.shift::<FACING>();
            for _ in 0..2 {
                self.reached[FACING] |= self.reached[FACING].wrapped(0, -1) & self.fits[FACING];
            }
        });
    }

    /// Slides as far as it can, and then turns once to each facing that has a place to reach, or
    /// one that is `watched`. Tells whether the turns led anywhere new.
    ///
    /// Inlined into a loop, its kicks' masks would all be worked out beforehand, needed or not.
    #[inline(never)]
    pub fn spread(&mut self, is_plus: bool, watched: &mut SpinPlaces<VECTORS>) -> bool {
        while any(each!(FACING in 0 1 2 3 => self.reach::<FACING>(self.stepped::<FACING>()))) {
            self.slide();
        }
        Self::OUTLINES > 1
            && any(each!(TO in 0 1 2 3 => {
                let places = if Self::IS_T { watched.places[TO] } else { Places::EMPTY };
                if (self.unreached::<TO>() | places).is_empty() {
                    Places::EMPTY
                } else {
                    let [near, far] = self.arrivals::<TO>(is_plus);
                    if Self::IS_T {
                        watched.arrivals[TO] = [near, far];
                    }
                    self.reach::<TO>(near | far)
                }
            }))
    }

    /// The places where the piece fits, and would not one row lower.
    #[inline(always)]
    pub fn resting(&self) -> [Places<VECTORS>; 4] {
        each!(FACING in 0 1 2 3 => self.fits[FACING] - self.fits[FACING].wrapped(0, 1))
    }

    /// Those of `places` that it has reached, in their facing or its twin.
    #[inline(always)]
    pub fn reached_of(&self, places: &[Places<VECTORS>; 4]) -> [Places<VECTORS>; 4] {
        each!(FACING in 0 1 2 3 => {
            places[FACING] & (self.reached[FACING] | self.reached[(FACING + Self::OUTLINES) % 4])
        })
    }

    #[inline(always)]
    pub fn has_all(&self, places: &[Places<VECTORS>; 4]) -> bool {
        let reached = self.reached_of(places);
        !any(each!(FACING in 0 1 2 3 => places[FACING] - reached[FACING]))
    }

    #[inline(always)]
    fn unreached<const FACING: usize>(&self) -> Places<VECTORS> {
        self.fits[FACING] - self.reached[FACING]
    }

    /// Reaches those of `places` where the piece fits, and returns the ones that are new.
    #[inline(always)]
    fn reach<const FACING: usize>(&mut self, places: Places<VECTORS>) -> Places<VECTORS> {
        let new = places & self.unreached::<FACING>();
        self.reached[FACING] |= new;
        new
    }

    /// The places one step left, right or down from a reached one, whether the piece fits or not.
    #[inline(always)]
    pub fn stepped<const FACING: usize>(&self) -> Places<VECTORS> {
        let reached = self.reached[FACING];
        let step = |right, up| Self::moved(reached, [FACING; 2], right, up);
        step(-1, 0) | step(1, 0) | step(0, -1)
    }

    /// Where turns to a facing end: by any other kick, and by the last kick of a quarter turn. The
    /// places where the piece does not fit are left for the caller to mask off.
    #[inline(always)]
    fn arrivals<const TO: usize>(&self, is_plus: bool) -> [Places<VECTORS>; 2] {
        // The quarter turns of SRS+ differ only for the I.
        let [[a, b], [c, d]] = if Self::IS_I && is_plus {
            each!(QUARTERS in 1 3 => self.kicked::<TO, QUARTERS, true>())
        } else {
            each!(QUARTERS in 1 3 => self.kicked::<TO, QUARTERS, false>())
        };
        let half = if is_plus {
            self.kicked::<TO, 2, true>()[0]
        } else {
            Places::EMPTY
        };
        [a | c | half, b | d]
    }

    /// Where each kick of a turn by `QUARTERS` leads, from the places where no earlier one fits.
    #[inline(always)]
    fn kicked<const TO: usize, const QUARTERS: usize, const PLUS: bool>(
        &self,
    ) -> [Places<VECTORS>; 2] {
        let from = (TO + 4 - QUARTERS) % 4;
        let (fits, mut turning) = (self.fits[TO], self.reached[from]);
        let mut arrivals = [Places::EMPTY; 2];
        each!(KICK in 0 1 2 3 4 5 => {
            if let Some((right, up)) = const { Self::kick(PLUS, TO, QUARTERS, KICK) } {
                let blocked = turning - Self::moved(fits, [TO, from], -right, -up);
                let kicking = core::mem::replace(&mut turning, blocked);
                arrivals[usize::from(is_last(QUARTERS, KICK))] |= Self::moved(kicking, [from, TO], right, up);
            }
        });
        arrivals
    }

    #[inline(always)]
    fn turn_in_place<const TO: usize>(&mut self) {
        each!(QUARTERS in 1 3 => {
            if let Some((right, up)) = const { Self::kick(false, TO, QUARTERS, 0) } {
                let from = (TO + 4 - QUARTERS) % 4;
                let turned = Self::moved(self.reached[from], [from, TO], right, up);
                self.reached[TO] |= turned & self.fits[TO];
            }
        });
    }

    /// Goes right as far as it can, and three columns left.
    #[inline(always)]
    fn shift<const FACING: usize>(&mut self) {
        let (fits, mut reached) = (self.fits[FACING], self.reached[FACING]);
        let left = |places, columns: i32| Self::moved(places, [FACING; 2], -columns, 0);
        reached |= left(reached, 1) & fits;
        // A shape that never fits in the last column cannot come round the wall by way of it.
        self.reached[FACING] = if const { Self::PIECE.shape(Facing::ALL[FACING]).width > 1 } {
            reached |= reached.wrapped(-2, 0) & left(fits, 1) & fits;
            reached.run_right(fits)
        } else {
            reached |= left(reached, 2) & left(fits, 1) & fits;
            let inner = Places::columns(9);
            reached |= (reached & inner).run_right(fits & inner);
            reached | (reached.moved(1, 0) & fits)
        };
    }

    /// How a kick moves the corner, if the turn has so many.
    const fn kick(is_plus: bool, to: usize, quarters: usize, index: usize) -> Option<(i32, i32)> {
        let system = if is_plus {
            &RotationSystem::SRS_PLUS
        } else {
            &RotationSystem::SRS
        };
        let turn = system.turn(Self::PIECE, Facing::ALL[to].turned(4 - quarters), quarters);
        if index < turn.kicks() {
            Some(turn.corner_kick(index))
        } else {
            None
        }
    }

    /// The most that a turn from a facing can raise the corner.
    const fn rise(from: usize) -> usize {
        let (mut most, mut index) = (0, 0);
        while index < 2 * 3 * 6 {
            let (is_plus, quarters, kick) = (index % 2 == 1, index / 2 % 3 + 1, index / 6);
            if let Some((_, up)) = Self::kick(is_plus, (from + quarters) % 4, quarters, kick)
                && up > most
            {
                most = up;
            }
            index += 1;
        }
        most as usize
    }

    /// Whether a turn from a place that it has reached could end above the plane.
    #[inline(always)]
    pub fn may_climb_out(&self) -> bool {
        any(each!(FACING in 0 1 2 3 => {
            self.reached[FACING] - Places::rows(Places::<VECTORS>::ROWS - const { Self::rise(FACING) })
        }))
    }

    /// Moves corners of the facing `from`, to be compared with those of `to`. What passes a wall comes
    /// back at the other, which needs a mask only if `to` could be there.
    #[inline(always)]
    fn moved(
        places: Places<VECTORS>,
        [from, to]: [usize; 2],
        right: i32,
        up: i32,
    ) -> Places<VECTORS> {
        let widths =
            const { each!(FACING in 0 1 2 3 => Self::PIECE.shape(Facing::ALL[FACING]).width) };
        if right >= widths[from] || -right >= widths[to] {
            places.moved(right, up)
        } else {
            places.wrapped(right, up)
        }
    }
}

#[inline(always)]
pub(super) fn any<const VECTORS: usize>([a, b, c, d]: [Places<VECTORS>; 4]) -> bool {
    !(a | b | c | d).is_empty()
}
