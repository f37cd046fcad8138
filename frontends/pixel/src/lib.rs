//! Parlour's games as screens that take [`Event`]s and draw into a pixel buffer.
//!
//! Nothing here needs a display: the binary connects an [`App`] to a window.
//!
//! To add a game, give it a folder under `games/` with an [`Entry`] and a [`Screen`], and list
//! the entry in [`games::GAMES`]. The app supplies its card in the menu, the bar, help, launch
//! options and a [`Store`].

mod app;
mod clock;
mod event;
pub mod games;
mod launch;
pub mod records;
mod screen;
mod store;
pub mod ui;

pub use app::App;
pub use clock::Clock;
pub use event::{Event, Key, Mouse};
pub use launch::Launch;
pub use screen::{Context, Entry, FRAME, LaunchOption, Opened, Screen, fresh_seed};
pub use store::{DataDir, Document, Store};
