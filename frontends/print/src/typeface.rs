//! Fonts, and text shaped in them.

use std::borrow::Cow;
use std::ops::Range;

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder, Tag};
use rustybuzz::{Direction, Face, Feature, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::Error;

/// The index of the caller's font. The embedded ones are at their [`Weight`].
const OWN: usize = 2;

/// The embedded fonts, for Latin, Greek and Cyrillic, and perhaps the caller's, which comes first.
#[derive(Clone)]
pub struct Typeface {
    pub(crate) fonts: Vec<Cow<'static, [u8]>>,
}

/// How heavy text is. The caller's font has one weight only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// For most text.
    Regular,
    /// For titles.
    Bold,
}

/// A letter that no font of the typeface has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the font has no {letter:?} (U+{:04X}), which is in \"{text}\"", u32::from(*letter))]
pub struct MissingLetter {
    letter: char,
    text: String,
}

/// One line of shaped text. Its lengths are in ems.
#[derive(Clone, Debug, Default)]
pub struct Line {
    pub(crate) text: String,
    pub(crate) bold: bool,
    pub(crate) glyphs: Vec<Glyph>,
    width: f32,
    missing: Option<char>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Glyph {
    pub font: usize,
    pub id: u16,
    pub x: f32,
    /// Upward from the baseline.
    pub y: f32,
    /// How far the glyph moves the pen, before any kerning.
    pub advance: f32,
    /// The character that it stands for, if it is that character's plain form.
    pub letter: Option<char>,
}

impl Line {
    /// Its width in ems.
    pub fn width(&self) -> f32 {
        self.width
    }

    /// Checks that every letter has a glyph.
    ///
    /// # Errors
    /// The first letter that has none.
    pub fn check(&self) -> Result<(), MissingLetter> {
        let missing = |letter| MissingLetter {
            letter,
            text: self.text.clone(),
        };
        self.missing.map(missing).map_or(Ok(()), Err)
    }
}

impl Typeface {
    /// DejaVu Sans alone.
    pub fn embedded() -> Self {
        let regular = include_bytes!("../fonts/DejaVuSans.ttf");
        let bold = include_bytes!("../fonts/DejaVuSans-Bold.ttf");
        let fonts = vec![regular.into(), bold.into()];
        Self { fonts }
    }

    /// This font, or the first of this collection, with DejaVu Sans for what it lacks.
    ///
    /// # Errors
    /// If it is no font, or has only pictures for glyphs.
    pub fn with_font(font: Vec<u8>) -> Result<Self, Error> {
        let face = Face::from_slice(&font, 0).ok_or(Error::Font)?;
        let tables = face.tables();
        if tables.glyf.is_none() && tables.cff.is_none() || tables.colr.is_some() {
            return Err(Error::Font);
        }
        let mut typeface = Self::embedded();
        typeface.fonts.push(font.into());
        Ok(typeface)
    }

    pub(crate) fn own_font(&self) -> Option<&[u8]> {
        self.fonts.get(OWN).map(Cow::as_ref)
    }

    pub(crate) fn face(&self, font: usize) -> Face<'_> {
        Face::from_slice(&self.fonts[font], 0).expect("each font has been parsed before")
    }

    /// Sets `text` on one line, joined and ordered as its scripts require.
    pub fn shape(&self, text: &str, weight: Weight) -> Line {
        let text: String = text
            .nfc()
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let choices = self
            .own_font()
            .map(|_| OWN)
            .into_iter()
            .chain([weight as usize]);
        let faces: Vec<_> = choices.map(|font| (font, self.face(font))).collect();
        let mut line = Line {
            bold: weight == Weight::Bold,
            ..Line::default()
        };
        if text.is_empty() {
            return line;
        }
        let (levels, runs) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
        for run in runs {
            let leftward = levels[run.start].is_rtl();
            let text = &text[run];
            let mut pieces = pieces(text, &faces);
            if leftward {
                pieces.reverse();
            }
            for (range, choice) in pieces {
                line.append(&text[range], &faces[choice], leftward);
            }
        }
        Line { text, ..line }
    }

    /// Draws the glyphs of a line in ems, with y downward from the baseline.
    pub fn outline(&self, line: &Line, pen: &mut dyn OutlineBuilder) {
        for glyph in &line.glyphs {
            let face = self.face(glyph.font);
            let scale = 1.0 / face.units_per_em() as f32;
            face.outline_glyph(GlyphId(glyph.id), &mut Placed { pen, glyph, scale });
        }
    }
}

/// Cuts text where its script or its font must change. Gives each piece with an index into `faces`.
fn pieces(text: &str, faces: &[(usize, Face)]) -> Vec<(Range<usize>, usize)> {
    let mut pieces: Vec<(Range<usize>, usize)> = Vec::new();
    let mut current = None;
    for (at, letter) in text.grapheme_indices(true) {
        let has_all = |(_, face): &(usize, Face)| {
            let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}');
            letter
                .chars()
                .all(|c| is_joiner(c) || face.glyph_index(c).is_some())
        };
        let choice = faces.iter().position(has_all).unwrap_or(0);
        let mut scripts = letter.chars().map(|c| c.script());
        let script = scripts.find(|it| !matches!(it, Script::Common | Script::Inherited));
        let same_script = script.is_none() || current.is_none() || script == current;
        match pieces.last_mut() {
            Some((range, last)) if *last == choice && same_script => range.end = at + letter.len(),
            _ => pieces.push((at..at + letter.len(), choice)),
        }
        current = script.or(current);
    }
    pieces
}

impl Line {
    fn append(&mut self, text: &str, (font, face): &(usize, Face), leftward: bool) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if leftward {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        // A child should see each letter of the word to look for.
        let no_ligatures = Feature::new(Tag::from_bytes(b"liga"), 0, ..);
        let shaped = rustybuzz::shape(face, &[no_ligatures], buffer);
        let ems = |units: i32| units as f32 / face.units_per_em() as f32;
        for (info, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let id = GlyphId(info.glyph_id as u16);
            let mut cluster = text[info.cluster as usize..].chars();
            let first = cluster.clone().next();
            if id.0 == 0 {
                let lacking = cluster.find(|&c| face.glyph_index(c).is_none());
                self.missing = self.missing.or(lacking).or(first);
            }
            self.glyphs.push(Glyph {
                font: *font,
                id: id.0,
                x: self.width + ems(place.x_offset),
                y: ems(place.y_offset),
                advance: ems(face.glyph_hor_advance(id).unwrap_or(0).into()),
                letter: first.filter(|&c| face.glyph_index(c) == Some(id)),
            });
            self.width += ems(place.x_advance);
        }
    }
}

/// Passes on a glyph's outline, scaled to ems and moved to its place.
struct Placed<'a> {
    pen: &'a mut dyn OutlineBuilder,
    glyph: &'a Glyph,
    scale: f32,
}

impl Placed<'_> {
    fn at(&self, x: f32, y: f32) -> (f32, f32) {
        (
            self.glyph.x + x * self.scale,
            -self.glyph.y - y * self.scale,
        )
    }
}

impl OutlineBuilder for Placed<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.pen.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let (x, y) = self.at(x, y);
        self.pen.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let ((x1, y1), (x, y)) = (self.at(x1, y1), self.at(x, y));
        self.pen.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let ((x1, y1), (x2, y2), (x, y)) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.pen.curve_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.pen.close();
    }
}
