//! What each action does.

use alloc::vec::Vec;

use super::table::Move;
use crate::{Action, ActionError, Event, Game, Status, TileView};

impl Game {
    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the action is not allowed. The game is then unchanged.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let Some(is_shuffle) = self.carry_out(action)? else {
            return Ok(Vec::new());
        };
        let old_status = self.status();
        let before = self.refresh_view();
        let mut events = Vec::from_iter(is_shuffle.then_some(Event::Shuffled));
        list_changes(&before, &self.view.tiles, &mut events);
        events.extend(match self.status() {
            status if status == old_status => None,
            Status::Playing => Some(Event::Resumed),
            Status::Won => Some(Event::Won),
            Status::Stuck => Some(Event::Stuck),
        });
        Ok(events)
    }

    /// Does all of an action but to show the tiles. If they moved, tells whether by a shuffle.
    pub(crate) fn carry_out(&mut self, action: Action) -> Result<Option<bool>, ActionError> {
        let (step, is_new) = match action {
            Action::Remove(pair) => (Some(self.table.check_pair(pair)?), true),
            Action::Shuffle(faces) => (self.table.check_shuffle(faces)?, true),
            Action::Redo => (
                Some(self.future.pop().ok_or(ActionError::NothingToRedo)?),
                false,
            ),
            Action::Undo => return self.step_back().map(Some),
            Action::Tick { millis } => {
                if self.status() == Status::Playing {
                    let elapsed = &mut self.view.elapsed_millis;
                    *elapsed = elapsed.saturating_add(millis.into());
                }
                (None, false)
            }
            Action::MarkHelped => {
                self.view.helped = true;
                (None, false)
            }
        };
        Ok(step.map(|step| {
            if is_new {
                self.future.clear();
            }
            self.step_forward(step)
        }))
    }

    /// Brings the view up to date, and gives the tiles that it had.
    pub(crate) fn refresh_view(&mut self) -> Vec<TileView> {
        self.view.can_undo = !self.past.is_empty();
        self.view.can_redo = !self.future.is_empty();
        let tiles = self.table.look(self.config.layout.slots());
        core::mem::replace(&mut self.view.tiles, tiles)
    }

    fn step_forward(&mut self, mut step: Move) -> bool {
        let is_shuffle = matches!(step, Move::Faces(_));
        self.view.helped |= is_shuffle;
        self.table.make(&mut step);
        self.past.push_back(step);
        if self.past.len() as u64 > self.config.history.into() {
            self.past.pop_front();
        }
        is_shuffle
    }

    fn step_back(&mut self) -> Result<bool, ActionError> {
        let mut step = self.past.pop_back().ok_or(ActionError::NothingToUndo)?;
        let is_shuffle = matches!(step, Move::Faces(_));
        self.view.helped = true;
        self.table.make(&mut step);
        self.future.push(step);
        Ok(is_shuffle)
    }
}

/// Both lists are in drawing order, and one has every tile of the other.
fn list_changes(before: &[TileView], after: &[TileView], events: &mut Vec<Event>) {
    let grew = after.len() > before.len();
    let (more, fewer) = if grew {
        (after, before)
    } else {
        (before, after)
    };
    let mut fewer = fewer.iter().peekable();
    let mut changes = Vec::new();
    for &tile in more {
        match fewer.next_if(|other| other.id == tile.id) {
            None if grew => events.push(Event::Restored(tile)),
            None => events.push(Event::Removed(tile)),
            Some(&same) if same == tile => {}
            Some(&other) => changes.push(Event::Changed(if grew { tile } else { other })),
        }
    }
    events.append(&mut changes);
}
