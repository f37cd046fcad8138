//! Where things are on the screen.

use std::ops::RangeInclusive;

use wordsearch_core::{Pos, Span, View};

use crate::ui::{Button, Point, Rect, Viewport};

const CELL_SIDES: RangeInclusive<f32> = 18.0..=58.0;
const PADDING: f32 = 10.0;
const GAP: f32 = 12.0;
const LIST_WIDTH: f32 = 280.0;
const LINE_HEIGHT: f32 = 22.0;

/// The places of the word search's parts.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub(super) buttons: Rect,
    /// The card behind the grid, and the cells in sight.
    pub(super) board: Rect,
    pub(super) grid: Viewport<Pos>,
    /// The card beside the grid, and its parts.
    pub(super) panel: Rect,
    pub(super) heading: Rect,
    pub(super) list: Rect,
    pub(super) message: Rect,
}

impl Layout {
    /// The layout of `view` in `area`, scrolled as near to `scroll` as it can be.
    pub fn new(area: Rect, view: &View, scroll: Pos) -> Self {
        let mut room = area.centred((area.w - 32.0).min(1100.0), area.h - 24.0);
        let buttons = room.cut_top(Button::HEIGHT);
        room.cut_top(GAP);
        let size = (view.grid().width(), view.grid().height());
        let board = room.cut_left(room.h.min(room.w - LIST_WIDTH - GAP));
        room.cut_left(GAP);
        let mut list = room.centred(room.w - 32.0, room.h - 16.0);
        Self {
            buttons,
            board,
            grid: Viewport::new(board.inset(PADDING), size, CELL_SIDES, scroll),
            panel: room,
            heading: list.cut_top(48.0),
            message: list.cut_bottom(46.0),
            list,
        }
    }

    /// The middle of a cell, which may be out of sight.
    pub fn centre(&self, pos: Pos) -> Point {
        self.grid.square(pos).centre()
    }

    /// The ends of the part of a span that is in sight.
    pub(super) fn ends(&self, span: Span) -> Option<[Point; 2]> {
        let mut cells = span.cells().filter(|&pos| self.grid.visible(pos).is_some());
        let first = cells.next()?;
        Some([first, cells.last().unwrap_or(first)].map(|pos| self.centre(pos)))
    }

    /// How many cells right and down `point` is from a cell.
    pub(super) fn offset(&self, from: Pos, point: Point) -> (i32, i32) {
        let centre = self.centre(from);
        let cells = |length: f32| (length / self.grid.cell).round() as i32;
        (cells(point.x - centre.x), cells(point.y - centre.y))
    }

    /// The lines of the list that are shown at once, in its two columns.
    pub(super) fn page_length(&self) -> usize {
        2 * ((self.list.h / LINE_HEIGHT) as usize).max(1)
    }
}
