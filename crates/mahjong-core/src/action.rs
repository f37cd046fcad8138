//! What a player does, what comes of it, and why it may be refused.

use alloc::vec::Vec;

use crate::{Face, Pair, TileView};

/// Something that a player does. Give it to [`Game::apply`](crate::Game::apply).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// Takes two free tiles that match.
    Remove(Pair),
    /// Gives the remaining tiles, in the order of their ids, these faces: the ones that they have,
    /// in another order. The game then counts as helped.
    ///
    /// [`Game::plan_shuffle`](crate::Game::plan_shuffle) makes one that can be won. It shows
    /// covered faces, so it is not for the player's eyes, nor to be taken from a player.
    Shuffle(Vec<Face>),
    /// Lets time pass. It is never refused, and counts only while there is a move to make.
    Tick {
        /// Milliseconds since the last tick.
        millis: u32,
    },
    /// Takes back the last pair or shuffle. The game then counts as helped.
    Undo,
    /// Makes the last undone move again.
    Redo,
    /// Records that the player had help from outside, such as a hint.
    MarkHelped,
}

/// Something that an [`Action`] brought about. A change of [`Status`](crate::Status) comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Event {
    /// This tile left the table.
    Removed(TileView),
    /// This tile came back.
    Restored(TileView),
    /// A tile was freed, blocked, uncovered, covered or given another face, and now looks like this.
    Changed(TileView),
    /// A shuffle was made or undone. It comes before the changes.
    Shuffled,
    /// The last pair was removed.
    Won,
    /// No move is left.
    Stuck,
    /// There is a move again.
    Resumed,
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
    /// No tile on the table has this id.
    #[error("tile {0} is not on the table")]
    NoSuchTile(u16),
    /// Both ids are this one.
    #[error("tile {0} cannot be paired with itself")]
    SameTile(u16),
    /// This tile is not free.
    #[error("tile {0} is blocked: it is covered, or has tiles on both sides")]
    Blocked(u16),
    /// The tiles are free, and show these faces.
    #[error("the faces differ: {0} and {1}")]
    DifferentFaces(Face, Face),
    /// The faces of a shuffle are not those of the remaining tiles.
    #[error("a shuffle must keep the faces of the remaining tiles")]
    NotAShuffle,
    /// No move has been made, or the history keeps no more.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// No move has been undone since the last one was made.
    #[error("there is no move to redo")]
    NothingToRedo,
}
