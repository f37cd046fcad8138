//! A data folder that a release wrote opens whole. It has an unfinished game from the seed 11, and
//! a record, for each game. A released folder never changes: a new format adds another.

mod player;

use std::fs;
use std::path::Path;

use parlour_pixel::Key::{self, Char, Enter, Space};
use parlour_pixel::games::GAMES;
use player::{Player, document};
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

fn copy_of_format_1() -> TempDir {
    let copy = tempdir().unwrap();
    let fixture = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1");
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
        let data = copy_of_format_1();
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
        assert_eq!((player.app.seed(), player.app.leave()), (Some(11), vec![]));
        assert_ne!(read("save"), save, "{}", game.name);
        assert!(game.name == "shell" || read("records") == records);
    }
}

#[test]
fn each_record_and_the_theme_are_shown() {
    for (game, _, keys) in PLAYS.into_iter().chain([("window", &[][..], &[][..])]) {
        let [with, without] = [true, false].map(|keep| {
            let data = copy_of_format_1();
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
