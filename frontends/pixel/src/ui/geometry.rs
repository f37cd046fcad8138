//! Points and rectangles, in layout units: a pixel each at the window's first size.

/// A place on the screen, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "these are the usual names")]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The rectangle of this size that has the point as its middle.
    pub fn surround(self, w: f32, h: f32) -> Rect {
        Rect::new(self.x - w / 2.0, self.y - h / 2.0, w, h)
    }

    /// The point `radius` away, at this share of a clockwise turn from straight up.
    pub fn around(self, turn: f32, radius: f32) -> Self {
        let (sin, cos) = (std::f32::consts::TAU * turn).sin_cos();
        Self::new(self.x + radius * sin, self.y - radius * cos)
    }
}

/// An upright rectangle. Layout is done by cutting strips off one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs, reason = "these are the usual names")]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    /// A rectangle from its top left corner and size. A negative size becomes zero.
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        let (w, h) = (w.max(0.0), h.max(0.0));
        Self { x, y, w, h }
    }

    /// The right edge.
    pub fn right(self) -> f32 {
        self.x + self.w
    }

    /// The bottom edge.
    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    /// The point at these fractions of the width and height: handy for drawing pictures.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + self.w * across, self.y + self.h * down)
    }

    /// The middle.
    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    /// Whether `point` is inside. The right and bottom edges are outside.
    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `by` on every side, or larger if it is negative.
    pub fn inset(self, by: f32) -> Self {
        self.centred(self.w - 2.0 * by, self.h - 2.0 * by)
    }

    /// Moved right and down.
    pub fn shifted(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down, self.w, self.h)
    }

    /// A rectangle of another size with the same middle.
    pub fn centred(self, w: f32, h: f32) -> Self {
        self.centre().surround(w, h)
    }

    /// The largest centred rectangle in the proportions `w` to `h`.
    pub fn fit(self, w: f32, h: f32) -> Self {
        let scale = (self.w / w).min(self.h / h);
        self.centred(w * scale, h * scale)
    }

    /// The cell in a column and row of a grid of squares that starts at the top left corner.
    pub fn square(self, column: usize, row: usize, side: f32) -> Self {
        Self::new(self.x, self.y, side, side).shifted(column as f32 * side, row as f32 * side)
    }

    /// Removes a strip from the top, and returns it.
    pub fn cut_top(&mut self, h: f32) -> Self {
        let strip = Self::new(self.x, self.y, self.w, h.min(self.h));
        self.y += strip.h;
        self.h -= strip.h;
        strip
    }

    /// Removes a strip from the bottom, and returns it.
    pub fn cut_bottom(&mut self, h: f32) -> Self {
        let h = h.min(self.h);
        self.h -= h;
        Self::new(self.x, self.bottom(), self.w, h)
    }

    /// Removes a strip from the left, and returns it.
    pub fn cut_left(&mut self, w: f32) -> Self {
        let strip = Self::new(self.x, self.y, w.min(self.w), self.h);
        self.x += strip.w;
        self.w -= strip.w;
        strip
    }

    /// Removes a strip from the right, and returns it.
    pub fn cut_right(&mut self, w: f32) -> Self {
        let w = w.min(self.w);
        self.w -= w;
        Self::new(self.right(), self.y, w, self.h)
    }
}
