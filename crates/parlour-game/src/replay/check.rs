//! Playing a replay through, and judging whether it belongs on a leaderboard.

use alloc::format;
use alloc::string::ToString;

use serde::{Deserialize, Serialize};

use super::{MAX_EVENTS, Replay, ReplayError};
use crate::{Action, Effort, Game, Outcome, Role};

/// What [`Replay::check`] found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// How the game stands after the last action.
    pub outcome: Outcome,
    /// Why it is not ranked, if it is not.
    pub unranked: Option<Unranked>,
}

impl Verdict {
    /// Whether the game was played to its end from a seed, by the player's actions and the clock
    /// alone, with no help. A lost game can be ranked.
    pub fn is_ranked(&self) -> bool {
        self.unranked.is_none()
    }
}

/// Why a replay that plays does not belong on a leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unranked {
    /// It is neither won nor lost.
    #[error("the game was not played to its end")]
    Unfinished,
    /// It has an undo, a hint or another [help](Role::Help).
    #[error("the player had help")]
    Helped,
    /// This action, counted from 1, is the [host's](Role::Host) and is not a tick.
    #[error("action {0} is not one that a player can make")]
    HostAction(u64),
    /// Recording began in mid-game.
    #[error("the replay starts in the middle of the game")]
    Partial,
    /// The deal was chosen or altered, or this release's generator deals the seed otherwise.
    #[error("the deal is not one that its seed gives")]
    NotFromSeed,
}

impl<G: Game> Replay<G> {
    /// Plays the replay by the rules, and judges it.
    ///
    /// A ranked replay proves that these actions end this seed's game in this way. It cannot prove
    /// who or what chose them, that the ticks were real time, or that the seed was new to the
    /// player. Nor does it judge the config: compare [the start's](Self::start) with your own.
    ///
    /// # Errors
    ///
    /// Those of [`play`](Self::play).
    pub fn check(&self) -> Result<Verdict, ReplayError> {
        let outcome = self.play()?.outcome();
        let unranked = if !outcome.status.is_over() {
            Some(Unranked::Unfinished)
        } else if outcome.helped {
            Some(Unranked::Helped)
        } else if let Some(fault) = self.first_unranked_action() {
            Some(fault)
        } else if !self.is_whole() {
            Some(Unranked::Partial)
        } else {
            (!self.start.is_from_seed()).then_some(Unranked::NotFromSeed)
        };
        Ok(Verdict { outcome, unranked })
    }

    /// The game after the last action.
    ///
    /// # Errors
    ///
    /// If the rules refuse an action, or the replay is past a limit.
    pub fn play(&self) -> Result<G, ReplayError> {
        self.check_length()?;
        let (mut game, mut events_left) = (self.start.clone(), Effort(MAX_EVENTS));
        for (number, action) in (1..).zip(self.actions()) {
            let refused = |cause: G::ActionError| ReplayError::Refused {
                number,
                action: format!("{action:?}"),
                cause: cause.to_string(),
            };
            let events = game.apply(action.clone()).map_err(refused)?;
            (events_left.spend(events.len())).map_err(|_| ReplayError::TooLong)?;
        }
        Ok(game)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.start == self.start.as_dealt()
    }

    fn first_unranked_action(&self) -> Option<Unranked> {
        let mut numbered = (1..).zip(self.actions());
        numbered.find_map(|(number, action)| match action.role() {
            Role::Player => None,
            Role::Host if action.as_tick().is_some() => None,
            Role::Host => Some(Unranked::HostAction(number)),
            Role::Help => Some(Unranked::Helped),
        })
    }
}
