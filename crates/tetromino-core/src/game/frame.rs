//! One frame of play: the buttons, gravity and the lock delay.

use super::controller::Intent;
use super::turn::{Pace, TURNS};
use crate::config::gravity::Rate;
use crate::{Buttons, Event, Events, Game, Goal, Gravity, LockDown, Placement, SoftDrop, View};

/// How often [`LockDown::Extended`] restarts the lock delay.
const MOST_RESTARTS: u8 = 15;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Timers {
    /// The frames until the next piece, while there is none.
    pub entry: u16,
    /// The time towards the next row down, in the unit of gravity's [`Rate`].
    pub fall: u32,
    /// The frames spent resting since the lock delay last started.
    pub rest: u8,
    /// The lowest row that the piece has had a cell in.
    pub lowest: i8,
    /// Whether it has rested since it got there, and how often the delay has been restarted.
    pub landed: bool,
    pub restarts: u8,
}

/// What is counted for one piece under some rules, and stays 0 under the others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Tally {
    /// The frames until the first piece may fall.
    pub hang: u8,
    /// The frames until the next row of a timed soft drop, while one is under way.
    pub soft_in: u8,
    /// The rows of a soft drop that earn points if it is held into the lock.
    pub soft_rows: u8,
    /// The presses of shifts and turns, for finesse.
    pub keys: u8,
}

/// What most frames need to know, kept so that they do not look at the board. It follows from the
/// view, and is not saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Contacts {
    /// Whether the piece cannot move left, right and down.
    pub blocked: [bool; 3],
    /// The speed at this level, or `None` if no piece is subject to gravity.
    pub rate: Option<Rate>,
}

impl Contacts {
    #[inline]
    pub fn of(view: &View) -> Self {
        let falls = !view.config.movement.is_straight();
        view.falling.map_or_else(Self::default, |at| Self {
            blocked: view.board().contacts(at),
            rate: falls.then(|| view.config.gravity.rate(view.internal_level)),
        })
    }

    #[inline(always)]
    pub(super) fn stops(&self, shift: i8) -> bool {
        (shift == 0) | self.blocked[usize::from(shift > 0)]
    }

    #[inline(always)]
    pub(crate) fn rests(&self) -> bool {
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
        self.age_garbage();
        if self.view.falling.is_none() {
            self.wait(down, events);
        } else if let Some(at) = self.fly(down, events) {
            self.lock(at, Pace::Timed, events);
        }
        if let Goal::Frames(frames) = self.view.config.goal
            && self.view.frames >= frames
            && !self.status().is_over()
        {
            self.win(events);
        }
    }

    fn wait(&mut self, down: Buttons, events: &mut Events) {
        let intent = self.controller.read(down, &self.view.config, || None);
        if self.view.config.keep_presses {
            self.controller.keep(intent.pressed);
        }
        self.timers.entry = self.timers.entry.saturating_sub(1);
        if self.timers.entry == 0 {
            self.spawn_next(Pace::Timed, events);
        }
    }

    /// Moves the falling piece for a frame, and tells where it is to lock, if it is.
    #[inline(always)]
    pub(crate) fn fly(&mut self, down: Buttons, events: &mut Events) -> Option<Placement> {
        let sides = || Some([self.contacts.blocked[0], self.contacts.blocked[1]]);
        let intent = self.controller.read(down, &self.view.config, sides);
        let (rested, restarts) = (self.contacts.rests(), self.timers.restarts);
        let steering = intent.pressed - Buttons::SOFT_DROP;
        let is_idle = (steering == Buttons::NONE) & self.contacts.stops(intent.shift);
        if !is_idle && let Some(dropped) = self.steer(intent, events) {
            return Some(dropped);
        }
        let (rate, is_spent) = (self.contacts.rate?, restarts == MOST_RESTARTS);
        let is_tap = intent.pressed.contains(Buttons::SOFT_DROP);
        let locks = self.fall_and_rest(rate, [is_tap, rested, is_spent], events);
        if locks { self.view.falling } else { None }
    }

