//! Reads a word list for the word-guessing game as the command does, and solves it.
#![no_main]

use wordguess_core::{Action, Config, Game, Solver, Status, WordList};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(words) = parlour_cli::parse::wordguess_words(text, None) else {
        return;
    };
    for word in &words {
        assert_eq!(word.as_str().parse().as_ref(), Ok(word));
    }
    let list = WordList::new(&words, &words[..0]).expect("the words that were read make a list");
    let config = Config::custom(list).tries(1000);
    for line in Solver::new(&config).effort(10_000).solve(&[]).unwrap() {
        let mut game = Game::from_answer(config.clone(), line.last().unwrap().clone()).unwrap();
        for guess in line {
            game.apply(Action::Guess(guess.to_string())).unwrap();
        }
        assert_eq!(game.status(), Status::Won);
    }
});
