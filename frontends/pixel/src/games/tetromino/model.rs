//! What the screen remembers, and the choice of rules and goal.

use std::time::Duration;

use tetromino_core::{Clear, Config, FRAMES_PER_SECOND, Goal};

use super::autoplay::Autoplay;
use super::input::InputQueue;

pub const RULES: [Config; 3] = [Config::guideline(), Config::classic(), Config::research()];
pub const RULE_NAMES: [&str; 3] = ["guideline", "classic", "research"];
pub const GOALS: [Goal; 4] = [Goal::Endless, Goal::MARATHON, Goal::SPRINT, Goal::TIMED];
pub const GOAL_NAMES: [&str; 4] = ["endless", "marathon", "sprint", "timed"];
/// How long a clear's name stays.
pub const CLEAR_FRAMES: u32 = 2 * FRAMES_PER_SECOND;

#[derive(Default)]
pub struct Blocks {
    /// The latest clear and its frame, kept for its flash and its name.
    pub clear: Option<(Clear, u32)>,
    pub bot: Autoplay,
    pub input: InputQueue,
    /// The time towards the next frame, times the frames in a second, so that no rounding adds up.
    pub owed: Duration,
}

/// The indexes of the [`RULES`] and the [`GOALS`] that are nearest to a config.
pub fn mode(config: &Config) -> (usize, usize) {
    let rules = RULES.iter().position(|it| it.movement == config.movement);
    let goal = GOALS.iter().position(|&goal| goal == config.goal);
    (rules.unwrap_or(0), goal.unwrap_or(0))
}
