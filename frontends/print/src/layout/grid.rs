//! The grid of letters, with or without its answers.

use std::collections::HashMap;
use std::sync::Arc;

use parlour_text::{Line, Weight};
use wordsearch_core::{Pos, Puzzle};

use super::BLACK;
use super::canvas::{Align, Canvas, Pen};

/// In points: beyond this, a puzzle of three short words looks like a poster.
pub const LARGEST_CELL: f32 = 76.0;
/// The room between the letters' cells and the frame, on both sides together, in cells.
const PADDING: f32 = 0.4;
/// The most of its cell's width that a letter takes.
const WIDEST_LETTER: f32 = 0.94;
/// The most type that a cell holds, as a share of its side, before rows are hard to tell apart.
const DENSEST: f32 = 0.85;

/// A puzzle's letters, shaped.
pub struct Letters<'a> {
    puzzle: &'a Puzzle,
    lines: HashMap<&'a str, Arc<Line>>,
    /// The usual height of a letter's ink, and that of its middle, in ems. Scripts differ in both.
    height: f32,
    middle: f32,
}

impl<'a> Letters<'a> {
    pub fn new(canvas: &Canvas, puzzle: &'a Puzzle) -> Self {
        let (grid, setter, mut lines) = (puzzle.grid(), canvas.setter, HashMap::new());
        for (_, letter) in grid.letters() {
            lines
                .entry(letter)
                .or_insert_with(|| match setter.style.lower_case {
                    true => canvas.shape(&grid.lower_case(letter), Weight::Regular),
                    false => canvas.shape(letter, Weight::Regular),
                });
        }
        let inks: Vec<_> = lines.values().map(|line| setter.ink(line)).collect();
        let median = |measure: fn(&(f32, f32)) -> f32| {
            let mut all: Vec<_> = inks.iter().map(measure).collect();
            all.sort_by(f32::total_cmp);
            all[all.len() / 2]
        };
        Self {
            puzzle,
            lines,
            height: median(|(top, bottom)| top - bottom),
            middle: median(|(top, bottom)| (top + bottom) / 2.0),
        }
    }

    /// The width and the height in cells, with the frame.
    pub fn extent(&self) -> (f32, f32) {
        let grid = self.puzzle.grid();
        (
            f32::from(grid.width()) + PADDING,
            f32::from(grid.height()) + PADDING,
        )
    }

    /// The largest cell with which the grid fits this room.
    pub fn cell_within(&self, width: f32, height: f32) -> f32 {
        let (columns, rows) = self.extent();
        (width / columns).min(height / rows)
    }

    /// The room that a row of `count` cells takes.
    pub fn length(count: u16, cell: f32) -> f32 {
        (f32::from(count) + PADDING) * cell
    }

    /// How many cells of this size fit along `length`.
    pub fn cells_along(length: f32, cell: f32) -> u16 {
        (length / cell - PADDING) as u16
    }

    /// The smallest cell in which every letter can have this size.
    pub fn cell_for(&self, size: f32) -> f32 {
        let widest = self
            .lines
            .values()
            .map(|line| line.width())
            .fold(0.0, f32::max);
        size * (widest / WIDEST_LETTER).max(1.0 / DENSEST)
    }

    /// Draws the grid at the top of the area, and takes its room. Letters have at least `least`
    /// points, where the cell allows.
    pub fn draw(&self, canvas: &mut Canvas, cell: f32, least: f32, is_key: bool) {
        let (puzzle, grid, (columns, rows)) = (self.puzzle, self.puzzle.grid(), self.extent());
        let (start, top) = ((canvas.area.width - columns * cell) / 2.0, canvas.area.top);
        canvas.area.top += rows * cell;
        if grid.rows().flatten().all(|letter| !letter.is_empty()) {
            let (size, width) = ((columns * cell, rows * cell), (cell / 20.0).clamp(0.7, 1.6));
            canvas.frame((start, top), size, (0.35 * cell).min(12.0), width, BLACK);
        }
        // Column 0 is on the left in every language.
        let is_rtl = canvas.is_rtl;
        let centre = |pos: Pos| {
            let column = if is_rtl {
                grid.width() - 1 - pos.x
            } else {
                pos.x
            };
            let offset = |cells: u16| cell * (f32::from(cells) + 0.5 + PADDING / 2.0);
            (start + offset(column), top + offset(pos.y))
        };

        let index = |pos: Pos| usize::from(pos.y) * usize::from(grid.width()) + usize::from(pos.x);
        let mut is_black = vec![!is_key; usize::from(grid.width()) * usize::from(grid.height())];
        if is_key {
            let spans = || {
                puzzle
                    .words()
                    .iter()
                    .chain(puzzle.secret_words())
                    .map(|it| it.span)
            };
            let marked = spans()
                .flat_map(|span| span.cells())
                .chain(puzzle.message_cells());
            marked.for_each(|pos| is_black[index(pos)] = true);
            // The outlines lie over all the shading, so that words that cross stay apart.
            let (radius, width) = (0.36 * cell, (cell / 32.0).max(0.35));
            for span in spans() {
                canvas.rule(centre(span.start), centre(span.end), 2.0 * radius, 0.9);
            }
            for span in spans() {
                canvas.band(centre(span.start), centre(span.end), radius, width, 0.3);
            }
        }

        let share = (0.44 / self.height).clamp(0.6, 0.72);
        // In a key, letters keep inside their bands.
        let (share, widest) = if is_key {
            (0.92 * share, 0.74)
        } else {
            (share, WIDEST_LETTER)
        };
        let size = (share * cell).max(least.min(DENSEST * cell + 0.01));
        for (pos, letter) in grid.letters() {
            let line = self.lines[letter].clone();
            let pen = Pen::regular(size.min((widest * cell + 0.01) / line.width()));
            let grey = if is_black[index(pos)] { BLACK } else { 0.55 };
            let (x, y) = centre(pos);
            canvas.put(
                line,
                (x, y + size * self.middle),
                Align::Middle,
                pen.grey(grey),
            );
        }
    }
}
