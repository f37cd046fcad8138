//! What a player does, what comes of it, and why it may be refused.

use crate::{Buttons, Clear, Input, Piece, Placement, TopOut};

/// Something that happens to a game. Give it to [`Game::apply`](crate::Game::apply).
///
/// Only [`Frame`](Self::Frame) takes time, and only it is [the player's](parlour_game::Role).
/// After any other action that locks a piece, the next one spawns at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// A sixtieth of a second passes with these buttons down. In order, the piece is held, turns
    /// once, shifts, drops or falls, and locks. A hold, turn or shift that is pressed while there
    /// is no piece is kept for the next one. The config may change the order, and keep nothing.
    Frame(Buttons),
    /// Makes one move.
    Step(Input),
    /// Locks a piece at a place that it can reach, for no drop points. If it is not the falling
    /// piece, it is the one that a hold brings out, which the view must show.
    Place(Placement),
    /// Queues an opponent's attack. What the player does not cancel rises after a lock, by the
    /// config's delay, cap and blocking. A lock that takes no time does not wait for the delay.
    Garbage {
        /// The number of rows. With 0, nothing happens.
        lines: u8,
        /// The column of their hole. With `None`, the config's [`Holes`](crate::Holes) decide.
        hole: Option<u8>,
    },
    /// Records that the player had help from outside, such as a hint. It is never refused.
    MarkHelped,
}

impl From<Placement> for Action {
    fn from(placement: Placement) -> Self {
        Self::Place(placement)
    }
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
    /// A piece came into play, here.
    Spawned(Placement),
    /// This piece went into the hold.
    Held(Piece),
    /// The piece shifted, to here.
    Shifted(Placement),
    /// The piece turned, to here.
    Turned(Placement),
    /// The piece fell or was soft-dropped, to here.
    Fell(Placement),
    /// The piece was hard-dropped.
    HardDropped {
        /// How far.
        rows: u8,
    },
    /// The piece became part of the stack, here.
    Locked(Placement),
    /// The lock cleared rows, or was a spin, or both.
    Cleared(Clear),
    /// The clear made an attack.
    Attacked {
        /// The rows that it took from the player's own queue of garbage.
        cancelled: u8,
        /// The rest, to give to an opponent as [`Action::Garbage`].
        sent: u8,
    },
    /// The game went up to this level.
    LevelUp(u8),
    /// Garbage pushed the stack up.
    GarbageRose {
        /// How far.
        rows: u8,
    },
    /// The goal was reached.
    Won,
    /// The game was lost.
    Lost(TopOut),
    /// The piece that locked took more presses of shifts and turns than it needed.
    FinesseFault {
        /// How many it took.
        keys: u8,
        /// How many it needed.
        fewest: u8,
    },
}

/// One frame can bring each kind of event once, and a second hold and spawn, but not both kinds of
/// drop or both kinds of end.
pub(crate) const MOST_EVENTS: usize = 14;

/// The events of one action, in order. Loop over it, or use it as a slice.
pub type Events = parlour_game::Events<Event, MOST_EVENTS>;

/// Why an [`Action`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    /// The delay after a lock has frames to run.
    #[error("the next piece has not spawned yet")]
    NoPiece,
    /// Something is in the way, or the rules have no such move.
    #[error("the move {0:?} is blocked or not allowed")]
    Blocked(Input),
    /// The piece is not the falling one, nor one that a hold is known to bring out.
    #[error("the piece {0} is not in play")]
    WrongPiece(Piece),
    /// The piece cannot come to rest there, or not with that spin.
    #[error("the piece cannot come to rest there with that spin")]
    Unreachable,
    /// The hole is off the board.
    #[error("the hole must be in column 0 to {last}, and not {hole}")]
    Hole {
        /// The column that was asked for.
        hole: u8,
        /// The last column.
        last: u8,
    },
    /// The queue of garbage is full.
    #[error("{} attacks are waiting already", crate::view::MAX_ATTACKS)]
    GarbageFull,
}
