//! Falling blocks.

mod art;
mod draw;
mod field;
mod mode;
mod pad;
mod pilot;
mod play;
mod round;

use crate::{Entry, LaunchOption};

/// The falling-block game's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "tetromino",
    title: "Falling blocks",
    blurb: "Fill rows to clear them.",
    rules: "Move and turn each piece to fill whole rows, which vanish. The game is lost when the \
            stack reaches the top. Under guideline rules, four rows at once, a T turned into a \
            tight slot, and runs of clears score more. Classic rules have one turn and no hold, \
            and under research rules a piece waits to be dropped. A game with a hint or autoplay \
            sets no record.",
    controls: &[
        ("← →, A D", "Move"),
        ("↑, W or X", "Turn clockwise"),
        ("Z", "Turn anticlockwise"),
        ("↓, S", "Soft drop"),
        ("Space", "Hard drop"),
        ("C, Shift", "Hold"),
        ("P, Enter", "Pause"),
        ("H, B", "A hint, autoplay"),
        ("1 to 3, 4 to 7", "The rules, the goal"),
    ],
    options: &[
        LaunchOption {
            name: "rules",
            value: "RULES",
            help: "The rules of falling blocks",
            choices: &["guideline", "classic", "research"],
        },
        LaunchOption {
            name: "goal",
            value: "GOAL",
            help: "The goal of falling blocks",
            choices: &["endless", "marathon", "sprint", "timed"],
        },
    ],
    command: "tetromino autoplay",
    picture: art::picture,
    open: play::open,
};

/// The names of the controls. The buttons of rules and goals are named in [`mode`].
mod id {
    use crate::ui::Id;

    pub const PAUSE: Id = "pause";
    pub const RESUME: Id = "resume";
    pub const AGAIN: Id = "again";
    pub const HINT: Id = "hint";
    pub const AUTOPLAY: Id = "autoplay";
}
