//! A page's marks as PDF operators, from which a reader can copy the text as it was written.
//!
//! A reader takes glyphs from left to right, looks each up in its font's `ToUnicode` map, and turns
//! right-to-left runs round. Where one glyph is not one cluster, the text is given outright, as
//! `ActualText`. Readers disagree on whether to turn that round too, so a right-to-left cluster is
//! given one character at a time, from left to right.

use parlour_text::{Cluster, Glyph};
use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::{Content, Name, Str, TextStr};
use tiny_skia::{Path, PathSegment, Point};

use super::font::Subset;
use crate::Typeface;
use crate::page::{Mark, Page, Text};

/// A font's name in the document's resources.
pub(super) fn font_name(font: usize) -> [u8; 2] {
    [b'F', b'A' + font as u8]
}

/// Writes one page, and sets only what changes from one mark to the next.
pub(super) struct Painter<'a> {
    content: Content,
    typeface: &'a Typeface,
    subsets: &'a mut [Subset],
    height: f32,
    font: Option<(usize, f32)>,
    fill: f32,
    stroke: (f32, f32),
    /// Where the last run began, in hundredths of a point, while a text object is open.
    origin: Option<(i32, i32)>,
}

impl<'a> Painter<'a> {
    pub fn new(typeface: &'a Typeface, subsets: &'a mut [Subset], height: f32) -> Self {
        let mut content = Content::new();
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        Self {
            content,
            typeface,
            subsets,
            height,
            font: None,
            fill: 0.0,
            stroke: (1.0, 0.0),
            origin: None,
        }
    }

    pub fn paint(mut self, page: &Page) -> Vec<u8> {
        for mark in page {
            match mark {
                Mark::Text(text) => self.text(text),
                Mark::Stroke { path, width, grey } => self.path(path, (rounded(*width), *grey)),
            }
        }
        self.end_text();
        self.content.finish().into_vec()
    }

    fn end_text(&mut self) {
        if self.origin.take().is_some() {
            self.content.end_text();
        }
    }

    fn path(&mut self, path: &Path, stroke: (f32, f32)) {
        self.end_text();
        let content = &mut self.content;
        if std::mem::replace(&mut self.stroke, stroke) != stroke {
            content.set_line_width(stroke.0).set_stroke_gray(stroke.1);
        }
        let (x, y) = (
            |it: Point| rounded(it.x),
            |it: Point| rounded(self.height - it.y),
        );
        for segment in path.segments() {
            match segment {
                PathSegment::MoveTo(to) => content.move_to(x(to), y(to)),
                PathSegment::LineTo(to) => content.line_to(x(to), y(to)),
                PathSegment::CubicTo(a, b, to) => {
                    content.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to))
                }
                PathSegment::QuadTo(..) => unreachable!("a mark's curves are cubic"),
                PathSegment::Close => content.close_path(),
            };
        }
        content.stroke();
    }

    fn text(&mut self, text: &Text) {
        if self.origin.is_none() {
            self.origin = Some((0, 0));
            self.content.begin_text();
        }
        if std::mem::replace(&mut self.fill, text.grey) != text.grey {
            self.content.set_fill_gray(text.grey);
        }
        let (line, mut shown) = (&text.line, 0);
        for cluster in line.clusters() {
            let (letters, glyphs) = (
                &line.text()[cluster.text.clone()],
                &line.glyphs()[cluster.glyphs.clone()],
            );
            let is_plain = match glyphs {
                [glyph] => {
                    self.subsets[glyph.font].map(glyph.id, letters)
                        && (!cluster.is_rtl || letters.chars().count() == 1)
                }
                _ => false,
            };
            if !is_plain {
                self.show(text, &line.glyphs()[shown..cluster.glyphs.start]);
                self.spell_out(text, cluster, letters, glyphs);
                shown = cluster.glyphs.end;
            }
        }
        self.show(text, &line.glyphs()[shown..]);
    }

    /// Shows a cluster's glyphs, and says that they are `letters`.
    fn spell_out(&mut self, text: &Text, cluster: &Cluster, letters: &str, mut glyphs: &[Glyph]) {
        // A reader that ignores `ActualText` can at least have the letters that kept their forms.
        for letter in letters.chars() {
            let font = glyphs[0].font;
            let id = self.typeface.fonts()[font].glyph(letter);
            if let Some(id) = id.filter(|&id| glyphs.iter().any(|it| it.id == id)) {
                self.subsets[font].map(id, letter.encode_utf8(&mut [0; 4]));
            }
        }
        let pieces: Vec<_> = match cluster.is_rtl {
            true => letters.split_inclusive(|_| true).rev().collect(),
            false => vec![letters],
        };
        let step = (cluster.edges.1 - cluster.edges.0) / pieces.len() as f32;
        for (at, piece) in pieces.into_iter().enumerate() {
            let mut span = self
                .content
                .begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(piece));
            drop(span);
            // A reader places the text by the span's first glyph and its last. Where those would be
            // marks, off the baseline, glyphs with no ink stand at the ends.
            let left = cluster.edges.0 + step * at as f32;
            let is_at = |x: f32, y: f32, edge: f32| y == 0.0 && (x - edge).abs() < 0.02;
            let starts = glyphs.first().is_some_and(|it| is_at(it.x, it.y, left));
            let ends = glyphs
                .last()
                .is_some_and(|it| is_at(it.x + it.advance, it.y, left + step));
            let mut shown = Vec::from_iter((!starts).then(|| self.blank(left)));
            shown.extend(glyphs);
            shown.extend((!ends).then(|| self.blank(left + step)));
            self.show(text, &shown);
            self.content.end_marked_content();
            glyphs = &[];
        }
    }

    /// A glyph with no ink and no width.
    fn blank(&mut self, x: f32) -> Glyph {
        let id = self.typeface.fonts()[0].glyph('\u{200b}');
        let id = id.expect("the first font has a space of no width");
        self.subsets[0].map(id, "\u{200b}");
        Glyph {
            font: 0,
            id,
            x,
            y: 0.0,
            advance: 0.0,
        }
    }

    fn show(&mut self, text: &Text, glyphs: &[Glyph]) {
        for run in glyphs.chunk_by(|a, b| (a.font, a.y) == (b.font, b.y)) {
            let (first, size) = (run[0], rounded(text.size));
            if self.font.replace((first.font, size)) != Some((first.font, size)) {
                self.content.set_font(Name(&font_name(first.font)), size);
            }
            let hundredths = |points: f32| (100.0 * points).round() as i32;
            let x = hundredths(text.left() + first.x * text.size);
            let y = hundredths(self.height - text.baseline + first.y * text.size);
            let from = self.origin.replace((x, y)).unwrap_or_default();
            (self.content).next_line((x - from.0) as f32 / 100.0, (y - from.1) as f32 / 100.0);

            let mut show = self.content.show_positioned();
            let (mut items, mut pen) = (show.items(), first.x);
            for glyph in run {
                let back = (1000.0 * (pen - glyph.x)).round();
                if back != 0.0 {
                    items.adjust(back);
                }
                items.show(Str(&self.subsets[glyph.font].code(glyph.id).to_be_bytes()));
                pen = glyph.x + glyph.advance;
            }
        }
    }
}

/// To a hundredth of a point, which keeps the file small.
fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}
