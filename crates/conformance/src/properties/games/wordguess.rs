use parlour_seed::Stream;
use proptest::prelude::*;
use wordguess_core::{Action, Config, Date, Game, Mode, Word, WordList};

use crate::Subject;

impl Subject for Game {
    const STEPS: usize = 20;

    fn configs() -> impl Strategy<Value = Config> {
        let own = WordList::new(["bär", "öle", "ära"], ["bar", "жук"]).unwrap();
        let blind =
            WordList::in_language(["papá", "papa", "niño"], ["ni-no"], &"es".parse().unwrap());
        let blind = blind.unwrap();
        let words = prop::sample::select(vec![
            WordList::english_1(),
            WordList::english_2(),
            own,
            blind,
        ]);
        let tries = prop::sample::select(&[0, 1, 3, 6, 6, 6, u32::MAX]);
        let mode = prop::sample::select(&[Mode::Normal, Mode::Hard, Mode::Strict]);
        (words, tries, mode)
            .prop_map(|(words, tries, mode)| Config::custom(words).tries(tries).mode(mode))
    }

    fn authored_game(config: Config, seed: u64) -> Option<Game> {
        match Date::new(seed as u16, 2, (seed % 56) as u8) {
            Ok(date) => Game::daily(config, date).ok(),
            Err(_) => Game::from_answer(config.clone(), Word::generate(&config, seed)).ok(),
        }
    }

    fn likely_action(game: &Game, dice: &mut Stream) -> Action {
        Action::Guess(match dice.below(6) {
            0 => game.answer().to_string(),
            _ => Word::generate(game.config(), dice.next_u64()).to_string(),
        })
    }

    fn any_action(_: &Game, dice: &mut Stream) -> Action {
        let pieces = ["a", "B", "\u{308}", " ", "\0", "\r\n", "🟩", "crane", "İ"];
        match dice.below(17) {
            13 => Action::MarkHelped,
            14 => Action::GiveUp,
            15 => Action::Tick { millis: 700 },
            16 => Action::Tick { millis: u32::MAX },
            length => Action::Guess(
                (0..length)
                    .map(|_| *dice.choose(&pieces).unwrap())
                    .collect(),
            ),
        }
    }
}
