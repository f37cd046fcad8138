//! The moves of a piece, and the ends of a game.

use super::frame::Contacts;
use crate::{ActionError, Event, Events, Game, Input, Placement, Status, TopOut};

/// Of several that are pressed in one frame, the first counts.
pub(super) const TURNS: [Input; 3] = [Input::Clockwise, Input::Anticlockwise, Input::HalfTurn];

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
                let landed = self.hard_drop(at, events);
                self.lock(landed, Pace::Untimed, events);
                true
            }
            Input::Hold => self
                .view
                .can_hold()
                .then(|| self.hold(Pace::Untimed, events))
                .is_some(),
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
            self.hold(Pace::Untimed, events);
        }
        self.tally.keys = 0;
        self.lock(target, Pace::Untimed, events);
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn move_to(&mut self, at: Placement) {
        self.view.falling = Some(at);
        self.contacts.blocked = self.view.board().contacts(at);
    }

    #[inline]
    pub(super) fn take_piece(&mut self) {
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
        self.add_soft_drop(1);
        events.push(Event::Fell(at));
        Some(at)
    }

    /// Gives the place where the piece is to lock.
    pub(super) fn hard_drop(&mut self, from: Placement, events: &mut Events) -> Placement {
        let at = self.view.board().dropped(from);
        let rows = (from.y - at.y) as u8;
        self.add_points(u64::from(self.view.config.scoring.table().hard_drop) * u64::from(rows));
        events.push(Event::HardDropped { rows });
        at
    }

    #[inline]
    pub(super) fn add_soft_drop(&mut self, rows: u8) {
        let table = self.view.config.scoring.table();
        if table.soft_drop_at_lock {
            self.tally.soft_rows = self.tally.soft_rows.saturating_add(rows);
        } else {
            self.add_points(u64::from(table.soft_drop) * u64::from(rows));
        }
    }

    #[inline]
    pub(super) fn add_points(&mut self, points: u64) {
        let score = self.view.score.saturating_add(points);
        self.view.score = match self.view.config.scoring.table().cap {
            0 => score,
            cap => score.min(cap.into()),
        };
    }

    pub(crate) fn forfeit(&mut self) -> Result<Events, ActionError> {
        if self.status().is_over() {
            return Err(ActionError::GameOver);
        }
        let mut events = Events::default();
        self.lose(TopOut::Forfeit, &mut events);
        Ok(events)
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
