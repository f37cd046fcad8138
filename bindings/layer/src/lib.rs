//! Every game by its name, with JSON in and out. The C and JavaScript bindings are skins on this.

mod games;
mod json;
mod kind;
mod session;

pub use games::{Bound, Preset, Visitor, each_game};
pub use kind::{Kind, find};
pub use parlour_game::Status;
pub use session::Session;

/// A message for the caller. A boxed error would bring in the `Debug` code of every error type.
#[derive(Debug)]
pub struct Error(pub Box<str>);

impl<T: std::fmt::Display> From<T> for Error {
    fn from(cause: T) -> Self {
        Self(format!("{cause}").into())
    }
}
