//! What the players of a match and its onlookers may know.

use core::fmt;

use arrayvec::ArrayVec;

use super::{Hint, MAX_PLAYERS};
use crate::DEFAULT_EFFORT;

/// Whether a match goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// It does.
    Playing,
    /// This player reached the goal first, or is the last one in.
    Won(u8),
    /// Several reached the goal in one frame, or the last ones all lost in one.
    Drawn,
}

impl Status {
    /// Whether the match is won or drawn.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

/// Each player's view: no seed, no piece beyond the previews, and no hole before it rises.
///
/// It displays as the fields, one under another.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) players: ArrayVec<crate::View, MAX_PLAYERS>,
}

impl View {
    /// Each player's view, in order.
    pub fn players(&self) -> &[crate::View] {
        &self.players
    }

    /// Whether the match goes on, and who won it.
    pub fn status(&self) -> Status {
        let first_two = |status| {
            let mut found = (0..)
                .zip(&self.players)
                .filter(move |it| it.1.status() == status);
            [found.next(), found.next()].map(|it| Some(it?.0))
        };
        match (
            first_two(crate::Status::Won),
            first_two(crate::Status::Playing),
        ) {
            ([Some(player), None], _) | ([None, _], [Some(player), None]) => Status::Won(player),
            ([None, _], [Some(_), Some(_)]) => Status::Playing,
            _ => Status::Drawn,
        }
    }

    /// The view to send to one player. It leaves out the others' previews: where all get the same
    /// pieces, those of an opponent who is ahead would show this player's future.
    #[must_use]
    pub fn seen_by(&self, player: u8) -> Self {
        let mut view = self.clone();
        for (_, other) in (0..).zip(&mut view.players).filter(|it| it.0 != player) {
            other.config.previews = 0;
            other.next.clear();
        }
        view
    }

    /// The time that has been played.
    pub fn elapsed_millis(&self) -> u64 {
        let times = self.players.iter().map(crate::View::elapsed_millis);
        times.max().unwrap_or(0)
    }

    /// Whether [`Action::MarkHelped`](super::Action::MarkHelped) was applied.
    pub fn is_helped(&self) -> bool {
        self.players[0].is_helped()
    }

    /// What the default [`Bot`](crate::Bot) would play for whoever has a piece and has placed the
    /// fewest, so hints take turns.
    pub fn hint(&self) -> Option<Hint> {
        self.hint_within(DEFAULT_EFFORT)
    }

    /// [`View::hint`], with an effort of your own.
    pub fn hint_within(&self, effort: u32) -> Option<Hint> {
        let players = (0..)
            .zip(&self.players)
            .filter(|_| !self.status().is_over());
        let waiting = players.filter(|(_, view)| view.falling().is_some());
        let (player, view) = waiting.min_by_key(|(_, view)| view.pieces())?;
        let placement = view.hint_within(effort)?;
        Some(Hint { player, placement })
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (player, view) in self.players.iter().enumerate() {
            write!(f, "player {player}, garbage {}\n{view}", view.garbage())?;
        }
        Ok(())
    }
}
