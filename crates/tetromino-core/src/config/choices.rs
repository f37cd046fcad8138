//! The rules that are a choice among a few.

use super::FRAMES_PER_SECOND;

/// How the pieces are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Randomizer {
    /// All seven in a shuffled order, again and again.
    SevenBag,
    /// Each on its own, with all seven as likely.
    Uniform,
}

/// What restarts the lock delay. Reaching a new lowest row always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum LockDown {
    /// A shift or turn, up to 15 times from landing on each new lowest row. After those, a piece
    /// that leaves the ground locks as soon as it lands.
    Extended,
    /// Any shift or turn.
    Infinite,
    /// Nothing else.
    Classic,
    /// There is no lock delay: a piece locks when it is due to fall and cannot.
    Off,
}

/// Which locks above the field end the game. Such a lock clears no rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum LockOut {
    /// Those with all four cells above it.
    Whole,
    /// Those with any cell above it. Garbage may not push a cell there either.
    Partial,
}

/// When the hole in rising garbage moves to another column, drawn at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Holes {
    /// With each attack.
    EachAttack,
    /// After so many rows.
    Every {
        /// 1 or more.
        rows: u8,
    },
    /// By chance, at each row.
    Chance {
        /// 0 to 100.
        percent: u8,
    },
}

/// What wins the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing: play goes on until it is lost.
    Endless,
    /// Clearing this many lines: 1 or more.
    Lines(u32),
    /// Lasting this many frames: 1 or more.
    Frames(u32),
}

impl Goal {
    /// 150 lines, which is fifteen levels.
    pub const MARATHON: Self = Self::Lines(150);
    /// 40 lines, as fast as can be.
    pub const SPRINT: Self = Self::Lines(40);
    /// Two minutes, for the best score.
    pub const TIMED: Self = Self::Frames(120 * FRAMES_PER_SECOND);
}
