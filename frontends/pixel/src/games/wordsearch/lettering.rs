//! Text in any script: in the window's own font where that has the letters, and else as outlines from
//! the fonts for print, which are shaped.

use std::cell::RefCell;
use std::collections::HashMap;
use std::path::Path;

use parlour_files::parse_bytes;
use parlour_text::{Typeface, Weight};
use tiny_skia::Transform;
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
            let line = self.typeface.shape(text, Weight::Regular);
            (self.typeface.outline(&line), line.width())
        });
        outline.clone()
    }
}
