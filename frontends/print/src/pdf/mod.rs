//! Pages as a PDF with embedded fonts, whose text can be extracted.

mod content;
mod file;
mod font;

use std::io::Write;

use pdf_writer::types::{Direction, PageLayout};
use pdf_writer::writers::{Catalog, DocumentInfo, Resources};
use pdf_writer::{Name, Rect, Ref, TextStr};
use wordsearch_core::Language;

use crate::page::Page;
use crate::{Error, Pages, Paper, Typeface};
use content::{Painter, font_name};
use file::File;
use font::Subset;

/// A PDF of one puzzle or many, written as they are added. The keys come after all the puzzles.
pub struct Pdf<'a, W> {
    file: File<W>,
    typeface: &'a Typeface,
    subsets: Vec<Subset>,
    tree: Ref,
    resources: Ref,
    /// These three are those of the first pages.
    title: String,
    language: Language,
    /// The trim size, if it is a book.
    trim: Option<Paper>,
    puzzles: Vec<Ref>,
    keys: Vec<Ref>,
}

impl<'a, W: Write> Pdf<'a, W> {
    /// Begins a PDF for pages that are laid out in `typeface`.
    pub fn new(out: W, typeface: &'a Typeface) -> Self {
        let mut file = File::new(out);
        Self {
            tree: file.reserve(),
            resources: file.reserve(),
            file,
            typeface,
            subsets: vec![Subset::default(); typeface.fonts().len()],
            title: String::new(),
            language: Language::UNKNOWN,
            trim: None,
            puzzles: Vec::new(),
            keys: Vec::new(),
        }
    }

    /// Adds pages.
    ///
    /// # Errors
    /// If the typeface lacks a letter, or the output cannot be written.
    pub fn add(&mut self, pages: &Pages) -> Result<(), Error> {
        pages.check()?;
        if self.puzzles.is_empty() {
            self.title.clone_from(&pages.title);
            self.language.clone_from(&pages.language);
            self.trim = pages.is_bound.then_some(pages.paper);
        }
        for page in &pages.body {
            let page = self.write_page(page, pages.paper)?;
            self.puzzles.push(page);
        }
        for page in &pages.keys {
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
        self.puzzles.append(&mut self.keys);
        // Each leaf of a book has two sides.
        if let Some(paper) = self.trim.filter(|_| self.puzzles.len() % 2 == 1) {
            let blank = self.write_page(&Page::new(), paper)?;
            self.puzzles.push(blank);
        }
        let mut fonts = Vec::new();
        for (font, subset) in self.subsets.iter().enumerate() {
            let id = subset.embed(&mut self.file, self.typeface, font)?;
            fonts.extend(id.map(|id| (font_name(font), id)));
        }
        self.file.put(self.resources, |chunk, id| {
            let fonts = fonts.iter().map(|(name, id)| (Name(name), *id));
            chunk.indirect(id).start::<Resources>().fonts().pairs(fonts);
        })?;
        self.file.put(self.tree, |chunk, id| {
            chunk
                .pages(id)
                .count(self.puzzles.len() as i32)
                .kids(self.puzzles);
        })?;
        let catalog = self.file.add(|chunk, id| {
            let mut catalog = chunk.indirect(id).start::<Catalog>();
            catalog.pages(self.tree).lang(TextStr(self.language.tag()));
            if self.trim.is_some() {
                catalog.page_layout(PageLayout::TwoPageRight);
            }
            if self.language.is_right_to_left() {
                catalog.viewer_preferences().direction(Direction::R2L);
            }
        })?;
        let info = self.file.add(|chunk, id| {
            let mut info = chunk.indirect(id).start::<DocumentInfo>();
            info.title(TextStr(&self.title))
                .producer(TextStr("Parlour"));
        })?;
        Ok(self.file.finish(catalog, info)?)
    }

    fn write_page(&mut self, page: &Page, paper: Paper) -> Result<Ref, Error> {
        let (width, height) = paper.size();
        let content = Painter::new(self.typeface, &mut self.subsets, height).paint(page);
        let content = self.file.add_stream(&content, None)?;
        Ok(self.file.add(|chunk, id| {
            let (mut page, edges) = (chunk.page(id), Rect::new(0.0, 0.0, width, height));
            page.parent(self.tree)
                .media_box(edges)
                .trim_box(edges)
                .contents(content);
            page.pair(Name(b"Resources"), self.resources);
        })?)
    }
}
