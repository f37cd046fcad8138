//! Greedy line breaking. Widths are in ems.

use std::ops::Range;
use std::sync::Arc;

use parlour_text::{Line, Weight, reads_rtl};

use super::canvas::Canvas;

/// Text that is measured once, and can then be broken at any width.
pub struct Paragraph {
    weight: Weight,
    is_rtl: bool,
    pieces: Vec<Piece>,
}

/// What is never broken.
struct Piece {
    line: Arc<Line>,
    /// The space before it, which is 0 inside a word.
    space: f32,
}

impl Paragraph {
    /// A word wider than `longest` may break between any two letters, as Chinese text must.
    pub fn new(canvas: &Canvas, text: &str, weight: Weight, longest: f32) -> Self {
        let is_rtl = reads_rtl(text).unwrap_or(canvas.is_rtl);
        let shape = |text: &str| canvas.setter.shape(text, weight, is_rtl);
        let (space, mut pieces) = (shape(" ").width(), Vec::new());
        for line in text.split_ascii_whitespace().map(shape) {
            if line.width() <= longest {
                pieces.push(Piece { line, space });
                continue;
            }
            let mut letters: Vec<_> = line.clusters().iter().map(|it| it.text.clone()).collect();
            letters.sort_by_key(|letter| letter.start);
            pieces.extend(letters.into_iter().map(|letter| Piece {
                space: if letter.start == 0 { space } else { 0.0 },
                line: shape(&line.text()[letter]),
            }));
        }
        Self {
            weight,
            is_rtl,
            pieces,
        }
    }

    /// The least room in which it can be set.
    pub fn narrowest(&self) -> f32 {
        self.pieces
            .iter()
            .map(|it| it.line.width())
            .fold(0.0, f32::max)
    }

    /// Its width on one line.
    pub fn width(&self) -> f32 {
        let widths = self.pieces.iter().map(|it| it.space + it.line.width());
        widths.sum::<f32>() - self.pieces.first().map_or(0.0, |it| it.space)
    }

    /// The pieces of each line. The first line has a room of its own, and is empty if that is too small.
    pub fn breaks(&self, first_room: f32, room: f32) -> Vec<Range<usize>> {
        /// Keeps rounding from breaking a line that has exactly its own width.
        const SLACK: f32 = 0.001;
        let (mut lines, mut start, mut left) = (Vec::new(), 0, first_room + SLACK);
        for (at, piece) in self.pieces.iter().enumerate() {
            left -= piece.line.width() + if at == 0 { 0.0 } else { piece.space };
            if left < 0.0 && (at > 0 || first_room < room) {
                lines.push(start..at);
                (start, left) = (at, room + SLACK - piece.line.width());
            }
        }
        if !self.pieces.is_empty() {
            lines.push(start..self.pieces.len());
        }
        lines
    }

    /// Each line, shaped whole and in the paragraph's direction.
    pub fn lines(&self, canvas: &Canvas, first_room: f32, room: f32) -> Vec<Arc<Line>> {
        let shape = |range: Range<usize>| {
            let mut text = String::new();
            for piece in &self.pieces[range] {
                if piece.space > 0.0 && !text.is_empty() {
                    text.push(' ');
                }
                text.push_str(piece.line.text());
            }
            (canvas.setter).shape(&text.replace('\u{a0}', " "), self.weight, self.is_rtl)
        };
        self.breaks(first_room, room)
            .into_iter()
            .map(shape)
            .collect()
    }
}
