//! Finds a place for every word: a greedy construction, and then local search.
//!
//! A first pass puts in the words, longest first. If some are left over, the search goes on in
//! rounds of ruin and recreate ([`anneal`]). A layout counts only when it has no [`faults`].

mod anneal;
mod faults;

use alloc::vec::Vec;
use core::cmp::Reverse;

use parlour_seed::Stream;

use super::budget::{Budget, Stop};
use super::layout::Layout;
use super::planes::{MOST_CROSSINGS, Query, Row, WIDEST_MARGIN};
use super::task::Task;
use crate::board::Spot;
use crate::scan::{Scanner, StrayMatch};
use crate::{Direction, Size};

/// The rounds for which a third of the words must be diagonal, unless that is promised outright.
/// Tight packings have fewer diagonals, so a list that is still not placed is let off.
const QUOTA_ROUNDS: u64 = 300;
/// The first rounds, which look for faults only in a full layout. Reading the grid is dear, and
/// most lists are placed within them.
const UNCHECKED_ROUNDS: u64 = 40;
/// In a full layout, this many words at faults are moved before any is left over. A move is cheaper
/// than a round, but can make a new fault, so there must be a limit.
const FAULT_MOVES: usize = 8;

pub(super) struct Packer<'a, R> {
    pub layout: Layout<'a, R>,
    pub stream: Stream,
    /// Steps that have not been charged to the effort yet.
    pub steps: u64,
    /// The spots of the fullest layout so far.
    pub best: Vec<Option<Spot>>,
    task: &'a Task<'a>,
    scanner: &'a Scanner<'a>,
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
    strays: Vec<StrayMatch>,
}

impl<'a, R: Row> Packer<'a, R> {
    pub fn new(
        task: &'a Task,
        scanner: &'a Scanner,
        size: Size,
        shape: &[bool],
        stream: Stream,
    ) -> Self {
        let is_allowed = |&axis: &usize| task.directions.iter().any(|it| it.axis() == axis);
        let axes: Vec<_> = (0..4).rev().filter(is_allowed).collect();
        let cells = shape.iter().filter(|&&inside| inside).count();
        Self {
            layout: Layout::new(task, size, shape),
            stream,
            steps: 0,
            best: Vec::new(),
            task,
            scanner,
            diagonal_axes: axes.partition_point(|&axis| Direction::ALL[axis].is_diagonal()),
            axes,
            room: cells.saturating_sub(task.message.len()),
            quota: 0,
            left_over: Vec::with_capacity(task.words.len()),
            moved: Vec::with_capacity(16),
            strays: Vec::new(),
        }
    }

    /// Lays out `words` afresh, until all have a place or the budget runs out.
    pub async fn pack(&mut self, words: &[usize], budget: &mut Budget) -> Result<(), Stop> {
        self.quota = if self.diagonal_axes > 0 {
            words.len().div_ceil(3)
        } else {
            0
        };
        self.first_pass(words);
        let mut most_placed = None;
        for round in 0.. {
            if round == QUOTA_ROUNDS && !self.task.promises_diagonals {
                self.quota = 0;
            }
            // Most lists are placed in a few rounds, so at first only a full layout is read.
            if round == UNCHECKED_ROUNDS || round < UNCHECKED_ROUNDS && self.left_over.is_empty() {
                self.clear_faults(FAULT_MOVES);
            }
            let layout = &self.layout;
            if self.left_over.is_empty()
                && layout.diagonals >= self.quota
                && layout.filled <= self.room
            {
                break;
            }
            if most_placed < Some(layout.placed) || round == UNCHECKED_ROUNDS {
                most_placed = Some(layout.placed);
                self.best.clone_from(&layout.spots);
            }
            budget.spend(&mut self.steps, 1).await?;
            self.ruin_and_recreate(round);
        }
        Ok(())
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
        self.layout.board.mark_all_dirty();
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
        self.layout.board.mark_all_dirty();
        self.clear_faults(0);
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
        let query = Query {
            directions: self.task.directions,
            crossings,
            margin: if config.spaced { margin } else { 0 },
        };
        self.steps += 12 + letters.len() as u64;
        let mut groups = [first, others].into_iter().filter(|it| !it.is_empty());
        groups.find_map(|axes| {
            let (late, early) = axes.split_at(self.stream.below(axes.len() as u32) as usize);
            let axes = early.iter().chain(late).copied();
            let (stream, steps) = (&mut self.stream, &mut self.steps);
            layout.planes.find(letters, axes, query, stream, steps)
        })
    }
}
