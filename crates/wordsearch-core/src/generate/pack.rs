//! Finds a place for every word.
//!
//! A first pass puts in the words, longest first. If some are left over, the search goes on by ruin
//! and repair: tear out the words around an empty cell, and put them and the left-over ones back
//! where they cross most. The result stays if its cost (cells filled, and letters still out) is not
//! much higher than before, and if it spells nothing by accident.

use alloc::vec::Vec;
use core::cmp::Reverse;

use parlour_seed::Stream;

use super::layout::Layout;
use super::planes::{MOST_CROSSINGS, Row, WIDEST_MARGIN, Wish};
use super::task::Task;
use crate::board::{Run, Spot};
use crate::watch::{Accident, Watch};
use crate::{Direction, Size};

/// The rounds for which a third of the words must be diagonal, unless that is promised outright.
const SPREAD_ROUNDS: u64 = 300;
/// The rounds that do not look for faults.
const HASTY_ROUNDS: u64 = 40;
/// The most left-over words that a round tries. Near the end, one a round does best.
const TRIES: usize = 4;
/// In a full layout, this many words at faults are moved before any is left over.
const MOVES: usize = 8;
/// A round ends early if its remaining words could not save it with this many crossings each.
const LIKELY_CROSSINGS: usize = 2;

// The costs.
const CELL: usize = 16;
const LETTER_OUT: usize = 20;
const DIAGONAL_LACKING: usize = 64;
/// Each further rise of this much in the cost is half as likely to be allowed.
const RISE: usize = 13;

pub(super) struct Packer<'a, R> {
    pub layout: Layout<'a, R>,
    pub stream: Stream,
    pub steps: u64,
    /// The spots of the fullest layout so far.
    pub best: Vec<Option<Spot>>,
    task: &'a Task<'a>,
    watch: &'a Watch<'a>,
    /// The axes of the allowed directions, the diagonal ones first.
    axes: Vec<usize>,
    diagonal_axes: usize,
    /// The cells that words may fill.
    room: usize,
    /// The diagonal words that are wanted.
    quota: usize,
    left_over: Vec<usize>,
    /// The words of this round, each with the spot that it had.
    moved: Vec<(usize, Option<Spot>)>,
    accidents: Vec<Accident>,
}

impl<'a, R: Row> Packer<'a, R> {
    pub fn new(
        task: &'a Task,
        watch: &'a Watch,
        size: Size,
        shape: &[bool],
        stream: Stream,
    ) -> Self {
        let is_allowed = |&axis: &usize| task.config.directions.iter().any(|it| it.axis() == axis);
        let axes: Vec<_> = (0..4).rev().filter(is_allowed).collect();
        let cells = shape.iter().filter(|&&inside| inside).count();
        Self {
            layout: Layout::new(task, size, shape),
            stream,
            steps: 0,
            best: Vec::new(),
            task,
            watch,
            diagonal_axes: axes.partition_point(|&axis| Direction::ALL[axis].is_diagonal()),
            axes,
            room: cells.saturating_sub(task.message.len()),
            quota: 0,
            left_over: Vec::with_capacity(task.words.len()),
            moved: Vec::with_capacity(16),
            accidents: Vec::new(),
        }
    }

    /// Lays out `words` afresh, and tells whether all found a place before `steps` reached `limit`.
    pub fn pack(&mut self, words: &[usize], limit: u64) -> bool {
        self.quota = if self.diagonal_axes > 0 {
            words.len().div_ceil(3)
        } else {
            0
        };
        self.first_pass(words);
        let mut most_placed = None;
        for round in 0.. {
            if round == SPREAD_ROUNDS && !self.task.promises_diagonals {
                self.quota = 0;
            }
            // Most lists are placed in a few rounds, so at first only a full layout is read.
            if round == HASTY_ROUNDS || round < HASTY_ROUNDS && self.left_over.is_empty() {
                self.clear_faults(MOVES);
            }
            let layout = &self.layout;
            if self.left_over.is_empty()
                && layout.diagonals >= self.quota
                && layout.filled <= self.room
            {
                break;
            }
            if most_placed < Some(layout.placed) || round == HASTY_ROUNDS {
                most_placed = Some(layout.placed);
                self.best.clone_from(&layout.spots);
            }
            if self.steps >= limit {
                return false;
            }
            self.ruin_and_repair(round < HASTY_ROUNDS);
        }
        true
    }

