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
use super::planes::{MOST_CROSSINGS, Row};
use super::task::Task;
use crate::board::{AXES, Run, Spot};
use crate::watch::{Accident, Watch};
use crate::{Direction, Size};

/// The rounds for which a third of the words must be diagonal, unless that is promised outright.
const SPREAD_ROUNDS: u64 = 300;
/// The rounds that do not look for faults.
const HASTY_ROUNDS: u64 = 40;
/// The most left-over words that a round tries. Near the end, one a round does best.
const TRIES: usize = 4;

// The costs.
const CELL: usize = 16;
const LETTER_OUT: usize = 19;
const DIAGONAL_LACKING: usize = 64;
/// Each further rise of this much in the cost is half as likely to be allowed.
const RISE: usize = 12;

pub(super) struct Packer<'a, R> {
    pub layout: Layout<'a, R>,
    pub stream: Stream,
    pub steps: u64,
    /// The spots of the fullest layout so far.
    pub best: Vec<Option<Spot>>,
    task: &'a Task<'a>,
    watch: &'a Watch<'a>,
    /// The allowed directions, the diagonal ones first.
    directions: Vec<Direction>,
    diagonal_directions: usize,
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
        let mut directions: Vec<_> = task.config.directions.iter().collect();
        directions.sort_by_key(|direction| !direction.is_diagonal());
        let cells = shape.iter().filter(|&&inside| inside).count();
        Self {
            layout: Layout::new(task, size, shape),
            stream,
            steps: 0,
            best: Vec::new(),
            task,
            watch,
            diagonal_directions: directions.partition_point(|it| it.is_diagonal()),
            directions,
            room: cells.saturating_sub(task.message.len()),
            quota: 0,
            left_over: Vec::with_capacity(task.words.len()),
            moved: Vec::with_capacity(16),
            accidents: Vec::new(),
        }
    }

    /// Lays out `words` afresh, and tells whether all found a place before `steps` reached `limit`.
    pub fn pack(&mut self, words: &[usize], limit: u64) -> bool {
        self.quota = if self.diagonal_directions > 0 {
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
                self.clear_faults();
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
            if !self.insert(word, crossings) {
                self.left_over.push(word);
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
        self.clear_faults();
    }

    /// Takes out a word at each fault, until there is none.
    fn clear_faults(&mut self) {
        while self.find_faults() {
            while let Some(Accident { run, .. }) = self.accidents.pop() {
                if let Some(word) = self.culprit(run) {
                    self.take_out(word, run);
                    self.left_over.push(word);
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

    /// Puts a word where it crosses up to `crossings` others: diagonally if it can, while diagonals
    /// lag behind. They are hard to fit late, so their pace meets the quota early.
    fn insert(&mut self, word: usize, crossings: usize) -> bool {
        let layout = &mut self.layout;
        let lagging = layout.diagonals < self.quota && 2 * layout.diagonals <= layout.placed;
        let split = if lagging { self.diagonal_directions } else { 0 };
        let (first, others) = self.directions.split_at(split);
        let letters = layout.words.get(word);
        self.steps += 12 + letters.len() as u64;
        let spot = [first, others]
            .into_iter()
            .filter(|it| !it.is_empty())
            .find_map(|directions| {
                let (late, early) =
                    directions.split_at(self.stream.below(directions.len() as u32) as usize);
                let directions = early.iter().chain(late).copied();
                layout.planes.find(
                    letters,
                    directions,
                    crossings,
                    &mut self.stream,
                    &mut self.steps,
                )
            });
        spot.inspect(|&spot| layout.put(word, spot)).is_some()
    }

    /// What the search lowers.
    fn cost(&self) -> usize {
        let layout = &self.layout;
        let letters_out = layout.words.letters().len() - layout.placed_letters;
        let lacking = self.quota.saturating_sub(layout.diagonals);
        CELL * layout.filled + LETTER_OUT * letters_out + DIAGONAL_LACKING * lacking
    }

    fn ruin_and_repair(&mut self, hasty: bool) {
        let allowed = self.cost() + RISE * self.stream.next_u32().trailing_zeros() as usize;
        self.moved.clear();
        self.ruin();
        let left = self.left_over.len();
        let tries = TRIES.min(if hasty { left } else { left.div_ceil(4) });
        for at in 0..tries {
            let other = at + self.stream.below((self.left_over.len() - at) as u32) as usize;
            self.left_over.swap(at, other);
            self.moved.push((self.left_over[at], None));
        }
        self.stream.shuffle(&mut self.moved);
        let words = self.layout.words;
        match self.stream.below(4) {
            0 => self
                .moved
                .sort_by_key(|&(word, _)| Reverse(words.get(word).len())),
            1 | 2 => self.moved.sort_by_key(|&(_, before)| before.is_some()),
            _ => {}
        }
        let crossings = if self.stream.below(2) == 0 {
            self.crossings()
        } else {
            MOST_CROSSINGS
        };
        for at in 0..self.moved.len() {
            self.insert(self.moved[at].0, crossings);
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

    /// Tears out two to five words, from random cells within two of one that is, if possible, empty.
    fn ruin(&mut self) {
        let size = self.layout.board.size;
        let [width, height] = [size.width, size.height].map(u32::from);
        let mut centre = [0; 2];
        for _ in 0..16 {
            centre = [width, height].map(|side| self.stream.below(side));
            if self
                .layout
                .board
                .is_free((centre[1] * width + centre[0]) as usize)
            {
                break;
            }
        }
        let wanted = 2 + self.stream.below(4) as usize;
        self.steps += 40;
        for _ in 0..4 * wanted {
            let roll = self.stream.below(25);
            let x = (centre[0] + roll % 5).saturating_sub(2).min(width - 1);
            let y = (centre[1] + roll / 5).saturating_sub(2).min(height - 1);
            for axis in 0..AXES {
                if let Some(word) = self.layout.board.owner((y * width + x) as usize, axis) {
                    self.moved.push((word, self.layout.take(word)));
                    if self.moved.len() == wanted {
                        return;
                    }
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
