//! Playing against the bot: the rules of a match, and the choice of level.

use tetromino_core::versus::{self, Action, Match};
use tetromino_core::{Blocking, Bot, Buttons, Config, Event, Game, Table};

use super::model::Mode;
use super::settings::Settings;
use crate::ui::Button;
use crate::{Category, Key, Launch};

/// Gravity stays gentle, and an attack shows for a third of a second before it may rise.
const RULES: Config = (Config::guideline().level_lines(0))
    .blocking(Blocking::Combo)
    .garbage_delay(20);
pub const LEVEL_NAMES: [&str; Bot::MAX_LEVEL as usize] =
    ["1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];

fn key_of(level: u8) -> Key {
    Key::Char((b'0' + level % 10).into())
}

fn config(Settings { controls, .. }: &Settings) -> versus::Config {
    let handling = controls.own_handling().map(|own| Table::of([own]));
    versus::Config::new(controls.rules(RULES)).handling(handling)
}

impl Mode for Match {
    const OTHER: &str = "tetromino";

    fn seats(&self) -> &[Game] {
        self.games()
    }

    fn frame(down: &[Buttons]) -> Action {
        Action::Frame(down.try_into().expect("a match has 2 to 4 players"))
    }

    fn in_seat(event: &versus::Event) -> Option<(usize, Event)> {
        match *event {
            versus::Event::Played { player, event } => Some((player.into(), event)),
            _ => None,
        }
    }

    fn configure(launch: &Launch, settings: &mut Settings, _: Option<&Self>) -> versus::Config {
        let asked = launch.choice("bot", &LEVEL_NAMES);
        settings.level = asked.map_or(settings.level, |index| index as u8 + 1);
        config(settings)
    }

    fn choose(&self, key: Key, settings: &mut Settings) -> Option<versus::Config> {
        let mut others = (1..=Bot::MAX_LEVEL).filter(|&level| level != settings.level);
        settings.level = others.find(|&level| key == key_of(level))?;
        Some(config(settings))
    }

    fn choices(&self, settings: &Settings) -> [Vec<Button>; 2] {
        let button =
            |level| Button::new(key_of(level), format!("{level}")).chosen(level == settings.level);
        let levels = (1..=Bot::MAX_LEVEL).map(button);
        [
            [Button::label("The bot's level")]
                .into_iter()
                .chain(levels)
                .collect(),
            Vec::new(),
        ]
    }

    fn category(&self) -> Option<Category> {
        None
    }
}
