//! The choices that hold for every page.

use crate::Labels;

/// How pages look.
#[derive(Clone, Debug, Default)]
pub struct Style {
    /// The size of a worksheet, or a book's trim size.
    pub paper: Paper,
    /// Whether the list has at least 18 pt, and the grid at least 20 pt.
    pub large_print: bool,
    /// Whether the grid is in small letters.
    pub lower_case: bool,
    /// The fixed words.
    pub labels: Labels,
}

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 148 by 210 mm.
    A5,
    /// 8.5 by 11 inches.
    Letter,
    /// 6 by 9 inches.
    Trade,
}

impl Paper {
    /// The width and the height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::A5 => (419.528, 595.276),
            Self::Letter => (612.0, 792.0),
            Self::Trade => (432.0, 648.0),
        }
    }
}

/// Sizes of type, in points.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    pub title: f32,
    /// Instructions, and the name line.
    pub note: f32,
    pub footer: f32,
    /// The least that the list may have.
    pub list: f32,
    /// The least that the grid may have, if it shares its page with the whole list.
    pub grid: f32,
}

impl Style {
    pub(crate) fn sizes(&self) -> Sizes {
        let is_small = matches!(self.paper, Paper::A5 | Paper::Trade);
        let (title, note, footer, list, grid) = match (self.large_print, is_small) {
            (false, false) => (26.0, 12.0, 9.5, 9.0, 9.0),
            (false, true) => (19.0, 10.0, 8.5, 8.0, 8.0),
            (true, false) => (28.0, 18.0, 14.0, 18.0, 20.0),
            (true, true) => (22.0, 16.0, 12.0, 18.0, 20.0),
        };
        Sizes {
            title,
            note,
            footer,
            list,
            grid,
        }
    }
}
