//! What a player does, what comes of it, and why it may be refused.

use alloc::vec::Vec;

use crate::{Pos, Span};

/// Something that a player does. Give it to [`Game::apply`](crate::Game::apply).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// Claims that these cells are a word, from either end. [`Grid::snap`](crate::Grid::snap) makes
    /// a span of a drag.
    ///
    /// A word's own place finds that word, so STOP and POTS are each found in theirs. A word also
    /// counts where it lies inside another, as CAT does in CATALOG.
    Select(Span),
    /// Lets time pass. It is never refused, and counts until the game is won.
    Tick {
        /// Milliseconds since the last tick.
        millis: u32,
    },
    /// Records that the player had help, such as a hint.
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
    /// A listed word was found.
    Found {
        /// Its index in [`View::words`](crate::View::words).
        word: usize,
        /// From its first letter to its last.
        span: Span,
    },
    /// A secret word was found. It is now the last of
    /// [`View::secret_words`](crate::View::secret_words).
    FoundSecret {
        /// From its first letter to its last.
        span: Span,
    },
    /// The last listed word was found.
    Won,
}

/// The events of one action, in order.
pub type Events = Vec<Event>;

/// Why an [`Action`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ActionError {
    /// An end of the selection is off the grid, or outside its shape.
    #[error("there is no letter at {0}")]
    OffGrid(Pos),
    /// The ends are not in one row, column or diagonal.
    #[error("that is not a straight line")]
    Crooked,
    /// The cells spell none of the words.
    #[error("that is not one of the words")]
    NotAWord,
    /// The cells spell a word that has been found.
    #[error("that word is already found")]
    AlreadyFound,
    /// The game is won.
    #[error("the game is over")]
    GameOver,
}
