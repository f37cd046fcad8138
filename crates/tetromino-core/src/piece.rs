//! The seven pieces and their shapes.

use core::fmt::{self, Write};

/// A tetromino, named for the letter that it looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Piece {
    /// Four in a line.
    I,
    /// A square.
    O,
    /// Three in a line, and one on the middle.
    T,
    /// Three in a line, and one on the right end.
    L,
    /// Three in a line, and one on the left end.
    J,
    /// Two on two, with the upper ones to the right.
    S,
    /// Two on two, with the upper ones to the left.
    Z,
}

/// The way a piece is turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Facing {
    /// As it spawns.
    North,
    /// One turn clockwise.
    East,
    /// Upside down.
    South,
    /// One turn anticlockwise.
    West,
}

/// A letter that names no piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("{0:?} is not a piece; the pieces are I, O, T, L, J, S and Z")]
pub struct PieceError(char);

impl Piece {
    /// All seven.
    pub const ALL: [Self; 7] = [
        Self::I,
        Self::O,
        Self::T,
        Self::L,
        Self::J,
        Self::S,
        Self::Z,
    ];

    /// Its capital letter.
    pub const fn letter(self) -> char {
        b"IOTLJSZ"[self as usize] as char
    }

    /// Its cells as `(x, y)` about its centre, with y upwards.
    #[inline(always)]
    pub const fn cells(self, facing: Facing) -> [(i8, i8); 4] {
        self.shape(facing).cells
    }

    #[inline(always)]
    pub(crate) const fn shape(self, facing: Facing) -> &'static Shape {
        &SHAPES[self as usize][facing as usize]
    }

    /// How many facings differ in outline. The outlines then repeat.
    #[inline(always)]
    pub(crate) const fn outlines(self) -> usize {
        match self {
            Self::O => 1,
            Self::I | Self::S | Self::Z => 2,
            Self::T | Self::L | Self::J => 4,
        }
    }
}

/// Reads a letter of either case.
impl TryFrom<char> for Piece {
    type Error = PieceError;

    fn try_from(letter: char) -> Result<Self, PieceError> {
        let named = |piece: &Self| piece.letter() == letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(named).ok_or(PieceError(letter))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_char(self.letter())
    }
}

impl Facing {
    /// All four, clockwise.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    #[inline(always)]
    pub(crate) const fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }
}

/// A piece in one facing. Its *corner* is the bottom left of the rectangle that just holds it.
#[derive(Clone, Copy)]
pub(crate) struct Shape {
    /// Bit `16 * y + x` for each cell, counted from the corner.
    pub mask: u64,
    pub cells: [(i8, i8); 4],
    /// The corner, counted from the centre.
    pub left: i32,
    pub bottom: i32,
    pub width: i32,
    pub height: i32,
}

const SHAPES: [[Shape; 4]; 7] = [
    Shape::facings([(-1, 0), (0, 0), (1, 0), (2, 0)]),
    Shape::facings([(0, 0), (1, 0), (0, 1), (1, 1)]),
    Shape::facings([(-1, 0), (0, 0), (1, 0), (0, 1)]),
    Shape::facings([(-1, 0), (0, 0), (1, 0), (1, 1)]),
    Shape::facings([(-1, 0), (0, 0), (1, 0), (-1, 1)]),
    Shape::facings([(-1, 0), (0, 0), (0, 1), (1, 1)]),
    Shape::facings([(0, 0), (1, 0), (0, 1), (-1, 1)]),
];

impl Shape {
    /// A cell, counted from the corner.
    #[inline]
    pub const fn offset(&self, cell: usize) -> (i32, i32) {
        let (x, y) = self.cells[cell];
        (x as i32 - self.left, y as i32 - self.bottom)
    }

    const fn facings(cells: [(i8, i8); 4]) -> [Self; 4] {
        let north = Self::new(cells);
        let east = north.turned();
        [north, east, east.turned(), east.turned().turned()]
    }

    const fn turned(self) -> Self {
        let [a, b, c, d] = self.cells;
        Self::new([(a.1, -a.0), (b.1, -b.0), (c.1, -c.0), (d.1, -d.0)])
    }

    const fn new(cells: [(i8, i8); 4]) -> Self {
        // Drawn in a grid of 8 by 8 with the centre at (2, 2), then moved to the corner.
        let (mut drawn, mut columns, mut rows) = (0_u128, 0_u8, 0_u8);
        let mut index = 0;
        while index < 4 {
            let (x, y) = (cells[index].0 + 2, cells[index].1 + 2);
            drawn |= 1 << (16 * y + x);
            columns |= 1 << x;
            rows |= 1 << y;
            index += 1;
        }
        let (left, bottom) = (columns.trailing_zeros(), rows.trailing_zeros());
        Self {
            mask: (drawn >> (16 * bottom + left)) as u64,
            cells,
            left: left as i32 - 2,
            bottom: bottom as i32 - 2,
            width: columns.count_ones() as i32,
            height: rows.count_ones() as i32,
        }
    }
}
