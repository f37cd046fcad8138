//! Where everything goes, and which cell is where.

use mines_core::Pos;

use crate::ui::{Button, Point, Rect};

/// Cells shrink to this size, and then the board scrolls.
const SMALLEST_CELL: f32 = 16.0;
const LARGEST_CELL: f32 = 48.0;
const HEAD: f32 = 62.0;
/// Between the cells and the edge of the card.
const RIM: f32 = 12.0;
/// The counters and the face need this much.
const NARROWEST: f32 = 300.0;

/// The parts of the Minesweeper screen.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub(super) buttons: Rect,
    pub(super) card: Rect,
    pub(super) head: Rect,
    pub(super) grid: Rect,
    pub(super) message: Rect,
    pub(super) help: Rect,
    pub(super) switches: Rect,
    /// The top left cell in sight.
    pub(super) first: Pos,
    /// The columns and rows in sight.
    pub(super) shown: (u16, u16),
    cell: f32,
}

impl Layout {
    /// Lays out a board in `area`, scrolled as near to the cell `first` as it goes.
    pub fn new(area: Rect, width: u16, height: u16, first: Pos) -> Self {
        let mut room = area.centred((area.w - 32.0).max(0.0), area.h - 20.0);
        let buttons = room.cut_top(Button::HEIGHT);
        let mut foot = room.cut_bottom(Button::HEIGHT);
        let switches = foot.cut_right(394.0);
        let message = room.cut_bottom(28.0);
        let room = room.shifted(0.0, 4.0).centred(room.w, room.h - 10.0);

        let (across, down) = (room.w - 2.0 * RIM, room.h - HEAD - RIM);
        let fitting = (across / f32::from(width)).min(down / f32::from(height));
        let cell = fitting.floor().clamp(SMALLEST_CELL, LARGEST_CELL);
        let shown = (
            width.min((across / cell) as u16),
            height.min((down / cell) as u16),
        );
        let (w, h) = (f32::from(shown.0) * cell, f32::from(shown.1) * cell);

        let card = room.centred(w.max(NARROWEST) + 2.0 * RIM, h + HEAD + RIM);
        let mut inside = card.centred(card.w - 2.0 * RIM, card.h);
        Self {
            buttons,
            card,
            head: inside.cut_top(HEAD),
            grid: inside.cut_top(h).centred(w, h),
            message,
            help: foot,
            switches,
            first: Pos::new(first.x.min(width - shown.0), first.y.min(height - shown.1)),
            shown,
            cell,
        }
    }

    /// The square of a cell, if it is in sight.
    pub fn square(&self, pos: Pos) -> Option<Rect> {
        let column = pos
            .x
            .checked_sub(self.first.x)
            .filter(|&x| x < self.shown.0)?;
        let row = pos
            .y
            .checked_sub(self.first.y)
            .filter(|&y| y < self.shown.1)?;
        let corner = Rect::new(self.grid.x, self.grid.y, self.cell, self.cell);
        Some(corner.shifted(f32::from(column) * self.cell, f32::from(row) * self.cell))
    }

    pub(super) fn cell_at(&self, point: Point) -> Option<Pos> {
        let index = |offset: f32, count: u16| ((offset / self.cell) as u16).min(count - 1);
        self.grid.contains(point).then(|| {
            let column = index(point.x - self.grid.x, self.shown.0);
            Pos::new(
                self.first.x + column,
                self.first.y + index(point.y - self.grid.y, self.shown.1),
            )
        })
    }

    pub(super) fn in_sight(&self) -> impl Iterator<Item = Pos> {
        let (Pos { x, y }, (columns, rows)) = (self.first, self.shown);
        (y..y + rows).flat_map(move |y| (x..x + columns).map(move |x| Pos::new(x, y)))
    }

    /// The nearest `first` that has `pos` in sight.
    pub(super) fn scrolled_to(&self, pos: Pos) -> Pos {
        let nearest =
            |first: u16, shown, at: u16| first.max((at + 1).saturating_sub(shown)).min(at);
        Pos::new(
            nearest(self.first.x, self.shown.0, pos.x),
            nearest(self.first.y, self.shown.1, pos.y),
        )
    }
}
