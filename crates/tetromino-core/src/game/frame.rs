//! One frame of play: the buttons, gravity and the lock delay.

use super::controller::Intent;
use super::turn::Pace;
use crate::gravity::FRAME;
use crate::{
    Buttons, Event, Events, Game, Goal, Gravity, Input, LockDown, Movement, Placement, View,
};

/// How often [`LockDown::Extended`] restarts the lock delay.
const MOST_RESTARTS: u8 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timers {
    /// The frames until the next piece, while there is none.
    pub entry: u16,
    /// The time towards the next row down, in the units of [`FRAME`].
    pub fall: u32,
    /// The frames spent resting since the lock delay last started.
    pub rest: u8,
    /// The lowest row that the piece has had a cell in.
    pub lowest: i8,
    /// Whether it has rested since it got there, and how often the delay has been restarted.
    pub landed: bool,
    pub restarts: u8,
}

/// What most frames need to know, kept so that they do not look at the board. It follows from the
/// view, and is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Contacts {
    /// Whether the piece cannot move left, right and down.
    pub blocked: [bool; 3],
    /// The time that a row takes at this level, or `None` if no piece is subject to gravity.
    pub row_time: Option<u32>,
}

impl Contacts {
    #[inline]
    pub fn of(view: &View) -> Self {
        let falls = view.config.movement != Movement::Straight;
        view.falling.map_or_else(Self::default, |at| Self {
            blocked: view.board().contacts(at),
            row_time: falls.then(|| view.config.gravity.row_time(view.level)),
        })
    }

    #[inline(always)]
    pub(super) fn stops(&self, shift: i8) -> bool {
        (shift == 0) | self.blocked[usize::from(shift > 0)]
    }

    #[inline(always)]
    fn rests(&self) -> bool {
        self.blocked[2]
    }
}

impl Timers {
    #[inline]
    pub(super) fn for_piece(at: Placement) -> Self {
        Self {
            lowest: at.corner().1 as i8,
            ..Self::default()
        }
    }

    /// Takes note of a shift or a turn.
    #[inline]
    pub(super) fn nudge(&mut self, lock_down: LockDown) {
        let counts =
            lock_down == LockDown::Extended && self.landed && self.restarts < MOST_RESTARTS;
        self.restarts += u8::from(counts);
        if counts || lock_down == LockDown::Infinite {
            self.rest = 0;
        }
    }

    /// Takes note of where the piece has got to.
    #[inline]
    pub(super) fn reach(&mut self, at: Placement) {
        if at.corner().1 < self.lowest.into() {
            *self = Self {
                fall: self.fall,
                ..Self::for_piece(at)
            };
        }
    }
}

impl Game {
    /// Most frames only count down, and make none of the calls that move a piece.
    #[inline]
    pub(super) fn frame(&mut self, down: Buttons, events: &mut Events) {
        self.view.frames = self.view.frames.saturating_add(1);
        let intent = self.controller.read(down, &self.view.config);
        if self.view.falling.is_none() {
            self.wait(intent.pressed, events);
        } else {
            let (rested, restarts) = (self.contacts.rests(), self.timers.restarts);
            let steering = intent.pressed - Buttons::SOFT_DROP;
            let is_idle = (steering == Buttons::NONE) & self.contacts.stops(intent.shift);
            let is_dropped = !is_idle && self.steer(intent, events);
            if !is_dropped && let Some(row_time) = self.contacts.row_time {
                let is_spent = restarts == MOST_RESTARTS;
                self.fall_and_rest(row_time, intent.pressed, [rested, is_spent], events);
            }
        }
        if let Goal::Frames(frames) = self.view.config.goal
            && self.view.frames >= frames
            && !self.status().is_over()
        {
            self.win(events);
        }
    }

    fn wait(&mut self, pressed: Buttons, events: &mut Events) {
        self.controller.keep(pressed);
        self.timers.entry = self.timers.entry.saturating_sub(1);
        if self.timers.entry == 0 {
            self.spawn_next(events);
        }
    }

    /// Does what the buttons ask, and tells whether that was a hard drop.
    fn steer(&mut self, Intent { pressed, shift }: Intent, events: &mut Events) -> bool {
        if pressed.contains(Buttons::HOLD) && self.view.can_hold() {
            self.hold(events);
        }
        let Some(mut at) = self.view.falling else {
            return false;
        };
        let turns = [Input::Clockwise, Input::Anticlockwise, Input::HalfTurn];
        if let Some(&turn) = turns.iter().find(|turn| pressed.contains(turn.button())) {
            at = self.turn(at, turn, events).unwrap_or(at);
        }
        at = self.shift(at, shift, events).unwrap_or(at);
        let drops = pressed.contains(Buttons::HARD_DROP);
        if drops {
            self.hard_drop(at, Pace::Timed, events);
        }
        drops
    }

    /// The flags tell whether the piece began the frame at rest, and with no restart left.
    #[inline(always)]
    fn fall_and_rest(
        &mut self,
        row_time: u32,
        pressed: Buttons,
        [rested, is_spent]: [bool; 2],
        events: &mut Events,
    ) {
        let is_soft = self.controller.down.contains(Buttons::SOFT_DROP);
        let mut due = self.rows_due(row_time, is_soft, pressed.contains(Buttons::SOFT_DROP));
        let lands = !rested | !self.contacts.rests();
        if (due > 0) & !self.contacts.rests() {
            due -= self.fall(due, is_soft, events);
        }
        if !self.contacts.rests() {
            return;
        }
        let locks = if self.view.config.lock_down == LockDown::Off {
            due > 0
        } else {
            // A piece that slides off a ledge gets a whole row's time before it falls.
            (self.timers.fall, self.timers.landed) = (0, true);
            let waited = self.timers.rest;
            self.timers.rest = waited.saturating_add(1);
            // A new lowest row gives the restarts back.
            let is_last_landing = lands & is_spent & (self.timers.restarts == MOST_RESTARTS);
            is_last_landing | (waited >= self.view.config.lock_delay)
        };
        if locks && let Some(at) = self.view.falling {
            self.lock(at, Pace::Timed, events);
        }
    }

    /// Moves down by at most `rows`, and tells by how many.
    #[inline(always)]
    fn fall(&mut self, rows: u32, is_soft: bool, events: &mut Events) -> u32 {
        let Some(mut at) = self.view.falling else {
            return 0;
        };
        let mut fallen = 0;
        while fallen < rows && !self.contacts.rests() {
            (at, fallen) = (at.moved(0, -1), fallen + 1);
            self.move_to(at);
        }
        self.add_drop_points(u32::from(is_soft) * fallen);
        self.timers.reach(at);
        events.push(Event::Fell(at));
        fallen
    }

    /// Runs gravity for a frame, and tells how many rows the piece is to fall.
    #[inline(always)]
    fn rows_due(&mut self, row_time: u32, is_soft: bool, is_tap: bool) -> u32 {
        let config = &self.view.config;
        if row_time == 0 {
            return u32::MAX;
        }
        if is_tap {
            self.timers.fall = 0;
            return (FRAME / row_time).max(1);
        }
        let speed = if is_soft {
            config.soft_drop.into()
        } else {
            u32::from(!matches!(config.gravity, Gravity::Off))
        };
        let time = self.timers.fall.saturating_add(speed * FRAME);
        if time < row_time {
            self.timers.fall = time;
            return 0;
        }
        self.timers.fall = time % row_time;
        time / row_time
    }
}
