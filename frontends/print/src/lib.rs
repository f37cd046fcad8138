//! Word searches on paper: PDF, SVG and plain text.
//!
//! ```
//! use parlour_print::{Booklet, Paper, Sheet, Typeface};
//! use wordsearch_core::{Config, Puzzle};
//!
//! let puzzle = Puzzle::generate(&Config::default(), 7)?;
//! let sheet = Sheet { puzzle: &puzzle, title: "Word search", seed: Some(7), key: true };
//!
//! let typeface = Typeface::embedded();
//! let mut booklet = Booklet::new(Vec::new(), &typeface);
//! booklet.add(&sheet.pages(Paper::A4, &typeface))?;
//! assert!(booklet.finish()?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod layout;
mod page;
mod pdf;
mod sheet;
mod svg;

pub use page::{Pages, Paper};
pub use parlour_text::{FontError, MissingLetter, Typeface};
pub use pdf::Booklet;
pub use sheet::{DEFAULT_TITLE, Sheet};

/// Why something was not printed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No font has a letter. Nothing is printed in its place.
    #[error(transparent)]
    Missing(#[from] MissingLetter),
    /// The caller's font cannot be used.
    #[error(transparent)]
    Font(#[from] FontError),
    /// The output could not be written.
    #[error(transparent)]
    Write(#[from] std::io::Error),
}
