//! Which unit of the 3BV each cell belongs to.

use alloc::vec;
use alloc::vec::Vec;

use super::bbbv::zeros_and_lone_numbers;
use crate::{Board, Pos, View};

/// The things that take one click each: the openings, and the numbers that touch none.
pub(super) struct Units<'a> {
    board: &'a Board,
    /// In reading order. A zero has its opening's unit; a mine, and a number beside a zero, none.
    of_cell: Vec<Option<u32>>,
    pub count: u32,
}

impl<'a> Units<'a> {
    pub fn new(board: &'a Board) -> Self {
        let (width, height) = (board.width(), board.height());
        let (zeros, lone) = zeros_and_lone_numbers(&board.mines);
        let mut of_cell = vec![None; usize::from(width) * usize::from(height)];
        let (mut count, mut stack) = (0, Vec::new());
        for first in zeros.iter().chain(lone.iter()) {
            if of_cell[zeros.index_of(first)].is_some() {
                continue;
            }
            of_cell[zeros.index_of(first)] = Some(count);
            stack.push(first);
            while let Some(pos) = stack.pop() {
                for near in zeros.around(pos).cells(pos) {
                    if of_cell[zeros.index_of(near)].replace(count).is_none() {
                        stack.push(near);
                    }
                }
            }
            count += 1;
        }
        Self {
            board,
            of_cell,
            count,
        }
    }

    pub fn at(&self, pos: Pos) -> Option<u32> {
        self.of_cell[self.board.mines.index_of(pos)]
    }

    /// The units whose cells are all open in a view of this board.
    pub fn solved(&self, view: &View) -> u32 {
        let mut is_unsolved = vec![false; self.count as usize];
        for (cell, unit) in view.rows().flatten().zip(&self.of_cell) {
            if let Some(unit) = unit.filter(|_| !cell.is_open()) {
                is_unsolved[unit as usize] = true;
            }
        }
        is_unsolved.iter().map(|&it| u32::from(!it)).sum()
    }
}
