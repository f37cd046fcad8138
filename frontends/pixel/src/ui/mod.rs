//! What screens draw with: geometry, the palette, the canvas and the controls.

mod button;
mod canvas;
mod dialog;
mod field;
mod format;
mod geometry;
mod palette;
mod sprite;
mod text;
mod toast;
mod viewport;
mod widgets;

pub use button::{Button, Hotspot};
pub use canvas::Canvas;
pub use dialog::Dialog;
pub use field::Field;
pub use format::{capitalised, clock_face, exact_time, sentence, with_commas};
pub use geometry::{Point, Rect};
pub use palette::{Colour, Palette, Theme};
pub use text::Style;
pub(crate) use toast::Toasts;
pub use viewport::{Cursor, Viewport};
