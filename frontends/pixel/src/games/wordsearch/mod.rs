//! Word search.

mod art;
mod controls;
mod draw;
mod layout;
mod lettering;
mod play;
mod print;
mod settings;

pub use layout::Layout;

use crate::{Entry, LaunchOption};

/// The word search's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "wordsearch",
    title: "Word search",
    blurb: "Find every word in the grid.",
    rules: "Each word in the list is hidden once, in a straight line. Mark it from either end. On \
            Easy, words run right and down. Medium adds the diagonals to the right, and Hard all \
            eight directions. A game with a hint or a retry sets no best time.",
    controls: &[
        ("Drag, or click both ends", "Mark a word"),
        ("Arrow keys", "Move the cursor"),
        ("Space, Enter", "Begin a word at the cursor, and end it"),
        ("Backspace, right click", "Let go of the word"),
        ("H", "A hint: where a word begins, and then where it ends"),
        ("P", "Write the puzzle and its key as a PDF"),
        ("1, 2, 3", "Easy, medium, hard"),
        ("C, D", "Only common words; leave your own list"),
        ("Wheel, Tab", "Scroll a large grid, turn a long list"),
    ],
    options: &[
        LaunchOption {
            name: "words",
            value: "FILE",
            help: "Word search: hide the words of this file",
            choices: &[],
        },
        LaunchOption {
            name: "font",
            value: "FILE",
            help: "Word search: a font for letters beyond Latin, Greek and Cyrillic",
            choices: &[],
        },
    ],
    command: "wordsearch generate",
    picture: art::picture,
    open: play::open,
};

/// The names of the controls.
mod id {
    use crate::ui::Id;

    pub const EASY: Id = "easy";
    pub const MEDIUM: Id = "medium";
    pub const HARD: Id = "hard";
    pub const COMMON: Id = "common";
    pub const DICTIONARY: Id = "dictionary";
    pub const HINT: Id = "hint";
    pub const PRINT: Id = "print";
    pub const TURN: Id = "turn";
}
