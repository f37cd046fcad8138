//! Watching the last game, or a replay's file.

use std::path::{Path, PathBuf};

use parlour_game::{Replay, Status};
use parlour_pixel::games::GAMES;
use parlour_pixel::{App, DataDir, Key, Launch, Mouse, Point};
use tempfile::tempdir;

use crate::driver::begin;
use crate::player::{Player, document};

/// Plays a game to its end, over some seconds and with a restart in the middle.
fn finish(data: &Path, game: &str) -> Player {
    let options = match game {
        "mahjong" => "--layout cairn".to_owned(),
        "wordsearch" => {
            std::fs::write(data.join("words"), "apple pear").unwrap();
            format!("--words {}", data.join("words").display())
        }
        _ => String::new(),
    };
    let mut player = Player::start(data, &format!("{game} --seed 3 {options}"));
    begin(&mut player, game);
    player.app.close().unwrap();
    let mut player = Player::start(data, game);
    let saved = document(data, &format!("{game}/save.json")).unwrap()["game"].take();
    player.wait(3000);
    match game {
        "mines" => player.clear(&serde_json::from_value(saved).unwrap()),
        "mahjong" => {
            let dealt: mahjong_core::Game = serde_json::from_value(saved).unwrap();
            for &pair in dealt.solve().solution().unwrap() {
                crate::mahjong::take(&mut player, &dealt, pair);
            }
        }
        "wordsearch" => {
            let dealt: wordsearch_core::Game = serde_json::from_value(saved).unwrap();
            for word in dealt.puzzle().words() {
                crate::wordsearch::drag(&mut player, &dealt, word.span);
            }
        }
        _ => {
            for _ in 0..200 {
                if player.app.controls().iter().any(|it| it.0 == Key::F(5)) {
                    break;
                }
                begin(&mut player, game);
                if game == "shell" {
                    player.wait(20_000);
                    player.press(Key::Char('1'));
                    player.wait(20_000);
                    player.app.send(parlour_pixel::Event::FocusLost);
                }
            }
        }
    }
    player
}

fn keep(player: &mut Player, data: &Path, game: &str) -> PathBuf {
    player.click_control('s');
    let mut files = std::fs::read_dir(data.join(game))
        .unwrap()
        .flatten()
        .map(|it| it.path());
    files
        .find(|it| it.extension().is_some_and(|it| it == "replay"))
        .unwrap()
}

#[test]
fn the_last_game_is_watched_and_kept_and_its_file_shows_the_same() {
    for game in GAMES.iter().map(|game| game.name) {
        let (data, other) = (tempdir().unwrap(), tempdir().unwrap());
        finish(data.path(), game).app.close().unwrap();
        let save = document(data.path(), &format!("{game}/save.json"));

        let mut player = Player::start(data.path(), game);
        let seed = player.app.seed();
        player.press(Key::F(5));
        let start = player.pixels();
        player.wait(2500);
        assert!(player.pixels() != start, "{game}");
        let file = keep(&mut player, data.path(), game);
        player.press(Key::Escape);
        assert_eq!(player.app.seed(), seed);
        player.app.close().unwrap();
        assert_eq!(document(data.path(), &format!("{game}/save.json")), save);

        let mut friend = Player::start(other.path(), &format!("--replay {}", file.display()));
        assert_eq!(friend.app.seed(), Some(3));
        assert!(game == "wordguess" || friend.pixels() == start, "{game}");
    }
}

#[test]
fn pause_speed_and_seeking_agree() {
    let data = tempdir().unwrap();
    let mut player = finish(data.path(), "mines");
    player.press(Key::F(5));
    player.wait(2000);
    let at_two = player.pixels();
    player.press(Key::Space);
    player.wait(9000);
    player.press(Key::Space);
    assert!(player.pixels() == at_two);

    player.press(Key::Right);
    let end = player.pixels();
    for key in [Key::Left, Key::Up] {
        player.press(key);
    }
    player.wait(1000);
    player.press(Key::Down);
    assert!(player.pixels() == at_two && end != at_two);

    player.point_at(Point::new(500.0, 83.0));
    player.app.mouse(Mouse::Left, true);
    player.point_at(Point::new(999.0, 83.0));
    player.app.mouse(Mouse::Left, false);
    assert!(player.pixels() == end);
}

#[test]
fn a_resumed_games_replay_checks_and_a_bad_file_says_why() {
    let data = tempdir().unwrap();
    let mut player = finish(data.path(), "mines");
    player.press(Key::F(5));
    let file = keep(&mut player, data.path(), "mines");
    let bytes = std::fs::read(&file).unwrap();
    let verdict = Replay::<mines_core::Game>::from_bytes(&bytes)
        .unwrap()
        .check()
        .unwrap();
    assert_eq!(
        (verdict.outcome.status, verdict.outcome.millis),
        (Status::Won, 3100)
    );

    let cases: [(&[u8], &[&str], &str); 3] = [
        (&bytes[..40], &[], "cut short"),
        (b"hello", &[], "not a Parlour replay"),
        (&bytes, &["shell"], "not of shell"),
    ];
    for (bytes, game, cause) in cases {
        std::fs::write(&file, bytes).unwrap();
        let words = [&["parlour-pixel", "--replay", file.to_str().unwrap()], game].concat();
        let launch = Launch::parse(GAMES, words).unwrap();
        let error = App::new(GAMES, launch, DataDir::At(data.path().into()))
            .err()
            .unwrap();
        assert!(
            error.contains(cause) && error.contains(".replay"),
            "{error}"
        );
    }
}
