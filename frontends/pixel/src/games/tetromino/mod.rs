//! Falling blocks.

mod art;
mod autoplay;
mod controls;
mod draw;
mod field;
mod input;
mod model;

use crate::{Driver, Entry};

/// The falling-block game's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "tetromino",
    title: "Falling blocks",
    blurb: "Fill rows to clear them.",
    rules: "Move and turn each piece to fill whole rows, which vanish. The game is lost when the \
            stack reaches the top. Under guideline rules, four rows at once, a T turned into a \
            tight slot, and runs of clears score more. Classic rules have one turn and no hold, \
            and under research rules a piece waits to be dropped.",
    controls: "← →, A D: Move
        ↑, W or X; Z: Turn clockwise; anticlockwise
        ↓ or S; Space: Soft drop; hard drop
        C, Shift: Hold
        P, Enter: Pause
        H, B: A hint, autoplay
        1 to 3, 4 to 7: The rules, the goal",
    options: &[
        ("rules", &model::RULE_NAMES, "The rules of falling blocks"),
        ("goal", &model::GOAL_NAMES, "The goal of falling blocks"),
    ],
    command: "tetromino autoplay",
    picture: art::picture,
    open: Driver::<model::Blocks>::open,
};
