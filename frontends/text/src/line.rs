//! Shaped text: glyphs, and where each goes.

use harfrust::{Buffer, Direction, Feature, ShapeOptions, ShaperFont, Tag};

use crate::{Font, Weight};

/// One line of shaped text.
#[derive(Clone, Debug)]
pub struct Line {
    text: String,
    weight: Weight,
    glyphs: Vec<Glyph>,
    width: f32,
    missing: Option<char>,
}

/// A glyph in its place on a [`Line`].
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// An index into [`Typeface::fonts`](crate::Typeface::fonts).
    pub font: usize,
    /// Its number in that font.
    pub id: u16,
    /// Rightward from the line's left end.
    pub x: f32,
    /// Upward from the baseline.
    pub y: f32,
    /// How far the glyph moves the pen, before any kerning.
    pub advance: f32,
    /// The character that it stands for, if it is that character's plain form.
    pub letter: Option<char>,
}

/// A letter that no font of the typeface has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the font has no {letter:?} (U+{:04X}), which is in \"{text}\"", u32::from(*letter))]
pub struct MissingLetter {
    letter: char,
    text: String,
}

impl Line {
    /// A line for `text` that has no glyphs yet.
    pub(crate) fn new(text: &str, weight: Weight) -> Self {
        Self {
            text: text.to_owned(),
            weight,
            glyphs: Vec::new(),
            width: 0.0,
            missing: None,
        }
    }

    /// The text in NFC, with spaces for control characters.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The weight that was asked for.
    pub fn weight(&self) -> Weight {
        self.weight
    }

    /// The glyphs from left to right.
    pub fn glyphs(&self) -> &[Glyph] {
        &self.glyphs
    }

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

    /// Shapes a run of one script, font and direction, and sets it at the right end.
    pub(crate) fn append(&mut self, run: &str, (index, font): (usize, &Font), is_rtl: bool) {
        let mut buffer = Buffer::new();
        buffer.push_str(run);
        buffer.set_direction(if is_rtl {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        buffer.guess_segment_properties();
        // A child should see each letter of the word to look for.
        let no_ligatures = [Feature::new(Tag::new(b"liga"), 0, ..)];
        let options = ShapeOptions::new().features(&no_ligatures);
        harfrust::shape(&ShaperFont::new(&font.parsed), &mut buffer, options)
            .expect("the buffer is new and has a direction");
        let ems = |units: i32| font.ems(units as f32);
        for (info, place) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let id = info.glyph_id as u16;
            let mut cluster = run[info.cluster as usize..].chars();
            let first = cluster.clone().next();
            if id == 0 {
                let lacking = cluster.find(|&c| font.glyph(c).is_none());
                self.missing = self.missing.or(lacking).or(first);
            }
            self.glyphs.push(Glyph {
                font: index,
                id,
                x: self.width + ems(place.x_offset),
                y: ems(place.y_offset),
                advance: font.advance(id),
                letter: first.filter(|&c| font.glyph(c) == Some(id)),
            });
            self.width += ems(place.x_advance);
        }
    }
}
