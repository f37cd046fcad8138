//! What screens draw with: geometry, the palette, the canvas and the controls.

mod button;
mod canvas;
mod dialog;
mod geometry;
mod palette;
mod sprite;
mod text;
mod toast;

pub use button::{Button, Id};
pub use canvas::Canvas;
pub(crate) use dialog::Outcome;
pub use dialog::{Dialog, Field};
pub use geometry::{Point, Rect};
pub use palette::{Colour, Palette, Theme};
pub use text::{Align, Style, sentence};
pub(crate) use toast::Toasts;
