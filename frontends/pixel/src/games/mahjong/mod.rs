//! Mahjong solitaire.

mod controls;
mod draw;
mod faces;
mod glyphs;
mod model;
mod picker;
mod placement;
mod solver;
mod tiles;
mod zoom;

pub use placement::Placement;

use crate::{Driver, Entry};

/// Mahjong's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "mahjong",
    title: "Mahjong",
    blurb: "Every deal can be won.",
    rules: "Clear the table by taking matching pairs of free tiles. A tile is free when nothing \
            lies on it and its left or right side is open. Any flower matches any flower, and any \
            season any season. Every deal can be won, but not in every order.",
    controls: "Click, Space, Enter: Pick a tile, then its match
        Arrow keys; U, Y: Move among the free tiles; undo, redo
        Wheel or I, O; drag; 0: Zoom; move a zoomed table; show all of it
        H: A hint that keeps the game winnable
        W: Switch the light that tells if you can still win
        G: Go back to the last position that could be won
        S: Shuffle the tiles into a game that can be won
        L, B: Layouts and tile sets, best times
        1, 2, 3: An easy, a normal or a hard deal",
    options: &[(
        "layout",
        &[],
        "Mahjong: play the layout in this file, or a built-in one",
    )],
    command: "mahjong generate",
    picture: tiles::picture,
    open: Driver::<model::Mahjong>::open,
    modes: &[],
};
