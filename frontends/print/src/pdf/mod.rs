//! Pages as a PDF with embedded fonts, whose text can be extracted.

mod file;
mod font;

use std::io::Write;

use pdf_writer::types::{LineCapStyle, LineJoinStyle};
use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Content, Name, Rect, Ref, Str, TextStr};

use crate::page::{Mark, Page, Text};
use crate::{Error, Pages, Paper, Typeface};
use file::File;
use font::Subset;

const FONT_NAMES: [Name; 3] = [Name(b"F0"), Name(b"F1"), Name(b"F2")];

/// A PDF of one puzzle or many, written as they are added. The keys come after all the puzzles.
pub struct Booklet<'a, W> {
    file: File<W>,
    typeface: &'a Typeface,
    subsets: Vec<Subset>,
    tree: Ref,
    resources: Ref,
    title: Option<String>,
    puzzles: Vec<Ref>,
    keys: Vec<Ref>,
}

impl<'a, W: Write> Booklet<'a, W> {
    /// Begins a PDF for pages that are laid out in `typeface`.
    pub fn new(out: W, typeface: &'a Typeface) -> Self {
        let mut file = File::new(out);
        Self {
            tree: file.reserve(),
            resources: file.reserve(),
            file,
            typeface,
            subsets: vec![Subset::default(); typeface.fonts().len()],
            title: None,
            puzzles: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Adds a puzzle, with its key if it has one.
    ///
    /// # Errors
    /// If the typeface lacks a letter, or the output cannot be written.
    pub fn add(&mut self, pages: &Pages) -> Result<(), Error> {
        // From the end, so that the error quotes a word of the list and not a cell of the grid.
        for mark in pages.puzzle.iter().chain(&pages.key).flatten().rev() {
            if let Mark::Text(text) = mark {
                text.line.check()?;
            }
        }
        self.title.get_or_insert_with(|| pages.title.clone());
        for page in &pages.puzzle {
            let page = self.write_page(page, pages.paper)?;
            self.puzzles.push(page);
        }
        for page in &pages.key {
            let page = self.write_page(page, pages.paper)?;
            self.keys.push(page);
        }
        Ok(())
    }

    /// Embeds the fonts, ends the file, and gives back the output.
    ///
    /// # Errors
    /// If the caller's font is damaged, or the output cannot be written.
    pub fn finish(mut self) -> Result<W, Error> {
        let mut fonts = Vec::new();
        for (font, subset) in self.subsets.iter().enumerate() {
            let id = subset.embed(&mut self.file, self.typeface, font)?;
            fonts.extend(id.map(|id| (FONT_NAMES[font], id)));
        }
        self.file.put(self.resources, |chunk, id| {
            chunk.indirect(id).start::<Resources>().fonts().pairs(fonts);
        })?;
        self.puzzles.append(&mut self.keys);
        self.file.put(self.tree, |chunk, id| {
            chunk
                .pages(id)
                .count(self.puzzles.len() as i32)
                .kids(self.puzzles);
        })?;
        let catalog = self.file.add(|chunk, id| {
            chunk.indirect(id).start::<Catalog>().pages(self.tree);
        })?;
        let info = self.file.add(|chunk, id| {
            let title = self.title.unwrap_or_default();
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.title(TextStr(&title)).producer(TextStr("Parlour"));
        })?;
        Ok(self.file.finish(catalog, info)?)
    }

    fn write_page(&mut self, page: &Page, paper: Paper) -> Result<Ref, Error> {
        let (width, height) = paper.size();
        let mut content = Content::new();
        content
            .set_line_cap(LineCapStyle::RoundCap)
            .set_line_join(LineJoinStyle::RoundJoin);
        for mark in page {
            match mark {
                Mark::Text(text) => self.show(&mut content, text, height),
                Mark::Stroke {
                    points,
                    width,
                    grey,
                } => {
                    content.set_line_width(*width).set_stroke_gray(*grey);
                    for (at, &(x, y)) in points.iter().enumerate() {
                        let draw = if at == 0 {
                            Content::move_to
                        } else {
                            Content::line_to
                        };
                        draw(&mut content, rounded(x), rounded(height - y));
                    }
                    content.stroke();
                }
            }
        }
        let content = self.file.add_stream(&content.finish(), None)?;
        Ok(self.file.add(|chunk, id| {
            let mut page = chunk.page(id);
            page.parent(self.tree)
                .media_box(Rect::new(0.0, 0.0, width, height))
                .contents(content);
            page.pair(Name(b"Resources"), self.resources);
        })?)
    }

    fn show(&mut self, content: &mut Content, text: &Text, page_height: f32) {
        let line = &text.line;
        let coded = line
            .glyphs()
            .iter()
            .map(|glyph| (glyph, self.subsets[glyph.font].code(glyph)));
        let coded: Vec<_> = coded.collect();
        // Where glyphs are joined or reordered, they do not tell the text, so it is given outright.
        let is_plain = coded.len() == line.text().chars().count()
            && coded.iter().all(|(_, (_, known))| *known);
        if !is_plain {
            let mut span = content.begin_marked_content_with_properties(Name(b"Span"));
            span.properties().actual_text(TextStr(line.text()));
        }
        content.set_fill_gray(text.grey).begin_text();
        for run in coded.chunk_by(|(a, _), (b, _)| (a.font, a.y) == (b.font, b.y)) {
            let first = run[0].0;
            let x = text.left() + first.x * text.size;
            let y = page_height - text.baseline + first.y * text.size;
            content.set_font(FONT_NAMES[first.font], rounded(text.size));
            content.set_text_matrix([1.0, 0.0, 0.0, 1.0, rounded(x), rounded(y)]);
            let mut show = content.show_positioned();
            let (mut items, mut pen) = (show.items(), first.x);
            for (glyph, (code, _)) in run {
                let back = (1000.0 * (pen - glyph.x)).round();
                if back != 0.0 {
                    items.adjust(back);
                }
                items.show(Str(&code.to_be_bytes()));
                pen = glyph.x + glyph.advance;
            }
        }
        content.end_text();
        if !is_plain {
            content.end_marked_content();
        }
    }
}

/// To a hundredth of a point, which keeps the file small.
fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}
