//! What the players of a match do, what comes of it, and why it may be refused.

use super::MAX_PLAYERS;
use crate::action::MOST_EVENTS;
use crate::{Buttons, Input, Placement, Table};

/// Something that happens to a match. Give it to [`Match::apply`](super::Match::apply).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Action {
    /// A [frame](crate::Action::Frame) passes for all, with each player's buttons in order. Those of
    /// a player who is out do nothing. Attacks arrive when all have moved.
    Frame(Table<Buttons, MAX_PLAYERS>),
    /// One player makes a [step](crate::Action::Step), which takes no time.
    Step {
        /// Who.
        player: u8,
        /// The move.
        input: Input,
    },
    /// One player [places](crate::Action::Place) a piece, which takes no time.
    Place {
        /// Who.
        player: u8,
        /// Where.
        placement: Placement,
    },
    /// One player gives up, or has left.
    Forfeit {
        /// Who.
        player: u8,
    },
    /// Records that player 0 had help from outside. It is never refused.
    MarkHelped,
}

/// Where the bot would put one player's piece. It converts into the [`Action`] that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Hint {
    /// Whose piece.
    pub player: u8,
    /// Where.
    pub placement: Placement,
}

impl From<Hint> for Action {
    fn from(Hint { player, placement }: Hint) -> Self {
        Self::Place { player, placement }
    }
}

/// Something that an [`Action`] brought about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Event {
    /// Something happened in one player's game.
    Played {
        /// Whose.
        player: u8,
        /// What.
        event: crate::Event,
    },
    /// An attack joined a player's queue of garbage.
    Sent {
        /// The attacker.
        from: u8,
        /// The target.
        to: u8,
        /// Its rows.
        rows: u8,
    },
    /// This player won the match.
    Won(u8),
    /// The match ended with no winner.
    Drawn,
}

/// The events of one action, in order. Loop over it, or use it as a slice.
// Each player's own, an attack on each of the others, and the end.
pub type Events =
    parlour_game::Events<Event, { MAX_PLAYERS * (MOST_EVENTS + MAX_PLAYERS - 1) + 1 }>;

/// Why an [`Action`] was refused. The match is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ActionError {
    /// The match is won or drawn.
    #[error("the match is over")]
    MatchOver,
    /// A frame has too few buttons, or too many.
    #[error("a frame needs the buttons of {players} players, and not of {given}")]
    Buttons {
        /// How many it has.
        given: u8,
        /// How many play.
        players: u8,
    },
    /// There is no such player.
    #[error("the players are 0 to {last}, and not {player}")]
    NoPlayer {
        /// The one that was named.
        player: u8,
        /// The last.
        last: u8,
    },
    /// That player's game refused it.
    #[error("for player {player}, {cause}")]
    Refused {
        /// Whose game.
        player: u8,
        /// Why.
        cause: crate::ActionError,
    },
}
