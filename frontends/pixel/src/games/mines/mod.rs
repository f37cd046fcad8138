//! Minesweeper.

mod adviser;
mod art;
mod boards;
mod controls;
mod dealing;
mod draw;
mod figures;
mod marks;
mod model;
mod results;
mod review;

pub use model::grid;

use crate::{Driver, Entry};

/// The file of a replay, for that of a video.
pub(crate) fn replay_of_video(file: &[u8]) -> Result<Vec<u8>, String> {
    let video = mines_video::Video::read(file).map_err(|error| error.to_string())?;
    video.replay().to_bytes().map_err(|error| error.to_string())
}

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
        U, Y, B, R: Undo, redo, results, review a finished game
        H, P, A: A hint, each cell's chance of a mine in %, autoplay
        1, 2, 3, 4, C: Beginner, intermediate, expert, 8×8, custom
        G, D, Q, T: No guessing, the logic needed, question marks, the timer",
    options: &[("level", &boards::NAMES, "Minesweeper: play at this level")],
    command: "mines generate --level expert --no-guess",
    picture: art::picture,
    open: Driver::<model::Mines>::open,
    modes: &[],
};
