//! Minesweeper.

mod art;
mod controls;
mod draw;
mod marks;
mod model;

pub use model::grid;

use crate::{Driver, Entry};

const LEVEL_NAMES: [&str; 3] = ["beginner", "intermediate", "expert"];

/// Minesweeper's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "mines",
    title: "Minesweeper",
    blurb: "Clear the field by logic alone.",
    rules: "Open every cell that has no mine. A number tells how many of the eight cells around \
            it are mines. The first click is always safe, and with No guessing on, logic alone \
            finishes the board.",
    controls: "Left click, Space, Enter: Open a cell
        Right click, F: Put a flag on or take it off
        Click or Space on a number: Chord, or open around it, once its mines are flagged
        Middle click, both buttons: The same
        Arrow keys, wheel: Move the cursor, scroll a large board
        U, Y, B: Undo, redo, best times
        H, P, A: A hint, each cell's chance of a mine in %, autoplay
        1, 2, 3, C: Beginner, intermediate, expert, custom
        G, Q, T: Switch no guessing, question marks, the timer",
    options: &[("level", &LEVEL_NAMES, "Minesweeper: play at this level")],
    command: "mines generate --level expert --no-guess",
    picture: art::picture,
    open: Driver::<model::Mines>::open,
};
