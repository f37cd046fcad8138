//! Anti-aliased text in the embedded fonts. Each glyph is rasterised once and kept.

use std::collections::HashMap;

use ab_glyph::{Font, FontRef, point};

use super::{Canvas, Colour, Rect};

/// Glyphs are placed to this fraction of a pixel, and sized to it.
const STEPS: f32 = 4.0;
/// The height of a capital letter, as a share of the text size.
const CAP_HEIGHT: f32 = 0.727;
/// The cache starts again at this many glyphs, so that animated sizes cannot fill memory.
const MAX_GLYPHS: usize = 8192;

/// Where text sits in its rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Against the left edge.
    Left,
    /// In the middle.
    Centre,
    /// Against the right edge.
    Right,
}

/// How text looks.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    size: f32,
    colour: Colour,
    bold: bool,
    align: Align,
}

impl Style {
    /// Centred text of ordinary weight, `size` layout units to the em.
    pub fn new(size: f32, colour: Colour) -> Self {
        Self {
            size,
            colour,
            bold: false,
            align: Align::Centre,
        }
    }

    /// The same in bold.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// The same, placed otherwise.
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct GlyphKey {
    letter: char,
    bold: bool,
    size_steps: u32,
    offset_steps: u8,
}

/// The inked pixels of a glyph: x and y from the pen, and how much of each is covered.
type Ink = Vec<(i16, i16, u8)>;

pub(super) struct Fonts {
    /// Medium, then bold.
    faces: [FontRef<'static>; 2],
    glyphs: HashMap<GlyphKey, Ink>,
}

impl Fonts {
    pub(super) fn new() -> Self {
        let files: [&[u8]; 2] = [
            include_bytes!("../../fonts/Inter-Medium.otf"),
            include_bytes!("../../fonts/Inter-Bold.otf"),
        ];
        Self {
            faces: files.map(|file| FontRef::try_from_slice(file).expect("a valid embedded font")),
            glyphs: HashMap::new(),
        }
    }

    /// How far `letter` moves the pen, in ems.
    fn advance(&self, letter: char, bold: bool) -> f32 {
        let face = &self.faces[usize::from(bold)];
        face.h_advance_unscaled(face.glyph_id(letter)) / face.units_per_em().unwrap_or(1.0)
    }

    fn ink(&mut self, key: GlyphKey) -> &Ink {
        if self.glyphs.len() >= MAX_GLYPHS {
            self.glyphs.clear();
        }
        let face = &self.faces[usize::from(key.bold)];
        self.glyphs.entry(key).or_insert_with(|| {
            let ems = face.height_unscaled() / face.units_per_em().unwrap_or(1.0);
            let height = key.size_steps as f32 / STEPS * ems;
            let pen = point(f32::from(key.offset_steps) / STEPS, 0.0);
            let glyph = face
                .glyph_id(key.letter)
                .with_scale_and_position(height, pen);
            let mut ink = Ink::new();
            if let Some(outline) = face.outline_glyph(glyph) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, covered| {
                    let (x, y) = (corner.x + x as f32, corner.y + y as f32);
                    ink.push((x as i16, y as i16, (covered * 255.0) as u8));
                });
            }
            ink.retain(|&(_, _, covered)| covered > 0);
            ink
        })
    }
}

impl Canvas {
    /// Whether the font has every letter of `text`.
    pub fn has_letters(&self, text: &str) -> bool {
        let face = &self.fonts.faces[0];
        text.chars().all(|letter| face.glyph_id(letter).0 != 0)
    }

    /// The width of one line of text.
    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        let advances = text
            .chars()
            .map(|letter| self.fonts.advance(letter, style.bold));
        advances.sum::<f32>() * style.size
    }

    /// Draws one line, level with the middle of `rect`. Text that is too wide shrinks to fit.
    pub fn text(&mut self, text: &str, rect: Rect, style: Style) {
        let natural = self.text_width(text, style);
        let width = natural.min(rect.w);
        if width <= 0.0 {
            return;
        }
        let left = match style.align {
            Align::Left => rect.x,
            Align::Centre => rect.x + (rect.w - width) / 2.0,
            Align::Right => rect.right() - width,
        };
        let size = style.size * width / natural * self.scale;
        let baseline = (rect.centre().y * self.scale + size * CAP_HEIGHT / 2.0).round() as i64;
        let mut pen = left * self.scale;
        for letter in text.chars() {
            let key = GlyphKey {
                letter,
                bold: style.bold,
                size_steps: (size * STEPS).round() as u32,
                offset_steps: ((pen - pen.floor()) * STEPS) as u8,
            };
            self.stamp(key, pen.floor() as i64, baseline, style.colour);
            pen += self.fonts.advance(letter, style.bold) * size;
        }
    }

    /// Breaks `text` at spaces into lines no wider than `width`, where its words allow.
    pub fn wrap(&self, text: &str, width: f32, style: Style) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.text_width(&format!("{line} {word}"), style) <= width => {
                    line.push(' ');
                    line.push_str(word);
                }
                _ => lines.push(word.to_owned()),
            }
        }
        lines
    }

    fn stamp(&mut self, key: GlyphKey, pen: i64, baseline: i64, Colour(colour): Colour) {
        let (width, height) = (
            i64::from(self.pixmap.width()),
            i64::from(self.pixmap.height()),
        );
        let (pixels, _) = self.pixmap.data_mut().as_chunks_mut::<4>();
        for &(right, down, covered) in self.fonts.ink(key) {
            let (x, y) = (pen + i64::from(right), baseline + i64::from(down));
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let share = u32::from(covered) * u32::from(colour[3]) / 255;
                for (under, &over) in pixels[(y * width + x) as usize]
                    .iter_mut()
                    .zip(&colour[..3])
                {
                    let mixed = u32::from(*under) * (255 - share) + u32::from(over) * share;
                    *under = (mixed / 255) as u8;
                }
            }
        }
    }
}

/// The text with a capital first letter.
pub fn capitalised(text: impl ToString) -> String {
    let text = text.to_string();
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}

/// An error with a capital and a full stop.
pub fn sentence(error: &impl std::fmt::Display) -> String {
    capitalised(error) + "."
}
