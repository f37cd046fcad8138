//! Anti-aliased text in the embedded fonts. Each glyph is rasterised once and kept.

use std::collections::HashMap;

use parlour_text::Font;
use tiny_skia::{FillRule, Mask, Transform};

use super::{Canvas, Colour, Rect};

/// Glyphs are placed to this fraction of a pixel, and sized to it.
const STEPS: f32 = 4.0;
/// A glyph is drawn this many times too large each way, and averaged down. By itself, tiny-skia
/// samples only four rows of a pixel, which makes the level strokes of small text uneven.
const OVERSAMPLING: usize = 4;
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
    faces: [Font; 2],
    glyphs: HashMap<GlyphKey, Ink>,
}

impl Fonts {
    pub(super) fn new() -> Self {
        let files: [&[u8]; 2] = [
            include_bytes!("../../fonts/Inter-Medium.otf"),
            include_bytes!("../../fonts/Inter-Bold.otf"),
        ];
        Self {
            faces: files.map(Font::embedded),
            glyphs: HashMap::new(),
        }
    }

    /// How far `letter` moves the pen, in ems.
    fn advance(&self, letter: char, bold: bool) -> f32 {
        let face = &self.faces[usize::from(bold)];
        face.advance(face.glyph(letter).unwrap_or(0))
    }

    fn ink(&mut self, key: GlyphKey) -> &Ink {
        if self.glyphs.len() >= MAX_GLYPHS {
            self.glyphs.clear();
        }
        let face = &self.faces[usize::from(key.bold)];
        let ink = || rasterise(face, key).unwrap_or_default();
        self.glyphs.entry(key).or_insert_with(ink)
    }
}

fn rasterise(font: &Font, key: GlyphKey) -> Option<Ink> {
    let size = key.size_steps as f32 / STEPS;
    let pen = f32::from(key.offset_steps) / STEPS;
    let outline = font.outline(font.glyph(key.letter).unwrap_or(0))?;
    let outline = outline.transform(Transform::from_row(size, 0.0, 0.0, size, pen, 0.0))?;
    let bounds = outline.bounds().round_out()?;
    let times = OVERSAMPLING as u32;
    let mut mask = Mask::new(bounds.width() * times, bounds.height() * times)?;
    let place = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
    let place = place.post_scale(times as f32, times as f32);
    mask.fill_path(&outline, FillRule::Winding, true, place);

    let (mut ink, stride) = (Ink::new(), mask.width() as usize);
    for (y, rows) in (bounds.y()..).zip(mask.data().chunks(stride * OVERSAMPLING)) {
        for (x, left) in (bounds.x()..).zip((0..stride).step_by(OVERSAMPLING)) {
            let samples = rows
                .chunks(stride)
                .flat_map(|row| &row[left..][..OVERSAMPLING]);
            let covered = samples.map(|&it| u32::from(it)).sum::<u32>() / (times * times);
            if covered > 0 {
                ink.push((x as i16, y as i16, covered as u8));
            }
        }
    }
    Some(ink)
}

impl Canvas {
    /// Whether the font has every letter of `text`.
    pub fn has_letters(&self, text: &str) -> bool {
        let face = &self.fonts.faces[0];
        text.chars().all(|letter| face.glyph(letter).is_some())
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
