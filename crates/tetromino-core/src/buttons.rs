//! The controller.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// The buttons that are down in a frame. Join them with `|`, and let go of them with `-`.
///
/// To send them, turn them into a `u16` and back with `From`, which ignores unused bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "u16", into = "u16")
)]
pub struct Buttons(u16);

impl Buttons {
    /// No buttons.
    pub const NONE: Self = Self(0);
    /// Shifts left, and repeats. Of left and right, the later press wins.
    pub const LEFT: Self = Self(1);
    /// Shifts right, and repeats.
    pub const RIGHT: Self = Self(1 << 1);
    /// Moves down a row, then falls faster.
    pub const SOFT_DROP: Self = Self(1 << 2);
    /// Drops and locks.
    pub const HARD_DROP: Self = Self(1 << 3);
    /// Turns clockwise.
    pub const CLOCKWISE: Self = Self(1 << 4);
    /// Turns anticlockwise.
    pub const ANTICLOCKWISE: Self = Self(1 << 5);
    /// Turns upside down.
    pub const HALF_TURN: Self = Self(1 << 6);
    /// Swaps with the held piece.
    pub const HOLD: Self = Self(1 << 7);

    /// Whether all of `buttons` are among these.
    #[inline]
    pub const fn contains(self, buttons: Self) -> bool {
        self.0 & buttons.0 == buttons.0
    }
}

impl From<u16> for Buttons {
    #[inline]
    fn from(bits: u16) -> Self {
        Self(bits & 0xff)
    }
}

impl From<Buttons> for u16 {
    #[inline]
    fn from(buttons: Buttons) -> Self {
        buttons.0
    }
}

impl BitOr for Buttons {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Buttons {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Buttons {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Buttons {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
