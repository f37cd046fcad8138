//! What follows when a piece locks: the clear, its rewards, the goal, garbage and the delay.

use super::turn::Pace;
use crate::{Clear, Event, Events, Game, Goal, Key, Placement, Spin, TopOut, View};

impl Game {
    pub(super) fn lock(&mut self, at: Placement, pace: Pace, events: &mut Events) {
        self.take_piece();
        if !self.view.board().fits(at) {
            return self.lose(TopOut::BlockOut, events);
        }
        events.push(Event::Locked(at));
        if self.tally.keys > 0 {
            self.judge_finesse(at, events);
        }
        if self.tally.soft_rows > 0 && self.is_soft_dropping() {
            let points = self.view.config.scoring.table().soft_drop;
            self.add_points(u64::from(points) * u64::from(self.tally.soft_rows));
        }
        let view = &mut self.view;
        view.hold_used = false;
        view.pieces = view.pieces.saturating_add(1);
        view.paint.put(at);
        if view.config.locks_out(at) {
            view.position.board.put(at);
            return self.lose(TopOut::LockOut, events);
        }
        let clear = view.position.lock_fitting(at);
        self.reward(clear, events);
        if self.view.reaches_goal(clear) {
            return self.win(events);
        }
        if !self.view.garbage.is_empty() {
            self.raise_garbage(clear, pace, events);
        }
        self.timers.entry = self.view.delay_after(at, clear);
        if !self.status().is_over() && (pace == Pace::Untimed || self.timers.entry == 0) {
            self.spawn_next(pace, events);
        }
    }

    #[inline(never)]
    fn judge_finesse(&mut self, at: Placement, events: &mut Events) {
        let (view, keys) = (&self.view, self.tally.keys);
        let start = view.entry(view.board(), at.piece);
        let way = start.and_then(|start| view.generator().finesse(view.board(), start, at));
        let fewest = way.map(|way| way.iter().filter(|&&key| key != Key::SoftDrop).count());
        if let Some(fewest) = fewest.filter(|&fewest| fewest < keys.into()) {
            self.view.faults = self.view.faults.saturating_add(1);
            let fewest = fewest as u8;
            events.push(Event::FinesseFault { keys, fewest });
        }
    }

    #[inline]
    fn reward(&mut self, clear: Clear, events: &mut Events) {
        let view = &mut self.view;
        view.lines = view.lines.saturating_add(clear.lines().into());
        view.internal_level =
            (view.config).internal_level_after(view.internal_level, view.lines, clear.lines());
        let new = view.config.level_of(view.internal_level);
        let old = core::mem::replace(&mut view.level, new);
        if clear.rows != 0 || clear.spin != Spin::None {
            view.paint.clear(clear.rows);
            let points = view.config.scoring.table().points_at(clear, [old, new]);
            self.add_points(points);
            events.push(Event::Cleared(clear));
            self.attack(self.view.config.attack.rows(clear), events);
        }
        if new != old {
            events.push(Event::LevelUp(new));
        }
    }
}

impl View {
    #[inline]
    fn reaches_goal(&self, clear: Clear) -> bool {
        match self.config.goal {
            Goal::Endless | Goal::Frames(_) => false,
            Goal::Lines(lines) => self.lines >= lines,
            Goal::Level(level) => self.internal_level >= level,
            Goal::Attack(rows) => self.attack >= rows,
            Goal::PerfectClear => clear.perfect,
            Goal::TSpin { lines } => clear.spin == Spin::Full && clear.lines() >= lines,
            Goal::Dig => {
                clear.rows != 0 && self.garbage.is_empty() && self.paint.covers(self.board())
            }
        }
    }

    /// The frames from a lock to the next piece.
    #[inline]
    fn delay_after(&self, at: Placement, clear: Clear) -> u16 {
        let config = &self.config;
        let for_height = config.height_delays.or_last(at.corner().1 as usize);
        let entry = u16::from(config.entry_delay) + u16::from(for_height);
        if clear.rows == 0 {
            return entry;
        }
        let now = u64::from(self.frames);
        let end =
            (now + u64::from(config.clear_delay)).next_multiple_of(config.clear_alignment.into());
        entry + (end - now) as u16
    }
}
