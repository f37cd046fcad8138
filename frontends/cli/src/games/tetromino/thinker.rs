//! The bot with a buffer of its own, and with a clock if its effort is given as a time.

use std::time::Duration;

use anyhow::Result;
use cpu_time::ThreadTime;
use tetromino_core::{Bot, Config, Piece, Placement, Position, Slot};

/// How much of the time that it measured it still counts after each move.
const MEMORY: f64 = 0.8;

/// Finds moves for a game under the guideline's rules.
#[derive(Clone, Debug, Default)]
pub struct Thinker {
    bot: Bot,
    slots: Vec<Slot>,
    /// The processor time for a move.
    time: Option<Duration>,
    /// The effort that it gave its latest moves, and the seconds that they took.
    measured: (f64, f64),
}

impl Thinker {
    /// One that plays as `bot` does.
    pub fn new(bot: Bot) -> Self {
        Self {
            bot,
            ..Self::default()
        }
    }

    /// One that sets its effort so that a move takes about `time` of one core.
    pub fn timed(time: Duration) -> Self {
        // Until it has measured this machine, it takes it for a slow one.
        Self {
            time: Some(time),
            measured: (5000.0, 0.001),
            ..Self::default()
        }
    }

    /// The best move, if there is one, and how many stacks it judged.
    pub(super) fn think(
        &mut self,
        position: Position,
        queue: &[Piece],
    ) -> Result<(Option<Placement>, u32)> {
        let (started, (effort, seconds)) = (ThreadTime::try_now()?, self.measured);
        if let Some(time) = self.time {
            self.bot.effort = (time.as_secs_f64() * effort / seconds) as u32;
        }
        if self.slots.len() < self.bot.slots() {
            self.slots.resize(self.bot.slots(), Slot::default());
        }
        let slots = &mut self.slots[..self.bot.slots()];
        let Some(mut search) = self
            .bot
            .search_in(Config::guideline(), position, queue, slots)?
        else {
            return Ok((None, 0));
        };
        search.think(u32::MAX);
        self.measured = (
            effort * MEMORY + f64::from(search.nodes()).max(1.0),
            seconds * MEMORY + started.try_elapsed()?.as_secs_f64(),
        );
        Ok((search.best(), search.nodes()))
    }
}
