//! The outline of a grid.

use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crate::{MAX_SIDE, Pos, Size};

/// Which cells of a grid have letters. A shape is stretched to the grid's size.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Shape {
    /// All of them.
    #[default]
    Rectangle,
    /// A circle, or an oval.
    Circle,
    /// A square on its corner.
    Diamond,
    /// A heart.
    Heart,
    /// A star with five points.
    Star,
    /// A triangle on its base.
    Triangle,
    /// Your own. With no size given, the grid has the mask's.
    Mask(Mask),
}

/// A shape of your own, parsed from rows of text: `.`, `0`, `_`, `-` or a space for a cell that is
/// left out, and `#` or any other character for one with a letter. Short rows are filled out.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mask {
    size: Size,
    inside: Vec<bool>,
}

/// Why a text is no [`Mask`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum MaskError {
    /// No cell would have a letter.
    #[error("the mask has no cell for a letter; mark those with #")]
    Empty,
    /// It has more than [`MAX_SIDE`] rows or columns.
    #[error("the mask is larger than {MAX_SIDE}x{MAX_SIDE}")]
    TooLarge,
}

/// Outlines are in thousandths of half the grid, from its centre, with y downward.
const UNIT: i64 = 1000;
/// The right half of each, from top to bottom.
const HEART: [(i64, i64); 12] = [
    (0, -600),
    (150, -880),
    (350, -1020),
    (650, -1020),
    (900, -830),
    (1030, -500),
    (1030, -230),
    (900, 100),
    (650, 430),
    (350, 750),
    (60, 1020),
    (0, 1020),
];
const STAR: [(i64, i64); 6] = [
    (0, -1200),
    (330, -400),
    (1200, -330),
    (530, 250),
    (740, 1130),
    (0, 640),
];
const TRIANGLE: [(i64, i64); 3] = [(0, -1100), (1050, 1000), (0, 1000)];

impl Shape {
    /// Whether each cell has a letter, in reading order.
    pub(crate) fn cells(&self, size: Size) -> Vec<bool> {
        match self {
            Self::Rectangle => alloc::vec![true; size.area()],
            _ => size.positions().map(|pos| self.has(size, pos)).collect(),
        }
    }

    fn has(&self, size: Size, pos: Pos) -> bool {
        let centred = |at, side| (2 * i64::from(at) + 1 - i64::from(side)) * UNIT / i64::from(side);
        let (x, y) = (
            centred(pos.x, size.width).abs(),
            centred(pos.y, size.height),
        );
        match self {
            Self::Rectangle => true,
            Self::Circle => x * x + y * y <= UNIT * UNIT,
            Self::Diamond => x + y.abs() <= UNIT,
            Self::Heart => encloses(&HEART, x, y),
            Self::Star => encloses(&STAR, x, y),
            Self::Triangle => encloses(&TRIANGLE, x, y),
            Self::Mask(mask) => {
                let scaled = |at: u16, from: u16, to: u16| (2 * at + 1) * to / (2 * from);
                let x = scaled(pos.x, size.width, mask.size.width);
                let y = scaled(pos.y, size.height, mask.size.height);
                mask.size
                    .index(Pos::new(x, y))
                    .is_some_and(|at| mask.inside[at])
            }
        }
    }
}

/// Whether a ray to the right from the point crosses the outline an odd number of times.
fn encloses(outline: &[(i64, i64)], x: i64, y: i64) -> bool {
    let crossings = outline.windows(2).filter(|edge| {
        let [(x0, y0), (x1, y1)] = [edge[0], edge[1]];
        (y0 > y) != (y1 > y) && x <= x0 + (x1 - x0) * (y - y0) / (y1 - y0)
    });
    crossings.count() % 2 == 1
}

impl Mask {
    /// Its columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }
}

impl FromStr for Mask {
    type Err = MaskError;

    fn from_str(text: &str) -> Result<Self, MaskError> {
        let rows = crate::grid::rows_of(text).ok_or(MaskError::TooLarge)?;
        let width = rows
            .iter()
            .map(|row| row.chars().count())
            .max()
            .unwrap_or(0);
        if width > MAX_SIDE.into() {
            return Err(MaskError::TooLarge);
        }
        let cells = |row: &&str| {
            let marks = row
                .chars()
                .map(|c| !c.is_whitespace() && !".0_-".contains(c));
            marks
                .chain(core::iter::repeat(false))
                .take(width)
                .collect::<Vec<_>>()
        };
        let inside: Vec<bool> = rows.iter().flat_map(cells).collect();
        let size = Size::new(width as u16, rows.len() as u16);
        let any = inside.contains(&true);
        any.then_some(Self { size, inside }).ok_or(MaskError::Empty)
    }
}

impl fmt::Display for Mask {
    /// Writes rows of `#` and `.`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.inside
            .chunks(self.size.width.into())
            .try_for_each(|row| {
                row.iter()
                    .try_for_each(|&inside| f.write_str(if inside { "#" } else { "." }))?;
                f.write_str("\n")
            })
    }
}
