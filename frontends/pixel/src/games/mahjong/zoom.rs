//! Which part of a large layout is in sight.

use mahjong_core::Slot;

use super::Placement;
use crate::ui::{Point, Rect};

/// How much larger each step makes the tiles.
const STEP: f32 = 1.35;

/// The default shows the whole layout.
#[derive(Clone, Copy, Default)]
pub struct Zoom {
    steps: i32,
    /// How far the layout's middle is from the room's, as shares of the layout's width and height.
    pan: Point,
}

impl Zoom {
    pub fn is_in(self) -> bool {
        self.steps > 0
    }

    /// The layout, enlarged from how it lies as a `whole`. It leaves no gap that it could fill.
    pub fn place(self, whole: Placement) -> Placement {
        let scale = STEP.powi(self.steps).min(whole.most_zoom());
        let (room, w, h) = (whole.room, whole.bounds.w * scale, whole.bounds.h * scale);
        let along = |pan: f32, length: f32, room: f32| {
            let slack = (length - room).max(0.0) / 2.0;
            (pan * length).clamp(-slack, slack)
        };
        let (right, down) = (along(self.pan.x, w, room.w), along(self.pan.y, h, room.h));
        whole.moved_to(room.centred(w, h).shifted(right, down))
    }

    /// Zooms in by so many steps, or out, and keeps what is at `anchor` there.
    pub fn step(&mut self, whole: Placement, steps: i32, anchor: Point) {
        let before = self.place(whole).bounds;
        let most = whole.most_zoom().log(STEP).ceil() as i32;
        self.steps = self.steps.saturating_add(steps).min(most).max(0);
        let share = |at: f32, start: f32, length: f32| (at - start) / length;
        let moved = self.place(whole).bounds.at(
            share(anchor.x, before.x, before.w),
            share(anchor.y, before.y, before.h),
        );
        self.shift(whole, anchor.x - moved.x, anchor.y - moved.y);
    }

    /// Moves the layout right and down on the screen.
    pub fn shift(&mut self, whole: Placement, right: f32, down: f32) {
        let bounds = self.place(whole).bounds.shifted(right, down);
        let (from, to) = (whole.room.centre(), bounds.centre());
        self.pan = Point::new((to.x - from.x) / bounds.w, (to.y - from.y) / bounds.h);
    }

    /// Brings two tiles into sight, or one that is given twice, and zooms out if it must.
    pub fn reveal(&mut self, whole: Placement, slots: [Slot; 2]) {
        let room = whole.room;
        loop {
            let [a, b] = slots.map(|slot| self.place(whole).face(slot).inset(-12.0));
            let (x, y) = (a.x.min(b.x), a.y.min(b.y));
            let both = Rect::new(x, y, (a.x - b.x).abs() + a.w, (a.y - b.y).abs() + a.h);
            if both.w <= room.w && both.h <= room.h || !self.is_in() {
                let right = (room.x - x).max(0.0) + (room.right() - both.right()).min(0.0);
                let down = (room.y - y).max(0.0) + (room.bottom() - both.bottom()).min(0.0);
                return self.shift(whole, right, down);
            }
            self.steps -= 1;
        }
    }
}
