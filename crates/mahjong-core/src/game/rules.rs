//! What each action does.

use alloc::vec::Vec;

use super::table::Move;
use crate::{Action, ActionError, Event, Game, Status};

impl Game {
    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the action now. Nothing has then changed.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let mut events = Vec::new();
        match action {
            Action::Remove(pair) => self.play(self.table.check_pair(pair)?, &mut events),
            Action::Shuffle(faces) => {
                if let Some(step) = self.table.check_shuffle(faces)? {
                    self.play(step, &mut events);
                }
            }
            Action::Undo => {
                let mut step = self.past.pop_back().ok_or(ActionError::NothingToUndo)?;
                self.view.helped = true;
                self.make(&mut step, &mut events);
                self.future.push(step);
            }
            Action::Redo => {
                let step = self.future.pop().ok_or(ActionError::NothingToRedo)?;
                self.step_forward(step, &mut events);
            }
            Action::Tick { millis } if self.status() == Status::Playing => {
                self.view.elapsed_millis =
                    parlour_game::add_millis(self.view.elapsed_millis, millis);
            }
            Action::Tick { .. } => {}
            Action::MarkHelped => self.view.helped = true,
        }
        self.view.can_undo = !self.past.is_empty();
        self.view.can_redo = !self.future.is_empty();
        Ok(events)
    }

    fn play(&mut self, step: Move, events: &mut Vec<Event>) {
        self.future.clear();
        self.step_forward(step, events);
    }

    fn step_forward(&mut self, mut step: Move, events: &mut Vec<Event>) {
        self.make(&mut step, events);
        self.past.push_back(step);
        if self.past.len() as u64 > self.config.history.into() {
            self.past.pop_front();
        }
    }

    /// Makes a move on the table, and shows what it changed.
    fn make(&mut self, step: &mut Move, events: &mut Vec<Event>) {
        let before = self.status();
        self.table.make(step);
        if let Move::Faces(_) = step {
            self.view.helped = true;
            events.push(Event::Shuffled);
        }
        for id in self.table.touched_by(step) {
            events.extend(self.view.show(self.table.slot(id), self.table.look_at(id)));
        }
        events.extend(match self.status() {
            status if status == before => None,
            Status::Playing => Some(Event::Resumed),
            Status::Won => Some(Event::Won),
            Status::Stuck => Some(Event::Stuck),
        });
    }
}
