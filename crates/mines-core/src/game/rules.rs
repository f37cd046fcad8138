//! What each action does, and when it is refused.
//!
//! Every check comes before the first change, so a refusal leaves the game as it was.

use alloc::vec::Vec;

use super::Game;
use super::flood::flood;
use crate::field::Change;
use crate::{Action, ActionError, Board, Cell, Event, Pos, Status};

type Changes = Result<Vec<Change>, ActionError>;

impl Game {
    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the action now. Nothing has then changed.
    pub fn apply(&mut self, action: Action) -> Result<Vec<Event>, ActionError> {
        let before = self.status();
        let changes = match action {
            Action::Reveal(pos) => self.reveal(pos)?,
            Action::Chord(pos) => self.chord(pos)?,
            Action::CycleMark(pos) => self.mark(pos, self.next_mark(pos))?,
            Action::Flag(pos) => self.mark(pos, Cell::Flag)?,
            Action::Question(pos) => self.mark(pos, Cell::Question)?,
            Action::Unmark(pos) => self.mark(pos, Cell::Hidden)?,
            Action::Undo => self.step_back()?,
            Action::Redo => self.step_forward()?,
            Action::Tick { millis } => {
                self.tick(millis);
                Vec::new()
            }
            Action::WastedClick(_) if before.is_over() => return Err(ActionError::GameOver),
            Action::WastedClick(_) => Vec::new(),
            Action::MarkHelped => {
                self.view.helped = true;
                Vec::new()
            }
        };
        if !changes.is_empty() && !matches!(action, Action::Undo | Action::Redo) {
            self.history.record(action, &changes, self.config.history);
        }
        self.view.can_undo = self.history.made() > 0;
        self.view.can_redo = self.history.undone() > 0;
        Ok(events(&changes, before, self.status()))
    }

    fn reveal(&mut self, pos: Pos) -> Changes {
        match self.cell_in_play(pos)? {
            Cell::Open(_) => return Err(ActionError::AlreadyOpen(pos)),
            Cell::Flag => return Err(ActionError::Flagged(pos)),
            _ => {}
        }
        if let Some(start) = self.view.start
            && start != pos
            && !self.view.is_started()
        {
            return Err(ActionError::NotTheStart { start });
        }
        if let (None, Some(seed)) = (&self.board, self.seed) {
            self.board = Some(Board::generate(&self.config.start(pos), seed)?);
            self.view.start = Some(pos);
        }
        Ok(self.open([pos]))
    }

    fn chord(&mut self, pos: Pos) -> Changes {
        let Cell::Open(number) = self.cell_in_play(pos)? else {
            return Err(ActionError::NotOpen(pos));
        };
        let flags = self.view.field.count_around(pos, |near| near == Cell::Flag);
        if flags != number {
            return Err(ActionError::FlagsDiffer { pos, number, flags });
        }
        Ok(self.open(self.view.field.neighbours(pos)))
    }

    fn open(&mut self, targets: impl IntoIterator<Item = Pos>) -> Vec<Change> {
        match &self.board {
            Some(board) => flood(&mut self.view.field, board, targets),
            None => Vec::new(),
        }
    }

    fn next_mark(&self, pos: Pos) -> Cell {
        match self.view.cell(pos) {
            Some(Cell::Hidden) => Cell::Flag,
            Some(Cell::Flag) if self.config.question_marks => Cell::Question,
            _ => Cell::Hidden,
        }
    }

    fn mark(&mut self, pos: Pos, mark: Cell) -> Changes {
        match self.cell_in_play(pos)? {
            Cell::Open(_) => Err(ActionError::AlreadyOpen(pos)),
            _ if mark == Cell::Question && !self.config.question_marks => {
                Err(ActionError::NoQuestionMarks)
            }
            cell if cell == mark => Ok(Vec::new()),
            _ => Ok([self.view.field.set(pos, mark)].into()),
        }
    }

    fn tick(&mut self, millis: u32) {
        if self.view.is_started() && !self.status().is_over() {
            self.view.elapsed_millis = parlour_game::add_millis(self.view.elapsed_millis, millis);
        }
    }

    fn step_back(&mut self) -> Changes {
        let changes = self.history.undo().ok_or(ActionError::NothingToUndo)?;
        self.view.helped = true;
        Ok(self.show(changes))
    }

    fn step_forward(&mut self) -> Changes {
        let changes = self.history.redo().ok_or(ActionError::NothingToRedo)?;
        Ok(self.show(changes))
    }

    fn show(&mut self, changes: Vec<Change>) -> Vec<Change> {
        for change in &changes {
            self.view.field.set(change.pos, change.to);
        }
        changes
    }

    /// The cell that a move is aimed at, if a move can be made there.
    fn cell_in_play(&self, pos: Pos) -> Result<Cell, ActionError> {
        if self.status().is_over() {
            return Err(ActionError::GameOver);
        }
        self.view.cell(pos).ok_or(ActionError::OffBoard {
            pos,
            width: self.view.width(),
            height: self.view.height(),
        })
    }
}

fn events(changes: &[Change], before: Status, after: Status) -> Vec<Event> {
    let turning_point = (before != after).then_some(match after {
        Status::Playing => Event::Resumed,
        Status::Won => Event::Won,
        Status::Lost => Event::Lost,
    });
    changes
        .iter()
        .map(|&Change { pos, from, to }| Event::Changed { pos, from, to })
        .chain(turning_point)
        .collect()
}
