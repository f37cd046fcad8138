//! Word searches on paper: worksheets and books, as PDF, SVG, PNG and plain text.
//!
//! A [`Typesetter`] lays a [`Sheet`] or a [`Book`] out as [`Pages`], which any format can draw.
//!
//! ```
//! use parlour_print::{Pdf, Sheet, Style, Typeface, Typesetter};
//! use wordsearch_core::{Config, Puzzle};
//!
//! let puzzle = Puzzle::generate(&Config::default(), 7)?;
//! let (style, typeface) = (Style::default(), Typeface::embedded());
//! let pages = Typesetter::new(&style, &typeface).worksheet(&Sheet::new(&puzzle))?;
//!
//! let mut pdf = Pdf::new(Vec::new(), &typeface);
//! pdf.add(&pages)?;
//! assert!(pdf.finish()?.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod labels;
mod layout;
mod page;
mod pdf;
mod png;
mod sheet;
mod style;
mod svg;

pub use labels::{Label, Labels, UnknownLabel};
pub use layout::{Book, KeysPerPage, Overflow, Typesetter};
pub use page::Pages;
pub use parlour_text::{FontError, MissingLetter, Typeface};
pub use pdf::Pdf;
pub use sheet::Sheet;
pub use style::{Paper, Style};

/// Why something was not printed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No font has a letter. Nothing is printed in its place.
    #[error(transparent)]
    Missing(#[from] MissingLetter),
    /// A puzzle does not fit its page.
    #[error(transparent)]
    Overflow(#[from] Overflow),
    /// The caller's font cannot be used.
    #[error(transparent)]
    Font(#[from] FontError),
    /// The output could not be written.
    #[error(transparent)]
    Write(#[from] std::io::Error),
}
