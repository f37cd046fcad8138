//! The pixel buffer, and anti-aliased shapes on it.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use super::button::Hotspots;
use super::sprite::Sprites;
use super::text::Fonts;
use super::{Colour, Palette, Point, Rect, Theme};

/// A picture being drawn. It takes layout units, and scales them to the window.
pub struct Canvas {
    pub palette: &'static Palette,
    pub(super) pixmap: Pixmap,
    pub(super) scale: f32,
    pub(super) fonts: Fonts,
    pub(super) sprites: Sprites,
    pub(crate) hotspots: Hotspots,
}

impl Canvas {
    /// The least room there ever is, in layout units. A smaller window shrinks the picture.
    pub const LEAST: (f32, f32) = (760.0, 560.0);
    /// The window's first size, in pixels. A larger window enlarges the picture.
    pub const USUAL: (u32, u32) = (1000, 680);
    pub const MAX_SIDE: u32 = 8192;

    /// A blank canvas. Each side is brought within 1 to [`Self::MAX_SIDE`] pixels.
    pub fn new(width: u32, height: u32) -> Self {
        let [width, height] = [width, height].map(|side| side.clamp(1, Self::MAX_SIDE));
        let fit = |w: f32, h: f32| (width as f32 / w).min(height as f32 / h);
        let enlarged = fit(Self::USUAL.0 as f32, Self::USUAL.1 as f32).max(1.0);
        Self {
            palette: Theme::default().palette(),
            pixmap: Pixmap::new(width, height).expect("the sides are within limits"),
            scale: fit(Self::LEAST.0, Self::LEAST.1).min(enlarged),
            fonts: Fonts::new(),
            sprites: Sprites::default(),
            hotspots: Hotspots::default(),
        }
    }

    /// The pixels, which are all opaque.
    pub fn pixmap(&self) -> &Pixmap {
        &self.pixmap
    }

    /// Pixels to a layout unit.
    pub fn scale(&self) -> f32 {
        self.scale
    }

    /// The whole canvas, in layout units.
    pub fn bounds(&self) -> Rect {
        let (width, height) = (self.pixmap.width() as f32, self.pixmap.height() as f32);
        Rect::new(0.0, 0.0, width / self.scale, height / self.scale)
    }

    pub(crate) fn clear(&mut self, theme: Theme) {
        self.palette = theme.palette();
        self.hotspots.places.clear();
        parlour_raster::clear(&mut self.pixmap, self.palette.background.0);
    }

    /// Fills a rectangle with rounded corners. Its edges move to whole pixels, to stay sharp.
    pub fn fill(&mut self, rect: Rect, radius: f32, colour: Colour) {
        let rect = self.snapped(rect);
        if radius > 0.0 {
            self.fill_path(rounded(rect, radius), colour);
        } else if let Some(rect) = tiny_skia::Rect::from_xywh(rect.x, rect.y, rect.w, rect.h) {
            let mut paint = paint(colour);
            paint.anti_alias = false;
            self.pixmap.fill_rect(rect, &paint, self.transform(), None);
        }
    }

    /// Draws a border just inside a rectangle with rounded corners.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, colour: Colour) {
        let width = self.whole(width);
        let middle = self.snapped(rect).inset(width / 2.0);
        self.stroke_path(rounded(middle, radius - width / 2.0), width, colour);
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Colour) {
        self.fill_path(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    pub fn polygon(&mut self, corners: &[Point], colour: Colour) {
        self.fill_path(through(corners), colour);
    }

    /// Draws straight lines through `points`, with round ends and joints.
    pub fn line(&mut self, points: &[Point], width: f32, colour: Colour) {
        self.stroke_path(through(points), width, colour);
    }

    /// Draws lines through points given as fractions of `rect`, with a width in the same terms.
    pub fn trace(&mut self, rect: Rect, points: &[(f32, f32)], width: f32, colour: Colour) {
        let points: Vec<Point> = points.iter().map(|&(x, y)| rect.at(x, y)).collect();
        self.line(&points, width * rect.w, colour);
    }

    /// Draws a curve from the first point to the last, pulled toward the middle one.
    pub fn curve(&mut self, [from, pull, to]: [Point; 3], width: f32, colour: Colour) {
        let mut path = PathBuilder::new();
        path.move_to(from.x, from.y);
        path.quad_to(pull.x, pull.y, to.x, to.y);
        self.stroke_path(path.finish(), width, colour);
    }

    /// Fills any shape. `None`, which a builder gives for an empty path, draws nothing.
    pub fn fill_path(&mut self, path: Option<Path>, colour: Colour) {
        if let Some(path) = path {
            let transform = self.transform();
            self.pixmap
                .fill_path(&path, &paint(colour), FillRule::Winding, transform, None);
        }
    }

    /// Draws along any path, with round ends and joints.
    pub fn stroke_path(&mut self, path: Option<Path>, width: f32, colour: Colour) {
        let stroke = Stroke {
            width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            ..Stroke::default()
        };

        if let Some(path) = path {
            self.pixmap
                .stroke_path(&path, &paint(colour), &stroke, self.transform(), None);
        }
    }

    fn transform(&self) -> Transform {
        Transform::from_scale(self.scale, self.scale)
    }

    /// `length`, rounded to a whole number of pixels, and at least one.
    pub fn whole(&self, length: f32) -> f32 {
        (length * self.scale).round().max(1.0) / self.scale
    }

    /// `rect` with its edges on whole pixels. With [`Self::whole`], it keeps a grid's gaps even.
    pub fn snapped(&self, rect: Rect) -> Rect {
        let [left, top, right, bottom] = [rect.x, rect.y, rect.right(), rect.bottom()]
            .map(|edge| (edge * self.scale).round() / self.scale);
        Rect::new(left, top, right - left, bottom - top)
    }
}

fn paint(Colour([r, g, b, a]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(r, g, b, a);
    paint
}

fn through(points: &[Point]) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut path = PathBuilder::new();
    path.move_to(first.x, first.y);
    for point in rest {
        path.line_to(point.x, point.y);
    }
    path.finish()
}

fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let (left, top, right, bottom) = (rect.x, rect.y, rect.right(), rect.bottom());
    let r = radius.min(rect.w / 2.0).min(rect.h / 2.0).max(0.0);
    // Control points this far from a corner make a cubic follow a quarter circle.
    let k = r * 0.448;
    let mut path = PathBuilder::new();
    path.move_to(left + r, top);
    path.line_to(right - r, top);
    path.cubic_to(right - k, top, right, top + k, right, top + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - k, right - k, bottom, right - r, bottom);
    path.line_to(left + r, bottom);
    path.cubic_to(left + k, bottom, left, bottom - k, left, bottom - r);
    path.line_to(left, top + r);
    path.cubic_to(left, top + k, left + k, top, left + r, top);
    path.close();
    path.finish()
}
