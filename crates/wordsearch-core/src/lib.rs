#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod action;
mod board;
mod config;
mod direction;
mod finder;
mod game;
mod generate;
mod grid;
mod interface;
mod letters;
mod pos;
mod puzzle;
#[cfg(feature = "serde")]
mod save;
mod scan;
mod shape;
mod view;
mod words;

pub use action::{Action, ActionError, Event, Events};
pub use config::{Clues, Config, ConfigError, DEFAULT_EFFORT, MAX_SIDE, MAX_WORDS, Words};
pub use direction::{Direction, Directions};
pub use finder::Finder;
pub use game::Game;
pub use generate::{Deck, GenerateError, Generator};
pub use grid::{Grid, GridError};
pub use letters::{Casing, MAX_ALPHABET};
pub use parlour_game::Pos;
pub use parlour_letters::{Language, LanguageError, Rules};
pub use pos::{Size, Span};
pub use puzzle::{Puzzle, PuzzleError, Word};
pub use shape::{Mask, MaskError, Shape};
pub use view::{Clue, Hint, Status, View};
pub use words::{
    Blocklist, Dictionary, EntryError, ListError, MAX_CLUE_BYTES, MAX_ENTRIES, MAX_LETTERS,
    MAX_LIST_BYTES, WordList,
};
