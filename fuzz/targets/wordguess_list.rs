//! Reads a word list for the word-guessing game as the command does, and solves it.
#![no_main]

use parlour_files::ListReader;
use wordguess_core::{Action, Config, Game, Solver, Status, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let list = ListReader::default().of_single_words().parse(bytes, false);
    let words = list.map(|list| WordList::new(list.entries.iter().map(|it| &it.word), [""; 0]));
    let Ok(Ok(list)) = words else {
        return;
    };
    let config = Config::custom(list).tries(1000);
    for line in Solver::new(&config).effort(10_000).solve(&[]).unwrap() {
        let mut game = Game::from_answer(config.clone(), line.last().unwrap().clone()).unwrap();
        for guess in line {
            game.apply(Action::Guess(guess.to_string())).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
});
