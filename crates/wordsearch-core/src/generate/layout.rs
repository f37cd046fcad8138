//! Words lying in a grid, which can be put in and taken out.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::planes::{Planes, Row};
use super::task::Task;
use crate::Size;
use crate::board::{Board, Spot};
use crate::letters::{BLANK, Spelled};

pub(super) struct Layout<'a, R> {
    pub words: &'a Spelled,
    pub board: Board,
    pub planes: Planes<R>,
    pub spots: Vec<Option<Spot>>,
    /// The number of words that have a spot, and their letters.
    pub placed: usize,
    pub placed_letters: usize,
    pub diagonals: usize,
    /// The number of cells that have a letter.
    pub filled: usize,
}

impl<'a, R: Row> Layout<'a, R> {
    pub fn new(task: &'a Task, size: Size, shape: &[bool]) -> Self {
        Self {
            words: &task.words,
            board: Board::new(size),
            planes: Planes::new(size, shape, task.alphabet.len()),
            spots: vec![None; task.words.len()],
            placed: 0,
            placed_letters: 0,
            diagonals: 0,
            filled: 0,
        }
    }

    /// Puts a word that has no spot at one where it fits.
    pub fn put(&mut self, word: usize, spot: Spot) {
        let letters = self.words.get(word);
        let run = self.board.run(spot, letters.len());
        let (backward, mut filled) = (spot.direction.is_backward(), 0);
        for (k, place) in spot.cells(run.len).enumerate() {
            let letter = letters[if backward { run.len - 1 - k } else { k }];
            let alone = self.board.is_free(run.cell(k));
            self.board.set_owner(run.cell(k), run.axis, Some(word));
            self.board.cells[run.cell(k)] = letter;
            self.planes.toggle(place, run.axis, letter, alone);
            filled += usize::from(alone);
        }
        self.filled += filled;
        self.spots[word] = Some(spot);
        self.placed += 1;
        self.placed_letters += run.len;
        self.diagonals += usize::from(self.is_diagonal(word, spot));
    }

    /// Takes a word out, and gives the spot that it had.
    pub fn take(&mut self, word: usize) -> Option<Spot> {
        let spot = self.spots[word].take()?;
        let run = self.board.run(spot, self.words.get(word).len());
        let mut emptied = 0;
        for (k, place) in spot.cells(run.len).enumerate() {
            self.board.set_owner(run.cell(k), run.axis, None);
            let alone = self.board.is_free(run.cell(k));
            let letter = &mut self.board.cells[run.cell(k)];
            self.planes.toggle(place, run.axis, *letter, alone);
            *letter = select_unpredictable(alone, BLANK, *letter);
            emptied += usize::from(alone);
        }
        self.filled -= emptied;
        self.placed -= 1;
        self.placed_letters -= run.len;
        self.diagonals -= usize::from(self.is_diagonal(word, spot));
        Some(spot)
    }

    fn is_diagonal(&self, word: usize, spot: Spot) -> bool {
        spot.direction.is_diagonal() && self.words.get(word).len() > 1
    }

    /// Notes that the lines through the cells of `word` at `spot` must be read again.
    pub fn mark_dirty(&mut self, word: usize, spot: Spot) {
        let cells = spot.cells(self.words.get(word).len());
        cells.for_each(|(x, y)| self.board.mark_dirty(x, y));
    }

    /// Notes that the line from which `word` was taken must be read again: what lay inside the word
    /// may still be spelled by those that crossed it.
    pub fn mark_line_dirty(&mut self, word: usize, spot: Spot) {
        let run = self.board.run(spot, self.words.get(word).len());
        self.board.mark_line_dirty(run);
    }

    /// Moves every word to where `spots` has it.
    pub fn restore(&mut self, spots: &[Option<Spot>]) {
        for word in 0..spots.len() {
            self.take(word);
        }
        for (word, spot) in spots.iter().enumerate() {
            spot.iter().for_each(|&spot| self.put(word, spot));
        }
    }
}
