//! Text in any script: in the window's own font where that has the letters, and else as outlines from
//! the fonts for print, which are shaped.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use parlour_files::parse_bytes;
use parlour_print::{OutlineBuilder, Typeface, Weight};
use tiny_skia::{PathBuilder, Transform};
use wordsearch_core::View;

use crate::ui::{Align, Canvas, Colour, Rect, Style};

/// The middle of a capital above the baseline, in ems.
const MIDDLE: f32 = 0.35;

pub(super) struct Lettering {
    pub typeface: Typeface,
    /// Each text's outline and width, in ems.
    outlines: RefCell<HashMap<String, (Option<tiny_skia::Path>, f32)>>,
}

impl Lettering {
    pub fn load(font: Option<&Path>) -> Result<Self, String> {
        let read = |path| parse_bytes(path, Typeface::with_font).map_err(|error| error.to_string());
        Ok(Self {
            typeface: font.map_or(Ok(Typeface::embedded()), read)?,
            outlines: RefCell::default(),
        })
    }

    /// Checks that every letter of a game can be drawn.
    pub fn check(&self, view: &View) -> Result<(), String> {
        let words = view.words().iter().map(|word| word.text.as_str());
        let mut letters: Vec<_> = view.grid().letters().map(|(_, letter)| letter).collect();
        letters.sort_unstable();
        letters.dedup();
        let mut texts = words.chain(letters).filter(|text| !text.is_ascii());
        texts
            .try_for_each(|text| self.typeface.shape(text, Weight::Regular).check())
            .map_err(|letter| format!("{letter}; name a font that has it with --font FILE"))
    }

    pub fn width(&self, canvas: &Canvas, text: &str, size: f32) -> f32 {
        if canvas.has_letters(text) {
            canvas.text_width(text, Style::new(size, Colour::BLACK))
        } else {
            size * self.outline(text).1
        }
    }

    /// Draws one line as [`Canvas::text`] does.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        text: &str,
        rect: Rect,
        (size, colour, align): (f32, Colour, Align),
    ) {
        if canvas.has_letters(text) {
            return canvas.text(text, rect, Style::new(size, colour).align(align));
        }
        let (outline, ems) = self.outline(text);
        let size = size.min(rect.w / ems);
        let spare = if align == Align::Left {
            0.0
        } else {
            rect.w - ems * size
        };
        let (x, y) = (rect.x + spare / 2.0, rect.centre().y + MIDDLE * size);
        let place = Transform::from_row(size, 0.0, 0.0, size, x, y);
        canvas.fill_path(outline.and_then(|it| it.transform(place)), colour);
    }

    fn outline(&self, text: &str) -> (Option<tiny_skia::Path>, f32) {
        let mut outlines = self.outlines.borrow_mut();
        let outline = outlines.entry(text.to_owned()).or_insert_with(|| {
            let (line, mut pen) = (
                self.typeface.shape(text, Weight::Regular),
                Pen(PathBuilder::new()),
            );
            self.typeface.outline(&line, &mut pen);
            (pen.0.finish(), line.width())
        });
        outline.clone()
    }
}

struct Pen(PathBuilder);

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
