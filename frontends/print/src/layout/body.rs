//! Shares the rest of a page between the grid and the list, so that together they fill it.

use std::fmt;

use wordsearch_core::Size;

use super::canvas::{Area, Canvas};
use super::grid::{LARGEST_CELL, Letters};
use super::list::{Columns, List};
use crate::Sheet;
use crate::page::Page;

/// In points.
const LARGEST_LIST: f32 = 24.0;
/// The list's type grows to this share of a cell at the grid's expense, and to the second for free.
const LIST_SHARES: (f32, f32) = (0.48, 0.6);
/// Clues take far more room than words, so they get less at the grid's expense.
const CLUE_SHARE: f32 = 0.37;
/// In points, between the grid and the list.
const GAP: f32 = 12.0;

/// A puzzle that does not fit one page in the least sizes of type. It tells what would.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub struct Overflow {
    /// The puzzle's grid.
    pub grid: Size,
    /// The length of its list.
    pub words: usize,
    /// The largest grid that fits beside the whole list, if that has cells enough for the words.
    pub largest_grid: Option<Size>,
    /// The most of the words that would fit, and a grid for them.
    pub fewer_words: Option<(usize, Size)>,
    /// The least sizes of the grid and of the list, in points.
    least: (u16, u16),
}

impl fmt::Display for Overflow {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            grid,
            words,
            least: (letters, list),
            ..
        } = self;
        write!(
            f,
            "the page has no room for a {grid} grid at {letters} pt and a list of {words} at {list} pt; "
        )?;
        match (self.largest_grid, self.fewer_words) {
            (Some(size), _) => write!(f, "a grid of up to {size} would fit"),
            (None, Some((most, size))) => {
                write!(f, "a list of {most} would fit, with a {size} grid")
            }
            (None, None) => f.write_str("it needs shorter words or clues"),
        }
    }
}

pub struct Body<'a> {
    sheet: &'a Sheet<'a>,
    letters: Letters<'a>,
    list: List,
}

impl<'a> Body<'a> {
    pub fn new(canvas: &Canvas, sheet: &'a Sheet, has_blanks: bool) -> Self {
        let (letters, list) = (
            Letters::new(canvas, sheet.puzzle),
            List::new(canvas, sheet, has_blanks),
        );
        Self {
            sheet,
            letters,
            list,
        }
    }

    /// Fills the area.
    pub fn draw(&self, canvas: &mut Canvas) -> Result<(), Overflow> {
        let (cell, columns) = self.fit(canvas).ok_or_else(|| self.overflow(canvas))?;
        let (height, size) = (columns.height(), columns.size());
        let parts = columns.fill(0, height);
        let rows = parts.iter().map(|part| part.len()).max().unwrap_or(1) as f32;
        let spare = canvas.area.height() - self.letters.extent().1 * cell - GAP - height;
        let air = (0.7 * spare / rows).min(0.75 * size);
        let spare = spare - air * (rows - 1.0);
        canvas.area.top += 0.25 * spare;
        self.letters.draw(canvas, cell, canvas.sizes.grid, false);
        canvas.area.top += GAP + 0.4 * spare;
        self.list.draw(canvas, &columns, &parts, air);
        Ok(())
    }

    /// The side of a cell, and the list in the largest type that leaves the grid its due.
    fn fit(&self, canvas: &Canvas) -> Option<(f32, Columns)> {
        let (area, least) = (canvas.area, canvas.sizes.list);
        let full = self
            .letters
            .cell_within(area.width, area.height())
            .min(LARGEST_CELL);
        let least_cell = self.letters.cell_for(canvas.sizes.grid);
        let largest = (LIST_SHARES.1 * full).min(LARGEST_LIST).max(least + 2.0);
        let share = if self.list.has_clues() {
            CLUE_SHARE
        } else {
            LIST_SHARES.0
        };
        (0..=(largest - least) as u16).rev().find_map(|step| {
            let size = least + f32::from(step);
            let columns = self.list.columns(area.width, size, true)?;
            let left = area.height() - GAP - columns.height();
            let cell = self.letters.cell_within(area.width, left).min(full);
            let due = if step == 0 {
                0.0
            } else {
                full.min(size / share)
            };
            (cell >= due.max(least_cell)).then_some((cell, columns))
        })
    }

    fn overflow(&self, canvas: &Canvas) -> Overflow {
        let (area, sizes, puzzle) = (canvas.area, canvas.sizes, self.sheet.puzzle);
        let (cell, room) = (self.letters.cell_for(sizes.grid), area.height() - GAP);
        let widest = Letters::cells_along(area.width, cell);
        // Whether a grid holds the first words, if their letters may come to `percent` of its cells.
        let holds = |size: Size, words: usize, percent: usize| {
            let lengths = puzzle.words()[..words]
                .iter()
                .map(|it| it.span.cells().count());
            let (width, height) = (usize::from(size.width), usize::from(size.height));
            lengths.clone().all(|length| length <= width.max(height))
                && 100 * lengths.sum::<usize>() <= percent * width * height
        };
        let columns = |is_whole| self.list.columns(area.width, sizes.list, is_whole);
        let largest_grid = columns(true)
            .map(|it| Size::new(widest, Letters::cells_along(room - it.height(), cell)))
            .filter(|&size| holds(size, self.list.len(), 100));
        let fewer_words = columns(false).and_then(|columns| {
            let squares = (1..=widest).rev().filter_map(|side| {
                let (size, left) = (Size::new(side, side), room - Letters::length(side, cell));
                let listed = columns.fill(0, left).pop()?.end;
                Some(((1..=listed).rfind(|&words| holds(size, words, 80))?, size))
            });
            squares.max_by_key(|&(words, _)| words)
        });
        Overflow {
            grid: Size::new(puzzle.grid().width(), puzzle.grid().height()),
            words: self.list.len(),
            largest_grid,
            fewer_words,
            least: (sizes.grid as u16, sizes.list as u16),
        }
    }

    /// Gives the grid all that it can use of the area, and lets the list run on over pages with the
    /// area `later`. Gives all the pages.
    pub fn run_on(&self, mut canvas: Canvas, later: Area) -> Result<Vec<Page>, Overflow> {
        let columns = self.list.columns(later.width, canvas.sizes.list, false);
        let columns = columns.ok_or_else(|| self.overflow(&canvas))?;
        let cell = self
            .letters
            .cell_within(canvas.area.width, canvas.area.height());
        if cell < 1.0 {
            return Err(self.overflow(&canvas));
        }
        self.letters.draw(
            &mut canvas,
            cell.min(LARGEST_CELL),
            0.7 * cell.min(12.0),
            false,
        );
        canvas.area.top += GAP;
        let (mut pages, mut next) = (Vec::new(), 0);
        while next < self.list.len() {
            let parts = columns.fill(next, canvas.area.height().min(columns.height_from(next)));
            match parts.last() {
                Some(last) => next = last.end,
                None if pages.is_empty() => {}
                None => return Err(self.overflow(&canvas)),
            }
            self.list.draw(&mut canvas, &columns, &parts, 0.0);
            pages.push(std::mem::take(&mut canvas.marks));
            canvas.area = later;
        }
        Ok(pages)
    }
}
