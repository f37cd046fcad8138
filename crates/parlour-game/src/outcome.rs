//! How a game stands, in the terms that all games share.

use core::fmt;

/// A clock stops here, at the largest number that JavaScript reads exactly.
pub const MAX_MILLIS: u64 = (1 << 53) - 1;

/// What a clock that shows `elapsed` shows after a tick.
#[must_use]
pub fn add_millis(elapsed: u64, tick: u32) -> u64 {
    elapsed.saturating_add(tick.into()).min(MAX_MILLIS)
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// It has not begun, or is under way.
    Playing,
    /// The goal was reached.
    Won,
    /// Play has ended short of the goal. A game that has no goal always ends so.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    #[inline]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Playing => "playing",
            Self::Won => "won",
            Self::Lost => "lost",
        })
    }
}

/// What a leaderboard asks of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Outcome {
    /// Whether it is won or lost.
    pub status: Status,
    /// The points, in a game that gives them. More is better.
    #[cfg_attr(feature = "serde", serde(with = "parlour_seed::portable::option"))]
    pub score: Option<u64>,
    /// The time on its clock.
    #[cfg_attr(feature = "serde", serde(with = "parlour_seed::portable"))]
    pub millis: u64,
    /// Whether any action was a [help](crate::Role::Help).
    pub helped: bool,
}
