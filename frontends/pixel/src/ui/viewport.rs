//! The part of a grid of square cells that is in sight.

use std::ops::RangeInclusive;

use parlour_game::Pos;

use super::{Canvas, Point, Rect};

/// Cells scrolled by a notch of the wheel.
const SCROLL_STEP: i32 = 3;
const BAR_WIDTH: f32 = 5.0;
const BAR_GAP: f32 = 3.0;
const SHORTEST_THUMB: f32 = 20.0;

/// A grid fitted to a rectangle. It scrolls if its cells would otherwise be too small.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    /// The cells in sight.
    pub rect: Rect,
    pub cell: f32,
    across: Axis,
    down: Axis,
}

/// The columns, or the rows.
#[derive(Clone, Copy, Debug)]
struct Axis {
    first: u16,
    shown: u16,
    all: u16,
}

impl Viewport {
    /// A grid in the middle of `room`, with the largest cells of `sides` that fit, and scrolled as
    /// near as it goes to having `middle` in the middle.
    pub fn new(room: Rect, size: (u16, u16), sides: RangeInclusive<f32>, middle: Pos) -> Self {
        let (columns, rows) = size;
        let fitting = (room.w / f32::from(columns)).min(room.h / f32::from(rows));
        let cell = fitting.floor().clamp(*sides.start(), *sides.end());
        let axis = |middle: u16, all: u16, length: f32| {
            let shown = ((length / cell) as u16).clamp(1, all);
            let first = middle.saturating_sub(shown / 2).min(all - shown);
            Axis { first, shown, all }
        };
        let across = axis(middle.x, columns, room.w);
        let down = axis(middle.y, rows, room.h);
        Self {
            rect: room.centred(cell * f32::from(across.shown), cell * f32::from(down.shown)),
            cell,
            across,
            down,
        }
    }

    /// The square of a cell, which may be out of sight.
    pub fn square(&self, Pos { x, y }: Pos) -> Rect {
        let hidden = |axis: Axis| -f32::from(axis.first) * self.cell;
        let all = self.rect.shifted(hidden(self.across), hidden(self.down));
        all.square(x.into(), y.into(), self.cell)
    }

    /// The square of a cell, if it is in sight.
    pub fn visible(&self, pos: Pos) -> Option<Rect> {
        Some(self.square(pos)).filter(|square| self.rect.contains(square.centre()))
    }

    /// The cells in sight, in reading order.
    pub fn in_sight(&self) -> impl Iterator<Item = Pos> {
        let range = |axis: Axis| axis.first..axis.first + axis.shown;
        range(self.down).flat_map(move |y| range(self.across).map(move |x| Pos::new(x, y)))
    }

    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        let first = Pos::new(self.across.first, self.down.first);
        (self.rect.contains(point)).then(|| self.stepped(first, self.offset(first, point)))
    }

    /// How many cells right and down `point` is from a cell.
    pub fn offset(&self, from: Pos, point: Point) -> (i32, i32) {
        let cells = |length: f32| (length / self.cell).floor() as i32;
        let Rect { x, y, .. } = self.square(from);
        (cells(point.x - x), cells(point.y - y))
    }

    /// The cell that is so far right and down from `pos`, or the nearest on the grid.
    pub fn stepped(&self, pos: Pos, (right, down): (i32, i32)) -> Pos {
        let along =
            |at: u16, by: i32, axis: Axis| (i32::from(at) + by).clamp(0, (axis.all - 1).into());
        Pos::new(
            along(pos.x, right, self.across) as u16,
            along(pos.y, down, self.down) as u16,
        )
    }

    /// The middle cell after so many notches of the wheel.
    pub fn scrolled(&self, right: i32, down: i32) -> Pos {
        let [x, y] = [self.across, self.down].map(|axis| axis.first + axis.shown / 2);
        self.stepped(Pos::new(x, y), (right * SCROLL_STEP, down * SCROLL_STEP))
    }

    /// The middle cell after the least scroll that brings `pos` into sight.
    pub fn revealing(&self, pos: Pos) -> Pos {
        let along = |at: u16, axis: Axis| {
            axis.first.clamp((at + 1).saturating_sub(axis.shown), at) + axis.shown / 2
        };
        Pos::new(along(pos.x, self.across), along(pos.y, self.down))
    }

    fn scroll_bars(&self, canvas: &mut Canvas) {
        let rect = self.rect;
        let below = (self.across.thumb(rect.w)).map(|(offset, length)| {
            Rect::new(rect.x + offset, rect.bottom() + BAR_GAP, length, BAR_WIDTH)
        });
        let beside = (self.down.thumb(rect.h)).map(|(offset, length)| {
            Rect::new(rect.right() + BAR_GAP, rect.y + offset, BAR_WIDTH, length)
        });
        for bar in [below, beside].into_iter().flatten() {
            canvas.fill(bar, BAR_WIDTH / 2.0, canvas.palette.muted);
        }
    }
}

impl Axis {
    /// The thumb's offset and length along a track, if not all is shown.
    fn thumb(self, track: f32) -> Option<(f32, f32)> {
        let [first, shown, all] = [self.first, self.shown, self.all].map(f32::from);
        let length = (track * shown / all).max(SHORTEST_THUMB);
        (self.shown < self.all).then(|| ((track - length) * first / (all - shown), length))
    }
}

/// Where the player is on a grid.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    /// The cell that the keys act on.
    pub pos: Pos,
    /// The cell that is scrolled to the middle.
    pub middle: Pos,
    /// Whether the keyboard was used last, and so the cursor is drawn.
    pub shows: bool,
}

impl Cursor {
    /// Goes to `pos`, and scrolls it into sight.
    pub fn go(&mut self, pos: Pos, grid: &Viewport) {
        (self.pos, self.middle) = (pos, grid.revealing(pos));
    }

    pub fn step(&mut self, step: (i32, i32), grid: &Viewport) {
        self.go(grid.stepped(self.pos, step), grid);
        self.shows = true;
    }

    pub fn draw(&self, canvas: &mut Canvas, grid: &Viewport) {
        if let Some(square) = grid.visible(self.pos).filter(|_| self.shows) {
            canvas.outline(square, square.w * 0.2, 2.5, canvas.palette.text);
        }
        grid.scroll_bars(canvas);
    }
}
