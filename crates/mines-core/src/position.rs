//! What analysis reads: the open numbers, the flags and the mine total.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use crate::bits::Bits;
use crate::{Cell, Pos, View};

/// The open numbers, the flags and the mine total of some game, to [analyze](Self::analyze) or to
/// get a [hint](Self::hint) for.
///
/// It comes from a [`View`], or from the text of a `.mine` file (by [`FromStr`](core::str::FromStr);
/// [`Display`](fmt::Display) writes one). Unlike a view, it may contradict itself.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) mines: u32,
    pub(crate) open: Bits,
    pub(crate) flags: Bits,
    /// In reading order, and 0 where a cell is not open.
    numbers: Vec<u8>,
}

impl Position {
    /// A position with every cell hidden. The size has been checked.
    pub(crate) fn hidden(width: u16, height: u16, mines: u32) -> Self {
        Self {
            mines,
            open: Bits::empty(width, height),
            flags: Bits::empty(width, height),
            numbers: vec![0; usize::from(width) * usize::from(height)],
        }
    }

    /// Columns.
    pub fn width(&self) -> u16 {
        self.open.width()
    }

    /// Rows.
    pub fn height(&self) -> u16 {
        self.open.height()
    }

    /// The number of mines on the board.
    pub fn mine_count(&self) -> u32 {
        self.mines
    }

    /// [`Cell::Open`], [`Cell::Flag`] or [`Cell::Hidden`], or `None` off the board.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        pos.is_within(self.width(), self.height()).then(|| {
            if self.open.contains(pos) {
                Cell::Open(self.number(pos))
            } else if self.flags.contains(pos) {
                Cell::Flag
            } else {
                Cell::Hidden
            }
        })
    }

    /// Shows `cell` on a cell that was hidden.
    #[inline]
    pub(crate) fn show(&mut self, pos: Pos, cell: Cell) {
        match cell {
            Cell::Open(number) => {
                self.open.insert(pos);
                self.numbers[self.open.index_of(pos)] = number;
            }
            Cell::Flag | Cell::WrongFlag => self.flags.insert(pos),
            _ => {}
        }
    }

    #[inline]
    pub(crate) fn number(&self, pos: Pos) -> u8 {
        self.numbers[self.open.index_of(pos)]
    }

    /// An open cell that shows more than 0 and yet touches no hidden cell.
    pub(crate) fn unmet_number(&self, hidden: &Bits) -> Option<Pos> {
        let mut apart = self.open.clone();
        apart.fill_with(|index| !hidden.spread(index));
        apart.iter().find(|&pos| self.number(pos) > 0)
    }
}

/// The mines that a lost game shows count as hidden cells.
impl From<&View> for Position {
    fn from(view: &View) -> Self {
        let mut position = Self::hidden(view.width(), view.height(), view.mine_count());
        for (y, row) in (0..).zip(view.rows()) {
            for (x, &cell) in (0..).zip(row) {
                position.show(Pos::new(x, y), cell);
            }
        }
        position
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
