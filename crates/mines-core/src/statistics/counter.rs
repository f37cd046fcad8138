//! Counting clicks as a game goes on.

use alloc::collections::BTreeSet;

use super::{Statistics, Units};
use crate::{Action, Cell, Click, Event, Game, Pos};

/// The clicks of a game, wasted ones too. They count from the first flag or reveal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clicks {
    /// Reveals.
    pub left: u32,
    /// Marks put on or taken off.
    pub right: u32,
    /// Chords.
    pub chords: u32,
    /// Those that did some good: a reveal of a safe cell, a mine's first flag, or a chord that
    /// opened a cell.
    pub effective: u32,
}

impl Clicks {
    /// Left, right and chords together.
    pub fn total(&self) -> u32 {
        (self.left.saturating_add(self.right)).saturating_add(self.chords)
    }
}

/// Follows a game, and gives its [`Statistics`] at any moment.
///
/// ```
/// use mines_core::{Action, Config, Counter, Game, Pos};
///
/// let (mut game, mut counter) = (Game::new(Config::expert(), 7)?, Counter::default());
/// for action in [Action::Reveal(Pos::new(4, 4)); 2] {
///     let events = game.apply(action).unwrap_or_default(); // A refused click is a wasted one.
///     counter.count(&game, action, &events);
/// }
/// assert_eq!(counter.statistics(&game).efficiency(), Some(0.5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Counter {
    clicks: Clicks,
    /// Whether these are mines is left until later, since flags may come before the deal.
    ever_flagged: BTreeSet<Pos>,
}

impl Counter {
    /// Takes in an action that has just been given to `game`, and its events.
    pub fn count(&mut self, game: &Game, action: Action, events: &[Event]) {
        let Some(click) = action.click() else { return };
        let view = game.view();
        if !view.is_started() && view.field.flags() == 0 {
            return *self = Self::default();
        }
        let count = match click {
            Click::Left => &mut self.clicks.left,
            Click::Right => &mut self.clicks.right,
            Click::Chord => &mut self.clicks.chords,
        };
        *count = count.saturating_add(1);
        if let Some(&Event::Changed { pos, to, .. }) = events.first() {
            match (click, to) {
                (Click::Right, Cell::Flag) => drop(self.ever_flagged.insert(pos)),
                (Click::Left, Cell::Open(_)) | (Click::Chord, _) => {
                    self.clicks.effective = self.clicks.effective.saturating_add(1);
                }
                _ => {}
            }
        }
    }

    /// The statistics of the game that was counted. It takes time in line with the cells.
    pub fn statistics(&self, game: &Game) -> Statistics {
        let mut statistics = Statistics {
            millis: game.view().elapsed_millis(),
            clicks: self.clicks,
            ..Statistics::default()
        };
        if let Some(board) = game.board() {
            let units = Units::new(board);
            let mines = self.ever_flagged.iter().filter(|&&pos| board.is_mine(pos));
            let effective = &mut statistics.clicks.effective;
            *effective = effective.saturating_add(mines.count() as u32);
            (statistics.bbbv, statistics.solved_bbbv) = (units.count, units.solved(game.view()));
        }
        statistics
    }
}
