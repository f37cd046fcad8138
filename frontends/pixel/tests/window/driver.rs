//! The rules that the driver keeps for every game: what sets a record, and what is never lost.

use std::path::Path;

use parlour_pixel::Key::{self, Char, Control, Enter, Space};
use parlour_pixel::games::GAMES;
use serde_json::Value;
use tempfile::tempdir;

use crate::player::{Player, document, saved_game, shut_cells, stored};

/// Makes a first move, with no help.
pub fn begin(player: &mut Player, game: &str) {
    let keys: &[Key] = match game {
        "wordguess" => &[Char('s'), Char('a'), Char('l'), Char('t'), Char('s'), Enter],
        "mahjong" => &[Space, Space],
        _ => &[Space],
    };
    if game == "tetromino" {
        player.wait(crate::tetromino::COUNTDOWN);
    }
    keys.iter().for_each(|&key| player.press(key));
    player.wait(100);
}

fn save(player: &mut Player, data: &Path, game: &str) -> Value {
    player.app.close().unwrap();
    document(data, &format!("{game}/save.json")).unwrap()
}

#[test]
fn only_a_drawn_seed_is_ranked_even_after_a_resume() {
    for game in GAMES.iter().map(|game| game.name) {
        for way in ["drawn", "launched", "typed", "retried"] {
            let data = tempdir().unwrap();
            let options = if way == "launched" { "--seed 5" } else { "" };
            let mut player = Player::start(data.path(), &format!("{game} {options}"));
            match way {
                "typed" => player.enter_seed("5"),
                "retried" => player.press(Key::F(3)),
                _ => {}
            }
            begin(&mut player, game);
            let seed = player.app.seed();
            player.app.close().unwrap();

            let mut player = Player::start(data.path(), game);
            assert_eq!(player.app.seed(), seed, "{game} {way}");
            begin(&mut player, game);
            let ranked = &save(&mut player, data.path(), game)["ranked"];
            assert_eq!(*ranked, way == "drawn", "{game} {way}");
        }
    }
}

#[test]
fn a_board_that_was_seen_sets_no_record_by_any_way_back_to_it() {
    for goes_back in [false, true] {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), "mines --level intermediate");
        player.press(Space);
        let game = player.game(data.path());
        player.enter_seed(&game.seed().unwrap().to_string());
        player.press(Space);
        if goes_back {
            player.click_cell(
                (16, 16),
                shut_cells(&game, true)[0],
                parlour_pixel::Mouse::Left,
            );
            player.press(Control('b'));
        }
        player.clear(&game);
        assert_eq!(player.game(data.path()).status(), mines_core::Status::Won);
        let records = stored(data.path(), "records.json").unwrap();
        assert_eq!(records["history"][0]["board"], "Intermediate (practice)");
        assert!(
            records["best"]
                .as_object()
                .is_none_or(|best| best.is_empty())
        );
    }
}

#[test]
fn a_game_that_is_left_can_be_gone_back_to_after_a_restart() {
    for game in GAMES.iter().map(|game| game.name) {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), &format!("{game} --seed 1"));
        begin(&mut player, game);
        let first = save(&mut player, data.path(), game)["game"].take();

        let mut player = Player::start(data.path(), &format!("{game} --seed 2"));
        begin(&mut player, game);
        player.press(Key::F(2));
        player.press(Key::F(2));
        player.app.close().unwrap();

        let mut player = Player::start(data.path(), game);
        for seed in [2, 1, 2, 1] {
            player.click_control(Control('b'));
            assert_eq!(player.app.seed(), Some(seed), "{game}");
        }
        assert_eq!(
            save(&mut player, data.path(), game)["game"],
            first,
            "{game}"
        );
    }
}

#[test]
fn the_same_options_resume_the_game_though_another_was_played_between() {
    let files = tempdir().unwrap();
    let words = files.path().join("words.txt");
    std::fs::write(&words, "apple, pear, plum").unwrap();
    for (game, options) in [
        ("mines", "--level expert".to_owned()),
        ("mahjong", "--layout pyramid".to_owned()),
        ("tetromino", "--rules classic --goal sprint".to_owned()),
        ("wordsearch", format!("--words {}", words.display())),
    ] {
        let data = tempdir().unwrap();
        let mut player = Player::start(data.path(), &options);
        begin(&mut player, game);
        let seed = player.app.seed();
        for strays in [&[][..], &[Char('1'), Char('d')], &[]] {
            strays.iter().for_each(|&key| player.press(key));
            player.app.close().unwrap();
            player = Player::start(data.path(), &options);
            if strays.is_empty() || matches!(game, "mines" | "tetromino") {
                assert_eq!(player.app.seed(), seed, "{game}");
            } else {
                player.press(Control('b'));
            }
        }
    }
}

#[test]
fn a_copied_share_code_deals_the_same_game_under_other_settings() {
    for game in GAMES.iter().map(|game| game.name) {
        let (data, other) = (tempdir().unwrap(), tempdir().unwrap());
        let mut player = Player::start(data.path(), game);
        player.press(if game == "shell" {
            Key::Right
        } else {
            Char('3')
        });
        begin(&mut player, game);
        player.press(Control('g'));
        player.click_control(Control('c'));
        let code = player.copied();

        let mut friend = Player::start(other.path(), game);
        friend.enter_seed(&code[..code.len() - 1]);
        assert!(friend.app.dialog().unwrap().1.unwrap().contains("mistyped"));
        friend.press(Key::Tab);
        friend.app.paste(&format!(" {code}\r\n"));
        friend.press(Enter);
        begin(&mut friend, game);
        friend.press(Control('c'));
        assert_eq!(friend.copied(), code);
        assert_eq!(save(&mut friend, other.path(), game)["ranked"], false);
        if game == "mines" {
            player.app.close().unwrap();
            let [mine, theirs] = [&data, &other].map(|it| saved_game(it.path()).unwrap());
            assert_eq!(mine.board(), theirs.board());
        }
    }
}
