//! How a piece comes into play: from the queue or the hold, perhaps turned.

use super::frame::{Contacts, Tally, Timers};
use super::turn::{Pace, TURNS};
use crate::{Buttons, Event, Events, Game, Piece, TopOut};

impl Game {
    /// Brings in the piece that follows a lock. When none is left, that is the held one.
    pub(super) fn spawn_next(&mut self, pace: Pace, events: &mut Events) {
        let Some(mut piece) = self.take_next().or_else(|| self.view.position.hold.take()) else {
            return self.lose(TopOut::OutOfPieces, events);
        };
        let (config, mut quarters) = (&self.view.config, None);
        let down = self.controller.down;
        if pace == Pace::Timed && config.initial_turn {
            let held = TURNS.iter().find(|turn| down.contains(turn.button()));
            quarters = held.and_then(|turn| turn.quarters());
            // A press that is still held has had its turn.
            self.controller.kept -= down & Buttons::TURNS;
        }
        let holds = config.initial_hold && down.contains(Buttons::HOLD);
        if pace == Pace::Timed && holds && self.view.can_hold() {
            piece = self.swap(piece, events);
        }
        self.controller.pause(&self.view.config);
        self.spawn(piece, quarters, pace, events);
    }

    pub(super) fn hold(&mut self, pace: Pace, events: &mut Events) {
        if let Some(falling) = self.view.falling {
            let piece = self.swap(falling.piece, events);
            self.spawn(piece, None, pace, events);
        }
    }

    /// Puts `piece` in a hold that can be used, and gives the piece to play instead.
    fn swap(&mut self, piece: Piece, events: &mut Events) -> Piece {
        self.view.hold_used = true;
        events.push(Event::Held(piece));
        let held = self.view.position.hold.replace(piece);
        held.or_else(|| self.take_next()).unwrap_or(piece)
    }

    #[inline]
    fn take_next(&mut self) -> Option<Piece> {
        let view = &mut self.view;
        view.left = view.left.map(|left| left.saturating_sub(1));
        let Some(mut piece) = self
            .dealer
            .deal(&view.config.randomizer, &self.origin.queue)
        else {
            return view.next.pop_at(0);
        };
        for preview in view.next.iter_mut().rev() {
            core::mem::swap(preview, &mut piece);
        }
        Some(piece)
    }

    fn spawn(&mut self, piece: Piece, quarters: Option<usize>, pace: Pace, events: &mut Events) {
        let (view, board) = (&self.view, self.view.board());
        let spawn = view.config.spawn(board, piece);
        let turned = quarters.and_then(|by| view.config.movement.system().unkicked(spawn, by));
        let entry = turned.and_then(|at| view.entry_from(board, at));
        // With no frames to get it out in, a blocked piece would only lock where it is.
        let may_overlap = view.config.late_block_out && pace == Pace::Timed;
        let entry = entry.or_else(|| view.entry_from(board, spawn));
        let Some(at) = entry.or(may_overlap.then_some(spawn)) else {
            return self.lose(TopOut::BlockOut, events);
        };
        self.view.falling = Some(at);
        (self.timers, self.contacts) = (Timers::for_piece(at), Contacts::of(&self.view));
        self.tally = Tally::default();
        events.push(Event::Spawned(at));
    }
}
