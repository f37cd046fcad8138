//! Attacks: queued, cancelled, and raised under the stack.

use parlour_seed::Stream;

use crate::view::Attack;
use crate::{ActionError, Event, Events, Game, Holes, TopOut};

/// Chooses the holes, from a stream that the pieces do not share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HolePicker {
    /// The latest hole.
    pub column: Option<u8>,
    /// The rows that have had it. For [`Holes::EachAttack`], 0 once their attack is used up.
    pub run: u8,
    pub stream: Stream,
}

impl HolePicker {
    pub fn new(seed: u64) -> Self {
        Self {
            column: None,
            run: 0,
            stream: Stream::lane(seed, 1),
        }
    }

    fn pick(&mut self, holes: Holes, width: u8) -> u8 {
        let moves = match holes {
            Holes::EachAttack => self.run == 0,
            Holes::Every { rows } => self.run >= rows,
            Holes::Chance { percent } => self.stream.below(100) < percent.into(),
        };
        let mut below = |bound: u8| self.stream.below(bound.into()) as u8;
        let column = match self.column {
            None => below(width),
            Some(column) if moves => (column + 1 + below(width - 1)) % width,
            Some(column) => column,
        };
        self.run = if self.column == Some(column) {
            self.run.saturating_add(1)
        } else {
            1
        };
        self.column = Some(column);
        column
    }
}

impl Game {
    pub(super) fn queue_garbage(&mut self, lines: u8, hole: Option<u8>) -> Result<(), ActionError> {
        let last = self.view.config.width - 1;
        match (lines, hole) {
            (_, Some(hole)) if hole > last => Err(ActionError::Hole { hole, last }),
            (0, _) => Ok(()),
            _ => (self.view.garbage.try_push(Attack { lines, hole }))
                .map_err(|_| ActionError::GarbageFull),
        }
    }

    pub(super) fn attack(&mut self, lines: u8, events: &mut Events) {
        let cancelled = self.view.garbage().min(lines.into()) as u8;
        (0..cancelled).for_each(|_| self.take_garbage_row());
        if lines > 0 {
            events.push(Event::Attacked {
                cancelled,
                sent: lines - cancelled,
            });
        }
    }

    pub(super) fn raise_garbage(&mut self, events: &mut Events) {
        let config = self.view.config;
        let due = self.view.garbage().min(config.garbage_cap.into()) as u8;
        let rows = due.min(config.stack_limit() - self.view.board().stack_height());
        for _ in 0..rows {
            let chosen = self.view.garbage[0].hole;
            let hole = chosen.unwrap_or_else(|| self.hole_picker.pick(config.holes, config.width));
            self.view.position.board.raise(hole);
            self.view.paint.raise();
            self.take_garbage_row();
        }
        if rows > 0 {
            events.push(Event::GarbageRose { rows });
        }
        if rows < due {
            self.lose(TopOut::PushOut, events);
        }
    }

    fn take_garbage_row(&mut self) {
        self.view.garbage[0].lines -= 1;
        if self.view.garbage[0].lines == 0 {
            self.view.garbage.remove(0);
            if self.view.config.holes == Holes::EachAttack {
                self.hole_picker.run = 0;
            }
        }
    }
}
