//! Sets a sheet out on pages: the heading, the grid, and the list in as large a type as fits.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use parlour_text::{Line, Typeface, Weight};
use wordsearch_core::{Direction, Pos, Word};

use crate::page::{Mark, Page, Text};
use crate::{Pages, Paper, Sheet};

/// In points: 15 mm, which is clear of the edge that a printer leaves blank.
const MARGIN: f32 = 42.0;
/// In points: half an inch, so that a small grid is not blown up to fill the page.
const LARGEST_CELL: f32 = 36.0;
/// The most of the page's height that the grid takes.
const GRID_SHARE: f32 = 0.6;
/// The sizes of type for the list, of which the first that fits the page is used.
const LIST_SIZES: [f32; 5] = [13.0, 12.0, 11.0, 10.0, 9.0];
/// DejaVu Sans's, in ems.
const CAP_HEIGHT: f32 = 0.729;
/// These three are in ems.
const LEADING: f32 = 1.6;
const INDENT: f32 = 1.3;
const GUTTER: f32 = 1.5;
/// The grey of what is not part of the puzzle.
const FAINT: f32 = 0.4;

impl Sheet<'_> {
    /// Lays out the puzzle, and its key from a new page.
    pub fn pages(&self, paper: Paper, typeface: &Typeface) -> Pages {
        let section = |is_key| Section::new(self, paper, typeface, is_key).set();
        Pages {
            paper,
            title: self.title.to_owned(),
            puzzle: section(false),
            key: if self.key { section(true) } else { Vec::new() },
        }
    }
}

/// The pages of the puzzle, or those of the key, as they are filled from the top.
struct Section<'a> {
    sheet: &'a Sheet<'a>,
    typeface: &'a Typeface,
    is_key: bool,
    /// The paper's size, and the width between the margins.
    size: (f32, f32),
    width: f32,
    full: Vec<Page>,
    page: Page,
    y: f32,
}

impl<'a> Section<'a> {
    fn new(sheet: &'a Sheet, paper: Paper, typeface: &'a Typeface, is_key: bool) -> Self {
        Self {
            sheet,
            typeface,
            is_key,
            size: paper.size(),
            width: paper.size().0 - 2.0 * MARGIN,
            full: Vec::new(),
            page: Page::new(),
            y: MARGIN,
        }
    }

    fn set(mut self) -> Vec<Page> {
        self.heading();
        self.grid();
        let puzzle = self.sheet.puzzle;
        let mut entries: Vec<_> = puzzle.words().iter().map(|it| it.text.clone()).collect();
        let mut notes = self.sheet.notes();
        if self.is_key {
            entries.extend(
                puzzle
                    .secret_words()
                    .iter()
                    .map(|it| format!("{} (secret)", it.text)),
            );
            notes = Vec::from_iter(puzzle.message().map(|it| format!("Message: {it}")));
        }
        for note in notes {
            self.centred(&note, Weight::Regular, 11.0, 0.0);
        }
        self.y += 8.0;
        self.list(&entries);
        self.turn_page();
        self.full
    }

    fn shape(&self, text: &str, weight: Weight) -> Arc<Line> {
        Arc::new(self.typeface.shape(text, weight))
    }

    /// A line in the middle of the page, which shrinks to fit between the margins.
    fn centred(&mut self, text: &str, weight: Weight, size: f32, grey: f32) {
        let line = self.shape(text, weight);
        let (x, baseline) = (self.size.0 / 2.0, self.y + size);
        self.y += size * LEADING;
        let size = size.min(self.width / line.width());
        self.page.push(Mark::Text(Text {
            line,
            x,
            baseline,
            centred: true,
            size,
            grey,
        }));
    }

    fn stroke(&mut self, points: Vec<(f32, f32)>, width: f32, grey: f32) {
        self.page.push(Mark::Stroke {
            points,
            width,
            grey,
        });
    }

    fn frame(&mut self, (x, y): (f32, f32), (w, h): (f32, f32), width: f32, grey: f32) {
        self.stroke(
            vec![(x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)],
            width,
            grey,
        );
    }

    /// The title, over "Answer key" or an arrow for each way in which a word runs.
    fn heading(&mut self) {
        self.centred(self.sheet.title, Weight::Bold, 24.0, 0.0);
        let puzzle = self.sheet.puzzle;
        let words = puzzle.words().iter().chain(puzzle.secret_words());
        let used: HashSet<_> = words.filter_map(|word| word.span.direction()).collect();
        let arrows = Direction::ALL
            .iter()
            .zip(["→", "↓", "↘", "↙", "←", "↑", "↖", "↗"]);
        let arrows: Vec<_> = arrows
            .filter(|(way, _)| used.contains(way))
            .map(|(_, arrow)| arrow)
            .collect();
        let below = if self.is_key {
            "Answer key".to_owned()
        } else {
            arrows.join("  ")
        };
        self.centred(&below, Weight::Regular, 12.0, FAINT);
        self.y += 10.0;
    }

