//! Shaped text: glyphs, and where each goes.

use std::ops::Range;

use crate::{Font, Weight};

/// One line of shaped text.
#[derive(Clone, Debug)]
pub struct Line {
    text: String,
    weight: Weight,
    is_rtl: bool,
    glyphs: Vec<Glyph>,
    clusters: Vec<Cluster>,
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
}

/// The least part of a [`Line`] in which glyphs and characters match: a letter with its marks, a
/// ligature or a conjunct.
#[derive(Clone, Debug)]
pub struct Cluster {
    /// Its bytes in [`Line::text`].
    pub text: Range<usize>,
    /// Its part of [`Line::glyphs`].
    pub glyphs: Range<usize>,
    /// Its left and right edges.
    pub edges: (f32, f32),
    /// Whether it is read from right to left.
    pub is_rtl: bool,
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
    pub(crate) fn new(text: &str, weight: Weight, is_rtl: bool) -> Self {
        Self {
            text: text.to_owned(),
            weight,
            is_rtl,
            glyphs: Vec::new(),
            clusters: Vec::new(),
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

    /// The clusters from left to right.
    pub fn clusters(&self) -> &[Cluster] {
        &self.clusters
    }

    /// Whether it begins at the right.
    pub fn is_rtl(&self) -> bool {
        self.is_rtl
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
    pub(crate) fn append(
        &mut self,
        run: Range<usize>,
        (index, font): (usize, &Font),
        is_rtl: bool,
    ) {
        let buffer = font.shape(&self.text[run.clone()], is_rtl);
        let (infos, mut places) = (buffer.glyph_infos(), buffer.glyph_positions().iter());
        let ems = |units: i32| font.ems(units as f32);
        let start_of = |at: usize| infos.get(at).map(|it| run.start + it.cluster as usize);
        let mut at = 0_usize;
        for cluster in infos.chunk_by(|a, b| a.cluster == b.cluster) {
            let next = if is_rtl {
                at.wrapping_sub(1)
            } else {
                at + cluster.len()
            };
            let text = run.start + cluster[0].cluster as usize..start_of(next).unwrap_or(run.end);
            at += cluster.len();
            let (first, left) = (self.glyphs.len(), self.width);
            for (info, place) in cluster.iter().zip(&mut places) {
                let id = info.glyph_id as u16;
                if id == 0 {
                    let mut letters = self.text[text.clone()].chars();
                    let lacking = letters.clone().find(|&c| font.glyph(c).is_none());
                    self.missing = self.missing.or(lacking).or(letters.next());
                }
                self.glyphs.push(Glyph {
                    font: index,
                    id,
                    x: self.width + ems(place.x_offset),
                    y: ems(place.y_offset),
                    advance: font.advance(id),
                });
                self.width += ems(place.x_advance);
            }
            self.clusters.push(Cluster {
                text,
                glyphs: first..self.glyphs.len(),
                edges: (left, self.width),
                is_rtl,
            });
        }
    }
}
