//! Runs the solver on another thread, so that a slow solve never holds up the window.

use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use mahjong_core::{Action, Game, Hint, Outlook, ShuffleError, WayBackError};

use crate::driver::fresh_seed;

/// Nearly every answer comes within this, and so is in the same frame as its question.
const WAIT: Duration = Duration::from_millis(6);

/// All that the solver has to say of one position.
#[derive(Clone)]
pub struct Analysis {
    pub outlook: Outlook,
    pub hint: Option<Hint>,
    pub way_back: Result<u32, WayBackError>,
    pub shuffle: Result<Action, ShuffleError>,
}

/// At most one solve runs at a time.
#[derive(Default)]
pub struct BackgroundSolver {
    /// The analysis of the present position, once it has come.
    pub analysis: Option<Analysis>,
    /// The solve under way, and the game that it is of.
    running: Option<(Receiver<Analysis>, Game)>,
}

impl BackgroundSolver {
    /// Works toward an analysis of `game`. Call it again until there is one.
    pub fn poll(&mut self, game: &Game) {
        let (receiver, asked) = self.running.get_or_insert_with(|| {
            let ((sender, receiver), copy) = (mpsc::channel(), game.clone());
            thread::spawn(move || drop(sender.send(analyse(&copy))));
            (receiver, game.clone())
        });
        if let Ok(analysis) = receiver.recv_timeout(WAIT) {
            self.analysis = (asked.view().tiles() == game.view().tiles()).then_some(analysis);
            self.running = None;
        }
    }
}

fn analyse(game: &Game) -> Analysis {
    let hint = game.hint();
    let outlook = hint.map_or(Outlook::Lost, |hint| hint.outlook);
    Analysis {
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