    /// Does what the buttons ask, and tells where a hard drop has taken the piece.
    fn steer(
        &mut self,
        Intent { pressed, mut shift }: Intent,
        events: &mut Events,
    ) -> Option<Placement> {
        if pressed.contains(Buttons::HOLD) && self.view.can_hold() {
            self.hold(Pace::Timed, events);
        }
        let mut at = self.view.falling?;
        if self.view.config.finesse {
            let keys = (pressed & (Buttons::SHIFTS | Buttons::TURNS))
                .bits()
                .count_ones();
            self.tally.keys = self.tally.keys.saturating_add(keys as u8);
        }
        if let Some(&turn) = TURNS.iter().find(|turn| pressed.contains(turn.button())) {
            if self.view.config.shift_first {
                at = self
                    .shift(at, core::mem::take(&mut shift), events)
                    .unwrap_or(at);
            }
            if let Some(turned) = self.turn(at, turn, events) {
                at = turned;
                self.controller.pause(&self.view.config);
                if self.view.config.shift_pause > 0 && !pressed.intersects(Buttons::SHIFTS) {
                    shift = 0;
                }
            }
        }
        at = self.shift(at, shift, events).unwrap_or(at);
        let drops = pressed.contains(Buttons::HARD_DROP) && self.view.config.hard_drop;
        drops.then(|| self.hard_drop(at, events))
    }

    /// Tells whether the piece is to lock. The flags tell whether soft drop was just pressed, and
    /// whether the piece began the frame at rest, and with no restart left.
    #[inline(always)]
    fn fall_and_rest(
        &mut self,
        rate: Rate,
        [is_tap, rested, is_spent]: [bool; 3],
        events: &mut Events,
    ) -> bool {
        let is_usual = matches!(self.view.config.soft_drop_pace, SoftDrop::Factor);
        let (mut due, is_soft, soft_locks) = if is_usual & (self.tally.hang == 0) {
            let is_soft = self.controller.down.contains(Buttons::SOFT_DROP);
            (self.rows_due(rate, is_soft, is_tap), is_soft, false)
        } else {
            self.rows_due_by_clocks(rate, is_tap)
        };
        let lands = !rested | !self.contacts.rests();
        if (due > 0) & !self.contacts.rests() {
            due -= self.fall(due, is_soft, events);
        }
        if !self.contacts.rests() {
            return false;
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
        locks | soft_locks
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
        self.add_soft_drop(u8::from(is_soft) * fallen as u8);
        self.timers.reach(at);
        events.push(Event::Fell(at));
        fallen
    }

    /// Runs gravity for a frame, and tells how many rows the piece is to fall.
    #[inline(always)]
    fn rows_due(&mut self, rate: Rate, is_soft: bool, is_tap: bool) -> u32 {
        let config = &self.view.config;
        if is_tap {
            (self.timers.fall, self.tally.soft_rows) = (0, 0);
            return rate.rows_a_frame().max(1);
        }
        if rate.row == 0 {
            return u32::MAX;
        }
        let speed = if is_soft {
            config.soft_drop.into()
        } else {
            u32::from(!matches!(config.gravity, Gravity::Off))
        };
        let time = self.timers.fall.saturating_add(speed * rate.frame);
        if time < rate.row {
            self.timers.fall = time;
            return 0;
        }
        self.timers.fall = time % rate.row;
        time / rate.row
    }

    /// The same while the first piece hangs, or a soft drop is timed. It also tells whether those
    /// rows are a soft drop's, and whether that locks the piece if it rests.
    fn rows_due_by_clocks(&mut self, rate: Rate, is_tap: bool) -> (u32, bool, bool) {
        if self.tally.hang > 0 && !is_tap {
            // Gravity's clock runs meanwhile, up to the brink of a row.
            let time = self.timers.fall.saturating_add(rate.frame);
            self.timers.fall = time.min(rate.row.saturating_sub(rate.frame));
            self.tally.hang -= 1;
            return (0, false, false);
        }
        self.tally.hang = 0;
        let down = self.controller.down;
        let is_down = down.contains(Buttons::SOFT_DROP);
        let SoftDrop::Timed {
            delay,
            repeat,
            locks,
            exclusive,
        } = self.view.config.soft_drop_pace
        else {
            return (self.rows_due(rate, is_down, is_tap), is_down, false);
        };
        let due = self.rows_due(rate, false, false);
        let tally = &mut self.tally;
        if !is_down || exclusive && down.intersects(Buttons::SHIFTS) {
            (tally.soft_in, tally.soft_rows) = (0, 0);
        } else if tally.soft_in == 0 && (is_tap || !exclusive) {
            tally.soft_in = delay;
        }
        if tally.soft_in != 1 {
            tally.soft_in = tally.soft_in.saturating_sub(1);
            return (due, false, locks && tally.soft_in > 0);
        }
        tally.soft_in = repeat;
        if due == 0 {
            self.timers.fall = 0;
        }
        (due.max(1), true, locks)
    }

    pub(super) fn is_soft_dropping(&self) -> bool {
        match self.view.config.soft_drop_pace {
            SoftDrop::Factor => self.controller.down.contains(Buttons::SOFT_DROP),
            SoftDrop::Timed { .. } => self.tally.soft_in > 0,
        }
    }
}
