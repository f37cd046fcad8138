//! The word-guessing game, played through the screen.

mod player;

use parlour_pixel::Key;
use player::Player;
use serde_json::Value;
use tempfile::{TempDir, tempdir};
use wordguess_core::{Config, Game, Mode, Statistics, Status, Word};

fn stored(data: &TempDir, file: &str) -> Value {
    player::document(data.path(), &format!("wordguess/{file}")).unwrap()
}

fn game(player: &mut Player, data: &TempDir) -> Game {
    player.wait(2000);
    serde_json::from_value(stored(data, "save.json")["game"].take()).unwrap()
}

fn guess(player: &mut Player, word: &str) {
    word.chars()
        .for_each(|letter| player.press(Key::Char(letter)));
    player.press(Key::Enter);
}

#[test]
fn a_win_is_counted_once_and_can_be_shared() {
    let (data, answer) = (tempdir().unwrap(), Word::generate(&Config::default(), 7));
    let mut player = Player::start(data.path(), "wordguess --seed 7");
    for control in ["c", "r", "a", "n", "x", "enter", "erase", "e", "enter"] {
        player.click_control(control);
    }
    guess(&mut player, answer.as_str());
    assert_eq!(game(&mut player, &data).view().rows().len(), 2);
    player.click_control("share");
    let shared = std::fs::read_to_string(data.path().join("wordguess/result.txt")).unwrap();
    assert!(
        shared.starts_with("Parlour word guess seed 7 2/6\n"),
        "{shared}"
    );

    player.press(Key::F(3));
    guess(&mut player, answer.as_str());
    assert_eq!(game(&mut player, &data).status(), Status::Won);
    let statistics: Statistics =
        serde_json::from_value(stored(&data, "records.json")["statistics"].take()).unwrap();
    assert_eq!((statistics.played(), statistics.won_in(2)), (1, 1));
}

#[test]
fn the_daily_game_waits_while_a_random_one_is_played() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "wordguess");
    player.click_control("daily");
    player.click_control("hard");
    guess(&mut player, "salts");
    let daily = game(&mut player, &data);
    assert!(daily.date().is_some() && daily.view().mode() == Mode::Hard);

    player.press(Key::F(2));
    player.press(Key::Space);
    assert!(game(&mut player, &data).view().is_helped());
    drop(player);
    let mut player = Player::start(data.path(), "wordguess");
    player.press(Key::Char('1'));
    assert_eq!(game(&mut player, &data), daily);
}

#[test]
fn tiles_move_and_then_come_to_rest() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "wordguess --seed 7");
    for word in ["crane", "qqqqq"] {
        guess(&mut player, word);
        player.wait(100);
        let moving = player.pixels();
        player.wait(2000);
        let resting = player.pixels();
        player.wait(100);
        assert!(moving != resting && resting == player.pixels());
    }
}
