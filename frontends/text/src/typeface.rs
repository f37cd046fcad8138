//! Font fallback and itemisation: text is cut into runs of one direction, script and font.

use std::ops::Range;

use tiny_skia_path::{Path, PathBuilder, Transform};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use crate::{Font, FontError, Line};

/// A regular font and then a bold one, for each group of scripts.
static EMBEDDED: [&[u8]; 8] = [
    include_bytes!("../fonts/DejaVuSans.ttf"),
    include_bytes!("../fonts/DejaVuSans-Bold.ttf"),
    include_bytes!("../fonts/NotoSansHebrew-Regular.ttf"),
    include_bytes!("../fonts/NotoSansHebrew-Bold.ttf"),
    include_bytes!("../fonts/NotoSansArabic-Regular.ttf"),
    include_bytes!("../fonts/NotoSansArabic-Bold.ttf"),
    include_bytes!("../fonts/NotoSansDevanagari-Regular.ttf"),
    include_bytes!("../fonts/NotoSansDevanagari-Bold.ttf"),
];
/// The index of the caller's font.
const OWN: usize = EMBEDDED.len();

/// The embedded fonts, for Latin, Greek, Cyrillic, Hebrew, Arabic and Devanagari, and perhaps the
/// caller's, which comes first.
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
    /// The embedded fonts alone.
    pub fn embedded() -> Self {
        let fonts = EMBEDDED.map(Font::embedded).into();
        Self { fonts }
    }

    /// This font, or the first of this collection, with the embedded ones for what it lacks.
    ///
    /// # Errors
    /// If it is no font, or has only pictures for glyphs.
    pub fn with_font(file: Vec<u8>) -> Result<Self, FontError> {
        let mut typeface = Self::embedded();
        typeface.fonts.push(Font::new(file)?);
        Ok(typeface)
    }

    /// The embedded fonts, with DejaVu Sans first, and then the caller's if there is one.
    pub fn fonts(&self) -> &[Font] {
        &self.fonts
    }

    /// The caller's font.
    pub fn own_font(&self) -> Option<&Font> {
        self.fonts.get(OWN)
    }

    /// Sets `text` on one line, joined and ordered as its scripts require.
    pub fn shape(&self, text: &str, weight: Weight) -> Line {
        self.shape_directed(text, weight, reads_rtl(text).unwrap_or(false))
    }

    /// Sets one line of a paragraph that begins at the right, or at the left. The Unicode
    /// bidirectional algorithm orders its parts.
    pub fn shape_directed(&self, text: &str, weight: Weight, is_rtl: bool) -> Line {
        let text: String = text
            .nfc()
            .map(|c| if c.is_control() { ' ' } else { c })
            .collect();
        let mut line = Line::new(&text, weight, is_rtl);
        if text.is_empty() {
            return line;
        }
        let level = if is_rtl { Level::rtl() } else { Level::ltr() };
        let (levels, spans) = ParagraphBidiInfo::new(&text, Some(level)).visual_runs(0..text.len());
        for span in spans {
            let is_rtl = levels[span.start].is_rtl();
            let mut runs = self.itemise(&text[span.clone()], weight);
            if is_rtl {
                runs.reverse();
            }
            for (range, font) in runs {
                let run = span.start + range.start..span.start + range.end;
                line.append(run, (font, &self.fonts[font]), is_rtl);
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
            let before = runs.last().map(|run| run.1).filter(|_| letter == " ");
            let font = self.font_for(letter, weight, before);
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

    /// The first font that has all of this grapheme: `preferred`, the caller's, or an embedded one.
    fn font_for(&self, letter: &str, weight: Weight, preferred: Option<usize>) -> usize {
        let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}');
        let has_all = |&font: &usize| {
            let mut characters = letter.chars();
            characters.all(|c| is_joiner(c) || self.fonts[font].glyph(c).is_some())
        };
        let (own, first) = (self.own_font().map(|_| OWN), weight as usize);
        let mut fonts = preferred
            .into_iter()
            .chain(own)
            .chain((first..OWN).step_by(2));
        fonts.find(has_all).or(own).unwrap_or(first)
    }
}

/// Whether most of the words of `text` are read from right to left; `None` if as many go each way.
///
/// The first letter would not do: a Hebrew clue may begin with "DNA".
pub fn reads_rtl(text: &str) -> Option<bool> {
    let vote = |letter| match bidi_class(letter) {
        BidiClass::L => Some(-1),
        BidiClass::R | BidiClass::AL => Some(1),
        _ => None,
    };
    let words = text.split_whitespace();
    let lead: isize = words.filter_map(|word| word.chars().find_map(vote)).sum();
    (lead != 0).then_some(lead > 0)
}
