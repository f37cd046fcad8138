//! Where a box is at each moment of a move.
//!
//! A box curves out of the row, runs straight past any boxes between, and curves back in. Each
//! curve is a parabola that covers half a pitch, and is clear of the row before it nears the next
//! box. Its partner does the same on the other side, and neither leaves the stretch between the
//! two places, so moves on separate stretches cannot meet.

use crate::Move;

/// A whole, in the fractions of this file.
const ONE: i32 = 1 << 12;
/// How far a feint goes before it turns back.
const FEINT: i32 = ONE * 2 / 5;

/// Where a box is, seen from above, and how far its lid is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Pose {
    /// Its middle, rightwards. At rest, this is its place times [`PITCH`](Self::PITCH).
    pub x: i32,
    /// Its middle, downwards or toward the player: 0 at rest, and at most [`SWING`](Self::SWING)
    /// either way. Draw the boxes in order of this.
    pub y: i32,
    /// From 0, shut, to [`OPEN`](Self::OPEN).
    pub lid: i32,
    /// Which box it is, from 0. A box keeps its id through every swap and round.
    #[cfg_attr(feature = "serde", serde(default))]
    pub id: u8,
}

impl Pose {
    /// From one place to the next.
    pub const PITCH: i32 = 1000;
    /// A box's width and depth. Squares of this size never overlap.
    pub const SIZE: i32 = 640;
    /// How far a moving box leaves the row.
    pub const SWING: i32 = 700;
    /// A lid that is wide open.
    pub const OPEN: i32 = 1000;

    pub(crate) fn resting(id: u8, place: u8, lid: i32) -> Self {
        Self {
            x: i32::from(place) * Self::PITCH,
            y: 0,
            lid,
            id,
        }
    }
}

/// How much of `length` has passed at `millis`, eased so that it starts and ends gently.
fn eased(millis: u32, length: u32) -> i32 {
    let (one, length) = (i64::from(ONE), i64::from(length));
    let through = i64::from(millis).min(length) * one / length;
    (through * through * (3 * one - 2 * through) / (one * one)) as i32
}

/// A lid that takes `length` to open, at `millis`.
pub(crate) fn opening(millis: u32, length: u32) -> i32 {
    eased(millis, length) * Pose::OPEN / ONE
}

impl Move {
    /// The length of its path: one for each curve, and one for each box between.
    pub(crate) fn legs(self) -> u8 {
        self.swap.b - self.swap.a + 1
    }

    /// Takes its two resting `boxes` to where they are `millis` into a move that takes `length`.
    pub(crate) fn displace(self, boxes: &mut [Pose], millis: u32, length: u32) {
        let through = if self.feint {
            eased(2 * millis.min(length - millis), length) * FEINT / ONE
        } else {
            eased(millis, length)
        };
        let legs = i32::from(self.legs());
        let (along, aside) = if through <= ONE / 2 {
            outward(through * legs)
        } else {
            let (to_go, aside) = outward((ONE - through) * legs);
            ((legs - 1) * Pose::PITCH - to_go, aside)
        };
        let y = if self.swap.clockwise { -aside } else { aside };
        for (place, sign) in [(self.swap.a, 1), (self.swap.b, -1)] {
            let pose = &mut boxes[usize::from(place)];
            (pose.x, pose.y) = (pose.x + sign * along, sign * y);
        }
    }
}

/// How far along the row and out of it a box is, after this many legs of its first half.
fn outward(legs: i32) -> (i32, i32) {
    let (curve, straight) = (legs.min(ONE), (legs - ONE).max(0));
    let squared = curve * curve / ONE;
    (
        (squared / 2 + straight) * Pose::PITCH / ONE,
        (2 * curve - squared) * Pose::SWING / ONE,
    )
}
