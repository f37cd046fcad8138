//! The shell game, played through the screen.

use crate::player::Player;
use parlour_pixel::Key;
use shell_core::{Config, Game, Phase, Round};
use tempfile::{TempDir, tempdir};

fn stored(data: &TempDir, file: &str) -> serde_json::Value {
    crate::player::document(data.path(), &format!("shell/{file}")).unwrap()
}

fn saved(data: &TempDir) -> Game {
    serde_json::from_value(stored(data, "save.json")["game"].take()).unwrap()
}

fn watch(player: &mut Player) {
    (0..150).for_each(|_| player.wait(100));
}

#[test]
fn a_right_pick_sets_the_best_score_and_the_next_round_is_resumed_from_its_start() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "shell");
    let end = Round::generate(&Config::default(), player.app.seed().unwrap())
        .unwrap()
        .end();
    player.click_control(Key::Space);
    watch(&mut player);
    player.click_control(Key::digit(end.into()));
    watch(&mut player);
    assert_eq!(stored(&data, "records.json")["best"]["3 boxes"], 100);
    let game = saved(&data);
    assert_eq!((game.view().phase(), game.view().level()), (Phase::Show, 2));

    drop(player);
    let mut player = Player::start(data.path(), "shell");
    player.press(Key::Space);
    watch(&mut player);
    player.press(Key::Char((b'1' + game.round().end()).into()));
    watch(&mut player);
    assert_eq!(stored(&data, "records.json")["best"]["3 boxes"], 350);
}

#[test]
fn it_rests_until_started_and_when_the_focus_is_lost() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "shell --seed 7");
    for _ in 0..2 {
        player.pixels();
        player.wait(5000);
        assert!(!player.app.has_new_frame());
        player.press(Key::Enter);
        player.wait(1000);
        player.app.send(parlour_pixel::Event::FocusLost);
    }
}

#[test]
fn a_lid_swings_through_many_pictures() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "shell --seed 7");
    player.press(Key::Space);
    watch(&mut player);
    let empty = (Round::generate(&Config::default(), 7).unwrap().end() + 1) % 3;
    player.press(Key::Char((b'1' + empty).into()));
    let mut pictures: Vec<_> = (0..10)
        .map(|_| (player.wait(40), player.pixels()))
        .collect();
    pictures.dedup();
    assert_eq!(pictures.len(), 10);
}
