//! Ruin and repair: tear out the words around an empty cell, and put them and the left-over ones back
//! where they cross most. The result stays if its cost (cells filled, and letters still out) is not
//! much higher than before, and if it spells nothing by accident.

use super::{HASTY_ROUNDS, Layout, MOST_CROSSINGS, Packer, Row};
use crate::watch::Accident;

/// The most left-over words that a round tries. Near the end, one a round does best.
const TRIES: usize = 4;
/// A round ends early if its remaining words could not save it with this many crossings each.
const LIKELY_CROSSINGS: usize = 2;

// The costs.
const CELL: usize = 16;
const LETTER_OUT: usize = 20;
const DIAGONAL_LACKING: usize = 64;
/// Each further rise of this much in the cost is half as likely to be allowed. The search
/// cools through these, and then starts warm again.
const RISES: [usize; 6] = [13, 12, 11, 10, 9, 8];
const ROUNDS_AT_A_RISE: u64 = 40_000;

impl<R: Row> Packer<'_, R> {
    /// What the search lowers.
    fn cost(&self) -> usize {
        let lacking = self.quota.saturating_sub(self.layout.diagonals);
        self.packing_cost() + DIAGONAL_LACKING * lacking
    }

    fn packing_cost(&self) -> usize {
        let layout = &self.layout;
        let letters_out = layout.words.letters().len() - layout.placed_letters;
        CELL * layout.filled + LETTER_OUT * letters_out
    }

    /// As much as placing a word is likely to lower the cost of the packing.
    fn hope(&self, word: usize) -> usize {
        (LETTER_OUT - CELL) * self.layout.words.get(word).len() + CELL * LIKELY_CROSSINGS
    }

    pub(super) fn ruin_and_repair(&mut self, round: u64) {
        let hasty = round < HASTY_ROUNDS;
        let rise = RISES[(round / ROUNDS_AT_A_RISE) as usize % RISES.len()];
        let allowed = self.cost() + rise * self.stream.next_u32().trailing_zeros() as usize;
        self.moved.clear();
        let left = self.left_over.len();
        let tries = TRIES.min(if hasty { left } else { left.div_ceil(2) });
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
        let mut hope: usize = self.moved.iter().map(|&(word, _)| self.hope(word)).sum();
        for at in 0..self.moved.len() {
            if self.packing_cost() > allowed + hope {
                break;
            }
            let word = self.moved[at].0;
            hope -= self.hope(word);
            if let Some(spot) = self.find_spot(word, crossings, 1) {
                self.layout.put(word, spot);
            }
        }
        if self.cost() <= allowed && (!self.note_changes() || hasty || self.mend(allowed)) {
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
    /// A word that is longer than a random rival is spared: long ones seldom find another place.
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
                let rival = self.stream.below(words.len() as u32) as usize;
                if words.get(word).len() > words.get(rival).len() {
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
    fn mend(&mut self, allowed: usize) -> bool {
        while self.find_faults() {
            while let Some(Accident { run, .. }) = self.accidents.pop() {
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
                    .for_each(|spot| self.layout.touch_line(word, spot));
                now.into_iter()
                    .for_each(|spot| self.layout.touch(word, spot));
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
