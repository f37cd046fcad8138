//! Playing alone: the choice of rules and goal.

use tetromino_core::{Action, Buttons, Config, Event, Game, Goal};

use super::model::Mode;
use super::settings::Settings;
use crate::ui::Button;
use crate::{Category, Key, Launch, Measure};

/// Each with its key, its label, and whether it takes the player's handling.
const RULES: [(Config, char, &str, bool); 6] = [
    (Config::guideline(), '1', "Guideline", true),
    (Config::classic(), '2', "Classic", true),
    (Config::research(), '3', "Research", true),
    (Config::nes(), '8', "NES", false),
    (Config::tgm(), '9', "TGM", false),
    (Config::tetrio(), '0', "TETR.IO", true),
];
pub const RULE_NAMES: [&str; 6] = ["guideline", "classic", "research", "nes", "tgm", "tetrio"];
const GOALS: [(Goal, char, &str); 4] = [
    (Goal::Endless, '4', "Endless"),
    (Goal::MARATHON, '5', "Marathon"),
    (Goal::SPRINT, '6', "40 lines"),
    (Goal::TIMED, '7', "2 minutes"),
];
pub const GOAL_NAMES: [&str; 4] = ["endless", "marathon", "sprint", "timed"];

/// The indexes of the [`RULES`] and the [`GOALS`] that are nearest to a game's.
fn chosen(game: &Game) -> (usize, usize) {
    let rules = RULES
        .iter()
        .position(|it| it.0.movement == game.config().movement);
    let goal = GOALS.iter().position(|it| it.0 == game.config().goal);
    (rules.unwrap_or(0), goal.unwrap_or(0))
}

fn config((rules, goal): (usize, usize), Settings { controls, .. }: &Settings) -> Config {
    let (rules, _, _, is_adjustable) = RULES[rules];
    let handling = controls.own_handling().filter(|_| is_adjustable);
    let rules = handling.map_or(rules, |own| own.applied_to(rules));
    controls.rules(rules).goal(GOALS[goal].0)
}

impl Mode for Game {
    const OTHER: &str = "versus";

    fn seats(&self) -> &[Game] {
        std::slice::from_ref(self)
    }

    fn frame(down: &[Buttons]) -> Action {
        Action::Frame(down[0])
    }

    fn in_seat(event: &Event) -> Option<(usize, Event)> {
        Some((0, *event))
    }

    fn configure(launch: &Launch, settings: &mut Settings, last: Option<&Self>) -> Config {
        let (rules, goal) = last.map_or((0, 0), chosen);
        let rules = launch.choice("rules", &RULE_NAMES).unwrap_or(rules);
        config(
            (rules, launch.choice("goal", &GOAL_NAMES).unwrap_or(goal)),
            settings,
        )
    }

    fn choose(&self, key: Key, settings: &mut Settings) -> Option<Config> {
        let rules = RULES.iter().position(|it| key == it.1.into());
        let goal = GOALS.iter().position(|it| key == it.1.into());
        let now = chosen(self);
        let next = (rules.unwrap_or(now.0), goal.unwrap_or(now.1));
        (next != now).then(|| config(next, settings))
    }

    fn choices(&self, _: &Settings) -> [Vec<Button>; 2] {
        let (rules, goal) = chosen(self);
        [
            RULES
                .map(|it| Button::new(it.1, it.2).chosen(it.1 == RULES[rules].1))
                .into(),
            GOALS
                .map(|it| Button::new(it.1, it.2).chosen(it.1 == GOALS[goal].1))
                .into(),
        ]
    }

    fn category(&self) -> Option<Category> {
        let (rules, goal) = chosen(self);
        let key = format!("{} {}", RULE_NAMES[rules], GOAL_NAMES[goal]);
        Some(match GOALS[goal].0 {
            Goal::SPRINT => Category(key, Measure::Time),
            _ => Category(key, Measure::Score),
        })
    }
}
