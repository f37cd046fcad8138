//! The saved forms. Each is read as plain data, and becomes the real type by passing every check.

mod format_1;
mod format_2;
mod list;
mod view;

use alloc::string::{String, ToString};

use parlour_game::format::{self, Version, load_config, save_config};
use parlour_game::saved_as;
use serde::{Deserialize, Deserializer, de};

use crate::game::Origin;
use crate::word::trimmed;
use crate::{Action, Config, Game, Marks, Statistics, Status, Word, WordError};
use list::Unstated;

saved_as!(
    Config,
    by | config,
    to | save_config::<format_1::Config, _>(&format_2::Config::of(config), to),
    |from| load_config::<format_1::Config, format_2::Config, _>(from)?
        .load(Unstated::Inferred)
        .map_err(de::Error::custom)
);
saved_as!(
    Game,
    by | game,
    to | save_game(game).serialize(to),
    load_game
);
saved_as!(Marks, String, Marks::to_string, |text: String| text
    .parse::<Marks>());
saved_as!(Statistics, with format_1::Statistics);

impl<'de> Deserialize<'de> for Word {
    /// A word is saved without its language, so this takes what some language may count as one.
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        let is_whole = trimmed(&text) == Ok(&text) && !text.contains(char::is_control);
        match text.parse() {
            Err(WordError::Length(2..) | WordError::NotALetter(_)) if is_whole => Ok(Self(text)),
            Err(WordError::Length(1)) if is_whole && !text.is_ascii() => Ok(Self(text)),
            parsed => parsed.map_err(de::Error::custom),
        }
    }
}

impl format_2::Config {
    fn of(config: &Config) -> Self {
        Self {
            words: list::save(&config.words),
            tries: config.tries,
            mode: config.mode,
            salt: config.salt,
        }
    }

    fn load(self, unstated: Unstated) -> Result<Config, String> {
        let config = Config::custom(list::load(self.words, unstated)?);
        Ok(config.tries(self.tries).mode(self.mode).salt(self.salt))
    }
}

#[cfg(feature = "english")]
impl Default for format_2::Config {
    fn default() -> Self {
        Self::of(&Config::default())
    }
}

fn save_game(game: &Game) -> format_2::Game {
    let view = &game.view;
    format_2::Game {
        version: Version,
        config: format_2::Config::of(&game.config),
        origin: match game.origin {
            Origin::Seed(seed) => format_1::Origin::Seed(seed),
            Origin::Date(date) => format_1::Origin::Date(date),
            Origin::Given => format_1::Origin::Given,
        },
        answer: game.answer.to_string(),
        guesses: view.rows.iter().map(|row| row.guess.to_string()).collect(),
        helped: view.helped,
        elapsed_millis: view.elapsed_millis,
        gave_up: view.status() == Status::Lost && (view.rows.len() as u64) < view.tries.into(),
    }
}

fn load_game<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
    let saved = format::load::<format_1::Game, format_2::Game, D>(from)?;
    let config = saved
        .config
        .load(Unstated::Format1)
        .map_err(de::Error::custom)?;
    let answer = Word::new(&saved.answer, config.words.language()).map_err(de::Error::custom)?;
    let mut game = Game::from_answer(config, answer).map_err(de::Error::custom)?;
    game.origin = match saved.origin {
        format_1::Origin::Seed(seed) => Origin::Seed(seed),
        format_1::Origin::Date(date) => Origin::Date(date),
        format_1::Origin::Given => Origin::Given,
    };
    (game.view.helped, game.view.elapsed_millis) = (saved.helped, saved.elapsed_millis);
    let guesses = saved.guesses.into_iter().map(Action::Guess);
    for (number, action) in (1_u64..).zip(guesses.chain(saved.gave_up.then_some(Action::GiveUp))) {
        game.apply(action).map_err(|cause| {
            de::Error::custom(format_args!("guess {number} is not allowed: {cause}"))
        })?;
    }
    Ok(game)
}
