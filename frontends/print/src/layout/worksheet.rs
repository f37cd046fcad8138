//! A loose sheet: one puzzle, and its key on another page.

use super::body::Body;
use super::canvas::{Align, Area, Canvas, Pen};
use super::{FAINT, Overflow, Typesetter};
use crate::page::Page;
use crate::{Label, Pages, Sheet};

/// In points: 15 mm, which is clear of the edge that a printer leaves blank.
const MARGIN: f32 = 42.0;

impl Typesetter<'_> {
    /// Lays out a puzzle, and its key from a new page. A very long list runs on to further pages.
    ///
    /// # Errors
    /// If large print was asked for, and the puzzle does not fit one page.
    pub fn worksheet(&self, sheet: &Sheet) -> Result<Pages, Overflow> {
        let language = sheet.puzzle.language();
        let mut body = self.puzzle_pages(sheet)?;
        let mut keys = Vec::from_iter(sheet.key.then(|| self.key_page(sheet)));
        if let Some(seed) = sheet.seed {
            let text = self.style.labels.with_number(Label::Seed, language, seed);
            for page in body.iter_mut().chain(&mut keys) {
                let mut foot = self.sheet_canvas(sheet);
                let Area { width, bottom, .. } = foot.area;
                let (at, pen) = ((width / 2.0, bottom + 16.0), Pen::regular(8.0).grey(FAINT));
                foot.write_within(width, &text, at, Align::Middle, pen);
                page.extend(foot.marks);
            }
        }
        Ok(Pages {
            paper: self.style.paper,
            title: sheet.title(&self.style.labels, language).into(),
            language: language.clone(),
            is_bound: false,
            body,
            keys,
        })
    }

    fn sheet_canvas<'a>(&'a self, sheet: &Sheet<'a>) -> Canvas<'a> {
        let (width, height) = self.style.paper.size();
        let area = Area {
            left: MARGIN,
            width: width - 2.0 * MARGIN,
            top: MARGIN,
            bottom: height - MARGIN - 6.0,
        };
        Canvas::new(self, sheet.puzzle.language(), area)
    }

    fn puzzle_pages(&self, sheet: &Sheet) -> Result<Vec<Page>, Overflow> {
        let mut canvas = self.sheet_canvas(sheet);
        let (whole, sizes) = (canvas.area, canvas.sizes);
        canvas.name_line();
        canvas.title(sheet, sizes.title);
        canvas.paragraph(canvas.label(sheet.instructions()), Pen::regular(sizes.note));
        canvas.directions(sheet);
        let blanks = canvas.message_blanks(sheet);
        let body = Body::new(&canvas, sheet, true);
        let mut pages = match body.draw(&mut canvas) {
            Ok(()) => vec![canvas.marks],
            Err(overflow) if self.style.large_print => return Err(overflow),
            Err(_) => body.run_on(canvas, whole)?,
        };
        pages[0].extend(blanks);
        Ok(pages)
    }

    fn key_page(&self, sheet: &Sheet) -> Page {
        let mut canvas = self.sheet_canvas(sheet);
        let sizes = canvas.sizes;
        canvas.title(sheet, sizes.title);
        canvas.paragraph(
            canvas.label(Label::Key),
            Pen::regular(1.2 * sizes.note).grey(FAINT),
        );
        canvas.area.top += sizes.note;
        canvas.key(sheet, (1.2 * sizes.note).max(sizes.list), true);
        canvas.marks
    }
}
