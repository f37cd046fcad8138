//! Word search.

mod art;
mod controls;
mod draw;

mod model;
mod print;

pub use model::Layout;

use crate::{Driver, Entry};

/// The word search's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "wordsearch",
    title: "Word search",
    blurb: "Find every word in the grid.",
    rules: "Each word in the list is hidden once, in a straight line. Mark it from either end. On \
            Easy, words run right and down. Medium adds the diagonals to the right, and Hard all \
            eight directions.",
    controls: "Drag, or click both ends: Mark a word
        Arrow keys: Move the cursor
        Space, Enter: Begin a word at the cursor, and end it
        Backspace, right click: Let go of the word
        H: A hint: where a word begins, and then where it ends
        P: Write the puzzle and its key as a PDF
        1, 2, 3: Easy, medium, hard
        C, D: Only common words; leave your own list
        Wheel, Tab: Scroll a large grid, turn a long list",
    options: &[
        (
            "words",
            &[],
            "Word search, or word guess: play with the words of this file",
        ),
        (
            "font",
            &[],
            "Word search: a font for letters that the built-in fonts lack",
        ),
    ],
    command: "wordsearch generate",
    picture: art::picture,
    open: Driver::<model::WordSearch>::open,
    modes: &[],
};
