//! The cells that a perfect clear has yet to fill.

use core::fmt;

use crate::plane::Plane;
use crate::{Board, Piece, Placement};

type Cells = Plane<1, 10>;

pub(super) const ROWS: u8 = Cells::ROWS as u8;

#[derive(Clone, Copy)]
pub(super) struct Field {
    empty: Cells,
    rows: i32,
}

impl Field {
    pub fn new(board: &Board, rows: u8) -> Self {
        let all = Cells::columns(board.width().into()) & Cells::rows(rows.into());
        Self {
            empty: all - Cells::filled(board),
            rows: rows.into(),
        }
    }

    pub fn cells(self) -> u8 {
        self.empty.count() as u8
    }

    pub fn pieces(self) -> usize {
        usize::from(self.cells() / 4)
    }

    #[inline]
    pub fn rows(self) -> i32 {
        self.rows
    }

    /// Whether the piece fits anywhere, which is quicker to learn than where it can get to.
    #[inline]
    pub fn has_room_for(self, piece: Piece) -> bool {
        let empty = self.empty;
        let (across, upright) = (empty & empty.moved(-1, 0), empty & empty.wrapped(0, -1));
        let (row, column) = (
            across & across.wrapped(-1, 0),
            upright & upright.wrapped(0, -1),
        );
        // Each shape is found by the left or the bottom of its longest line.
        let with = |cells: Cells, right: i32, up: i32| cells & empty.moved(-right, -up);
        let places = match piece {
            Piece::I => with(row, 3, 0) | with(column, 0, 3),
            Piece::O => across & across.wrapped(0, -1),
            Piece::T => {
                with(row, 1, 1) | with(row, 1, -1) | with(column, 1, 1) | with(column, -1, 1)
            }
            Piece::L => {
                with(row, 2, 1) | with(row, 0, -1) | with(column, 1, 0) | with(column, -1, 2)
            }
            Piece::J => {
                with(row, 0, 1) | with(row, 2, -1) | with(column, -1, 0) | with(column, 1, 2)
            }
            Piece::S => (across & across.moved(-1, -1)) | (upright & upright.moved(1, -1)),
            Piece::Z => (across & across.moved(1, -1)) | (upright & upright.moved(-1, -1)),
        };
        !places.is_empty()
    }

    #[inline]
    pub fn key(self) -> [u64; 2] {
        self.empty.words().map(|[word]| word)
    }

    /// What a piece that is within the rows leaves, unless that can never be filled.
    #[inline(always)]
    pub fn after(self, at: Placement) -> Option<Self> {
        let mut field = Self {
            empty: self.empty - Cells::piece(at),
            ..self
        };
        if field.has_a_stray_part() {
            return None;
        }
        let mut full = field.empty.bare_rows() - self.empty.bare_rows();
        while let Some((_, y)) = full.lowest() {
            field = Self {
                empty: field.empty.without_row(y),
                rows: field.rows - 1,
            };
            full = full.without_row(y);
        }
        Some(field)
    }

    /// Whether two columns that no row joins have no multiple of four cells to their left. Clearing
    /// rows can join cells that are over each other, but never those.
    #[inline(always)]
    fn has_a_stray_part(self) -> bool {
        let joins = self.empty & self.empty.wrapped(1, 0);
        let mut seams = self.empty.any_row() & !joins.any_row() & !1;
        while seams != 0 {
            if (self.empty & Cells::columns(seams.trailing_zeros() as i32)).count() % 4 != 0 {
                return true;
            }
            seams &= seams - 1;
        }
        false
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} cells in {} rows", self.cells(), self.rows)
    }
}
