//! Font fallback and itemisation: text is cut into runs of one direction, script and font.

use std::ops::Range;

use tiny_skia_path::{Path, PathBuilder, Transform};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Font, FontError, Line};

/// The index of the caller's font. The embedded ones are at their [`Weight`].
const OWN: usize = 2;

/// The embedded fonts, for Latin, Greek and Cyrillic, and perhaps the caller's, which comes first.
#[derive(Clone)]
pub struct Typeface {
    fonts: Vec<Font>,
}

/// How heavy text is. The caller's font has one weight only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weight {
    /// For most text.
    Regular,
    /// For titles.
    Bold,
}

impl Typeface {
    /// DejaVu Sans alone.
    pub fn embedded() -> Self {
        let regular = Font::embedded(include_bytes!("../fonts/DejaVuSans.ttf"));
        let bold = Font::embedded(include_bytes!("../fonts/DejaVuSans-Bold.ttf"));
        let fonts = vec![regular, bold];
        Self { fonts }
    }

    /// This font, or the first of this collection, with DejaVu Sans for what it lacks.
    ///
    /// # Errors
    /// If it is no font, or has only pictures for glyphs.
    pub fn with_font(file: Vec<u8>) -> Result<Self, FontError> {
        let mut typeface = Self::embedded();
        typeface.fonts.push(Font::new(file)?);
        Ok(typeface)
    }

    /// The regular font, the bold one, and the caller's if there is one.
    pub fn fonts(&self) -> &[Font] {
        &self.fonts
    }

    /// The caller's font.
    pub fn own_font(&self) -> Option<&Font> {
        self.fonts.get(OWN)
    }

    /// Sets `text` on one line, joined and ordered as its scripts require.
    pub fn shape(&self, text: &str, weight: Weight) -> Line {
        let text: String = text
            .nfc()
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let mut line = Line::new(&text, weight);
        if text.is_empty() {
            return line;
        }
        let (levels, spans) = ParagraphBidiInfo::new(&text, None).visual_runs(0..text.len());
        for span in spans {
            let is_rtl = levels[span.start].is_rtl();
            let text = &text[span];
            let mut runs = self.itemise(text, weight);
            if is_rtl {
                runs.reverse();
            }
            for (range, font) in runs {
                line.append(&text[range], (font, &self.fonts[font]), is_rtl);
            }
        }
        line
    }

    /// The outline of a whole line, with y downward from the baseline. A blank line has none.
    pub fn outline(&self, line: &Line) -> Option<Path> {
        let glyphs = line.glyphs().iter().filter_map(|glyph| {
            let place = Transform::from_translate(glyph.x, -glyph.y);
            self.fonts[glyph.font].outline(glyph.id)?.transform(place)
        });
        let mut path = PathBuilder::new();
        glyphs.for_each(|glyph| path.push_path(&glyph));
        path.finish()
    }

    /// Cuts text where its script or its font must change. Gives each run with its font's index.
    fn itemise(&self, text: &str, weight: Weight) -> Vec<(Range<usize>, usize)> {
        let mut runs: Vec<(Range<usize>, usize)> = Vec::new();
        let mut current = None;
        for (at, letter) in text.grapheme_indices(true) {
            let font = self.font_for(letter, weight);
            let mut scripts = letter.chars().map(|c| c.script());
            let script = scripts.find(|it| !matches!(it, Script::Common | Script::Inherited));
            let same_script = script.is_none() || current.is_none() || script == current;
            match runs.last_mut() {
                Some((range, last)) if *last == font && same_script => {
                    range.end = at + letter.len();
                }
                _ => runs.push((at..at + letter.len(), font)),
            }
            current = script.or(current);
        }
        runs
    }

    /// The index of the caller's font, unless only the embedded one has all of this grapheme.
    fn font_for(&self, letter: &str, weight: Weight) -> usize {
        let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}');
        let has_all = |font: &Font| {
            let mut characters = letter.chars();
            characters.all(|c| is_joiner(c) || font.glyph(c).is_some())
        };
        let embedded = weight as usize;
        match self.own_font() {
            Some(own) if has_all(own) || !has_all(&self.fonts[embedded]) => OWN,
            _ => embedded,
        }
    }
}
