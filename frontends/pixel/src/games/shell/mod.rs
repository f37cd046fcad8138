//! The shell game.

mod boxes;
mod draw;
mod play;
mod puppy;

use crate::Entry;

/// The shell game's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "shell",
    title: "Find the puppy",
    blurb: "Keep your eye on the box.",
    rules: "A puppy hides in a box, and the boxes swap places. Watch closely, then pick the box \
            that it is in. A right pick earns points and a longer, faster round; a wrong one costs \
            a heart. Later, some swaps turn back, and two may happen at once. The puppy never \
            cheats. A retry sets no best score.",
    controls: &[
        ("Space, Enter", "Start, pause, or play again"),
        ("Click a box, 1 to 9", "Pick it"),
        ("Left, Right", "Fewer or more boxes, in a new game"),
    ],
    options: &[],
    command: "shell generate --level 5",
    picture: draw::picture,
    open: play::open,
};

/// The names of the controls.
mod id {
    use crate::ui::Id;

    pub const GO: Id = "go";
    pub const FEWER: Id = "fewer";
    pub const MORE: Id = "more";
    /// The boxes, from the left.
    pub const PLACES: [Id; 9] = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
}
