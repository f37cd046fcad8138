//! What a player does, what comes of it, and why it may be refused.

use alloc::string::String;
use alloc::vec::Vec;

use crate::{Breach, Row, Word};

/// Something that a player does. Give it to [`Game::apply`](crate::Game::apply).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// Guesses a word, as the player typed it.
    Guess(String),
    /// Records that the player had help from outside, such as a hint.
    MarkHelped,
    /// Lets time pass. It is never refused, and counts until the game is over.
    Tick {
        /// Milliseconds since the last tick.
        millis: u32,
    },
    /// Loses the game, and shows the answer.
    GiveUp,
}

/// Something that an [`Action`] brought about.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Event {
    /// A guess got its marks.
    Marked(Row),
    /// It was the answer.
    Won,
    /// The last try was not the answer, or the player gave up.
    Lost {
        /// What the answer was.
        answer: Word,
    },
}

/// The events of one action, in order.
pub type Events = Vec<Event>;

/// Why an [`Action`] was refused. The game is as it was, so it cost no try.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ActionError {
    /// The game is won or lost.
    #[error("the game is over")]
    GameOver,
    /// The guess has the wrong number of letters.
    #[error("a guess has {expected} letters, and not {found}")]
    Length {
        /// The letters of the guess.
        found: usize,
        /// The letters of the answer.
        expected: usize,
    },
    /// The guess is not an allowed word.
    #[error("that is not in the word list")]
    NotInList,
    /// The guess ignores a mark, which the mode does not allow.
    #[error(transparent)]
    Mode(#[from] Breach),
}