    fn grid(&mut self) {
        let puzzle = self.sheet.puzzle;
        let grid = puzzle.grid();
        let (columns, rows) = (f32::from(grid.width()), f32::from(grid.height()));
        let cell = LARGEST_CELL
            .min(self.width / columns)
            .min(GRID_SHARE * self.size.1 / rows);
        // A grid that can spare it leaves more of the page to the list.
        let cell = if cell > 24.0 && rows > 12.0 {
            cell.min(450.0 / rows).max(24.0)
        } else {
            cell
        };
        let (left, top) = ((self.size.0 - cell * columns) / 2.0, self.y);
        let centre = |pos: Pos| {
            (
                left + cell * (f32::from(pos.x) + 0.5),
                top + cell * (f32::from(pos.y) + 0.5),
            )
        };
        if grid.rows().flatten().all(|letter| !letter.is_empty()) {
            self.frame(
                (left - 4.0, top - 4.0),
                (cell * columns + 8.0, cell * rows + 8.0),
                1.2,
                0.0,
            );
        }

        let answers: Vec<&Word> = puzzle.words().iter().chain(puzzle.secret_words()).collect();
        let mut marked: HashSet<Pos> = answers.iter().flat_map(|word| word.span.cells()).collect();
        marked.extend(puzzle.message_cells());
        for word in answers.iter().filter(|_| self.is_key).collect::<Vec<_>>() {
            let outline = band(centre(word.span.start), centre(word.span.end), 0.335 * cell);
            self.stroke(outline, (cell / 36.0).max(0.3), 0.3);
        }

        let mut shaped = HashMap::new();
        for (pos, letter) in grid.letters() {
            let line = shaped
                .entry(letter)
                .or_insert_with(|| self.shape(letter, Weight::Regular));
            let share: f32 = if cell < 12.0 { 0.7 } else { 0.56 };
            let size = cell * share.min(0.86 / line.width());
            let (x, y) = centre(pos);
            let grey = if self.is_key && !marked.contains(&pos) {
                0.68
            } else {
                0.0
            };
            let (line, baseline) = (line.clone(), y + size * CAP_HEIGHT / 2.0);
            self.page.push(Mark::Text(Text {
                line,
                x,
                baseline,
                centred: true,
                size,
                grey,
            }));
        }
        self.y += cell * rows + 18.0;
    }

    fn list(&mut self, entries: &[String]) {
        let lines: Vec<_> = entries
            .iter()
            .map(|it| self.shape(it, Weight::Regular))
            .collect();
        let widest = lines.iter().map(|line| line.width()).fold(0.0, f32::max);
        let rows_left = |section: &Self, size: f32| {
            ((section.size.1 - MARGIN - 12.0 - section.y) / (size * LEADING)) as usize
        };
        // In a long list, a few long entries shrink, so as not to spread it over many pages.
        let fewest = if lines.len() > 100 { 3 } else { 1 };
        let width = self.width;
        let columns = |size: f32| {
            (((width / size + GUTTER) / (INDENT + widest + GUTTER)) as usize).clamp(fewest, 8)
        };
        let fits = |&size: &f32| lines.len() <= rows_left(self, size) * columns(size).min(5);
        let size = LIST_SIZES.into_iter().find(fits);
        let (size, columns) = size.map_or((9.0, columns(9.0)), |size| (size, columns(size).min(5)));

        let mut rest = &lines[..];
        while !rest.is_empty() {
            if rows_left(self, size) == 0 {
                self.turn_page();
            }
            let rows = rest.len().div_ceil(columns).min(rows_left(self, size));
            let (now, later) = rest.split_at(rest.len().min(rows * columns));
            let pitch = (width + GUTTER * size) / columns as f32;
            let room = pitch - (INDENT + GUTTER) * size;
            let used = now.len().div_ceil(rows) as f32 * pitch - GUTTER * size;
            let left = (self.size.0 - used + (room - widest * size).max(0.0)) / 2.0;
            for (at, line) in now.iter().enumerate() {
                let x = left + (at / rows) as f32 * pitch;
                let baseline = self.y + size + (at % rows) as f32 * size * LEADING;
                let side = size * CAP_HEIGHT;
                if !self.is_key {
                    self.frame((x, baseline - side), (side, side), 0.6, FAINT);
                }
                let (line, x) = (line.clone(), x + INDENT * size);
                let size = size.min(room / line.width());
                self.page.push(Mark::Text(Text {
                    line,
                    x,
                    baseline,
                    centred: false,
                    size,
                    grey: 0.0,
                }));
            }
            self.y += rows as f32 * size * LEADING;
            rest = later;
        }
    }

    fn turn_page(&mut self) {
        if let Some(seed) = self.sheet.seed {
            self.y = self.size.1 - MARGIN - 6.0;
            self.centred(&format!("seed {seed}"), Weight::Regular, 9.0, FAINT);
        }
        self.full.push(std::mem::take(&mut self.page));
        self.y = MARGIN;
    }
}

/// The outline of a band with round ends, from one point to another.
fn band(from: (f32, f32), to: (f32, f32), radius: f32) -> Vec<(f32, f32)> {
    const STEPS: u8 = 12;
    use std::f32::consts::PI;
    let along = (to.1 - from.1).atan2(to.0 - from.0);
    let cap = |(x, y): (f32, f32), facing: f32| {
        let angles =
            (0..=STEPS).map(move |k| facing + PI * (f32::from(k) / f32::from(STEPS) - 0.5));
        angles.map(move |angle| (x + radius * angle.cos(), y + radius * angle.sin()))
    };
    let around = cap(to, along).chain(cap(from, along + PI));
    around.chain(cap(to, along).take(1)).collect()
}
