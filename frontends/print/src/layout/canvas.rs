//! One page as it is drawn.

use std::sync::Arc;

use parlour_text::{Line, Weight, reads_rtl};
use tiny_skia::{PathBuilder, Point};
use wordsearch_core::Language;

use super::paragraph::Paragraph;
use super::{BLACK, LEADING, Typesetter};
use crate::Label;
use crate::page::{Mark, Page, Text};
use crate::style::Sizes;

/// The part of a page that is still to be filled, in points from its top left.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub width: f32,
    pub top: f32,
    pub bottom: f32,
}

impl Area {
    pub fn height(self) -> f32 {
        self.bottom - self.top
    }
}

/// Which part of a line is put at its `x`.
#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// How text looks.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub weight: Weight,
    pub grey: f32,
}

impl Pen {
    pub fn regular(size: f32) -> Self {
        Self {
            size,
            weight: Weight::Regular,
            grey: BLACK,
        }
    }

    pub fn bold(size: f32) -> Self {
        Self {
            weight: Weight::Bold,
            ..Self::regular(size)
        }
    }

    pub fn grey(self, grey: f32) -> Self {
        Self { grey, ..self }
    }
}

/// An `x` runs from the side of the area at which reading starts, and a `y` down from the page's top.
pub struct Canvas<'a> {
    pub setter: &'a Typesetter<'a>,
    /// That of the labels.
    pub language: &'a Language,
    pub is_rtl: bool,
    pub sizes: Sizes,
    pub area: Area,
    pub marks: Page,
}

impl<'a> Canvas<'a> {
    pub fn new(setter: &'a Typesetter, language: &'a Language, area: Area) -> Self {
        Self {
            setter,
            language,
            is_rtl: language.is_right_to_left(),
            sizes: setter.style.sizes(),
            area,
            marks: Page::new(),
        }
    }

    pub fn label(&self, label: Label) -> &'a str {
        self.setter.style.labels.get(label, self.language)
    }

    /// Shapes text in its own direction, or in the page's if it has none.
    pub fn shape(&self, text: &str, weight: Weight) -> Arc<Line> {
        (self.setter).shape(text, weight, reads_rtl(text).unwrap_or(self.is_rtl))
    }

    fn point(&self, (x, y): (f32, f32)) -> Point {
        let x = if self.is_rtl { self.area.width - x } else { x };
        Point::from_xy(self.area.left + x, y)
    }

    /// Puts a line on the baseline `y`, and gives its width.
    pub fn put(&mut self, line: Arc<Line>, at: (f32, f32), align: Align, pen: Pen) -> f32 {
        let anchor = match (align, self.is_rtl) {
            (Align::Middle, _) => 0.5,
            (Align::Start, false) | (Align::End, true) => 0.0,
            (Align::Start, true) | (Align::End, false) => 1.0,
        };
        let (Point { x, y: baseline }, Pen { size, grey, .. }) = (self.point(at), pen);
        let width = line.width() * size;
        if !line.text().is_empty() {
            self.marks.push(Mark::Text(Text {
                line,
                x,
                baseline,
                anchor,
                size,
                grey,
            }));
        }
        width
    }

    /// Shapes text and [puts](Self::put) it.
    pub fn write(&mut self, text: &str, at: (f32, f32), align: Align, pen: Pen) -> f32 {
        self.put(self.shape(text, pen.weight), at, align, pen)
    }

    /// The same, but smaller if it would be wider than `room`.
    pub fn write_within(
        &mut self,
        room: f32,
        text: &str,
        at: (f32, f32),
        align: Align,
        pen: Pen,
    ) -> f32 {
        let line = self.shape(text, pen.weight);
        let size = pen.size.min(room / line.width());
        self.put(line, at, align, Pen { size, ..pen })
    }

    /// Text as lines of about one length, which fit the area.
    pub fn wrap(&self, text: &str, pen: Pen) -> Vec<Arc<Line>> {
        let room = self.area.width / pen.size;
        let paragraph = Paragraph::new(self, text, pen.weight, room);
        let count = |room| paragraph.breaks(room, room).len();
        let lines = count(room);
        let narrower = (0..10).map(|step| room * (1.0 - 0.05 * step as f32));
        let even = narrower
            .take_while(|&it| lines > 1 && count(it) == lines)
            .last();
        let room = even.unwrap_or(room);
        paragraph.lines(self, room, room)
    }

    /// Centres lines at the top of the area, and takes their room from it.
    pub fn centre(&mut self, lines: Vec<Arc<Line>>, pen: Pen) {
        for line in lines {
            let at = (self.area.width / 2.0, self.area.top + pen.size);
            self.put(line, at, Align::Middle, pen);
            self.area.top += LEADING * pen.size;
        }
    }

    /// Wraps text and [centres](Self::centre) it.
    pub fn paragraph(&mut self, text: &str, pen: Pen) {
        self.centre(self.wrap(text, pen), pen);
    }

    /// A straight line with round ends.
    pub fn rule(&mut self, from: (f32, f32), to: (f32, f32), width: f32, grey: f32) {
        let (mut path, from, to) = (PathBuilder::new(), self.point(from), self.point(to));
        path.move_to(from.x, from.y);
        path.line_to(to.x, to.y);
        self.stroke(path, width, grey);
    }

    /// An upright rectangle with round corners.
    pub fn frame(
        &mut self,
        (x, y): (f32, f32),
        (w, h): (f32, f32),
        radius: f32,
        width: f32,
        grey: f32,
    ) {
        let corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h)];
        self.rounded(corners, radius, width, grey);
    }

    /// The outline of a band with round ends, about the line from one point to another.
    pub fn band(&mut self, from: (f32, f32), to: (f32, f32), radius: f32, width: f32, grey: f32) {
        let (sin, cos) = (to.1 - from.1).atan2(to.0 - from.0).sin_cos();
        let corner = |(x, y): (f32, f32), along: f32, across: f32| {
            (
                x + radius * (along * cos - across * sin),
                y + radius * (along * sin + across * cos),
            )
        };
        let corners = [
            corner(from, -1.0, -1.0),
            corner(to, 1.0, -1.0),
            corner(to, 1.0, 1.0),
            corner(from, -1.0, 1.0),
        ];
        self.rounded(corners, radius, width, grey);
    }

    fn rounded(&mut self, corners: [(f32, f32); 4], radius: f32, width: f32, grey: f32) {
        /// How far from the corner, in radii, a quarter circle's control points lie.
        const CONTROL: f32 = 0.4477;
        let (corners, mut path) = (corners.map(|it| self.point(it)), PathBuilder::new());
        for (at, &corner) in corners.iter().enumerate() {
            let toward = |(other, radii): (usize, f32)| {
                let mut step = corners[(at + other) % 4] - corner;
                step.set_length(radii * radius);
                corner + step
            };
            let [start, a, b, end] = [(3, 1.0), (3, CONTROL), (1, CONTROL), (1, 1.0)].map(toward);
            match at {
                0 => path.move_to(start.x, start.y),
                _ => path.line_to(start.x, start.y),
            }
            path.cubic_to(a.x, a.y, b.x, b.y, end.x, end.y);
        }
        path.close();
        self.stroke(path, width, grey);
    }

    fn stroke(&mut self, path: PathBuilder, width: f32, grey: f32) {
        (self.marks).extend(path.finish().map(|path| Mark::Stroke { path, width, grey }));
    }
}
