//! What earlier releases recorded still holds.

use replay::{Course, FIXTURES, Shell};
use shell_core::{Action, Config, Game};

#[test]
fn every_seed_keeps_its_game() {
    for game in FIXTURES {
        (game.check_seeds)().unwrap_or_else(|error| panic!("{}: {error}", game.name));
    }
}

#[test]
fn every_save_loads_and_plays_on() {
    for game in FIXTURES {
        (game.check_saves)().unwrap_or_else(|error| panic!("{}: {error}", game.name));
    }
}

#[test]
fn another_game_has_another_digest() {
    let game = |seed| Game::new(Config::default(), seed).unwrap();
    let course = || Course::<Shell>::record(game(1), vec![Action::Tick { millis: 60_000 }]);
    assert!(course().check(game(1)).is_ok() && course().check(game(2)).is_err());
}
