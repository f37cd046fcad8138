//! Ruin and recreate, with simulated annealing: tear out the words around an empty cell, and put
//! them and the left-over ones back where they cross most. The result stays if its cost (cells
//! filled, and letters still out) is not much higher than before, and if it spells nothing by
//! accident.
//!
//! A seed's puzzle depends on every constant here.

use super::{Layout, MOST_CROSSINGS, Packer, Row, UNCHECKED_ROUNDS};
use crate::scan::StrayMatch;

/// The most left-over words that a round tries. Near the end, one a round does best.
const TRIES: usize = 4;
/// A round ends early if its remaining words could not save it with this many crossings each. A
/// higher number wastes time on bad rounds, and a lower one loses good ones.
const LIKELY_CROSSINGS: usize = 2;

/// A filled cell. The other costs and the temperatures are thus in sixteenths of a cell.
const CELL_COST: usize = 16;
/// A little more than a cell, so that placing a word always gains, and a crossing gains far more.
const UNPLACED_LETTER_COST: usize = 20;
/// Four cells: a diagonal that the quota lacks is worth giving up a few crossings for.
const MISSING_DIAGONAL_COST: usize = 64;
/// Each further rise of this much in the cost is half as likely to be accepted. All are under one
/// cell, so that most rounds which lose a crossing are undone. The search cools through these, and
/// then starts warm again, since how long it will run is not known.
const TEMPERATURES: [usize; 6] = [13, 12, 11, 10, 9, 8];
/// Slower cooling packs tighter, but leaves fewer cycles within the effort.
const ROUNDS_PER_TEMPERATURE: u64 = 40_000;

impl<R: Row> Packer<'_, R> {
    /// What the search lowers.
    fn cost(&self) -> usize {
        let lacking = self.quota.saturating_sub(self.layout.diagonals);
        self.packing_cost() + MISSING_DIAGONAL_COST * lacking
    }

    fn packing_cost(&self) -> usize {
        let layout = &self.layout;
        let letters_out = layout.words.letters().len() - layout.placed_letters;
        CELL_COST * layout.filled + UNPLACED_LETTER_COST * letters_out
    }

    /// As much as placing a word is likely to lower the cost of the packing.
    fn expected_gain(&self, word: usize) -> usize {
        (UNPLACED_LETTER_COST - CELL_COST) * self.layout.words.get(word).len()
            + CELL_COST * LIKELY_CROSSINGS
    }

    pub(super) fn ruin_and_recreate(&mut self, round: u64) {
        let unchecked = round < UNCHECKED_ROUNDS;
        let temperature =
            TEMPERATURES[(round / ROUNDS_PER_TEMPERATURE) as usize % TEMPERATURES.len()];
        let allowed = self.cost() + temperature * self.stream.next_u32().trailing_zeros() as usize;
        self.moved.clear();
        let left = self.left_over.len();
        let tries = TRIES.min(if unchecked { left } else { left.div_ceil(2) });
        for at in 0..tries {
            let other = at + self.stream.below((left - at) as u32) as usize;
            self.left_over.swap(at, other);
            self.moved.push((self.left_over[at], None));
        }
        self.ruin();
        // Mostly the left-over words go first, while the hole is whole.
        if self.stream.below(4) == 0 {
            self.stream.shuffle(&mut self.moved);
        }
        let crossings = if self.stream.below(2) == 0 {
            self.crossings()
        } else {
            MOST_CROSSINGS
        };
        let mut expected_gain: usize = self
            .moved
            .iter()
            .map(|&(word, _)| self.expected_gain(word))
            .sum();
        for at in 0..self.moved.len() {
            if self.packing_cost() > allowed + expected_gain {
                break;
            }
            let word = self.moved[at].0;
            expected_gain -= self.expected_gain(word);
            if let Some(spot) = self.find_spot(word, crossings, 1) {
                self.layout.put(word, spot);
            }
        }
        if self.cost() <= allowed
            && (!self.note_changes() || unchecked || self.clear_new_faults(allowed))
        {
            let spots = &self.layout.spots;
            self.left_over.drain(..tries);
            let words = self.moved.iter().map(|&(word, _)| word);
            self.left_over
                .extend(words.filter(|&word| spots[word].is_none()));
        } else {
            self.undo();
        }
    }

    /// Tears out two to four words, from random cells within two of one that is, if possible, empty.
    /// A word that is longer than a random other one is spared: long ones seldom find another place.
    fn ruin(&mut self) {
        let (size, words) = (self.layout.board.size, self.layout.words);
        let [width, height] = [size.width, size.height].map(u32::from);
        let mut cell = 0;
        for _ in 0..16 {
            cell = self.stream.below(width * height);
            if self.layout.board.is_free(cell as usize) {
                break;
            }
        }
        let centre = [cell % width, cell / width];
        let count = 2 + self.stream.below(3) as usize;
        let wanted = self.moved.len() + count;
        self.steps += 90;
        for _ in 0..6 * count {
            let roll = self.stream.below(25);
            let x = (centre[0] + roll % 5).saturating_sub(2).min(width - 1);
            let y = (centre[1] + roll / 5).saturating_sub(2).min(height - 1);
            for word in self.layout.board.owners((y * width + x) as usize) {
                let other = self.stream.below(words.len() as u32) as usize;
                if words.get(word).len() > words.get(other).len() {
                    continue;
                }
                self.moved.push((word, self.layout.take(word)));
                if self.moved.len() == wanted {
                    return;
                }
            }
        }
    }

    /// Takes out those of this round's words that made a fault, and tells whether that left none, at
    /// a cost that is still `allowed`.
    fn clear_new_faults(&mut self, allowed: usize) -> bool {
        while self.find_faults() {
            while let Some(StrayMatch { run, .. }) = self.strays.pop() {
                let Layout { board, spots, .. } = &self.layout;
                let is_in_run = |word| {
                    run.cells()
                        .any(|cell| board.owners(cell).any(|it| it == word))
                };
                let mut suspects = self
                    .moved
                    .iter()
                    .rev()
                    .filter(|&&(word, before)| spots[word] != before);
                let culprit = suspects
                    .find(|&&(word, _)| is_in_run(word))
                    .map(|&(word, _)| word);
                if run.cells().all(|cell| !board.is_free(cell)) {
                    let Some(word) = culprit else { return false };
                    self.take_out(word, run);
                }
            }
            if self.cost() > allowed {
                return false;
            }
        }
        true
    }

    /// Notes the lines that this round has changed, and tells whether there are any.
    fn note_changes(&mut self) -> bool {
        let mut changed = false;
        for &(word, before) in &self.moved {
            let now = self.layout.spots[word];
            if now != before {
                changed = true;
                before
                    .into_iter()
                    .for_each(|spot| self.layout.mark_line_dirty(word, spot));
                now.into_iter()
                    .for_each(|spot| self.layout.mark_dirty(word, spot));
            }
        }
        changed
    }

    fn undo(&mut self) {
        self.moved
            .retain(|&(word, before)| self.layout.spots[word] != before);
        for &(word, _) in &self.moved {
            self.layout.take(word);
        }
        for &(word, before) in &self.moved {
            if let Some(spot) = before {
                self.layout.put(word, spot);
            }
        }
    }
}
