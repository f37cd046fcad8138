//! The life of a piece: its spawn, its moves and its lock.

use super::frame::{Contacts, Timers};
use crate::{
    ActionError, Clear, Event, Events, Game, Goal, Input, Piece, Placement, Scoring, Spin, Status,
    TopOut,
};

/// Whether the delays after a lock are played out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    Timed,
    Untimed,
}

impl Game {
    pub(super) fn step(&mut self, input: Input, events: &mut Events) -> Result<(), ActionError> {
        let at = self.view.falling.ok_or(ActionError::NoPiece)?;
        let done = match input {
            Input::Left => self.shift(at, -1, events).is_some(),
            Input::Right => self.shift(at, 1, events).is_some(),
            Input::Down => self.step_down(at, events).is_some(),
            Input::Clockwise | Input::Anticlockwise | Input::HalfTurn => {
                self.turn(at, input, events).is_some()
            }
            Input::HardDrop => {
                self.hard_drop(at, Pace::Untimed, events);
                true
            }
            Input::Hold => self.view.can_hold().then(|| self.hold(events)).is_some(),
        };
        if done {
            Ok(())
        } else {
            Err(ActionError::Blocked(input))
        }
    }

    pub(super) fn place(
        &mut self,
        target: Placement,
        events: &mut Events,
    ) -> Result<(), ActionError> {
        let falling = self.view.falling.ok_or(ActionError::NoPiece)?;
        let start = self
            .view
            .start_of(target.piece)
            .ok_or(ActionError::WrongPiece(target.piece))?;
        if !self
            .view
            .generator()
            .placements_from(self.view.board(), start)
            .contains(target)
        {
            return Err(ActionError::Unreachable);
        }
        if target.piece != falling.piece {
            self.hold(events);
        }
        self.lock(target, Pace::Untimed, events);
        Ok(())
    }

    #[inline(always)]
    pub(super) fn move_to(&mut self, at: Placement) {
        self.view.falling = Some(at);
        self.contacts.blocked = self.view.board().contacts(at);
    }

    #[inline]
    fn take_piece(&mut self) {
        (self.view.falling, self.contacts) = (None, Contacts::default());
    }

    #[inline(always)]
    fn try_move(&self, at: Placement, input: Input) -> Option<Placement> {
        let config = &self.view.config;
        config
            .movement
            .step(config.spins, self.view.board(), at, input)
    }

    /// Shifts as far towards `columns` to the right as there is room.
    #[inline(always)]
    pub(super) fn shift(
        &mut self,
        from: Placement,
        columns: i8,
        events: &mut Events,
    ) -> Option<Placement> {
        let mut at = from;
        while !self.contacts.stops(columns) && at.x - from.x != columns {
            at = at.moved(columns.signum(), 0);
            self.move_to(at);
        }
        if at.x == from.x {
            return None;
        }
        self.timers.nudge(self.view.config.lock_down);
        events.push(Event::Shifted(at));
        Some(at)
    }

    #[inline(always)]
    pub(super) fn turn(
        &mut self,
        from: Placement,
        turn: Input,
        events: &mut Events,
    ) -> Option<Placement> {
        let at = self.try_move(from, turn)?;
        // A piece that is kicked up gets a whole row's time there.
        if self.view.config.movement.system().went_up(from, at) {
            self.timers.fall = 0;
        }
        self.move_to(at);
        self.timers.nudge(self.view.config.lock_down);
        self.timers.reach(at);
        events.push(Event::Turned(at));
        Some(at)
    }

    fn step_down(&mut self, from: Placement, events: &mut Events) -> Option<Placement> {
        let at = self.try_move(from, Input::Down)?;
        self.move_to(at);
        self.timers.fall = 0;
        self.timers.reach(at);
        self.add_drop_points(1);
        events.push(Event::Fell(at));
        Some(at)
    }

    pub(super) fn hard_drop(&mut self, from: Placement, pace: Pace, events: &mut Events) {
        let at = self.view.board().dropped(from);
        let rows = (from.y - at.y) as u8;
        self.add_drop_points(2 * u32::from(rows));
        events.push(Event::HardDropped { rows });
        self.lock(at, pace, events);
    }

    #[inline]
    pub(super) fn add_drop_points(&mut self, points: u32) {
        if self.view.config.scoring == Scoring::Guideline {
            self.view.score = self.view.score.saturating_add(points.into());
        }
    }

    pub(super) fn hold(&mut self, events: &mut Events) {
        let Some(falling) = self.view.falling else {
            return;
        };
        self.view.hold_used = true;
        events.push(Event::Held(falling.piece));
        match self.view.position.hold.replace(falling.piece) {
            Some(piece) => self.spawn(piece, events),
            None => self.spawn_next(events),
        }
    }

    pub(super) fn spawn_next(&mut self, events: &mut Events) {
        let mut piece = self
            .dealer
            .deal(self.view.config.randomizer, &self.origin.queue);
        for preview in self.view.next.iter_mut().rev() {
            core::mem::swap(preview, &mut piece);
        }
        self.spawn(piece, events);
    }

    fn spawn(&mut self, piece: Piece, events: &mut Events) {
        let Some(at) = self.view.entry(self.view.board(), piece) else {
            return self.lose(TopOut::BlockOut, events);
        };
        self.view.falling = Some(at);
        (self.timers, self.contacts) = (Timers::for_piece(at), Contacts::of(&self.view));
        events.push(Event::Spawned(at));
    }

    pub(super) fn lock(&mut self, at: Placement, pace: Pace, events: &mut Events) {
        self.take_piece();
        let view = &mut self.view;
        view.hold_used = false;
        view.pieces = view.pieces.saturating_add(1);
        view.paint.put(at);
        events.push(Event::Locked(at));
        if view.config.locks_out(at) {
            view.position.board.put(at);
            return self.lose(TopOut::LockOut, events);
        }
        let clear = view.position.lock_fitting(at);
        if clear.rows != 0 || clear.spin != Spin::None {
            self.reward(clear, events);
        }
        if matches!(self.view.config.goal, Goal::Lines(lines) if self.view.lines >= lines) {
            return self.win(events);
        }
        if !self.view.garbage.is_empty() {
            self.raise_garbage(events);
        }
        let config = &self.view.config;
        let clear_delay = if clear.rows == 0 {
            0
        } else {
            config.clear_delay
        };
        self.timers.entry = u16::from(config.entry_delay) + u16::from(clear_delay);
        if !self.status().is_over() && (pace == Pace::Untimed || self.timers.entry == 0) {
            self.spawn_next(events);
        }
    }

    fn reward(&mut self, clear: Clear, events: &mut Events) {
        let view = &mut self.view;
        view.paint.clear(clear.rows);
        view.lines = view.lines.saturating_add(clear.lines().into());
        view.score = view.score.saturating_add(match view.config.scoring {
            Scoring::Guideline => u64::from(clear.points()) * u64::from(view.level),
            Scoring::Lines => clear.lines().into(),
        });
        events.push(Event::Cleared(clear));
        self.attack(clear.attack(), events);
        let level = self.view.config.level_after(self.view.lines);
        if core::mem::replace(&mut self.view.level, level) != level {
            events.push(Event::LevelUp(level));
        }
    }

    pub(super) fn win(&mut self, events: &mut Events) {
        self.take_piece();
        self.view.status = Status::Won;
        events.push(Event::Won);
    }

    pub(super) fn lose(&mut self, cause: TopOut, events: &mut Events) {
        self.take_piece();
        self.view.status = Status::Lost(cause);
        events.push(Event::Lost(cause));
    }
}
