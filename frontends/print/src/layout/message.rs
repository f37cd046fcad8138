//! Blanks on which to write the hidden message.

use super::canvas::{Canvas, Pen};
use super::{BLACK, LEADING};
use crate::page::Page;
use crate::{Label, Sheet};

impl Canvas<'_> {
    /// Takes room from the bottom of the area for a blank to each letter, word by word. Gives the
    /// marks, which belong after the list's in the order of reading.
    pub fn message_blanks(&mut self, sheet: &Sheet) -> Page {
        if sheet.puzzle.message().is_none() {
            return Page::new();
        }
        let pen = Pen::regular(self.sizes.note);
        let (pitch, row_height) = (1.6 * pen.size, 2.0 * pen.size);
        let rows = rows(&sheet.message_lengths(), (self.area.width / pitch) as usize);
        let label = self.wrap(self.label(Label::MessageInstructions), pen);
        let height = label.len() as f32 * LEADING * pen.size + rows.len() as f32 * row_height;

        let mut foot = Canvas::new(self.setter, self.language, self.area);
        foot.is_rtl = self.is_rtl;
        foot.area.top = self.area.bottom - height;
        self.area.bottom = foot.area.top - 0.6 * pen.size;
        foot.centre(label, pen);
        for (row, blanks) in rows.iter().enumerate() {
            let y = foot.area.top + (row + 1) as f32 * row_height - 2.0;
            let start = (foot.area.width - blanks.len() as f32 * pitch) / 2.0;
            for (at, _) in blanks.iter().enumerate().filter(|it| *it.1) {
                let [from, to] = [0.12, 0.88].map(|part| start + (at as f32 + part) * pitch);
                foot.rule((from, y), (to, y), 0.8, BLACK);
            }
        }
        foot.marks
    }
}

/// Rows of up to `room` places, with `true` for a letter and `false` between words.
fn rows(words: &[usize], room: usize) -> Vec<Vec<bool>> {
    let mut rows: Vec<Vec<bool>> = Vec::new();
    for &length in words {
        let word = vec![true; length];
        match rows.last_mut() {
            Some(row) if row.len() + 1 + length <= room => {
                row.extend([&[false], &word[..]].concat());
            }
            _ => rows.extend(word.chunks(room).map(Vec::from)),
        }
    }
    rows
}
