//! Points and rectangles, in layout units: a pixel each at the window's first size.

/// A place on the screen, from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// Rightwards.
    pub x: f32,
    /// Downwards.
    pub y: f32,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }
}

/// An upright rectangle. Layout is done by cutting strips off one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The width.
    pub w: f32,
    /// The height.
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
        Self::new(
            self.x + (self.w - w) / 2.0,
            self.y + (self.h - h) / 2.0,
            w,
            h,
        )
    }

    /// The largest centred rectangle in the proportions `w` to `h`.
    pub fn fit(self, w: f32, h: f32) -> Self {
        let scale = (self.w / w).min(self.h / h);
        self.centred(w * scale, h * scale)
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
