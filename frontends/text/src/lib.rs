//! Fonts, shaping and outlines, for print and for the window.
//!
//! `harfrust` shapes and `skrifa` draws. Every length is in ems.
//!
//! ```
//! use parlour_text::{Typeface, Weight};
//!
//! let typeface = Typeface::embedded();
//! let line = typeface.shape("Ёлка", Weight::Regular);
//! assert_eq!(line.glyphs().len(), 4);
//!
//! // The ink is above the baseline, and within the line's width.
//! let ink = typeface.outline(&line).unwrap().bounds();
//! assert!(ink.top() < -0.7 && ink.bottom() < 0.1 && ink.right() <= line.width());
//!
//! assert!(typeface.shape("ಕನ್ನಡ", Weight::Regular).check().is_err());
//! ```

mod font;
mod line;
mod typeface;

pub use font::{Font, FontError, Metrics};
pub use line::{Cluster, Glyph, Line, MissingLetter};
pub use typeface::{Typeface, Weight, reads_rtl};
