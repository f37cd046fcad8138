//! Reads a word list for the word-guessing game as the command does, and solves it.
#![no_main]

use parlour_files::ListReader;
use wordguess_core::{Action, Config, Game, Solver, Status, WordList};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let list = ListReader::default().of_single_words().parse(bytes, false);
    let Ok(Ok(words)) = list.map(|list| list.for_word_guess(None)) else {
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
