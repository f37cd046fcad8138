//! Reads a word file, and makes a puzzle in which each of its words can be found.
#![no_main]

use wordsearch_core::{Action, Config, Game, Status, WordList};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(list) = text.parse::<WordList>() else {
        return;
    };
    assert_eq!(WordList::new(list.iter()).as_ref(), Ok(&list));
    let Ok(mut game) = Game::new(Config::custom(list).effort(200_000), 1) else {
        return;
    };
    for word in game.puzzle().words() {
        assert!(!game.puzzle().grid().find(&word.text).is_empty());
    }
    while let Some(hint) = game.hint() {
        game.apply(Action::Select(hint.span)).unwrap();
    }
    assert_eq!(game.status(), Status::Won);
});
