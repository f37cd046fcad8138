//! What stands above a grid.

use parlour_text::Weight;
use wordsearch_core::{Direction, Puzzle};

use super::canvas::{Align, Canvas, Pen};
use super::{BLACK, CAP_HEIGHT, FAINT, LEADING};
use crate::{Label, Sheet};

impl Canvas<'_> {
    /// Blanks for a name and a date, but for one whose label is empty.
    pub fn name_line(&mut self) {
        let (pen, width) = (Pen::regular(self.sizes.note), self.area.width);
        let (name, date) = (self.label(Label::Name), self.label(Label::Date));
        if name.is_empty() && date.is_empty() {
            return;
        }
        let y = self.area.top + pen.size;
        for (label, from, to) in [(name, 0.0, 0.56 * width), (date, 0.6 * width, width)] {
            if !label.is_empty() {
                let used =
                    self.write_within(0.6 * (to - from), label, (from, y), Align::Start, pen);
                self.rule((from + used + 5.0, y + 1.5), (to, y + 1.5), 0.6, FAINT);
            }
        }
        self.area.top = y + 1.3 * pen.size;
    }

    /// The title, after the puzzle's number on a black ground. A long one shrinks, and then wraps.
    pub fn title(&mut self, sheet: &Sheet, size: f32) {
        let title = sheet.title(&self.setter.style.labels, self.language);
        let number = sheet
            .number
            .map(|it| self.shape(&it.to_string(), Weight::Bold));
        let (digits, disc) = (0.62 * size, 1.16 * size);
        let badge = number
            .as_ref()
            .map_or(0.0, |it| disc.max((it.width() + 0.7) * digits));
        let lead = if number.is_some() {
            badge + 0.4 * size
        } else {
            0.0
        };

        let (whole, room) = (self.area, self.area.width - lead);
        let fitting = room / self.shape(title, Weight::Bold).width() - 0.01;
        let pen = Pen::bold(fitting.clamp(0.7 * size, size));
        self.area.width = room;
        let lines = self.wrap(title, pen);
        self.area = whole;

        let widest = lines
            .iter()
            .map(|it| it.width() * pen.size)
            .fold(0.0, f32::max);
        let (start, middle) = ((room - widest) / 2.0, whole.top + disc / 2.0);
        if let Some(number) = number {
            let ends = [disc / 2.0, badge - disc / 2.0 + 0.02].map(|x| (start + x, middle));
            self.rule(ends[0], ends[1], disc, BLACK);
            let at = (start + badge / 2.0, middle + CAP_HEIGHT * digits / 2.0);
            self.put(number, at, Align::Middle, Pen::bold(digits).grey(1.0));
        }
        let more = lines.len().saturating_sub(1) as f32;
        for (row, line) in lines.into_iter().enumerate() {
            let y = middle + pen.size * (CAP_HEIGHT / 2.0 + LEADING * row as f32);
            self.put(line, (start + lead + widest / 2.0, y), Align::Middle, pen);
        }
        self.area.top += disc + more * LEADING * pen.size + 0.25 * size;
    }

    /// An arrow for each way in which a word runs, and word of any secret ones.
    pub fn directions(&mut self, sheet: &Sheet) {
        let pen = Pen::regular(self.sizes.note);
        if let Some(note) = sheet.secret_count(&self.setter.style.labels, self.language) {
            self.paragraph(&note, pen);
        }
        let arrows = self
            .setter
            .shape(&arrows(sheet.puzzle), Weight::Bold, false);
        self.centre(vec![arrows], pen.grey(FAINT));
        self.area.top += 5.0;
    }
}

fn arrows(puzzle: &Puzzle) -> String {
    let words = || puzzle.words().iter().chain(puzzle.secret_words());
    let all = Direction::ALL
        .into_iter()
        .zip(["→", "↓", "↘", "↙", "←", "↑", "↖", "↗"]);
    let used = all.filter(|&(way, _)| words().any(|it| it.span.direction() == Some(way)));
    Vec::from_iter(used.map(|(_, arrow)| arrow)).join("  ")
}
