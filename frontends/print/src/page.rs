//! Pages as lists of marks, in points from the top left, ready for any format.

use std::sync::Arc;

use parlour_text::Line;

/// A size of paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl Paper {
    /// The width and the height in points.
    pub(crate) fn size(self) -> (f32, f32) {
        match self {
            Self::A4 => (595.276, 841.89),
            Self::Letter => (612.0, 792.0),
        }
    }
}

/// A [`Sheet`](crate::Sheet), laid out. A long list runs on to further pages.
#[derive(Debug)]
pub struct Pages {
    pub(crate) paper: Paper,
    pub(crate) title: String,
    pub(crate) puzzle: Vec<Page>,
    pub(crate) key: Vec<Page>,
}

pub(crate) type Page = Vec<Mark>;

/// Greys are from 0 for black to 1 for white.
#[derive(Debug)]
pub(crate) enum Mark {
    Text(Text),
    /// Straight lines with round ends and joints.
    Stroke {
        points: Vec<(f32, f32)>,
        width: f32,
        grey: f32,
    },
}

#[derive(Debug)]
pub(crate) struct Text {
    pub line: Arc<Line>,
    /// The left end, or the middle if it is centred.
    pub x: f32,
    pub baseline: f32,
    pub centred: bool,
    pub size: f32,
    pub grey: f32,
}

impl Text {
    pub fn left(&self) -> f32 {
        self.x
            - if self.centred {
                self.line.width() * self.size / 2.0
            } else {
                0.0
            }
    }
}
