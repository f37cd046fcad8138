//! A bound book: a title page, the instructions, a page for each puzzle, and the keys.

use parlour_text::Weight;
use wordsearch_core::Language;

use super::body::Body;
use super::canvas::{Align, Area, Canvas, Pen};
use super::{BLACK, CAP_HEIGHT, FAINT, Overflow, Typesetter};
use crate::page::Page;
use crate::{Label, Pages, Sheet};

/// The margins in points: at the outer edge, the head and the foot, which holds the page's number.
const OUTER: f32 = 36.0;
const HEAD: f32 = 40.0;
const FOOT: f32 = 58.0;
/// The title page and its back.
const FRONT_PAGES: u64 = 2;

/// How many keys share a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is its number")]
pub enum KeysPerPage {
    One = 1,
    Two = 2,
    Four = 4,
    Six = 6,
}

/// The plan of a book. Since it knows where every page goes, pages can be set in any order.
#[derive(Clone, Copy)]
pub struct Book<'a> {
    /// Its style has the trim size.
    pub setter: &'a Typesetter<'a>,
    /// That of the labels. A book in a right-to-left language is bound on the right.
    pub language: &'a Language,
    /// The title, in place of [`Label::Title`].
    pub title: Option<&'a str>,
    /// A line under the title, in place of [`Label::Title`].
    pub subtitle: Option<&'a str>,
    /// Who made it.
    pub author: Option<&'a str>,
    /// How many puzzles it has.
    pub puzzles: u64,
    /// How many keys share a page, unless it has none.
    pub keys: Option<KeysPerPage>,
}

impl<'a> Book<'a> {
    /// The title page, and on its back the instructions, which go by the first puzzle.
    pub fn front(&self, first: &Sheet) -> Pages {
        let mut back = self.canvas(2);
        let (area, size) = (back.area, 1.2 * back.sizes.note);
        back.area.top += 0.38 * area.height();
        back.paragraph(back.label(first.instructions()), Pen::regular(size));
        self.pages(vec![self.title_page(), back.marks], Vec::new())
    }

    /// The page of a puzzle, whose number counts from 1.
    ///
    /// # Errors
    /// If it does not fit the page.
    pub fn puzzle(&self, sheet: &Sheet) -> Result<Pages, Overflow> {
        let number = sheet.number.unwrap_or(1);
        let mut canvas = self.canvas(FRONT_PAGES + number);
        canvas.is_rtl = sheet.puzzle.language().is_right_to_left();
        canvas.title(sheet, canvas.sizes.title);
        canvas.directions(sheet);
        let blanks = canvas.message_blanks(sheet);
        Body::new(&canvas, sheet, false).draw(&mut canvas)?;
        let labels = &self.setter.style.labels;
        let key_page = self.key_page(number);
        let note = key_page.map(|page| labels.with_number(Label::KeyPage, self.language, page));
        canvas.marks.extend(blanks);
        canvas
            .marks
            .extend(self.footer(FRONT_PAGES + number, &note.unwrap_or_default()));
        Ok(self.pages(vec![canvas.marks], Vec::new()))
    }

    /// The page with the keys of these puzzles, which are as many as share one, or the last few.
    pub fn keys(&self, sheets: &[Sheet]) -> Pages {
        let page = sheets.first().and_then(|it| self.key_page(it.number?));
        let Some((page, keys)) = page.zip(self.keys) else {
            return self.pages(Vec::new(), Vec::new());
        };
        let mut canvas = self.canvas(page);
        let (sizes, is_rtl) = (canvas.sizes, canvas.is_rtl);
        canvas.paragraph(canvas.label(Label::Key), Pen::bold(0.8 * sizes.title));
        canvas.area.top += 0.5 * sizes.title;

        let across = if keys as usize > 2 { 2 } else { 1 };
        let (whole, down, gap) = (canvas.area, keys as usize / across, 0.7 * sizes.title);
        let width = (whole.width + gap) / across as f32;
        let height = (whole.height() + gap) / down as f32;
        for (at, sheet) in sheets.iter().enumerate() {
            let column = if is_rtl {
                across - 1 - at % across
            } else {
                at % across
            };
            let top = whole.top + (at / across) as f32 * height;
            canvas.area = Area {
                left: whole.left + column as f32 * width,
                width: width - gap,
                top,
                bottom: top + height - gap,
            };
            canvas.is_rtl = sheet.puzzle.language().is_right_to_left();
            canvas.title(sheet, sizes.footer + 2.5);
            canvas.key(sheet, sizes.footer, false);
        }
        canvas.marks.extend(self.footer(page, ""));
        self.pages(Vec::new(), vec![canvas.marks])
    }

    fn key_page(&self, puzzle: u64) -> Option<u64> {
        Some(FRONT_PAGES + self.puzzles + puzzle.div_ceil(self.keys? as u64))
    }

    fn last_page(&self) -> u64 {
        self.key_page(self.puzzles)
            .unwrap_or(FRONT_PAGES + self.puzzles)
    }

    /// The inner margin in points. A thicker book hides more of its pages in the spine.
    fn gutter(&self) -> f32 {
        match self.last_page() {
            ..=300 => 54.0,
            301..=500 => 63.0,
            501..=700 => 72.0,
            701.. => 81.0,
        }
    }

