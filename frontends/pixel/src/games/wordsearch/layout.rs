//! Where things are on the screen.

use wordsearch_core::{Pos, Span, View};

use crate::ui::{Button, Point, Rect};

/// A grid whose cells would be smaller than this scrolls.
const SMALLEST_CELL: f32 = 18.0;
const LARGEST_CELL: f32 = 58.0;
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
    pub(super) cells: Rect,
    pub(super) cell: f32,
    /// The first cell in sight, and the columns and rows in sight.
    pub(super) first: Pos,
    pub(super) shown: (u16, u16),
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
        let (columns, rows) = (view.grid().width(), view.grid().height());
        let board = room.cut_left(room.h.min(room.w - LIST_WIDTH - GAP));
        let inner = board.inset(PADDING);
        let fitting = (inner.w / f32::from(columns)).min(inner.h / f32::from(rows));
        let cell = fitting.floor().clamp(SMALLEST_CELL, LARGEST_CELL);
        let shown = (
            columns.min((inner.w / cell) as u16),
            rows.min((inner.h / cell) as u16),
        );
        let first = Pos::new(
            scroll.x.min(columns - shown.0),
            scroll.y.min(rows - shown.1),
        );
        room.cut_left(GAP);
        let mut list = room.centred(room.w - 32.0, room.h - 16.0);
        Self {
            buttons,
            board,
            cells: board.centred(cell * f32::from(shown.0), cell * f32::from(shown.1)),
            cell,
            first,
            shown,
            panel: room,
            heading: list.cut_top(48.0),
            message: list.cut_bottom(46.0),
            list,
        }
    }

    /// The middle of a cell, which may be out of sight.
    pub fn centre(&self, pos: Pos) -> Point {
        let along = |at: u16, first: u16| (f32::from(at) - f32::from(first) + 0.5) * self.cell;
        Point::new(
            self.cells.x + along(pos.x, self.first.x),
            self.cells.y + along(pos.y, self.first.y),
        )
    }

    pub(super) fn square(&self, pos: Pos) -> Rect {
        let Point { x, y } = self.centre(pos);
        Rect::new(x, y, 0.0, 0.0).centred(self.cell, self.cell)
    }

    pub(super) fn is_in_sight(&self, pos: Pos) -> bool {
        self.cells.contains(self.centre(pos))
    }

    /// The ends of the part of a span that is in sight.
    pub(super) fn ends(&self, span: Span) -> Option<[Point; 2]> {
        let mut cells = span.cells().filter(|&pos| self.is_in_sight(pos));
        let first = cells.next()?;
        Some([first, cells.last().unwrap_or(first)].map(|pos| self.centre(pos)))
    }

    /// How many cells right and down `point` is from a cell.
    pub(super) fn offset(&self, from: Pos, point: Point) -> (i32, i32) {
        let centre = self.centre(from);
        let cells = |length: f32| (length / self.cell).round() as i32;
        (cells(point.x - centre.x), cells(point.y - centre.y))
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Pos> {
        let cells = |length: f32| (length / self.cell) as u16;
        let (right, down) = (cells(point.x - self.cells.x), cells(point.y - self.cells.y));
        self.cells
            .contains(point)
            .then(|| Pos::new(self.first.x + right, self.first.y + down))
    }

    /// The least scrolled first cell that brings `pos` into sight.
    pub(super) fn revealing(&self, pos: Pos) -> Pos {
        let along =
            |first: u16, at: u16, shown: u16| first.min(at).max((at + 1).saturating_sub(shown));
        Pos::new(
            along(self.first.x, pos.x, self.shown.0),
            along(self.first.y, pos.y, self.shown.1),
        )
    }

    /// The lines of the list that are shown at once, in its two columns.
    pub(super) fn page_length(&self) -> usize {
        2 * ((self.list.h / LINE_HEIGHT) as usize).max(1)
    }
}
