//! What a player does, what comes of it, and why it may be refused.

use crate::{MAX_MOVES, Phase, Swap};

/// One tick runs at most from a pick to the next one: its verdict, four phases, and the moves.
const MAX_EVENTS: usize = MAX_MOVES + 5;

/// Something that a player does. Give it to [`Game::apply`](crate::Game::apply).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// Lets time pass. It is never refused. While a pick is awaited, only the clock moves.
    Tick {
        /// Milliseconds since the last tick.
        millis: u32,
    },
    /// Opens the box in this place, counted from 0 at the left.
    Pick(u8),
    /// Records that the player had help from outside, such as a pause in mid-shuffle.
    MarkHelped,
}

/// Something that an [`Action`] brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Event {
    /// A phase began.
    Began(Phase),
    /// Two boxes arrived in each other's places.
    Swapped(Swap),
    /// Two boxes came back to their own places.
    Feinted(Swap),
    /// The picked box is open, and the puppy is in it.
    Found {
        /// What that added to the score.
        points: u32,
    },
    /// The picked box is open and empty, which costs a life.
    Missed,
    /// The only round of the game was won.
    Won,
    /// The last life is gone, or the only round was missed.
    Lost,
}

/// The events of one action, in order. It reads as a slice, and needs no allocator.
pub type Events = parlour_game::Events<Event, MAX_EVENTS>;

/// Why an [`Action`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ActionError {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The game is in this phase, and not in [`Phase::Pick`].
    #[error("a box can be picked only once the shuffle has ended")]
    WrongTime(Phase),
    /// There is no box in that place.
    #[error("there is no place {place}: the {boxes} boxes count from 0")]
    NoSuchBox {
        /// The place that was picked.
        place: u8,
        /// The number of boxes.
        boxes: u8,
    },
}
