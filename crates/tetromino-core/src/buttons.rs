//! The controller.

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

bitflags::bitflags! {
    impl Buttons: u16 {
        /// Shifts left, and repeats. Of left and right, the later press wins.
        const LEFT = 1;
        /// Shifts right, and repeats.
        const RIGHT = 1 << 1;
        /// Moves down a row, then falls faster.
        const SOFT_DROP = 1 << 2;
        /// Drops and locks.
        const HARD_DROP = 1 << 3;
        /// Turns clockwise.
        const CLOCKWISE = 1 << 4;
        /// Turns anticlockwise.
        const ANTICLOCKWISE = 1 << 5;
        /// Turns upside down.
        const HALF_TURN = 1 << 6;
        /// Swaps with the held piece.
        const HOLD = 1 << 7;
    }
}

impl Buttons {
    /// No buttons.
    pub const NONE: Self = Self::empty();

    pub(crate) const SHIFTS: Self = Self::LEFT.union(Self::RIGHT);
    pub(crate) const TURNS: Self =
        (Self::CLOCKWISE.union(Self::ANTICLOCKWISE)).union(Self::HALF_TURN);
}

impl From<u16> for Buttons {
    #[inline]
    fn from(bits: u16) -> Self {
        Self::from_bits_truncate(bits)
    }
}

impl From<Buttons> for u16 {
    #[inline]
    fn from(buttons: Buttons) -> Self {
        buttons.bits()
    }
}
