//! The words and their clues, in columns. Lengths are in ems of the list's type.

use std::ops::Range;
use std::sync::Arc;

use parlour_text::{Line, Weight};

use super::canvas::{Align, Canvas, Pen};
use super::paragraph::Paragraph;
use super::{CAP_HEIGHT, FAINT, LEADING};
use crate::Sheet;

/// Between two columns, between a word and its clue, and between two entries.
const COLUMN_GAP: f32 = 1.1;
const CLUE_GAP: f32 = 0.7;
const ENTRY_GAP: f32 = 0.12;
/// The room of a box to tick.
const BOX_INDENT: f32 = 1.25;
/// A narrower column would leave only a word or two of a clue on each line.
const NARROWEST_CLUES: f32 = 17.0;
/// The most of a column that is kept for the words before their clues.
const HEAD_SHARE: f32 = 0.42;

/// What stands before a clue.
enum Head {
    Nothing,
    Word(Arc<Line>),
    /// A line on which to write the word.
    Blank,
}

struct Entry {
    head: Head,
    text: Paragraph,
}

pub struct List {
    entries: Vec<Entry>,
    has_clues: bool,
    is_numbered: bool,
    /// The room of an entry's number or box.
    indent: f32,
    widest_head: f32,
}

/// A list, broken into lines for one size of type.
pub struct Columns {
    size: f32,
    count: usize,
    /// The width of a column, less the indent, and where its clues begin.
    room: f32,
    tab: f32,
    heights: Vec<f32>,
}

impl List {
    pub fn new(canvas: &Canvas, sheet: &Sheet, has_blanks: bool) -> Self {
        let (words, is_numbered) = (sheet.puzzle.words(), sheet.has_riddles());
        let indent = match is_numbered {
            true => {
                canvas
                    .shape(&format!("{}.", words.len()), Weight::Bold)
                    .width()
                    + 0.45
            }
            false => BOX_INDENT,
        };
        let longest = canvas.area.width / canvas.sizes.list - indent;
        let word = |text: &str| Paragraph::new(canvas, text, Weight::Regular, longest);
        let clue =
            |text: &str| Paragraph::new(canvas, text, Weight::Regular, longest.min(12.0) * 0.75);
        let has_clues = words.iter().any(|it| it.clue.is_some());
        let mut widest_head: f32 = 0.0;
        let entries = words.iter().map(|it| {
            if !has_clues {
                return Entry {
                    head: Head::Nothing,
                    text: word(&it.text),
                };
            }
            let bold = canvas.shape(&it.text, Weight::Bold);
            let (width, own_clue) = (bold.width(), it.clue.as_deref().unwrap_or_default());
            let (head, text) = match sheet.riddle(it) {
                Some(riddle) if has_blanks => (Head::Blank, clue(&riddle)),
                Some(riddle) => (Head::Nothing, clue(&riddle)),
                None if width <= longest => (Head::Word(bold), clue(own_clue)),
                None => (Head::Nothing, word(&format!("{} – {own_clue}", it.text))),
            };
            widest_head = widest_head.max(match head {
                Head::Nothing => 0.0,
                Head::Word(_) => width,
                // Handwriting is wider than type.
                Head::Blank => (1.2 * width).max(5.0),
            });
            Entry { head, text }
        });
        let entries = entries.collect();
        Self {
            entries,
            has_clues,
            is_numbered,
            indent,
            widest_head,
        }
    }