    /// An odd page begins at the spine, and an even one ends there.
    fn canvas(&self, page: u64) -> Canvas<'a> {
        let (width, height) = self.setter.style.paper.size();
        let is_bound_left = (page % 2 == 1) != self.language.is_right_to_left();
        let area = Area {
            left: if is_bound_left { self.gutter() } else { OUTER },
            width: width - self.gutter() - OUTER,
            top: HEAD,
            bottom: height - FOOT,
        };
        Canvas::new(self.setter, self.language, area)
    }

    /// The page's number at its outer corner, and a note at the inner one.
    fn footer(&self, page: u64, note: &str) -> Page {
        let mut canvas = self.canvas(page);
        let (Area { width, bottom, .. }, size) = (canvas.area, canvas.sizes.footer);
        let y = bottom + 24.0;
        let (start, end) = (((0.0, y), Align::Start), ((width, y), Align::End));
        let (inner, outer) = if page % 2 == 1 {
            (start, end)
        } else {
            (end, start)
        };
        canvas.rule((0.0, bottom + 8.0), (width, bottom + 8.0), 0.4, 0.6);
        canvas.write_within(
            0.8 * width,
            note,
            inner.0,
            inner.1,
            Pen::regular(size).grey(FAINT),
        );
        canvas.write(&page.to_string(), outer.0, outer.1, Pen::bold(size));
        canvas.marks
    }

    fn title_page(&self) -> Page {
        let mut canvas = self.canvas(1);
        let (whole, kind) = (canvas.area, canvas.label(Label::Title));
        let (unit, size) = (
            whole.width / 20.0,
            (whole.width, whole.height() + FOOT - HEAD),
        );
        canvas.frame((0.0, whole.top), size, 14.0, 2.4, BLACK);
        canvas.frame(
            (5.0, whole.top + 5.0),
            (size.0 - 10.0, size.1 - 10.0),
            9.0,
            0.6,
            BLACK,
        );
        canvas.area.left += 1.5 * unit;
        canvas.area.width -= 3.0 * unit;
        let width = canvas.area.width;

        // The title shrinks until its longest word is whole, and it has at most four lines.
        let title = self.title.unwrap_or(kind);
        let words = title
            .split_whitespace()
            .map(|it| canvas.shape(it, Weight::Bold).width());
        let fitting = width / words.fold(0.0, f32::max) - 0.01;
        let mut pen = Pen::bold(fitting.clamp(1.1 * unit, 2.2 * unit));
        while canvas.wrap(title, pen).len() > 4 && pen.size > 6.0 {
            pen.size *= 0.9;
        }
        let lines = canvas.wrap(title, pen);
        canvas.area.top += 0.34 * size.1 - 0.65 * pen.size * lines.len() as f32;
        canvas.centre(lines, pen);

        // The subtitle is ringed, like a word that has been found.
        let subtitle = self
            .subtitle
            .unwrap_or(if title == kind { "" } else { kind });
        let (y, pen) = (canvas.area.top + 2.0 * unit, Pen::regular(unit));
        let line = canvas.shape(subtitle, pen.weight);
        let half = line.width() * unit / 2.0;
        if !subtitle.is_empty() && half < width / 2.0 - unit {
            let ends = [-half, half].map(|x| (width / 2.0 + x, y));
            canvas.rule(ends[0], ends[1], 2.0 * unit, 0.9);
            canvas.band(ends[0], ends[1], unit, 1.2, BLACK);
            canvas.put(
                line,
                (width / 2.0, y + CAP_HEIGHT * unit / 2.0),
                Align::Middle,
                pen,
            );
            canvas.area.top = y + unit;
        } else {
            canvas.area.top += unit;
            canvas.paragraph(subtitle, pen);
        }
        if self.setter.style.large_print {
            canvas.area.top += unit;
            canvas.paragraph(canvas.label(Label::LargePrint), Pen::bold(unit).grey(FAINT));
        }
        let foot = whole.top + 0.86 * size.1;
        if foot - canvas.area.top > 7.0 * unit {
            let middle = (width / 2.0, (canvas.area.top + foot) / 2.0);
            ornament(&mut canvas, middle, unit);
        }
        canvas.area.top = canvas.area.top.max(foot);
        canvas.paragraph(self.author.unwrap_or_default(), pen);
        canvas.marks
    }

    fn pages(&self, body: Vec<Page>, keys: Vec<Page>) -> Pages {
        let style = self.setter.style;
        let kind = || style.labels.get(Label::Title, self.language);
        Pages {
            paper: style.paper,
            title: self.title.unwrap_or_else(kind).into(),
            language: self.language.clone(),
            is_bound: true,
            body,
            keys,
        }
    }
}

/// A little solved puzzle, with dots for letters.
fn ornament(canvas: &mut Canvas, middle: (f32, f32), cell: f32) {
    let at = |(x, y): (i8, i8)| {
        (
            middle.0 + f32::from(x) * cell,
            middle.1 + f32::from(y) * cell,
        )
    };
    let words = [[(-2, -2), (2, 2)], [(-1, 2), (-1, -1)], [(0, -2), (2, -2)]].map(|it| it.map(at));
    for [from, to] in words {
        canvas.rule(from, to, 0.72 * cell, 0.9);
    }
    for [from, to] in words {
        canvas.band(from, to, 0.36 * cell, 0.9, BLACK);
    }
    for (x, y) in (0..25).map(|dot| at((dot % 5 - 2, dot / 5 - 2))) {
        canvas.rule((x, y), (x + 0.02, y), 0.2 * cell, FAINT);
    }
}
