//! Minesweeper.

mod art;
mod coach;
mod controls;
mod draw;
mod gesture;
mod layout;
mod play;
mod settings;

pub use layout::Layout;

use crate::{Entry, LaunchOption};

/// Minesweeper's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "mines",
    title: "Minesweeper",
    blurb: "Clear the field by logic alone.",
    rules: "Open every cell that has no mine. A number tells how many of the eight cells around \
            it are mines. The first click is always safe, and with No guessing on, logic alone \
            finishes the board. A game with an undo, a retry or any help sets no best time.",
    controls: &[
        ("Left click, Space, Enter", "Open a cell"),
        ("Right click, F", "Put a flag on or take it off"),
        (
            "Click or Space on a number",
            "Chord: open around it, once its mines are flagged",
        ),
        ("Middle click, both buttons", "The same"),
        ("Arrow keys, wheel", "Move the cursor, scroll a large board"),
        ("U, Y, B", "Undo, redo, best times"),
        (
            "H, P, A",
            "A hint, each cell's chance of a mine in %, play by itself",
        ),
        ("1, 2, 3, C", "Beginner, intermediate, expert, custom"),
        ("G, Q, T", "Switch no guessing, question marks, the timer"),
    ],
    options: &[LaunchOption {
        name: "level",
        value: "LEVEL",
        help: "Minesweeper: start a new game at this level",
        choices: &["beginner", "intermediate", "expert"],
    }],
    command: "mines generate --level expert --no-guess",
    picture: art::picture,
    open: play::open,
};

/// The names of the controls and dialogs.
mod id {
    use crate::ui::Id;

    pub const BEGINNER: Id = "beginner";
    pub const INTERMEDIATE: Id = "intermediate";
    pub const EXPERT: Id = "expert";
    pub const CUSTOM: Id = "custom";
    pub const UNDO: Id = "undo";
    pub const REDO: Id = "redo";
    pub const BEST: Id = "best";
    pub const FACE: Id = "face";
    pub const NO_GUESS: Id = "no-guess";
    pub const QUESTIONS: Id = "questions";
    pub const HINT: Id = "hint";
    pub const CHANCES: Id = "chances";
    pub const AUTOPLAY: Id = "autoplay";
    pub const TIMER: Id = "timer";
}
