//! The saved forms. Each is read as plain data, and becomes the real type by passing every check.

mod format_1;
mod format_2;
mod view;

use alloc::string::{String, ToString};

use parlour_game::format::{self, Version};
use parlour_game::saved_as;
use serde::{Deserializer, de};

use crate::game::Origin;
use crate::{Action, Config, Game, Marks, Statistics, Status, Word, WordList};

saved_as!(Config, with format_1::Config);
saved_as!(
    Game,
    by | game,
    to | save_game(game).serialize(to),
    load_game
);
saved_as!(Marks, String, Marks::to_string, |text: String| text
    .parse::<Marks>());
saved_as!(Statistics, with format_1::Statistics);
saved_as!(WordList, format_1::WordList<String>, save_list, load_list);

fn save_game(game: &Game) -> format_2::Game {
    let view = &game.view;
    format_2::Game {
        version: Version,
        config: game.config.clone(),
        origin: match game.origin {
            Origin::Seed(seed) => format_1::Origin::Seed(seed),
            Origin::Date(date) => format_1::Origin::Date(date),
            Origin::Given => format_1::Origin::Given,
        },
        answer: game.answer.clone(),
        guesses: view.rows.iter().map(|row| row.guess.clone()).collect(),
        helped: view.helped,
        elapsed_millis: view.elapsed_millis,
        gave_up: view.status() == Status::Lost && (view.rows.len() as u64) < view.tries.into(),
    }
}

fn load_game<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
    let saved = format::load::<format_1::Game, format_2::Game, D>(from)?;
    let mut game = Game::from_answer(saved.config, saved.answer).map_err(de::Error::custom)?;
    game.origin = match saved.origin {
        format_1::Origin::Seed(seed) => Origin::Seed(seed),
        format_1::Origin::Date(date) => Origin::Date(date),
        format_1::Origin::Given => Origin::Given,
    };
    (game.view.helped, game.view.elapsed_millis) = (saved.helped, saved.elapsed_millis);
    let guesses = saved.guesses.into_iter().map(|Word(it)| Action::Guess(it));
    for (number, action) in (1_u64..).zip(guesses.chain(saved.gave_up.then_some(Action::GiveUp))) {
        game.apply(action).map_err(|cause| {
            de::Error::custom(format_args!("guess {number} is not allowed: {cause}"))
        })?;
    }
    Ok(game)
}

fn save_list(list: &WordList) -> format_1::WordList<&str> {
    match list.name {
        Some(name) => format_1::WordList::Embedded(name),
        None => format_1::WordList::Custom {
            answers: list.answers.iter().collect(),
            guesses: list.others.iter().collect(),
        },
    }
}

fn load_list(saved: format_1::WordList<String>) -> Result<WordList, String> {
    match saved {
        #[cfg(feature = "english")]
        format_1::WordList::Embedded(name) if name == "english_1" => Ok(WordList::english_1()),
        format_1::WordList::Embedded(name) => Err(alloc::format!(
            "this build has no word list called {name:?}"
        )),
        format_1::WordList::Custom { answers, guesses } => {
            WordList::new(answers, guesses).map_err(|error| error.to_string())
        }
    }
}
