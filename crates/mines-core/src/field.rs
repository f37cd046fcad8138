//! The grid of cells that the player sees, and the status that follows from it.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::{Cell, Pos, Status};

/// One cell's part in a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Change {
    pub pos: Pos,
    pub from: Cell,
    pub to: Cell,
}

impl Change {
    pub fn reversed(self) -> Self {
        Self {
            pos: self.pos,
            from: self.to,
            to: self.from,
        }
    }
}

/// The cells in reading order, with running counts so that no question needs a scan.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    cells: Vec<Cell>,
    open: u32,
    flags: u32,
    exploded: u32,
}

impl Field {
    /// A field with every cell hidden. The size is that of a checked config.
    pub fn new(width: u16, height: u16, mines: u32) -> Self {
        Self {
            width,
            height,
            mines,
            cells: vec![Cell::Hidden; usize::from(width) * usize::from(height)],
            open: 0,
            flags: 0,
            exploded: 0,
        }
    }

    pub fn get(&self, pos: Pos) -> Option<Cell> {
        pos.is_within(self.width, self.height).then(|| self.at(pos))
    }

    /// The cell at `pos`, which is on the board.
    pub fn at(&self, pos: Pos) -> Cell {
        self.cells[self.index(pos)]
    }

    /// Makes the cell at `pos`, which is on the board, show `to`.
    pub fn set(&mut self, pos: Pos, to: Cell) -> Change {
        let index = self.index(pos);
        let from = core::mem::replace(&mut self.cells[index], to);
        if let Some(count) = self.count_of(from) {
            *count -= 1;
        }
        if let Some(count) = self.count_of(to) {
            *count += 1;
        }
        Change { pos, from, to }
    }

    pub fn positions(&self) -> impl Iterator<Item = Pos> + use<> {
        let width = self.width;
        (0..self.height).flat_map(move |y| (0..width).map(move |x| Pos::new(x, y)))
    }

    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.positions().zip(self.cells.iter().copied())
    }

    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.cells.chunks(self.width.into())
    }

    pub fn text_rows(&self) -> Vec<String> {
        let text = |row: &[Cell]| row.iter().map(|cell| cell.symbol()).collect();
        self.rows().map(text).collect()
    }

    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = Pos> + use<> {
        pos.neighbours(self.width, self.height)
    }

    /// How many of the cells around `pos` pass `test`.
    pub fn count_around(&self, pos: Pos, test: impl Fn(Cell) -> bool) -> u8 {
        self.neighbours(pos)
            .map(|near| u8::from(test(self.at(near))))
            .sum()
    }

    pub fn flags(&self) -> u32 {
        self.flags
    }

    pub fn is_started(&self) -> bool {
        self.open + self.exploded > 0
    }

    pub fn status(&self) -> Status {
        if self.exploded > 0 {
            Status::Lost
        } else if (self.open + self.mines) as usize == self.cells.len() {
            Status::Won
        } else {
            Status::Playing
        }
    }

    fn index(&self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    fn count_of(&mut self, cell: Cell) -> Option<&mut u32> {
        match cell {
            Cell::Open(_) => Some(&mut self.open),
            Cell::Flag | Cell::WrongFlag => Some(&mut self.flags),
            Cell::Exploded => Some(&mut self.exploded),
            Cell::Hidden | Cell::Question | Cell::Mine => None,
        }
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Field")
            .field("mines", &self.mines)
            .field("rows", &self.text_rows())
            .finish()
    }
}
