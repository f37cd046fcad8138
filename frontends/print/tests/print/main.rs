//! Printed pages, read back with Poppler and an XML parser. Where Poppler or the Devanagari font is
//! not installed, the tests that need it say so and pass.

mod poppler;

mod book;
mod copying;
mod worksheet;

use parlour_print::{Error, Pages, Pdf, Sheet, Style, Typeface, Typesetter};
use wordsearch_core::{Config, Puzzle, WordList};

/// Entries are parted by `|`, and a word from its clue by `=`.
fn config(entries: &str) -> Config {
    let entries = entries.split('|').map(|it| {
        it.split_once('=')
            .map_or((it, None), |(word, clue)| (word, Some(clue)))
    });
    Config::custom(WordList::with_clues(entries).unwrap())
}

fn puzzle(entries: &str) -> Puzzle {
    Puzzle::generate(&config(entries), 7).unwrap()
}

fn worksheet(sheet: &Sheet, style: &Style) -> Pages {
    Typesetter::new(style, &Typeface::embedded())
        .worksheet(sheet)
        .unwrap()
}

fn pdf(all: impl IntoIterator<Item = Pages>, typeface: &Typeface) -> Result<Vec<u8>, Error> {
    let mut pdf = Pdf::new(Vec::new(), typeface);
    all.into_iter().try_for_each(|pages| pdf.add(&pages))?;
    pdf.finish()
}
