//! Watching and seeking.

use alloc::vec::Vec;
use core::time::Duration;

use super::{Replay, ReplayError};
use crate::{Action, Game};

/// A replay, and a moment in it.
///
/// Seeking backwards plays again from the start, which takes far less than a frame for an hour of
/// play. So there are no key frames.
///
/// ```
/// use std::time::Duration;
/// use mines_core::{Action, Config, Game, Pos};
/// use parlour_game::{Playback, Replay};
///
/// let actions = [Action::Reveal(Pos::new(4, 4)), Action::Tick { millis: 5000 }];
/// let mut playback = Playback::new(Replay::new(Game::new(Config::expert(), 7)?, actions))?;
/// playback.seek(Duration::from_millis(1500));
/// assert_eq!(playback.game().view().elapsed_millis(), 1500);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playback<G: Game> {
    replay: Replay<G>,
    duration: Duration,
    game: G,
    cursor: Cursor,
}

#[derive(Clone, Copy, Debug, Default)]
struct Cursor {
    run: usize,
    /// How many of the run's actions have been applied.
    repeats: u32,
    /// How much of the next action has been applied, if it is a tick.
    millis: u32,
    /// The duration of all that has been applied.
    applied: Duration,
    /// The moment that was asked for, which may lie between two frames.
    time: Duration,
}

impl<G: Game> Playback<G> {
    /// The replay before its first action.
    ///
    /// # Errors
    ///
    /// Those of [`Replay::play`].
    pub fn new(replay: Replay<G>) -> Result<Self, ReplayError> {
        replay.play()?;
        Ok(Self {
            duration: replay.duration(),
            game: replay.start.clone(),
            cursor: Cursor::default(),
            replay,
        })
    }

    /// The game at this moment.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// What is being played.
    pub fn replay(&self) -> &Replay<G> {
        &self.replay
    }

    /// The moment, from 0 to [`Replay::duration`].
    pub fn time(&self) -> Duration {
        self.cursor.time
    }

    /// The action that comes next, or `None` at the end.
    pub fn next_action(&self) -> Option<&G::Action> {
        self.replay.runs.get(self.cursor.run).map(|run| &run.1)
    }

    /// Goes back to before the first action.
    pub fn rewind(&mut self) {
        self.game.clone_from(&self.replay.start);
        self.cursor = Cursor::default();
    }

    /// Goes to a moment, with every move made that was made by then.
    pub fn seek(&mut self, time: Duration) {
        if time < self.cursor.applied {
            self.rewind();
        }
        self.play_until(time, drop);
    }

    /// Lets time pass, and tells what happened in it.
    pub fn advance(&mut self, by: Duration) -> Vec<G::Event> {
        let mut happened = Vec::new();
        let until = self.cursor.time.saturating_add(by);
        self.play_until(until, |events| happened.extend(events));
        happened
    }

    /// Applies the next action, or what is left of it, however long that takes. It gives `None` at
    /// the end.
    pub fn step(&mut self) -> Option<G::Events> {
        let events = self.apply_within(Duration::MAX)?;
        self.cursor.time = self.cursor.applied;
        Some(events)
    }

    fn play_until(&mut self, time: Duration, mut tell: impl FnMut(G::Events)) {
        while let Some(events) = self.apply_within(time - self.cursor.applied) {
            tell(events);
        }
        self.cursor.time = time.min(self.duration);
    }

    /// Applies the next action if it fits in `room`, or else as much of a tick as does.
    fn apply_within(&mut self, room: Duration) -> Option<G::Events> {
        let cursor = &mut self.cursor;
        let (count, next) = self.replay.runs.get(cursor.run)?;
        let rest = match next.as_tick() {
            Some(millis) => G::Action::tick(millis - cursor.millis)?,
            None => next.clone(),
        };
        let action = if rest.duration() <= room {
            (cursor.repeats, cursor.millis) = (cursor.repeats + 1, 0);
            if cursor.repeats == *count {
                (cursor.run, cursor.repeats) = (cursor.run + 1, 0);
            }
            rest
        } else {
            let millis = rest.as_tick().map(|_| room.as_millis() as u32);
            let part = G::Action::tick(millis.filter(|&millis| millis > 0)?)?;
            cursor.millis += millis?;
            part
        };
        cursor.applied += action.duration();
        self.game.apply(action).ok()
    }
}
