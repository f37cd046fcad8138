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
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
pub(crate) struct Footing {
    /// Whether the piece cannot move down.
    pub rests: bool,
    /// The time that a row takes at this level.
    pub row_time: u32,
}

impl Footing {
    #[inline]
    pub fn of(view: &View) -> Self {
        view.falling.map_or_else(Self::default, |at| Self {
            rests: !view.board().fits(at.moved(0, -1)),
            row_time: view.config.gravity.row_time(view.level),
        })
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
    pub(super) fn frame(&mut self, down: Buttons, events: &mut Events) {
        self.view.frames = self.view.frames.saturating_add(1);
        let intent = self.controller.read(down, &self.view.config);
        if self.view.falling.is_some() {
            self.play_frame(intent, events);
        } else {
            self.controller.keep(intent.pressed);
            self.timers.entry = self.timers.entry.saturating_sub(1);
            if self.timers.entry == 0 {
                self.spawn_next(events);
            }
        }
        if let Goal::Frames(frames) = self.view.config.goal
            && self.view.frames >= frames
            && !self.status().is_over()
        {
            self.win(events);
        }
    }

    #[inline(always)]
    fn play_frame(&mut self, Intent { pressed, shift }: Intent, events: &mut Events) {
        if pressed.contains(Buttons::HOLD) && self.view.can_hold() {
            self.hold(events);
        }
        let Some(mut at) = self.view.falling else {
            return;
        };
        let turns = [Input::Clockwise, Input::Anticlockwise, Input::HalfTurn];
        if let Some(&turn) = turns.iter().find(|turn| pressed.contains(turn.button())) {
            at = self.turn(at, turn, events).unwrap_or(at);
        }
        if shift != 0 {
            at = self.shift(at, shift, events).unwrap_or(at);
        }
        if pressed.contains(Buttons::HARD_DROP) {
            self.hard_drop(at, Pace::Timed, events);
        } else if self.view.config.movement != Movement::Straight {
            self.fall_and_rest(at, pressed, events);
        }
    }

    #[inline(always)]
    fn fall_and_rest(&mut self, mut at: Placement, pressed: Buttons, events: &mut Events) {
        let is_soft = self.controller.down.contains(Buttons::SOFT_DROP);
        let due = self.rows_due(is_soft, pressed.contains(Buttons::SOFT_DROP));
        let mut fallen = 0;
        while fallen < due && !self.footing.rests {
            (at, fallen) = (at.moved(0, -1), fallen + 1);
            self.move_to(at);
        }
        if fallen > 0 {
            self.add_drop_points(u32::from(is_soft) * fallen);
            self.timers.reach(at);
            events.push(Event::Fell(at));
        }
        if !self.footing.rests {
            return;
        }
        let locks = if self.view.config.lock_down == LockDown::Off {
            fallen < due
        } else {
            // A piece that slides off a ledge gets a whole row's time before it falls.
            (self.timers.fall, self.timers.landed) = (0, true);
            let rested = self.timers.rest;
            self.timers.rest = rested.saturating_add(1);
            rested >= self.view.config.lock_delay
        };
        if locks {
            self.lock(at, Pace::Timed, events);
        }
    }

    /// Runs gravity for a frame, and tells how many rows the piece is to fall.
    #[inline(always)]
    fn rows_due(&mut self, is_soft: bool, is_tap: bool) -> u32 {
        let config = &self.view.config;
        let row_time = self.footing.row_time;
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
