//! Every game by its name, with JSON in and out. The C and JavaScript bindings are skins on this.

mod games;
mod json;
mod kind;
mod session;

pub use games::{Bound, Preset, Visitor, each_game};
pub use kind::{Kind, find};
pub use parlour_game::Status;
pub use session::Session;

/// A message for the caller.
pub type Error = Box<dyn std::error::Error>;
