//! The games, each in a folder of its own.

pub mod mahjong;
pub mod mines;
pub mod shell;
pub mod tetromino;
pub mod wordguess;
pub mod wordsearch;

use crate::Entry;

/// Every game, in the menu's order.
pub static GAMES: &[Entry] = &[
    mines::ENTRY,
    wordsearch::ENTRY,
    tetromino::ENTRY,
    mahjong::ENTRY,
    shell::ENTRY,
    wordguess::ENTRY,
];
