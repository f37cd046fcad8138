//! A finished game's figures, and the history of results.

use std::time::Duration;

use super::boards;
use super::figures::{Figures, summary};
use super::model::Mines;
use crate::ui::exact_time;
use crate::{Driver, Finished, Model};

/// How many results are kept.
const HISTORY: usize = 10;

impl Driver<Mines> {
    /// Adds the game that has just ended to the history, unless it had help.
    pub(super) fn keep_result(&mut self) {
        if let Some(figures) = &self.screen.figures
            && !self.view().is_helped()
        {
            let practice = if self.is_practice() {
                " (practice)"
            } else {
                ""
            };
            let finished = Finished {
                board: boards::describe(self.game().config()) + practice,
                won: self.view().status() == mines_core::Status::Won,
                statistics: figures.statistics,
            };
            self.record(move |records| {
                records.history.insert(0, finished.clone());
                records.history.truncate(HISTORY);
            });
        }
    }

    /// The best times at the floor of logic in force, and the last games.
    pub(super) fn show_results(&mut self) {
        let needs = self.config().needs;
        let best = std::array::from_fn::<_, 4, _>(|index| {
            let mut board = boards::CONFIGS[index];
            board.needs = needs;
            (boards::describe(&board), boards::category(index, needs))
        });
        let mut dialog = self.records_dialog("Best times", best);
        for (index, it) in self.records.history.iter().enumerate() {
            let heading = [Default::default(), ("Last games".into(), String::new())];
            (dialog.rows).extend(heading.into_iter().filter(|_| index == 0));
            let (end, time) = (if it.won { "Won" } else { "Lost" }, it.statistics.millis);
            let result = format!("{end} in {}, {}", exact_time(time), summary(&it.statistics));
            dialog.rows.push((it.board.clone(), result));
        }
        self.show(dialog);
    }
}

/// Works out the figures of a game that is over or is being watched.
pub fn count(model: &mut Model<Mines>) {
    let is_live = model.playback.is_some() && !Figures::is_huge(model.game());
    model.screen.figures = match &model.playback {
        _ if !model.is_over() && !is_live => None,
        Some(playback) => Figures::at(playback.replay(), playback.time()),
        None => Figures::at(&model.attempt.recorder.replay(), Duration::MAX),
    };
}
