//! A puzzle's answers.

use super::LEADING;
use super::canvas::{Canvas, Pen};
use super::grid::{LARGEST_CELL, Letters};
use crate::Sheet;

/// The most of a key's height that its text takes, while its type can still shrink.
const TEXT_SHARE: f32 = 0.4;
/// In points.
const LEAST_TEXT: f32 = 5.0;

impl Canvas<'_> {
    /// Fills the area with the marked grid, above what the puzzle's page kept back. A key that
    /// `is_alone` on its page names the listed words too.
    pub fn key(&mut self, sheet: &Sheet, size: f32, is_alone: bool) {
        let mut texts = Vec::new();
        let words = sheet
            .puzzle
            .words()
            .iter()
            .map(|word| word.text.replace(' ', "\u{a0}"));
        if sheet.has_riddles() {
            let numbered = words
                .zip(1..)
                .map(|(word, number)| format!("{number}.\u{a0}{word}"));
            texts.push(Vec::from_iter(numbered).join("\u{a0} "));
        } else if is_alone && words.len() <= 100 {
            texts.push(Vec::from_iter(words).join("\u{a0}· "));
        }
        texts.extend(sheet.revelations(&self.setter.style.labels, self.language));

        let mut pen = Pen::regular(size);
        let (lines, height) = loop {
            let lines: Vec<_> = texts.iter().flat_map(|text| self.wrap(text, pen)).collect();
            let height =
                (lines.len() as f32 * LEADING + 0.5 * texts.len().min(1) as f32) * pen.size;
            // Only a page's worth of clues, which no book's page holds, goes below the least size.
            let share = if pen.size > LEAST_TEXT {
                TEXT_SHARE
            } else {
                2.0 * TEXT_SHARE
            };
            if height <= share * self.area.height() || pen.size < 1.0 {
                break (lines, height);
            }
            pen.size *= 0.9;
        };
        let letters = Letters::new(self, sheet.puzzle);
        let cell = letters.cell_within(self.area.width, self.area.height() - height);
        letters.draw(self, cell.min(LARGEST_CELL), 0.0, true);
        self.area.top += 0.5 * pen.size;
        self.centre(lines, pen);
    }
}
