//! The tests of videos and game IDs, in one binary.

mod corpus;
mod files;
mod game_id;
mod writing;

use mines_core::{Game, Statistics};
use parlour_game::Replay;

fn statistics(replay: &Replay<Game>) -> Statistics {
    Statistics::of(replay.start(), replay.actions().copied()).unwrap()
}
