#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod accents;
mod built_in;
mod case;
mod infer;
mod language;
mod letters;
mod normalize;
mod rules;
#[cfg(feature = "serde")]
mod save;
mod script;

pub use language::{Language, LanguageError};
pub use letters::{Tile, begins_letter};
pub use rules::{MAX_RULE_BYTES, Rules};
pub use script::Script;