    pub fn has_clues(&self) -> bool {
        self.has_clues
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The number of columns that makes the list shortest, unless none has room for its words.
    /// If it `is_whole` on one page, each column of plain words need only be as wide as its own.
    pub fn columns(&self, width: f32, size: f32, is_whole: bool) -> Option<Columns> {
        let most = match self.len() {
            length @ ..=3 => length,
            4 => 2,
            length => (length / 2).min(5 + length / 60).min(8),
        };
        let ways = (1..=most).filter_map(|count| {
            let room = (width / size + COLUMN_GAP) / count as f32 - COLUMN_GAP - self.indent;
            let unbroken = (is_whole && !self.has_clues).then(|| self.unbroken(width, size, count));
            (unbroken.flatten()).or_else(|| self.in_columns(room + 0.001, size, count))
        });
        // A phrase on two lines looks like two words, so that must save room to be worth it.
        let cost = |it: &Columns| {
            let broken = it
                .heights
                .iter()
                .filter(|&&height| height > 2.0 * LEADING)
                .count();
            let penalty = if self.has_clues {
                0.0
            } else {
                1.5 * LEADING * broken as f32
            };
            it.height() / size + penalty + 0.01 * it.count as f32
        };
        let costed = ways.map(|it| (cost(&it), it));
        costed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
    }

    /// Columns of unequal widths, if they have room for every entry on one line.
    fn unbroken(&self, width: f32, size: f32, count: usize) -> Option<Columns> {
        let (room, heights) = (width / size, vec![LEADING + ENTRY_GAP; self.len()]);
        let columns = Columns {
            size,
            count,
            room,
            tab: 0.0,
            heights,
        };
        let parts = columns.fill(0, columns.height());
        let widths = parts
            .iter()
            .map(|part| self.width(&columns, part) + COLUMN_GAP * size);
        (widths.sum::<f32>() - COLUMN_GAP * size <= width).then_some(columns)
    }

    /// The width in points of a column of these entries.
    fn width(&self, columns: &Columns, part: &Range<usize>) -> f32 {
        let entries = self.entries[part.clone()].iter();
        let widths = entries.map(|it| it.starts(columns.tab).0 + it.text.width());
        columns.size * (self.indent + widths.fold(0.0, f32::max).min(columns.room))
    }

    fn in_columns(&self, room: f32, size: f32, count: usize) -> Option<Columns> {
        if self.has_clues && count > 1 && room < NARROWEST_CLUES {
            return None;
        }
        let tab = (self.widest_head + CLUE_GAP).min(HEAD_SHARE * room);
        let height = |entry: &Entry| {
            let (first, rest) = entry.starts(tab);
            // In a lone column, a long word of a clue may reach back under the head.
            let longest = if count == 1 { room } else { room - rest };
            let fits = first - CLUE_GAP <= room && entry.text.narrowest() <= longest;
            let lines = entry.text.breaks(room - first, room - rest).len().max(1);
            fits.then_some(lines as f32 * LEADING + ENTRY_GAP)
        };
        let heights = self.entries.iter().map(height).collect::<Option<_>>()?;
        Some(Columns {
            size,
            count,
            room,
            tab,
            heights,
        })
    }

    /// Draws these columns of entries at the top of the area, with `air` more points between entries.
    pub fn draw(&self, canvas: &mut Canvas, columns: &Columns, parts: &[Range<usize>], air: f32) {
        let (size, used) = (columns.size, |part| self.width(columns, part));
        // The columns are as wide as their entries. What is left parts them, and half as much is
        // outside them.
        let (count, gap) = (parts.len() as f32, COLUMN_GAP * size);
        let spare = canvas.area.width - parts.iter().map(used).sum::<f32>();
        let between = (spare / count).max(gap);
        let mut x = (spare - between * (count - 1.0)) / 2.0;
        for part in parts {
            let mut y = canvas.area.top + size;
            for at in part.clone() {
                self.draw_entry(canvas, columns, at, (x, y));
                y += columns.heights[at] * size + air;
            }
            x += used(part) + between;
        }
    }

    fn draw_entry(&self, canvas: &mut Canvas, columns: &Columns, at: usize, (x, y): (f32, f32)) {
        let (
            &Columns {
                size, room, tab, ..
            },
            entry,
        ) = (columns, &self.entries[at]);
        let (pen, start) = (Pen::regular(size), x + self.indent * size);
        if self.is_numbered {
            let number = format!("{}.", at + 1);
            canvas.write(
                &number,
                (start - 0.45 * size, y),
                Align::End,
                Pen::bold(size),
            );
        } else {
            let side = CAP_HEIGHT * size;
            canvas.frame(
                (x, y - side),
                (side, side),
                0.18 * side,
                0.3 + size / 36.0,
                FAINT,
            );
        }
        match &entry.head {
            Head::Nothing => {}
            Head::Word(word) => drop(canvas.put(word.clone(), (start, y), Align::Start, pen)),
            Head::Blank => {
                let (end, y) = (start + (tab - CLUE_GAP) * size, y + 0.1 * size);
                canvas.rule((start, y), (end, y), 0.6, FAINT);
            }
        }
        let (first, rest) = entry.starts(tab);
        let lines = entry.text.lines(canvas, room - first, room - rest);
        for (row, line) in lines.into_iter().enumerate() {
            let indent = if row == 0 {
                first
            } else {
                rest.min(room - line.width())
            };
            let at = (start + indent * size, y + row as f32 * LEADING * size);
            canvas.put(line, at, Align::Start, pen);
        }
    }
}

impl Entry {
    /// Where the first line of its text begins, and where the others do.
    fn starts(&self, tab: f32) -> (f32, f32) {
        match &self.head {
            Head::Nothing => (0.0, 0.0),
            Head::Word(word) => (tab.max(word.width() + CLUE_GAP), tab),
            Head::Blank => (tab, tab),
        }
    }
}

impl Columns {
    pub fn size(&self) -> f32 {
        self.size
    }

    /// The entries of each column, from the entry `first` on, if columns are `height` points long.
    pub fn fill(&self, first: usize, height: f32) -> Vec<Range<usize>> {
        let mut start = first;
        let column = |_| {
            let mut left = height / self.size + 0.001;
            let fitting = self.heights[start..].iter().take_while(|&&it| {
                left -= it;
                left >= 0.0
            });
            let part = start..start + fitting.count();
            start = part.end;
            part
        };
        (0..self.count)
            .map(column)
            .filter(|part| !part.is_empty())
            .collect()
    }

    /// The least length of column, in points, that holds the entries from `first` on.
    pub fn height_from(&self, first: usize) -> f32 {
        let holds_all = |&height: &f32| {
            self.fill(first, height)
                .last()
                .is_some_and(|part| part.end == self.heights.len())
        };
        let mean = self.size * self.heights[first..].iter().sum::<f32>() / self.count as f32;
        let mut heights = (0..).map(|step| mean + step as f32 * self.size / 4.0);
        heights.find(holds_all).unwrap_or(mean)
    }

    pub fn height(&self) -> f32 {
        self.height_from(0)
    }
}
