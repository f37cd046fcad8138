#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod config;
mod game;
mod generate;
mod interface;
mod list;
mod marks;
mod mode;
#[cfg(feature = "serde")]
mod save;
mod solve;
mod sorted;
mod statistics;
mod view;
mod word;

pub use action::{Action, ActionError, Event, Events};
pub use config::{Config, ConfigError, GenerateError};
pub use game::{FromAnswerError, Game};
pub use list::{ListError, MAX_ADDITIONS, MAX_ENTRIES, WordList};
pub use marks::{Mark, Marks, MarksError, Row};
pub use mode::{Breach, Mode};
pub use parlour_game::Status;
pub use parlour_letters::{Language, LanguageError, Rules};
pub use parlour_seed::{Date, DateError};
pub use solve::{DEFAULT_EFFORT, FRAME_EFFORT, Hint, Review, SolveError, Solver, Strategy};
pub use statistics::Statistics;
pub use view::View;
pub use word::{MAX_LETTERS, MIN_LETTERS, Word, WordError};
