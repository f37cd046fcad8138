//! Runs the solver on another thread, so that a slow solve never holds up the window.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use mahjong_core::{Action, Game, Hint, Outlook, ShuffleError, Status, WayBackError};

use crate::fresh_seed;

/// Nearly every answer comes within this, and so is in the same frame as its question.
const PATIENCE: Duration = Duration::from_millis(6);

/// All that the solver has to say of one position.
pub(super) struct Advice {
    pub outlook: Outlook,
    pub hint: Option<Hint>,
    pub way_back: Result<u32, WayBackError>,
    pub shuffle: Result<Action, ShuffleError>,
}

/// At most one solve runs at a time.
#[derive(Default)]
pub(super) struct Advisor {
    advice: Option<Advice>,
    running: Option<Receiver<Advice>>,
    /// Whether the tiles have changed since the running solve began.
    is_stale: bool,
}

impl Advice {
    fn on(game: &Game) -> Self {
        let hint = game.hint();
        let outlook = match game.status() {
            Status::Won => Outlook::Winnable,
            _ => hint.map_or(Outlook::Lost, |hint| hint.outlook),
        };
        Self {
            outlook,
            hint,
            way_back: match outlook {
                Outlook::Winnable => Ok(0),
                Outlook::Lost => game.way_back(),
                Outlook::Unproven => Err(WayBackError::OutOfEffort),
            },
            shuffle: game.plan_shuffle(fresh_seed()),
        }
    }
}

impl Advisor {
    /// The advice on the present position, once it has come.
    pub fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    /// Call when the tiles change.
    pub fn forget(&mut self) {
        (self.advice, self.is_stale) = (None, true);
    }

    /// Works toward advice on `game`. Call it again until there is some.
    pub fn consult(&mut self, game: &Game) {
        self.collect(Duration::ZERO);
        if self.advice.is_none() && self.running.is_none() {
            let ((sender, receiver), game) = (mpsc::channel(), game.clone());
            // If no thread can be had, the sender is dropped, and the next call tries again.
            let _ = thread::Builder::new().spawn(move || drop(sender.send(Advice::on(&game))));
            (self.running, self.is_stale) = (Some(receiver), false);
            self.collect(PATIENCE);
        }
    }

    fn collect(&mut self, patience: Duration) {
        match self.running.as_ref().map(|it| it.recv_timeout(patience)) {
            None | Some(Err(RecvTimeoutError::Timeout)) => {}
            Some(answer) => {
                self.running = None;
                self.advice = answer.ok().filter(|_| !self.is_stale);
            }
        }
    }
}
