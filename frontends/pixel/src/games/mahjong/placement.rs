//! Where each tile is drawn.

use mahjong_core::{Layout, Slot, TileView};

use crate::ui::{Point, Rect};

/// A face's height, and a tile's thickness, in face widths.
pub(super) const HEIGHT: f32 = 1.28;
pub(super) const THICKNESS: f32 = 0.13;
/// How far the tallest stack may lean, in face widths, so that it never hides a neighbour.
const MOST_LEAN: f32 = 0.6;
/// The widest that a face is drawn on the table.
const WIDEST: f32 = 84.0;
const SMALL: f32 = 30.0;

/// A layout fitted to a rectangle. Higher layers shift up and to the left.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// The rectangle, and what the full layout takes up.
    pub(super) room: Rect,
    pub(super) bounds: Rect,
    origin: Point,
    width: f32,
    /// The shift from one layer to the next, in face widths.
    rise: f32,
}

impl Placement {
    /// How `layout` lies on the table of a screen that has `area`.
    pub fn on_screen(area: Rect, layout: &Layout) -> Self {
        Self::fit(area.inset(12.0), layout.slots())
    }

    pub(super) fn fit(room: Rect, slots: &[Slot]) -> Self {
        let highest = slots.iter().map(|slot| slot.z).max().unwrap_or(0);
        let rise = THICKNESS.min(MOST_LEAN / f32::from(highest.max(1)));
        let corners = || slots.iter().map(|&slot| corner(slot, rise));
        let span = |along: fn(Point) -> f32, size: f32| {
            let low = corners().map(along).fold(f32::MAX, f32::min);
            let high = corners().map(along).fold(f32::MIN, f32::max);
            (low, high - low + size + THICKNESS)
        };
        let ((left, across), (top, down)) = (span(|it| it.x, 1.0), span(|it| it.y, HEIGHT));
        let width = (room.w / across).min(room.h / down).min(WIDEST);
        let all = room.centred(across * width, down * width);
        Self {
            room,
            bounds: all,
            origin: Point::new(all.x - left * width, all.y - top * width),
            width,
            rise,
        }
    }

    /// How many times larger the tiles may be drawn.
    pub(super) fn most_zoom(&self) -> f32 {
        WIDEST / self.width
    }

    /// Whether the faces are hard to read.
    pub(super) fn is_small(&self) -> bool {
        self.width < SMALL
    }

    /// The same layout, scaled and shifted to take up `bounds`.
    pub(super) fn moved_to(self, bounds: Rect) -> Self {
        let scale = bounds.w / self.bounds.w;
        let (x, y) = (self.origin.x - self.bounds.x, self.origin.y - self.bounds.y);
        Self {
            bounds,
            origin: Point::new(bounds.x + x * scale, bounds.y + y * scale),
            width: self.width * scale,
            ..self
        }
    }

    /// The face of the tile in `slot`.
    pub fn face(&self, slot: Slot) -> Rect {
        let (origin, width, at) = (self.origin, self.width, corner(slot, self.rise));
        let face = Rect::new(at.x * width, at.y * width, width, HEIGHT * width);
        face.shifted(origin.x, origin.y)
    }

    /// The foremost of `tiles` whose face or sides are at `point`.
    pub(super) fn tile_at(&self, tiles: &[TileView], point: Point) -> Option<u16> {
        let thickness = THICKNESS * self.width;
        let is_hit = |tile: &&TileView| {
            let face = self.face(tile.slot);
            face.contains(point) || face.shifted(thickness, thickness).contains(point)
        };
        tiles.iter().rfind(is_hit).map(|tile| tile.id)
    }
}

/// The top left corner of a face, in face widths.
fn corner(slot: Slot, rise: f32) -> Point {
    let lift = rise * f32::from(slot.z);
    let (x, y) = (f32::from(slot.x) / 2.0, f32::from(slot.y) / 2.0);
    Point::new(x - lift, y * HEIGHT - lift)
}
