//! Falling blocks.

mod art;
mod controls;
mod draw;
mod field;
mod input;
mod model;
mod page;
mod settings;
mod solo;
mod versus;

use tetromino_core::Game;
use tetromino_core::versus::Match;

use crate::{Driver, Entry};
use model::Blocks;
pub(crate) use settings::Controls;

/// The help's lines for the keys of both modes, and then `$more`.
macro_rules! controls {
    ($more:literal) => {
        concat!(
            "← →, A D: Move
            ↑, W or X; Z; E: Turn clockwise; anticlockwise; by a half
            ↓ or S; Space; C or Shift: Soft drop; hard drop; hold
            P or Enter; H; B: Pause; a hint; autoplay
            O: Settings, for other keys and the handling
            ",
            $more
        )
    };
}

/// The falling-block game's line in the list of games.
pub const ENTRY: Entry = Entry {
    name: "tetromino",
    title: "Falling blocks",
    blurb: "Fill rows to clear them.",
    rules: "Move and turn each piece to fill whole rows, which vanish. The game is lost when the \
            stack reaches the top. Under guideline rules, four rows at once, a T turned into a \
            tight slot, and runs of clears score more. Classic rules have one turn and no hold, \
            and under research rules a piece waits to be dropped.",
    controls: controls!(
        "1 to 3, 8 to 0; 4 to 7: The rules; the goal
        V: Versus, against the bot"
    ),
    options: &[
        ("rules", &solo::RULE_NAMES, "The rules of falling blocks"),
        ("goal", &solo::GOAL_NAMES, "The goal of falling blocks"),
    ],
    command: "tetromino autoplay",
    picture: art::picture,
    open: Driver::<Blocks<Game>>::open,
    modes: &[VERSUS],
};

const VERSUS: Entry = Entry {
    name: "versus",
    title: "Versus",
    blurb: "Outlast the bot.",
    rules: "You and the bot get the same pieces, and the first to reach the top loses. Clearing two \
            or more rows at once, a T turned into a tight slot, and runs of clears send garbage to \
            the other field. The red bar shows what waits for you: your own attack cancels it, \
            and it rises when a piece clears nothing.",
    controls: controls!(
        "1 to 9, 0: A new match against a bot of level 1 to 10
        V: Play alone"
    ),
    options: &[("bot", &versus::LEVEL_NAMES, "Versus: the bot's level")],
    command: "tetromino match",
    picture: art::picture,
    open: Driver::<Blocks<Match>>::open,
    modes: &[],
};
