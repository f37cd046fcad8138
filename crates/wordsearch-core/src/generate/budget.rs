//! The two counts that end a search.
//!
//! *Rounds* are the algorithm's own, so what a seed gives may depend on them: a size is tried, and words
//! are kept, for a fixed number. *Effort* stands for time, and its unit may change, so running out of it
//! is always an error.

use parlour_game::Effort;

use super::generator::{SLICE, pause};

/// Why a search ended without a puzzle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Stop {
    OutOfRounds,
    OutOfEffort,
}

pub(super) struct Budget {
    rounds: u64,
    effort: Effort,
    /// The steps since the latest pause.
    unpaused: u64,
}

impl Budget {
    pub fn new(rounds: u64, effort: u32) -> Self {
        Self {
            rounds,
            effort: Effort(effort),
            unpaused: 0,
        }
    }

    /// Takes the `steps` so far and the `rounds` to come, and fails unless some of both are left.
    pub async fn spend(&mut self, steps: &mut u64, rounds: u64) -> Result<(), Stop> {
        self.rounds = self.rounds.checked_sub(rounds).ok_or(Stop::OutOfRounds)?;
        let steps = core::mem::take(steps);
        let spent = self.effort.spend(steps.try_into().unwrap_or(usize::MAX));
        if spent.is_err() || self.effort.0 == 0 {
            return Err(Stop::OutOfEffort);
        }
        self.unpaused += steps;
        if self.unpaused >= SLICE.into() {
            self.unpaused = 0;
            pause().await;
        }
        Ok(())
    }
}
