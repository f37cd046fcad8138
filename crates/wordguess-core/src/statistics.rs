//! A player's results over many games.

use alloc::collections::BTreeMap;

use crate::{Status, View};

/// A player's results over many games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Statistics {
    pub(crate) lost: u32,
    /// From a number of guesses to the games won with it.
    pub(crate) wins: BTreeMap<u32, u32>,
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
}

impl Statistics {
    /// Counts a game, if it is over.
    pub fn record(&mut self, view: &View) {
        let add_one = |count: &mut u32| *count = count.saturating_add(1);
        match view.status() {
            Status::Playing => {}
            Status::Won => {
                add_one(self.wins.entry(view.rows().len() as u32).or_default());
                add_one(&mut self.streak);
                self.best_streak = self.best_streak.max(self.streak);
            }
            Status::Lost => {
                add_one(&mut self.lost);
                self.streak = 0;
            }
        }
    }

    /// Games won or lost.
    pub fn played(&self) -> u32 {
        self.won().saturating_add(self.lost)
    }

    /// Games won.
    pub fn won(&self) -> u32 {
        self.wins
            .values()
            .fold(0, |sum, &wins| sum.saturating_add(wins))
    }

    /// Games won with exactly this many guesses.
    pub fn won_in(&self, guesses: u32) -> u32 {
        self.wins.get(&guesses).copied().unwrap_or(0)
    }

    /// Wins since the last loss.
    pub fn streak(&self) -> u32 {
        self.streak
    }

    /// The longest streak so far.
    pub fn best_streak(&self) -> u32 {
        self.best_streak
    }
}