    fn first_pass(&mut self, words: &[usize]) {
        let spelled = self.layout.words;
        for word in 0..spelled.len() {
            self.layout.take(word);
        }
        let mut order = words.to_vec();
        self.stream.shuffle(&mut order);
        order.sort_by_key(|&word| Reverse(spelled.get(word).len()));
        self.left_over.clear();
        for word in order {
            let crossings = self.crossings();
            match self.find_spot(word, crossings, WIDEST_MARGIN) {
                Some(spot) => self.layout.put(word, spot),
                None => self.left_over.push(word),
            }
        }
        self.layout.board.touch_all();
    }

    /// The crossings to seek for a word. With room to spare, more would only huddle the words.
    fn crossings(&mut self) -> usize {
        match 100 * self.layout.words.letters().len() / self.room.max(1) {
            0..55 => usize::from(self.stream.below(4) == 0),
            55..72 => usize::from(self.stream.below(4) != 0),
            72..92 => 1,
            _ => MOST_CROSSINGS,
        }
    }

    /// The shortest of the listed words that have a place.
    pub fn shortest_listed(&self) -> Option<usize> {
        let placed = (0..self.task.listed).filter(|&word| self.layout.spots[word].is_some());
        placed.min_by_key(|&word| self.layout.words.get(word).len())
    }

    /// Takes a word out for good, with any that must go with it.
    pub fn give_up(&mut self, word: usize) {
        self.layout.take(word);
        self.layout.board.touch_all();
        self.clear_faults(0);
    }

    /// Takes out a word at each fault, until there is none. The first `moves` go elsewhere if they can.
    fn clear_faults(&mut self, mut moves: usize) {
        while self.find_faults() {
            while let Some(Accident { run, .. }) = self.accidents.pop() {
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
                        self.layout.touch(word, spot);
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

    /// Gathers accidents, and words that lack their space, and tells whether there are any.
    fn find_faults(&mut self) -> bool {
        self.accidents.clear();
        let layout = &mut self.layout;
        self.steps += self
            .watch
            .read(&mut layout.board, &mut self.accidents, usize::MAX) as u64;
        if self.task.config.spaced {
            let spots = layout.spots.iter().zip(layout.words.iter());
            let runs = spots.filter_map(|(&spot, word)| layout.board.crowding(spot?, word.len()));
            self.accidents
                .extend(runs.map(|run| Accident { run, word: None }));
            self.steps += 2 * layout.spots.len() as u64;
        }
        !self.accidents.is_empty()
    }

    /// A place where a word crosses up to `crossings` others: a diagonal one if there is any, while
    /// diagonals lag behind. They are hard to fit late, so their pace meets the quota early. If words
    /// are spaced, the place is `margin` cells clear of others on its line.
    fn find_spot(&mut self, word: usize, crossings: usize, margin: usize) -> Option<Spot> {
        let layout = &mut self.layout;
        let lagging = layout.diagonals < self.quota && 2 * layout.diagonals <= layout.placed;
        let split = if lagging { self.diagonal_axes } else { 0 };
        let (first, others) = self.axes.split_at(split);
        let letters = layout.words.get(word);
        let config = self.task.config;
        let wish = Wish {
            directions: config.directions,
            crossings,
            margin: if config.spaced { margin } else { 0 },
        };
        self.steps += 12 + letters.len() as u64;
        let mut groups = [first, others].into_iter().filter(|it| !it.is_empty());
        groups.find_map(|axes| {
            let (late, early) = axes.split_at(self.stream.below(axes.len() as u32) as usize);
            let axes = early.iter().chain(late).copied();
            let (stream, steps) = (&mut self.stream, &mut self.steps);
            layout.planes.find(letters, axes, wish, stream, steps)
        })
    }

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

    fn ruin_and_repair(&mut self, hasty: bool) {
        let allowed = self.cost() + RISE * self.stream.next_u32().trailing_zeros() as usize;
        self.moved.clear();
        let left = self.left_over.len();
        let tries = TRIES.min(if hasty { left } else { left.div_ceil(4) });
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

    /// Takes out a word to break up a fault. Other words may hold its letters in place, so both
    /// lines are read again.
    fn take_out(&mut self, word: usize, fault: Run) {
        self.layout.board.touch_line(fault);
        if let Some(spot) = self.layout.take(word) {
            self.layout.touch_line(word, spot);
        }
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
