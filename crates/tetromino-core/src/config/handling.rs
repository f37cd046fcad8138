//! How a piece comes into play, and answers the buttons that are held.

/// How a held shift repeats, after [`shift_delay`](crate::Config::shift_delay).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum AutoShift {
    /// Left and right each have a timer, which also runs between pieces. The later press wins.
    Timers,
    /// As on the NES, one counter serves both. It stops between pieces, and a shift against a wall
    /// or the stack charges it fully. While soft drop is held it stops, and nothing shifts.
    Counter,
}

/// What sets the pace of a soft drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum SoftDrop {
    /// A row at once, and then gravity times [`soft_drop`](crate::Config::soft_drop).
    Factor,
    /// A clock of its own, unless gravity is faster.
    Timed {
        /// The frame of the press in which the first row falls: 1 or more.
        delay: u8,
        /// The frames to each further row: 1 or more.
        repeat: u8,
        /// Whether it locks a piece that rests, with no lock delay.
        locks: bool,
        /// Whether left, right or a new piece ends it, until it is pressed again.
        exclusive: bool,
    },
}

/// What a piece does in the moment that it spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Entry {
    /// It drops a row if it can, where the buffer has two rows or more.
    DropsARow,
    /// Nothing.
    Stays,
    /// It falls by a frame's whole rows, so at 20G it appears on the stack.
    Falls,
}
