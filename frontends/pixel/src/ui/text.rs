//! Anti-aliased text in any script. Each line is drawn once, as a sprite.
//!
//! A line is in Inter if that has its letters, and else is shaped in the fallback typeface.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use parlour_text::{Font, Typeface, Weight};
use tiny_skia::{Path, PathBuilder, Transform};

use super::{Canvas, Colour, Point, Rect};

/// In ems: the height of a capital, and the room for accents, tails and overhangs around the line.
const CAP_HEIGHT: f32 = 0.727;
const MARGIN: f32 = 0.6;

/// How text looks. Its size is in layout units to the em.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    size: f32,
    colour: Colour,
    bold: bool,
    centred: bool,
}

impl Style {
    /// Centred text of ordinary weight.
    pub fn new(size: f32, colour: Colour) -> Self {
        let (bold, centred) = (false, true);
        Self {
            size,
            colour,
            bold,
            centred,
        }
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn left(mut self) -> Self {
        self.centred = false;
        self
    }
}

/// A letter's advance and outline, in ems.
type Glyph = Rc<(f32, Option<Path>)>;

pub(super) struct Fonts {
    /// Medium, then bold.
    faces: [Font; 2],
    /// By letter and boldness, as they have been looked up.
    glyphs: RefCell<HashMap<(char, bool), Option<Glyph>>>,
    fallback: Typeface,
    /// The widths of shaped text, in ems. Shaping is too slow to do for each frame.
    widths: RefCell<HashMap<String, f32>>,
}

impl Fonts {
    pub(super) fn new() -> Self {
        let medium = Font::embedded(include_bytes!("../../fonts/Inter-Medium.otf"));
        let bold = Font::embedded(include_bytes!("../../fonts/Inter-Bold.otf"));
        Self {
            faces: [medium, bold],
            fallback: Typeface::embedded(),
            glyphs: RefCell::default(),
            widths: RefCell::default(),
        }
    }

    fn glyph(&self, letter: char, bold: bool) -> Option<Glyph> {
        let (face, mut glyphs) = (&self.faces[usize::from(bold)], self.glyphs.borrow_mut());
        let read = |id| Rc::new((face.advance(id), face.outline(id)));
        let entry = glyphs.entry((letter, bold));
        entry
            .or_insert_with(|| face.glyph(letter).map(read))
            .clone()
    }

    fn width(&self, text: &str, bold: bool) -> f32 {
        let advances = text.chars().map(|it| Some(self.glyph(it, bold)?.0));
        advances.sum::<Option<f32>>().unwrap_or_else(|| {
            let shaped = || self.fallback.shape(text, Weight::Regular).width();
            *(self.widths.borrow_mut().entry(text.into())).or_insert_with(shaped)
        })
    }

    fn outline(&self, text: &str, bold: bool) -> Option<Path> {
        let (mut path, mut pen) = (PathBuilder::new(), 0.0);
        for glyph in text.chars().map(|letter| self.glyph(letter, bold)) {
            let Some(glyph) = glyph else {
                let line = self.fallback.shape(text, Weight::Regular);
                return self.fallback.outline(&line);
            };
            if let Some(shape) = glyph.1.clone() {
                path.push_path(&shape.transform(Transform::from_translate(pen, 0.0))?);
            }
            pen += glyph.0;
        }
        path.finish()
    }
}

impl Canvas {
    /// Sets the typeface for letters that Inter lacks.
    pub fn fall_back_on(&mut self, typeface: &Typeface) {
        self.fonts.fallback.clone_from(typeface);
    }

    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        self.fonts.width(text, style.bold) * style.size
    }

    /// Draws one line, level with the middle of `rect`. Text that is too wide shrinks to fit.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let ems = self.fonts.width(text, style.bold);
        let size = style.size.min(rect.w / ems);
        let spare = if style.centred {
            rect.w - ems * size
        } else {
            0.0
        };
        let pen = Point::new(
            self.whole(MARGIN * size),
            self.whole((MARGIN + CAP_HEIGHT) * size),
        );
        let baseline = rect.centre().y + size * CAP_HEIGHT / 2.0;
        let corner = Point::new(rect.x + spare / 2.0 - pen.x, baseline - pen.y);
        let room = (ems * size + 2.0 * pen.x, pen.y + pen.x);
        self.sprite((text, style.bold, style.colour.0), corner, room, |canvas| {
            let outline = canvas.fonts.outline(text, style.bold);
            let place = Transform::from_row(size, 0.0, 0.0, size, pen.x, pen.y);
            let place = place.post_scale(canvas.scale, canvas.scale);
            if let Some(outline) = outline {
                parlour_raster::ink(&mut canvas.pixmap, &outline, place, style.colour.0);
            }
        });
    }

    /// Breaks `text` at spaces into lines no wider than `width`, where its words allow.
    pub fn wrap(&self, text: &str, width: f32, style: Style) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines
                .last_mut()
                .map(|line| (format!("{line} {word}"), line))
            {
                Some((longer, line)) if self.text_width(&longer, style) <= width => *line = longer,
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }
}
