//! Attacks: queued, cancelled, and raised under the stack.

use parlour_seed::{Bookmark, Stream};

use super::turn::Pace;
use crate::view::Attack;
use crate::{ActionError, Blocking, Clear, Event, Events, Game, Holes, TopOut};

/// Chooses the holes, from a stream that the pieces do not share.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct HolePicker {
    /// The latest hole.
    pub column: Option<u8>,
    /// The rows that have had it. Where attacks matter to the holes, 0 once theirs is used up.
    pub run: u8,
    pub stream: Bookmark,
}

impl HolePicker {
    pub fn new(seed: u64) -> Self {
        Self {
            column: None,
            run: 0,
            stream: Bookmark::lane(seed, 1),
        }
    }

    fn pick(&mut self, holes: Holes, width: u8, stream: &mut Stream) -> u8 {
        let moves = match holes {
            Holes::EachAttack => self.run == 0,
            Holes::Every { rows } => self.run >= rows,
            Holes::Chance { percent } => stream.below(100) < percent.into(),
            Holes::Messy { between, within } => {
                stream.below(100) < if self.run == 0 { between } else { within }.into()
            }
        };
        let mut below = |bound: u8| stream.below(bound.into()) as u8;
        let column = match self.column {
            None => below(width),
            Some(_) if moves && matches!(holes, Holes::Messy { .. }) => below(width),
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
        let wait = self.view.config.garbage_delay;
        match (lines, hole) {
            (_, Some(hole)) if hole > last => Err(ActionError::Hole { hole, last }),
            (0, _) => Ok(()),
            _ => (self.view.garbage.try_push(Attack::new(lines, hole, wait)))
                .map_err(|_| ActionError::GarbageFull),
        }
    }

    /// Queues an attack or, if the queue is full, adds its rows to the last.
    pub(crate) fn receive(&mut self, lines: u8) {
        if self.queue_garbage(lines, None).is_err()
            && let Some(last) = self.view.garbage.last_mut()
        {
            last.lines = last.lines.saturating_add(lines);
        }
    }

    pub(super) fn attack(&mut self, lines: u8, events: &mut Events) {
        self.view.attack = self.view.attack.saturating_add(lines.into());
        let cancelled = match self.view.config.blocking {
            Blocking::Off => 0,
            Blocking::Cancel | Blocking::Combo => self.view.garbage().min(lines.into()) as u8,
        };
        (0..cancelled).for_each(|_| self.take_garbage_row());
        if lines > 0 {
            events.push(Event::Attacked {
                cancelled,
                sent: lines - cancelled,
            });
        }
    }

    /// Lets a frame pass for the attacks that wait.
    #[inline]
    pub(super) fn age_garbage(&mut self) {
        for attack in &mut self.view.garbage {
            attack.wait = attack.wait.saturating_sub(1);
        }
    }

    pub(super) fn raise_garbage(&mut self, clear: Clear, pace: Pace, events: &mut Events) {
        let config = &self.view.config;
        if config.blocking == Blocking::Combo && clear.rows != 0 {
            return;
        }
        let is_ready = |attack: &&Attack| attack.wait == 0 || pace == Pace::Untimed;
        let ready = self.view.garbage.iter().take_while(is_ready);
        let ready: u32 = ready.map(|attack| u32::from(attack.lines)).sum();
        let due = ready.min(config.garbage_cap.into()) as u8;
        let rows = due.min(config.stack_limit() - self.view.board().stack_height());
        let (holes, width) = (config.holes, config.width);
        let mut stream = Stream::from(self.hole_picker.stream);
        for _ in 0..rows {
            let chosen = self.view.garbage[0].hole();
            let hole = chosen.unwrap_or_else(|| self.hole_picker.pick(holes, width, &mut stream));
            self.view.position.board.raise(hole);
            self.view.paint.raise();
            self.take_garbage_row();
        }
        self.hole_picker.stream = stream.bookmark();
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
            if let Holes::EachAttack | Holes::Messy { .. } = self.view.config.holes {
                self.hole_picker.run = 0;
            }
        }
    }
}
