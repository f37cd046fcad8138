//! Places on a grid.

use core::fmt;

/// A cell's place, counted from 0 at the top left. It is saved as `[x, y]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "(u16, u16)", into = "(u16, u16)")
)]
pub struct Pos {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Pos {
    /// The cell in column `x` of row `y`.
    #[inline]
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// Whether a grid of this size has this cell.
    #[inline]
    pub fn is_within(self, width: u16, height: u16) -> bool {
        self.x < width && self.y < height
    }

    /// The cells that touch this one on a grid of this size, row by row.
    #[inline]
    pub fn neighbours(self, width: u16, height: u16) -> impl Iterator<Item = Self> {
        let span = |at: u16, end: u16| at.saturating_sub(1)..at.saturating_add(2).min(end);
        span(self.y, height)
            .flat_map(move |y| span(self.x, width).map(move |x| Self { x, y }))
            .filter(move |&pos| pos != self)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.x, self.y)
    }
}

impl From<(u16, u16)> for Pos {
    fn from((x, y): (u16, u16)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (u16, u16) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}
