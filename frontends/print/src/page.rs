//! Pages as lists of marks, in points from the top left, ready for any format.

use std::sync::Arc;

use parlour_text::{Line, MissingLetter};
use tiny_skia::Path;
use wordsearch_core::Language;

use crate::Paper;

/// Some pages of a worksheet or a book, laid out.
#[derive(Debug)]
pub struct Pages {
    pub(crate) paper: Paper,
    pub(crate) title: String,
    pub(crate) language: Language,
    /// Whether they are a book's, and so face each other.
    pub(crate) is_bound: bool,
    pub(crate) body: Vec<Page>,
    /// A PDF has these after the bodies of all its puzzles.
    pub(crate) keys: Vec<Page>,
}

impl Pages {
    pub(crate) fn iter(&self) -> impl DoubleEndedIterator<Item = &Page> {
        self.body.iter().chain(&self.keys)
    }

    /// Checks that every letter has a glyph.
    ///
    /// # Errors
    /// A letter that has none.
    pub fn check(&self) -> Result<(), MissingLetter> {
        // From the end, so that the error quotes a word of the list and not a cell of the grid.
        let mut marks = self.iter().flatten().rev();
        marks.try_for_each(|mark| match mark {
            Mark::Text(text) => text.line.check(),
            Mark::Stroke { .. } => Ok(()),
        })
    }
}

pub(crate) type Page = Vec<Mark>;

/// Greys are from 0 for black to 1 for white.
#[derive(Debug)]
pub(crate) enum Mark {
    Text(Text),
    /// Lines and cubic curves, with round ends and joints.
    Stroke {
        path: Path,
        width: f32,
        grey: f32,
    },
}

#[derive(Debug)]
pub(crate) struct Text {
    pub line: Arc<Line>,
    pub x: f32,
    pub baseline: f32,
    /// The share of the line that lies to the left of `x`: none, half or all.
    pub anchor: f32,
    pub size: f32,
    pub grey: f32,
}

impl Text {
    pub fn left(&self) -> f32 {
        self.x - self.anchor * self.line.width() * self.size
    }
}
