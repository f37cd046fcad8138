//! The choice of rules and goal, and what counts as a result in each.

use tetromino_core::{Config, Goal, Status, View};

use crate::clock::exact_time;
use crate::records::{Better, Score};
use crate::ui::Id;

/// Each choice has the name of its button and launch option, and a label.
pub(super) const RULES: [(Id, &str, Config); 3] = [
    ("guideline", "Guideline", Config::guideline()),
    ("classic", "Classic", Config::classic()),
    ("research", "Research", Config::research()),
];
pub(super) const GOALS: [(Id, &str, Goal); 4] = [
    ("endless", "Endless", Goal::Endless),
    ("marathon", "Marathon", Goal::MARATHON),
    ("sprint", "40-line sprint", Goal::SPRINT),
    ("timed", "Two minutes", Goal::TIMED),
];

/// Indexes into [`RULES`] and [`GOALS`].
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mode {
    pub rules: usize,
    pub goal: usize,
}

impl Mode {
    /// The mode nearest to a config.
    pub fn of(config: &Config) -> Self {
        let rules = RULES
            .iter()
            .position(|(.., rules)| rules.movement == config.movement);
        let goal = GOALS.iter().position(|&(.., goal)| goal == config.goal);
        Self {
            rules: rules.unwrap_or(0),
            goal: goal.unwrap_or(0),
        }
    }

    /// This mode with the rules or the goal that has this name, if any has.
    pub fn with(self, name: &str) -> Self {
        Self {
            rules: RULES
                .iter()
                .position(|&(id, ..)| id == name)
                .unwrap_or(self.rules),
            goal: GOALS
                .iter()
                .position(|&(id, ..)| id == name)
                .unwrap_or(self.goal),
        }
    }

    pub fn config(self) -> Config {
        RULES[self.rules].2.goal(GOALS[self.goal].2)
    }

    /// Whether the result is a time, and not a score.
    pub fn is_race(self) -> bool {
        GOALS[self.goal].2 == Goal::SPRINT
    }

    /// The result of a finished game, if it counts.
    pub fn result(self, view: &View) -> Option<Score> {
        let (value, better, counts) = match self.is_race() {
            true => (
                view.elapsed_millis(),
                Better::Lower,
                view.status() == Status::Won,
            ),
            false => (view.score(), Better::Higher, view.score() > 0),
        };
        let kind = self.kind();
        (counts && !view.is_helped()).then_some(Score {
            kind,
            value,
            better,
        })
    }

    pub fn describe(self, result: u64) -> String {
        if self.is_race() {
            exact_time(result)
        } else {
            with_commas(result)
        }
    }

    /// What the records call it.
    pub fn kind(self) -> String {
        format!("{} {}", RULES[self.rules].0, GOALS[self.goal].0)
    }
}

pub(super) fn with_commas(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", with_commas(thousands), number % 1000),
    }
}
