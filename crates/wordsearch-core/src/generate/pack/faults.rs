//! Finds and breaks up a layout's faults: what it spells by accident, and words that lack their space.

use super::{Packer, Row};
use crate::board::Run;
use crate::scan::StrayMatch;

impl<R: Row> Packer<'_, R> {
    /// Takes out a word at each fault, until there is none. The first `moves` go elsewhere if they can.
    pub(super) fn clear_faults(&mut self, mut moves: usize) {
        while self.find_faults() {
            while let Some(StrayMatch { run, .. }) = self.strays.pop() {
                let Some(word) = self.culprit(run) else {
                    continue;
                };
                // While the word is still in, it cannot be given the place that it has.
                let elsewhere = (moves > 0).then(|| self.find_spot(word, 0, 1)).flatten();
                moves = moves.saturating_sub(1);
                self.take_out(word, run);
                match elsewhere {
                    Some(spot) => {
                        self.layout.put(word, spot);
                        self.layout.mark_dirty(word, spot);
                    }
                    None => self.left_over.push(word),
                }
            }
        }
    }

    /// The word to take out to break up a run, unless it is broken already: the shortest of those
    /// that are alone in a cell, or else of all.
    fn culprit(&self, run: Run) -> Option<usize> {
        let (board, words) = (&self.layout.board, self.layout.words);
        if run.cells().any(|cell| board.is_free(cell)) {
            return None;
        }
        let rated = run.cells().flat_map(|cell| {
            let sharers = board.owners(cell).count();
            board
                .owners(cell)
                .map(move |word| (sharers, words.get(word).len(), word))
        });
        rated.min().map(|(_, _, word)| word)
    }

    /// Gathers stray matches, and words that lack their space, and tells whether there are any.
    pub(super) fn find_faults(&mut self) -> bool {
        self.strays.clear();
        let layout = &mut self.layout;
        self.steps += self
            .scanner
            .read(&mut layout.board, &mut self.strays, usize::MAX) as u64;
        if self.task.config.spaced {
            let spots = layout.spots.iter().zip(layout.words.iter());
            let runs = spots.filter_map(|(&spot, word)| layout.board.crowding(spot?, word.len()));
            self.strays
                .extend(runs.map(|run| StrayMatch { run, word: None }));
            self.steps += 2 * layout.spots.len() as u64;
        }
        !self.strays.is_empty()
    }

    /// Takes out a word to break up a fault. Other words may hold its letters in place, so both
    /// lines are read again.
    pub(super) fn take_out(&mut self, word: usize, fault: Run) {
        self.layout.board.mark_line_dirty(fault);
        if let Some(spot) = self.layout.take(word) {
            self.layout.mark_line_dirty(word, spot);
        }
    }
}
