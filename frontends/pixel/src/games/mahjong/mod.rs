//! Mahjong solitaire.

mod advisor;
mod controls;
mod draw;
mod faces;
mod glyphs;
mod picker;
mod placement;
mod play;
mod tiles;

pub use placement::Placement;

use crate::{Entry, LaunchOption};

/// Mahjong's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "mahjong",
    title: "Mahjong",
    blurb: "Every deal can be won.",
    rules: "Clear the table by taking matching pairs of free tiles. A tile is free when nothing \
            lies on it and its left or right side is open. Any flower matches any flower, and any \
            season any season. Every deal can be won, but not in every order. A game with an undo, \
            a retry or any help sets no best time.",
    controls: &[
        ("Click, Space, Enter", "Pick a tile, then its match"),
        ("Arrow keys", "Move among the free tiles"),
        ("U, Y", "Undo, redo"),
        ("H", "A hint that keeps the game winnable"),
        ("W", "Switch the light that tells if you can still win"),
        ("G", "Go back to the last position that could be won"),
        ("S", "Shuffle the tiles into a game that can be won"),
        ("L, B", "Layouts, best times"),
        ("1, 2, 3", "An easy, a normal or a hard deal"),
    ],
    options: &[LaunchOption {
        name: "layout",
        value: "FILE",
        help: "Mahjong: start a new game on the layout in this file, or a built-in one",
        choices: &[],
    }],
    command: "mahjong generate",
    picture: tiles::picture,
    open: play::open,
};

/// The names of the controls and dialogs.
mod id {
    use crate::ui::Id;

    pub const LAYOUTS: Id = "layouts";
    /// In the order of `Difficulty::ALL`.
    pub const DIFFICULTIES: [Id; 3] = ["easy", "normal", "hard"];
    pub const UNDO: Id = "undo";
    pub const REDO: Id = "redo";
    pub const BEST: Id = "best";
    pub const HINT: Id = "hint";
    pub const SHUFFLE: Id = "shuffle";
    pub const WAY_BACK: Id = "way-back";
    pub const LIGHT: Id = "light";
    pub const AGAIN: Id = "again";
    pub const EARLIER: Id = "earlier";
    pub const LATER: Id = "later";
    /// The cards on one page of the picker.
    pub const CARDS: [Id; 10] = [
        "card-0", "card-1", "card-2", "card-3", "card-4", "card-5", "card-6", "card-7", "card-8",
        "card-9",
    ];
}

/// A layout's name as a heading: `twin-peaks` is "Twin peaks".
fn heading(layout: &mahjong_core::Layout) -> String {
    crate::ui::capitalised(layout.name().replace(['-', '_'], " "))
}
