//! Sets puzzles out on pages, in as large a type as fits.
//!
//! `worksheet` and `book` each put together the same parts: a `heading`, the `body` of a grid and its
//! list, and a `key`. All of them draw on a `canvas`, which mirrors a right-to-left page.

mod body;
mod book;
mod canvas;
mod grid;
mod heading;
mod key;
mod list;
mod message;
mod paragraph;
mod worksheet;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

use parlour_text::{Line, Typeface, Weight};

use crate::Style;
pub use body::Overflow;
pub use book::{Book, KeysPerPage};

/// DejaVu Sans's, in ems.
const CAP_HEIGHT: f32 = 0.729;
/// From one baseline of a paragraph to the next, in ems.
const LEADING: f32 = 1.3;
const BLACK: f32 = 0.0;
/// The grey of what is not part of the puzzle.
const FAINT: f32 = 0.35;

/// Lays pages out in one style. Threads may share it.
pub struct Typesetter<'a> {
    style: &'a Style,
    typeface: &'a Typeface,
    /// By weight and direction.
    lines: [[Cache<Arc<Line>>; 2]; 2],
    inks: Cache<(f32, f32)>,
}

impl<'a> Typesetter<'a> {
    /// A typesetter that has shaped nothing yet.
    pub fn new(style: &'a Style, typeface: &'a Typeface) -> Self {
        Self {
            style,
            typeface,
            lines: Default::default(),
            inks: Cache::default(),
        }
    }

    fn shape(&self, text: &str, weight: Weight, is_rtl: bool) -> Arc<Line> {
        let shape = || Arc::new(self.typeface.shape_directed(text, weight, is_rtl));
        self.lines[weight as usize][usize::from(is_rtl)].get(text, shape)
    }

    /// The top and the bottom of a letter's ink, in ems above the baseline.
    fn ink(&self, letter: &Line) -> (f32, f32) {
        self.inks.get(letter.text(), || {
            let bounds = self.typeface.outline(letter).map(|path| path.bounds());
            bounds.map_or((CAP_HEIGHT, 0.0), |it| (-it.top(), -it.bottom()))
        })
    }
}

/// What was worked out for texts that come again and again, such as the letters of grids.
struct Cache<T>(Mutex<HashMap<String, T>>);

impl<T> Default for Cache<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T: Clone> Cache<T> {
    /// A full cache starts again, so that any number of pages takes constant memory.
    const CAPACITY: usize = 4096;

    fn get(&self, text: &str, make: impl FnOnce() -> T) -> T {
        let lock = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = lock().get(text) {
            return known.clone();
        }
        let (made, mut all) = (make(), lock());
        if all.len() >= Self::CAPACITY {
            all.clear();
        }
        all.insert(text.into(), made.clone());
        made
    }
}
