//! The part of a grid of square cells that is in sight.

use std::marker::PhantomData;
use std::ops::RangeInclusive;

use super::{Canvas, Point, Rect};

/// Cells scrolled by a notch of the wheel.
const SCROLL_STEP: i32 = 3;
const BAR_WIDTH: f32 = 5.0;
const BAR_GAP: f32 = 3.0;
const SHORTEST_THUMB: f32 = 20.0;

/// A grid fitted to a rectangle. It scrolls if its cells would otherwise be too small.
///
/// `P` is the game's own type for a cell's column and row. A scroll is the top left cell in sight.
#[derive(Clone, Copy, Debug)]
pub struct Viewport<P> {
    /// The cells in sight.
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
    across: Axis,
    down: Axis,
    place: PhantomData<P>,
}

/// The columns, or the rows.
#[derive(Clone, Copy, Debug)]
struct Axis {
    first: u16,
    shown: u16,
    all: u16,
}

impl<P: Copy + From<(u16, u16)> + Into<(u16, u16)>> Viewport<P> {
    /// A grid in the middle of `room`, with the largest cells of `sides` that fit, and scrolled as
    /// near to `scroll` as it goes.
    pub fn new(
        room: Rect,
        (columns, rows): (u16, u16),
        sides: RangeInclusive<f32>,
        scroll: P,
    ) -> Self {
        let fitting = (room.w / f32::from(columns)).min(room.h / f32::from(rows));
        let cell = fitting.floor().clamp(*sides.start(), *sides.end());
        let axis = |first: u16, all: u16, length: f32| {
            let shown = ((length / cell) as u16).clamp(1, all);
            let first = first.min(all - shown);
            Axis { first, shown, all }
        };
        let (x, y) = scroll.into();
        let (across, down) = (axis(x, columns, room.w), axis(y, rows, room.h));
        Self {
            rect: room.centred(cell * f32::from(across.shown), cell * f32::from(down.shown)),
            cell,
            across,
            down,
            place: PhantomData,
        }
    }

    /// The square of a cell, which may be out of sight.
    pub fn square(&self, pos: P) -> Rect {
        let (x, y) = pos.into();
        let along = |at: u16, axis: Axis| (f32::from(at) - f32::from(axis.first)) * self.cell;
        Rect::new(self.rect.x, self.rect.y, self.cell, self.cell)
            .shifted(along(x, self.across), along(y, self.down))
    }

    /// The square of a cell, if it is in sight.
    pub fn visible(&self, pos: P) -> Option<Rect> {
        Some(self.square(pos)).filter(|square| self.rect.contains(square.centre()))
    }

    /// The cells in sight, in reading order.
    pub fn in_sight(&self) -> impl Iterator<Item = P> {
        let range = |axis: Axis| axis.first..axis.first + axis.shown;
        range(self.down).flat_map(move |y| range(self.across).map(move |x| (x, y).into()))
    }

    /// The cell at a point.
    pub fn cell_at(&self, point: Point) -> Option<P> {
        let along = |length: f32, axis: Axis| {
            axis.first + ((length / self.cell) as u16).min(axis.shown - 1)
        };
        let (x, y) = (
            along(point.x - self.rect.x, self.across),
            along(point.y - self.rect.y, self.down),
        );
        self.rect.contains(point).then(|| (x, y).into())
    }

    /// The cell that is so far right and down from `pos`, or the nearest on the grid.
    pub fn stepped(&self, pos: P, (right, down): (i32, i32)) -> P {
        let (x, y) = pos.into();
        let along = |at: u16, by: i32, axis: Axis| {
            (i32::from(at) + by).clamp(0, i32::from(axis.all) - 1) as u16
        };
        (along(x, right, self.across), along(y, down, self.down)).into()
    }

    /// The scroll after so many notches of the wheel.
    pub fn scrolled(&self, right: i32, down: i32) -> P {
        let first = (self.across.first, self.down.first).into();
        self.stepped(first, (right * SCROLL_STEP, down * SCROLL_STEP))
    }

    /// The nearest scroll that has `pos` in sight.
    pub fn revealing(&self, pos: P) -> P {
        let (x, y) = pos.into();
        let along =
            |at: u16, axis: Axis| axis.first.max((at + 1).saturating_sub(axis.shown)).min(at);
        (along(x, self.across), along(y, self.down)).into()
    }

    /// The scroll that has `pos` in the middle.
    pub fn centred_on(&self, pos: P) -> P {
        let half = |axis: Axis| -i32::from(axis.shown / 2);
        self.stepped(pos, (half(self.across), half(self.down)))
    }

    /// Draws a bar beside each side that scrolls.
    pub fn scroll_bars(&self, canvas: &mut Canvas) {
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
