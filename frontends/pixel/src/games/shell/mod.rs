//! The shell game.

mod boxes;
mod controls;
mod draw;
mod puppy;

use crate::{Driver, Entry};

/// The shell game's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "shell",
    title: "Find the puppy",
    blurb: "Keep your eye on the box.",
    rules: "A puppy hides in a box, and the boxes swap places. Watch closely, then pick the box \
            that it is in. A right pick earns points and a longer, faster round; a wrong one costs \
            a heart. Later, some swaps turn back, and two may happen at once. The puppy never \
            cheats.",
    controls: "Space, Enter: Start, pause, or play again
        Click a box, 1 to 9: Pick it
        Left, Right: Fewer or more boxes, in a new game",
    options: &[],
    command: "shell generate --level 5",
    picture: draw::picture,
    open: Driver::<Shell>::open,
    modes: &[],
};

/// What the screen remembers.
#[derive(Default)]
struct Shell {
    /// What the pick came to, for as long as it is shown.
    verdict: Option<shell_core::Event>,
}

impl crate::Model<Shell> {
    /// Whether there is no game under way, so that the number of boxes can change.
    fn is_between_games(&self) -> bool {
        self.is_over() || (self.paused && self.view().score() == 0)
    }
}
