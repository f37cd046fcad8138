//! A game as it was played: recorded, stored, checked and watched.

mod check;
mod file;
mod playback;
mod recorder;

use alloc::string::String;
use alloc::vec::Vec;
use core::iter::repeat_n;
use core::time::Duration;

use crate::{Action, Game};
pub use check::{Unranked, Verdict};
pub use file::game_of;
pub use playback::Playback;
pub use recorder::Recorder;

/// The most bytes in a replay's file.
pub const MAX_REPLAY_BYTES: usize = 8 << 20;
/// The most actions in a replay: 23 hours of frames.
pub const MAX_ACTIONS: u64 = 5_000_000;
/// The most actions when a run of equal frames counts as one: seven hours at ten changes a second.
pub const MAX_RUNS: usize = 250_000;
/// The most events that a replay may bring about. A few bytes can undo and redo a million cells.
pub const MAX_EVENTS: u32 = 20_000_000;

/// The game that was dealt, and the actions that were applied to it. A [`Recorder`] makes one.
///
/// It holds the deal itself, so it still plays when a generator has changed. It therefore shows the
/// game's secrets. With serde it goes inside data of your own; as a file it is
/// [`to_bytes`](Self::to_bytes).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay<G: Game> {
    start: G,
    runs: Vec<Run<G::Action>>,
}

/// How often an action is applied in a row. Only one that takes time is repeated.
type Run<A> = (u32, A);

/// Why a replay cannot be read, written or played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ReplayError {
    /// The bytes do not begin as a replay does.
    #[error("this is not a Parlour replay")]
    NotAReplay,
    /// There are more than [`MAX_REPLAY_BYTES`].
    #[error("the replay is too large: the limit is {} MiB", MAX_REPLAY_BYTES >> 20)]
    TooLarge,
    /// There are more than [`MAX_ACTIONS`], [`MAX_RUNS`] or [`MAX_EVENTS`].
    #[error(
        "the replay is too long: the limits are {MAX_ACTIONS} actions, {MAX_RUNS} changes of \
         action, and {MAX_EVENTS} events"
    )]
    TooLong,
    /// The end is missing.
    #[error("the replay is cut short, after {0} bytes")]
    Cut(usize),
    /// The bytes are not those that were written.
    #[error("the replay is damaged: its checksum does not match")]
    Damaged,
    /// It is of a later release.
    #[error(
        "the replay has format version {0}, and this release reads version {latest}",
        latest = file::VERSION
    )]
    Version(u32),
    /// It is of another game than the one asked for.
    #[error("the replay is of {found:?}, and not of {expected}")]
    OtherGame {
        /// The replay's game.
        found: String,
        /// The one that was asked for.
        expected: String,
    },
    /// The checksum matches, but the deal breaks the rules or an action is of no known kind.
    #[error("the replay's deal or one of its actions is not valid in this release")]
    Invalid,
    /// The rules do not allow one of the actions.
    #[error("action {number}, {action}, is refused: {cause}")]
    Refused {
        /// Its place among the actions, from 1.
        number: u64,
        /// The action, as `Debug` writes it.
        action: String,
        /// The game's own message.
        cause: String,
    },
}

impl<G: Game> Replay<G> {
    /// A replay of these actions, as they come. [`check`](Self::check) tells whether they play.
    pub fn new(start: G, actions: impl IntoIterator<Item = G::Action>) -> Self {
        let runs = Vec::new();
        let mut replay = Self { start, runs };
        actions.into_iter().for_each(|action| replay.push(action));
        replay
    }

    /// The game before the first action. Its config and seed tell which leaderboard it is for.
    pub fn start(&self) -> &G {
        &self.start
    }

    /// The actions, in order. Ticks in a row are joined into one.
    pub fn actions(&self) -> impl Iterator<Item = &G::Action> {
        (self.runs.iter()).flat_map(|(count, action)| repeat_n(action, *count as usize))
    }

    /// How long it takes to watch. A game's own clock may start later.
    pub fn duration(&self) -> Duration {
        let runs = self.runs.iter();
        let times = runs.map(|(count, action)| action.duration().saturating_mul(*count));
        times.fold(Duration::ZERO, Duration::saturating_add)
    }

    fn push(&mut self, action: G::Action) {
        if let Some((count, last)) = self.runs.last_mut() {
            let sum = || G::Action::tick(last.as_tick()?.checked_add(action.as_tick()?)?);
            if let (1, Some(sum)) = (*count, sum()) {
                return *last = sum;
            }
            if *last == action && !action.duration().is_zero() && *count < u32::MAX {
                return *count += 1;
            }
        }
        self.runs.push((1, action));
    }

    fn check_length(&self) -> Result<(), ReplayError> {
        let actions: u64 = self.runs.iter().map(|run| u64::from(run.0)).sum();
        if self.runs.len() > MAX_RUNS || actions > MAX_ACTIONS {
            return Err(ReplayError::TooLong);
        }
        Ok(())
    }
}
