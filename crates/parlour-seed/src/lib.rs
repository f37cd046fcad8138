#![doc = include_str!("../README.md")]
#![no_std]

mod date;
#[cfg(feature = "serde")]
pub mod portable;
mod stream;
mod text;
#[cfg(feature = "serde")]
mod version;

pub use date::{Date, DateError};
pub use stream::{Bookmark, Stream};
pub use text::from_text;
#[cfg(feature = "serde")]
pub use version::Version;
