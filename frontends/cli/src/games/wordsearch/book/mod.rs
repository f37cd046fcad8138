//! `wordsearch book`.

mod plan;
mod themes;

use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::ValueEnum;
use parlour_print::{KeysPerPage, Label, Overflow, Pages, Pdf, Style, Typeface, Typesetter};
use wordsearch_core::{Clues, DEFAULT_EFFORT, Puzzle, Shape, Size};

use super::options::Options;
use super::page::{PageFlags, PaperSize, with_advice, with_paper};
use super::record::Generated;
use crate::{Format, Jobs, Output, Seeds};
use plan::{Order, Plan};

/// The most search for a grid that is smaller than the one first chosen: a tenth of a second.
const REFIT_EFFORT: u32 = DEFAULT_EFFORT / 25;

#[derive(Debug, clap::Args)]
#[command(mut_arg("count", |it| it.help("How many puzzles to make of each theme, or from the dictionary")))]
pub struct Book {
    /// A list with the columns theme, word and perhaps clue, or a folder of lists [default: draw
    /// from the dictionary, with no word twice]
    #[arg(value_name = "FILE", conflicts_with_all = ["words", "dictionary", "common", "full"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output<BookFormat>,
    #[command(flatten)]
    page: PageFlags,
    /// The size of the cut page, in inches or by name
    #[arg(long, value_enum, ignore_case = true, default_value = "8.5x11")]
    trim: PaperSize,
    /// The book's title [default: the file's, or "Word search" as --language says it]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// A line under the title
    #[arg(long, value_name = "TEXT")]
    subtitle: Option<String>,
    /// A name for the title page
    #[arg(long, value_name = "TEXT")]
    author: Option<String>,
    /// How many keys share a page [default: 6, or 4 with --large-print or --clues instead]
    #[arg(long, value_name = "1|2|4|6", value_parser = keys_per_page)]
    keys_per_page: Option<KeysPerPage>,
    /// Leave the keys out
    #[arg(long, conflicts_with = "keys_per_page")]
    no_key: bool,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum BookFormat {
    /// Each puzzle's heading, grid, list and answers
    #[default]
    Text,
    /// One JSON object a puzzle
    Json,
    /// The book, ready to print
    Pdf,
}

fn keys_per_page(text: &str) -> Result<KeysPerPage, &'static str> {
    let all = [
        KeysPerPage::One,
        KeysPerPage::Two,
        KeysPerPage::Four,
        KeysPerPage::Six,
    ];
    let found = all.into_iter().find(|&it| text.parse() == Ok(it as u8));
    found.ok_or("expected 1, 2, 4 or 6")
}

impl Book {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let base = self.options.config()?.clues(self.page.clues());
        let plan = Plan::new(self.file.as_deref(), &self.options, base)?;
        let (style, typeface) = (self.page.style(self.trim), self.page.typeface()?);
        let book = parlour_print::Book {
            setter: &Typesetter::new(&style, &typeface),
            language: &plan.language,
            title: self.title.as_deref().or(plan.title.as_deref()),
            subtitle: self.subtitle.as_deref(),
            author: self.author.as_deref(),
            puzzles: plan.len(self.seeds.count())?,
            keys: self.keys(&style),
        };
        let press = Press {
            book,
            style: &style,
            typeface: &typeface,
            may_refit: !self.options.fixes_size(),
        };
        let format = match self.output.format() {
            BookFormat::Text => Format::Text,
            BookFormat::Json => Format::Json,
            BookFormat::Pdf => {
                return self.output.write(|sink| {
                    sink.refuse_terminal("pdf")?;
                    let orders = plan.orders(self.seeds.pick_and_report()?, self.seeds.count())?;
                    press.write_pdf(jobs, orders, Pdf::new(sink, &typeface))
                });
            }
        };
        let orders = plan.orders(self.seeds.pick()?, self.seeds.count())?;
        let output = self.output.clone().with_format(format);
        output.print_each(jobs, orders, |order| Ok(press.make(&order)?.0))
    }

    fn keys(&self, style: &Style) -> Option<KeysPerPage> {
        let needs_room = style.large_print || self.page.clues() == Clues::Instead;
        let usual = if needs_room {
            KeysPerPage::Four
        } else {
            KeysPerPage::Six
        };
        (!self.no_key).then(|| self.keys_per_page.unwrap_or(usual))
    }
}

