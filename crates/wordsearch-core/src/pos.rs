//! Places in a grid.

use core::fmt;

use crate::{Direction, Pos};

/// The size of a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Size {
    /// The number of columns.
    pub width: u16,
    /// The number of rows.
    pub height: u16,
}

/// The cells from one to another, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Span {
    /// The first cell.
    pub start: Pos,
    /// The last cell.
    pub end: Pos,
}

impl Direction {
    /// The cell `steps` this way from `pos`, unless that is past the range of a `u16`.
    pub(crate) fn walk(self, pos: Pos, steps: i32) -> Option<Pos> {
        let (right, down) = self.step();
        let x = (i32::from(pos.x) + right * steps).try_into().ok()?;
        let y = (i32::from(pos.y) + down * steps).try_into().ok()?;
        Some(Pos { x, y })
    }
}

impl Size {
    /// `width` columns by `height` rows.
    pub const fn new(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    pub(crate) fn area(self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The place of a cell in reading order, unless it is outside.
    pub(crate) fn index(self, pos: Pos) -> Option<usize> {
        (pos.x < self.width && pos.y < self.height)
            .then(|| usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x))
    }

    /// Puts the indexes of cells in the order of a reader who goes from right to left.
    pub(crate) fn sort_leftward(self, cells: &mut [usize]) {
        let width = usize::from(self.width);
        cells.sort_unstable_by_key(|&cell| (cell / width, core::cmp::Reverse(cell)));
    }

    /// Every cell, in reading order.
    pub(crate) fn positions(self) -> impl Iterator<Item = Pos> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Pos { x, y }))
    }
}

impl Span {
    /// From `start` to `end`.
    pub const fn new(start: Pos, end: Pos) -> Self {
        Self { start, end }
    }

    /// The same cells from the other end.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::new(self.end, self.start)
    }

    /// The way that it runs. A single cell has none, and nor has a crooked span.
    pub fn direction(self) -> Option<Direction> {
        let (right, down) = self.offset();
        let straight = right == 0 || down == 0 || right.abs() == down.abs();
        Direction::toward(right, down).filter(|_| straight)
    }

    /// The cells from the start to the end. A crooked span has none.
    pub fn cells(self) -> impl Iterator<Item = Pos> {
        let direction = self.direction().unwrap_or(Direction::Right);
        (0..self.len() as i32).filter_map(move |steps| direction.walk(self.start, steps))
    }

    /// The number of cells, or 0 if it is crooked.
    pub(crate) fn len(self) -> usize {
        let (right, down) = self.offset();
        match self.direction() {
            Some(_) => right.abs().max(down.abs()) as usize + 1,
            None => usize::from(self.start == self.end),
        }
    }

    /// Whether both have the same cells.
    pub(crate) fn coincides(self, other: Self) -> bool {
        self == other || self == other.reversed()
    }

    fn offset(self) -> (i32, i32) {
        (
            i32::from(self.end.x) - i32::from(self.start.x),
            i32::from(self.end.y) - i32::from(self.start.y),
        )
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}
