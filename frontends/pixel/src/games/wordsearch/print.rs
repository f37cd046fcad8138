//! Writes the puzzle on screen as a PDF.

use parlour_print::{Booklet, DEFAULT_TITLE, Paper, Sheet};

use super::play::WordSearch;
use crate::Context;
use crate::ui::sentence;

impl WordSearch {
    /// Writes the PDF, under a name that tells one puzzle from another.
    pub fn print(&self, cx: &mut Context) {
        let (puzzle, seed, typeface) = (
            self.game.puzzle(),
            self.game.seed(),
            &self.lettering.typeface,
        );
        let sheet = Sheet {
            puzzle,
            title: DEFAULT_TITLE,
            seed,
            key: true,
        };
        let mut booklet = Booklet::new(Vec::new(), typeface);
        let pdf = booklet
            .add(&sheet.pages(local_paper(), typeface))
            .and_then(|()| booklet.finish());
        let mark = parlour_seed::from_text(&puzzle.grid().to_string()) as u16;
        let name = format!("word-search-{}-{mark:04x}.pdf", seed.unwrap_or(0));
        let path = pdf
            .map_err(|error| sentence(&error))
            .and_then(|pdf| cx.store.export(&name, &pdf));
        cx.toast(path.map_or_else(
            |error| error,
            |path| format!("The PDF is at {}", path.display()),
        ));
        // The puzzle on the paper is then the one that is resumed.
        cx.changed();
    }
}

/// Letter where the locale is of a country that uses it, and else A4.
fn local_paper() -> Paper {
    let mut locales = ["LC_ALL", "LC_PAPER", "LANG"]
        .into_iter()
        .flat_map(std::env::var);
    let locale = locales
        .find(|locale| !locale.is_empty())
        .unwrap_or_default();
    let uses_letter = ["_US", "_CA", "_MX", "_PH"]
        .iter()
        .any(|country| locale.contains(country));
    if uses_letter {
        Paper::Letter
    } else {
        Paper::A4
    }
}
