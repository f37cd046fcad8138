//! A data folder that a release wrote opens whole. It has an unfinished game from the seed 11, and
//! a record, for each game. Format 2 has that game behind one from the seed 12, and a match.
//! A released folder never changes: a new format adds another.

use std::fs;
use std::path::Path;

use crate::player::{Player, document};
use parlour_pixel::Key::{self, Char, Control, Enter, Space};
use parlour_pixel::games::GAMES;
use tempfile::{TempDir, tempdir};

/// For each game, keys that make a move, and keys that show its record.
const PLAYS: [(&str, &[Key], &[Key]); 6] = [
    ("mines", &[Char('a')], &[Char('b')]),
    ("wordsearch", &[Char('h')], &[]),
    ("tetromino", &[Char('p'), Space], &[]),
    ("mahjong", &[Char('u')], &[Char('b')]),
    ("shell", &[Space, Char('1')], &[]),
    (
        "wordguess",
        &[Char('q'), Char('u'), Char('i'), Char('c'), Char('k'), Enter],
        &[],
    ),
];

fn copy_of(format: &str) -> TempDir {
    let copy = tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(format);
    for folder in fs::read_dir(fixture).unwrap().flatten() {
        let to = copy.path().join(folder.file_name());
        fs::create_dir(&to).unwrap();
        for file in fs::read_dir(folder.path()).unwrap().flatten() {
            fs::copy(file.path(), to.join(file.file_name())).unwrap();
        }
    }
    copy
}

#[test]
fn each_game_is_resumed_and_plays_on() {
    for game in GAMES {
        let data = copy_of("format-1");
        let read = |file| document(data.path(), &format!("{}/{file}.json", game.name)).unwrap();
        let (save, records) = (read("save"), read("records"));
        let mut player = Player::start(data.path(), game.name);
        assert_eq!(player.app.toasts().next(), None, "{}", game.name);
        assert_eq!(player.app.seed(), Some(11), "{}", game.name);

        let &(_, keys, _) = PLAYS.iter().find(|play| play.0 == game.name).unwrap();
        for &key in keys {
            player.press(key);
            (0..if game.name == "shell" { 100 } else { 3 }).for_each(|_| player.wait(100));
        }
        assert_eq!((player.app.seed(), player.app.close()), (Some(11), Ok(())));
        assert_ne!(read("save"), save, "{}", game.name);
        // Format 1 does not tell whether the seed was typed.
        assert_eq!(
            (read("records"), &read("save")["ranked"]),
            (records, &false.into())
        );
    }
}

#[test]
fn format_2_has_each_game_with_its_replay_and_the_one_before() {
    let games = GAMES
        .iter()
        .map(|game| (game.name, format!("{}/save.json", game.name)));
    for (name, file) in games.chain([("versus", "tetromino/versus.json".into())]) {
        let data = copy_of("format-2");
        let read = || document(data.path(), &file).unwrap();
        let (before, mut player) = (read(), Player::start(data.path(), name));
        assert_eq!(
            (player.app.toasts().next(), player.app.seed()),
            (None, Some(12)),
            "{name}"
        );
        if name != "versus" {
            player.press(Control('b'));
            assert_eq!(player.app.seed(), Some(11), "{name}");
            player.press(Control('b'));
        }
        assert_eq!(
            (player.app.seed(), player.app.close()),
            (Some(12), Ok(())),
            "{name}"
        );
        assert!(before["replay"].is_object(), "{name}");
        assert_eq!(read()["replay"], before["replay"], "{name}");
    }
}

#[test]
fn each_record_and_the_theme_are_shown() {
    for (game, _, keys) in PLAYS.into_iter().chain([("window", &[][..], &[][..])]) {
        let [with, without] = [true, false].map(|keep| {
            let data = copy_of("format-1");
            if !keep {
                fs::remove_file(data.path().join(game).join("records.json")).unwrap();
            }
            let mut player = Player::start(data.path(), game.trim_start_matches("window"));
            keys.iter().for_each(|&key| player.press(key));
            player.pixels()
        });
        assert!(with != without, "{game}");
    }
}

fn edit(data: &TempDir, file: &str, from: &str, to: &str) {
    let path = data.path().join(file);
    let text = fs::read_to_string(&path).unwrap();
    assert!(text.contains(from), "{file}");
    fs::write(path, text.replace(from, to)).unwrap();
}

#[test]
fn each_setting_is_kept() {
    for (game, from, to, key, pointer) in [
        (
            "mines",
            r#""timer":true"#,
            r#""timer":false"#,
            'q',
            "/settings/timer",
        ),
        (
            "mahjong",
            r#""light":false"#,
            r#""light":true"#,
            'u',
            "/settings",
        ),
        (
            "wordguess",
            r#""hard":false"#,
            r#""hard":true"#,
            '1',
            "/settings",
        ),
    ] {
        let (data, file) = (copy_of("format-1"), format!("{game}/save.json"));
        edit(&data, &file, from, to);
        let mut player = Player::start(data.path(), game);
        player.press(Char(key));
        player.app.close().unwrap();
        let save = document(data.path(), &file).unwrap();
        assert_eq!(
            *save.pointer(pointer).unwrap(),
            to.ends_with("true"),
            "{game}"
        );
    }
}

#[test]
fn a_new_word_search_has_everyday_words_unless_all_are_asked_for() {
    for (flag, name) in [("", "common_english_1"), (" --full", "english_1")] {
        let data = copy_of("format-1");
        let mut player = Player::start(data.path(), &format!("wordsearch --seed 1{flag}"));
        player.press(Char('h'));
        player.app.close().unwrap();
        let save = document(data.path(), "wordsearch/save.json").unwrap();
        assert_eq!(
            save["game"]["origin"]["config"]["words"]["drawn"]["embedded"],
            name
        );
    }
}

#[test]
fn the_word_that_was_set_aside_and_a_second_windows_game_open() {
    let data = copy_of("format-1");
    let game = document(data.path(), "wordguess/save.json").unwrap()["game"].to_string();
    let daily = game.replace(r#"{"seed":11}"#, r#"{"date":[2026,1,2]}"#);
    edit(
        &data,
        "wordguess/save.json",
        r#""aside":null"#,
        &format!(r#""aside":{daily}"#),
    );
    let folder = data.path().join("wordguess");
    fs::copy(folder.join("save.json"), folder.join("save-2.json")).unwrap();
    for mut player in [(); 2].map(|()| Player::start(data.path(), "wordguess")) {
        assert_eq!(
            (player.app.seed(), player.app.toasts().next()),
            (Some(11), None)
        );
        player.click_control(Key::Control('b'));
        assert_eq!(player.app.seed(), None);
    }
}

#[test]
fn a_new_record_keeps_the_old_ones_and_their_names() {
    let data = copy_of("format-1");
    let mut player = Player::start(data.path(), "mines --level intermediate");
    player.press(Space);
    let game = player.game(data.path());
    player.clear(&game);
    let best = &document(data.path(), "mines/records.json").unwrap()["best"];
    assert_eq!(
        best["beginner"],
        serde_json::json!({"millis": 21000, "name": "Zoë"})
    );
    assert_eq!(best["intermediate"]["name"], "Zoë");
}