/// Makes a book's puzzles and their pages.
struct Press<'a> {
    book: parlour_print::Book<'a>,
    style: &'a Style,
    typeface: &'a Typeface,
    /// Whether a grid that is too large for its page may be made again, smaller.
    may_refit: bool,
}

impl<'a> Press<'a> {
    /// Every format lays the page out, so that all of them hold the same puzzles.
    fn make(&self, order: &Order<'a>) -> Result<(Generated<'a>, Pages)> {
        let usual_title = || self.style.labels.get(Label::Title, self.book.language);
        let generated = |puzzle| Generated {
            seed: order.seed,
            puzzle,
            title: Some(order.title.unwrap_or_else(usual_title)),
            number: Some(order.number),
            key: self.book.keys.is_some(),
            style: self.style,
        };
        let made =
            generated(Puzzle::generate(&order.config, order.seed.0).with_context(|| order.name())?);
        let (made, pages) = match self.book.puzzle(&made.sheet()) {
            Ok(pages) => (made, pages),
            Err(overflow) => {
                let smaller = self.refit(order, &overflow).map(generated);
                let pages = smaller
                    .as_ref()
                    .and_then(|it| self.book.puzzle(&it.sheet()).ok());
                let failure = || self.with_trim(&overflow, &made).context(order.name());
                smaller.zip(pages).ok_or_else(failure)?
            }
        };
        made.report(order.name());
        Ok((made, pages))
    }

    /// The puzzle in a grid that the page has room for, with as many cells as before if it can.
    fn refit(&self, order: &Order, overflow: &Overflow) -> Option<Puzzle> {
        let Size { width, height } = overflow.largest_grid.filter(|_| self.may_refit)?;
        let cells = overflow.grid.width * overflow.grid.height;
        let (width, height) = match order.config.shape {
            Shape::Rectangle => (
                width.min(cells.div_ceil(height.min(overflow.grid.height))),
                height.min(cells.div_ceil(width.min(overflow.grid.width))),
            ),
            _ => (width.min(height), width.min(height)),
        };
        let config = order.config.clone().size(width, height).drop_words(false);
        Puzzle::generate(
            &config.effort(order.config.effort.min(REFIT_EFFORT)),
            order.seed.0,
        )
        .ok()
    }

    fn with_trim(&self, overflow: &Overflow, made: &Generated) -> anyhow::Error {
        with_paper(overflow, "--trim", self.style, |style| {
            let setter = &Typesetter::new(style, self.typeface);
            parlour_print::Book {
                setter,
                ..self.book
            }
            .puzzle(&made.sheet())
            .is_ok()
        })
    }

    /// Each page of keys is written as soon as it is full, so that few puzzles wait in memory.
    fn write_pdf(
        &self,
        jobs: Jobs,
        orders: impl Iterator<Item = Order<'a>>,
        mut pdf: Pdf<impl std::io::Write>,
    ) -> Result<()> {
        let make = |order: Order<'a>| {
            let (made, pages) = self.make(&order)?;
            pages
                .check()
                .map_err(with_advice)
                .with_context(|| order.name())?;
            Ok((made, pages))
        };
        let (book, mut waiting) = (self.book, Vec::new());
        jobs.for_each(orders, make, |(made, pages)| {
            let mut add = |pages: &Pages| pdf.add(pages).map_err(with_advice);
            if made.number == Some(1) {
                add(&book.front(&made.sheet()))?;
            }
            add(&pages)?;
            let is_last = made.number == Some(book.puzzles);
            waiting.push(made);
            if is_last || book.keys.is_none_or(|keys| waiting.len() == keys as usize) {
                add(&book.keys(&Vec::from_iter(waiting.iter().map(Generated::sheet))))?;
                waiting.clear();
            }
            Ok(())
        })?;
        pdf.finish().map(drop).map_err(with_advice)
    }
}
