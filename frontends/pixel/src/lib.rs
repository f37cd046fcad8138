//! Parlour's games as screens that take [`Event`]s and draw into a pixel buffer.
//!
//! Nothing here needs a display: the binary connects an [`App`] to a window.
//!
//! To add a game, give it a folder under `games/` with an [`Entry`] and a `Screen`, and list
//! the entry in [`games::GAMES`]. The `Driver` does the rest.

mod app;
mod driver;
mod event;
pub mod games;
mod keyboard;
mod launch;
mod model;
mod records;
mod screen;
mod store;
mod ui;

pub use app::App;
use driver::Driver;
pub use event::{Event, Key, Mouse};
pub use keyboard::{Keyboard, Stroke};
pub use launch::Launch;
use model::Model;
pub use records::{Best, Category, Finished, Measure, Records};
use screen::{Draw, Fallible, Screen, Streak, Toolbars};
pub use screen::{Entry, FRAME};
pub use store::{DataDir, Store};
pub use ui::{Point, Rect};
