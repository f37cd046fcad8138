//! Greedy ZiNi: an estimate of the fewest clicks with flags and chords.
//!
//! A cell's premium is the 3BV that chording it would solve, less the clicks that takes. The best
//! is chorded while it is 0 or more, and otherwise the first unsolved unit is clicked. Ties go by
//! column, then row. Premiums wait in a heap as upper bounds, and are checked as they come out, so
//! the time is nearly in line with the cells.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::units::Units;
use crate::bits::Bits;
use crate::{Board, Pos};

struct Greedy<'a> {
    board: &'a Board,
    units: &'a Units<'a>,
    /// The safe cells that are not open, and the mines that have no flag.
    hidden: Bits,
    unflagged: Bits,
    /// A [`Pos`] is ordered by column, then row.
    premiums: BinaryHeap<(u32, Reverse<Pos>)>,
    clicks: u32,
}

pub(super) fn zini(board: &Board, units: &Units) -> u32 {
    let mut hidden = board.mines.clone();
    hidden.fill_with(|index| !board.mines.words()[index]);
    let mut greedy = Greedy {
        board,
        units,
        hidden,
        unflagged: board.mines.clone(),
        premiums: BinaryHeap::new(),
        clicks: 0,
    };
    let by_column = || (0..board.width()).flat_map(|x| (0..board.height()).map(move |y| (x, y)));
    by_column().for_each(|pos| greedy.offer(pos.into()));
    for pos in by_column().map(Pos::from) {
        greedy.chord_while_it_pays();
        if units.at(pos).is_some() {
            greedy.click(pos);
        }
    }
    greedy.clicks
}

impl Greedy<'_> {
    /// It is `None` if it is below 0.
    fn premium(&self, pos: Pos) -> Option<u32> {
        let mut gained = ArrayVec::<u32, 9>::new();
        let units = (self.hidden.around(pos).cells(pos)).filter_map(|near| self.units.at(near));
        for unit in units {
            if !gained.contains(&unit) {
                gained.push(unit);
            }
        }
        let flags = u32::from(self.unflagged.around(pos).count());
        (gained.len() as u32).checked_sub(u32::from(self.hidden.contains(pos)) + flags + 1)
    }

    /// Queues a cell whose premium may have risen.
    fn offer(&mut self, pos: Pos) {
        if !self.board.is_mine(pos)
            && self.board.adjacent_mines(pos) > 0
            && let Some(premium) = self.premium(pos)
        {
            self.premiums.push((premium, Reverse(pos)));
        }
    }

    fn chord_while_it_pays(&mut self) {
        while let Some((bound, Reverse(pos))) = self.premiums.pop() {
            if self.premium(pos) != Some(bound) {
                self.offer(pos);
                continue;
            }
            self.click(pos);
            for mine in self.unflagged.around(pos).cells(pos) {
                self.clicks += 1;
                self.unflagged.remove(mine);
                let around = mine.neighbours(self.board.width(), self.board.height());
                around.for_each(|near| self.offer(near));
            }
            self.clicks += 1;
            self.open(self.hidden.around(pos).cells(pos).collect());
        }
    }

    fn click(&mut self, pos: Pos) {
        if self.hidden.contains(pos) {
            self.clicks += 1;
            self.open(vec![pos]);
        }
    }

    fn open(&mut self, mut cells: Vec<Pos>) {
        cells.iter().for_each(|&pos| self.hidden.remove(pos));
        while let Some(pos) = cells.pop() {
            if self.board.adjacent_mines(pos) == 0 {
                let around = self.hidden.around(pos);
                self.hidden.remove_around(pos, around);
                cells.extend(around.cells(pos));
            }
            self.offer(pos);
        }
    }
}
