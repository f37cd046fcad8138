//! What screens draw with: geometry, the palette, the canvas and the controls.

mod button;
mod canvas;
mod dialog;
mod field;
mod geometry;
mod palette;
mod sprite;
mod text;
mod toast;
mod viewport;

pub use button::{Button, Id};
pub use canvas::Canvas;
pub use dialog::Dialog;
pub(crate) use dialog::Outcome;
pub use field::Field;
pub use geometry::{Point, Rect};
pub use palette::{Colour, Palette, Theme};
pub use text::{Align, Style, capitalised, sentence};
pub(crate) use toast::Toasts;
pub use viewport::Viewport;
