//! The word-guessing game, played through the screen.

use crate::player::Player;
use parlour_pixel::{Event, Key};
use serde_json::Value;
use tempfile::{TempDir, tempdir};
use wordguess_core::{Config, Game, Mode, Statistics, Status, Word};

fn stored(data: &TempDir, file: &str) -> Value {
    crate::player::document(data.path(), &format!("wordguess/{file}")).unwrap()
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
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "wordguess");
    let seed = player.app.seed().unwrap();
    let answer = Word::generate(&Config::default(), seed);
    "saltx"
        .chars()
        .for_each(|letter| player.click_control(letter));
    for key in [Key::Enter, Key::Backspace, Key::Char('s'), Key::Enter] {
        player.click_control(key);
    }
    guess(&mut player, answer.as_str());
    assert_eq!(game(&mut player, &data).view().rows().len(), 2);
    player.click_control('4');
    let shared = std::fs::read_to_string(data.path().join("wordguess/result.txt")).unwrap();
    assert!(
        shared.starts_with(&format!("Parlour word guess seed {seed} 2/6\n")),
        "{shared}"
    );
    assert_eq!(player.copied(), shared);

    player.press(Key::F(3));
    guess(&mut player, answer.as_str());
    assert_eq!(game(&mut player, &data).status(), Status::Won);
    assert_eq!(
        (statistics(&data).played(), statistics(&data).won_in(2)),
        (1, 1)
    );
}

fn statistics(data: &TempDir) -> Statistics {
    serde_json::from_value(stored(data, "records.json")["statistics"].take()).unwrap()
}

fn win(player: &mut Player, data: &TempDir) {
    let answer = game(player, data).answer().clone();
    guess(player, answer.as_str());
}

#[test]
fn a_days_word_counts_once_and_a_retry_is_shared_as_practice() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "wordguess");
    let mut second_window = Player::start(data.path(), "wordguess");
    player.press(Key::Char('1'));
    guess(&mut player, "salts");
    win(&mut player, &data);
    player.press(Key::F(3));
    win(&mut player, &data);
    player.press(Key::Char('4'));
    assert!(player.copied().contains("(practice) 1/6"));

    // Neither a retry that is left, nor another window, gives the day again.
    for key in [Key::F(3), Key::Char('2'), Key::Char('1'), Key::Char('4')] {
        player.press(key);
    }
    let shared = player.copied();
    assert!(
        shared.contains(" 2/6") && !shared.contains("practice"),
        "{shared}"
    );
    second_window.press(Key::Char('1'));
    guess(
        &mut second_window,
        game(&mut player, &data).answer().as_str(),
    );
    let mut records = stored(&data, "records.json");
    let daily: Statistics = serde_json::from_value(records["daily_statistics"].take()).unwrap();
    assert_eq!(daily.played(), 1);
    assert!(
        records["statistics"].is_null(),
        "random words are counted apart"
    );
}

#[test]
fn a_finished_game_can_be_reviewed() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "wordguess --seed 7");
    for word in ["salts", "mummy", "crane"] {
        guess(&mut player, word);
    }
    player.press(Key::Char('5'));
    assert_eq!(player.app.dialog(), None);
    win(&mut player, &data);
    player.wait(3000);
    player.click_control('5');
    assert_eq!(player.app.dialog(), Some(("Review", None)));
}

#[test]
fn every_way_to_give_up_asks_first_and_ends_the_streak() {
    let ways: [&[Key]; 4] = [
        &[Key::F(2)],
        &[Key::F(3)],
        &[Key::Space, Key::F(2)],
        &[Key::Char('1'), Key::F(2)],
    ];
    for way in ways {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), "wordguess");
        player.press(Key::F(2));
        win(&mut player, &data);
        player.press(Key::F(2));
        guess(&mut player, "salts");
        for (answer, streak) in [(Key::Escape, 1), (Key::Enter, 0)] {
            way.iter().for_each(|&key| player.press(key));
            assert_eq!(player.app.dialog(), Some(("Give up?", None)), "{way:?}");
            player.press(answer);
            assert_eq!(statistics(&data).streak(), streak, "{way:?}");
        }
        assert_eq!(statistics(&data).played(), 2);
    }
}

#[test]
fn the_daily_game_waits_while_a_random_one_is_played() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "wordguess");
    player.click_control('1');
    player.click_control('3');
    guess(&mut player, "salts");
    let daily = game(&mut player, &data);
    assert!(daily.date().is_some() && daily.view().mode() == Mode::Hard);

    player.press(Key::F(2));
    player.press(Key::Space);
    assert!(game(&mut player, &data).view().is_helped());
    drop(player);
    let mut player = Player::start(data.path(), "wordguess");
    player.press(Key::Char('1'));
    assert_eq!(game(&mut player, &data).view().rows(), daily.view().rows());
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

#[test]
fn a_list_of_ones_own_is_played_with_its_letters_and_is_not_counted() {
    let data = tempdir().unwrap();
    let list = data.path().join("list.csv");
    std::fs::write(&list, b"No;Word\n1;\xea\xee\xf2\n").unwrap();
    let launch = format!(
        "wordguess --words {} --encoding windows-1251",
        list.display()
    );
    let mut player = Player::start(data.path(), &launch);
    // A Russian keyboard gives the letter, and then the Latin key at its place.
    player.app.send(Event::Typed('К'));
    player.app.send(Event::Key(Key::Char('r')));
    for key in [Key::Item(1), Key::Item(2), Key::Enter] {
        player.click_control(key);
    }
    let won = game(&mut player, &data);
    assert_eq!(
        (won.status(), won.view().rows()[0].guess.as_str()),
        (Status::Won, "кот")
    );
    let records = crate::player::document(data.path(), "wordguess/records.json");
    assert!(records.is_none_or(|records| records["statistics"].is_null()));

    player.click_control('6');
    assert_eq!(game(&mut player, &data).config(), &Config::default());
}
