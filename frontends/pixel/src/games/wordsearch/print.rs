//! The puzzle on screen as a PDF.

use parlour_print::{Error, Paper, Pdf, Sheet, Style, Typeface, Typesetter};
use wordsearch_core::Game;

/// A file name that tells one puzzle from another, and the PDF.
pub fn pdf(game: &Game, typeface: &Typeface) -> (String, Result<Vec<u8>, Error>) {
    let (puzzle, seed) = (game.puzzle(), game.seed());
    let mark = parlour_seed::from_text(&puzzle.grid().to_string()) as u16;
    let name = format!("word-search-{}-{mark:04x}.pdf", seed.unwrap_or(0));
    (
        name,
        worksheet(
            &Sheet {
                seed,
                ..Sheet::new(puzzle)
            },
            typeface,
        ),
    )
}

fn worksheet(sheet: &Sheet, typeface: &Typeface) -> Result<Vec<u8>, Error> {
    let style = Style {
        paper: local_paper(),
        ..Style::default()
    };
    let mut pdf = Pdf::new(Vec::new(), typeface);
    pdf.add(&Typesetter::new(&style, typeface).worksheet(sheet)?)?;
    pdf.finish()
}

/// Letter where the locale is of a country that uses it, and else A4.
fn local_paper() -> Paper {
    let locales = ["LC_ALL", "LC_PAPER", "LANG"].map(std::env::var);
    let locale = locales.into_iter().flatten().find(|it| !it.is_empty());
    let is_in = |country| locale.as_ref().is_some_and(|it| it.contains(country));
    match ["_US", "_CA", "_MX", "_PH"].into_iter().any(is_in) {
        true => Paper::Letter,
        false => Paper::A4,
    }
}
