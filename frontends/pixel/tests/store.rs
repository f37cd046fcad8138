//! Nothing that was stored is ever lost.

mod player;

use std::fs;
use std::path::Path;

use parlour_pixel::{DataDir, Document, Key, Store};
use player::{Player, saved_game, stored};
use serde::{Deserialize, Serialize};
use tempfile::tempdir;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
struct Numbers(Vec<u32>);

impl Document for Numbers {
    const VERSION: u32 = 2;
}

fn store(folder: &Path) -> Store {
    Store::new(&DataDir::At(folder.into()), "game")
}

#[test]
fn unreadable_and_newer_files_are_set_aside_whole() {
    let data = tempdir().unwrap();
    let folder = data.path().join("game");
    fs::create_dir(&folder).unwrap();
    let bad: [&[u8]; 5] = [
        b"",
        b"\xff\x00",
        br#"{"version":2,"data":[1,"#,
        br#"{"version":2,"data":"x"}"#,
        br#"{"version":3,"data":[1]}"#,
    ];
    for bytes in bad {
        fs::write(folder.join("save.json"), bytes).unwrap();
        fs::write(folder.join("records.json"), bytes).unwrap();
        // Writing without reading first must be just as careful.
        let mut store = store(data.path());
        store.save(&Numbers(vec![7]));
        assert!(store.update_records(|records: &mut Numbers| records.0.push(8)));
        assert_eq!(store.take_notices().len(), 2);
        assert_eq!(
            (store.load(), store.records()),
            (Some(Numbers(vec![7])), Numbers(vec![8]))
        );
    }
    for (number, bytes) in (1..).zip(bad) {
        for name in ["save", "records"] {
            assert_eq!(
                fs::read(folder.join(format!("{name}.set-aside-{number}.json"))).unwrap(),
                bytes
            );
        }
    }
}

#[test]
fn two_windows_keep_a_save_each() {
    let data = tempdir().unwrap();
    let (mut first, mut second) = (store(data.path()), store(data.path()));
    first.save(&Numbers(vec![1]));
    second.save(&Numbers(vec![2]));
    drop((first, second));
    let (mut first, mut second) = (store(data.path()), store(data.path()));
    assert_eq!(
        (first.load(), second.load()),
        (Some(Numbers(vec![1])), Some(Numbers(vec![2])))
    );
}

#[test]
fn records_written_at_once_are_all_kept() {
    let data = tempdir().unwrap();
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let mut store = store(data.path());
            scope.spawn(move || {
                for number in writer * 5..writer * 5 + 5 {
                    assert!(store.update_records(|records: &mut Numbers| records.0.push(number)));
                }
            });
        }
    });
    let Numbers(mut numbers) = store(data.path()).records();
    numbers.sort();
    assert_eq!(numbers, Vec::from_iter(0..20));
}

#[test]
fn a_record_won_while_the_disk_refuses_is_written_when_it_recovers() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines --seed 7");
    player.press(Key::Space);
    let game = player.game(data.path());

    // A file in the folder's place refuses writes even from the superuser.
    let (folder, away) = (data.path().join("mines"), data.path().join("away"));
    fs::rename(&folder, &away).unwrap();
    fs::write(&folder, "").unwrap();
    player.clear(&game);
    player.answer(&["Ada"]);
    player.wait(1000);
    assert!(
        player
            .app
            .toasts()
            .any(|toast| toast.starts_with("Could not save"))
    );

    fs::remove_file(&folder).unwrap();
    fs::rename(&away, &folder).unwrap();
    assert_eq!(saved_game(data.path()).unwrap(), game);
    player.wait(10_000);
    assert_eq!(
        stored(data.path(), "records.json").unwrap()["best"]["beginner"]["name"],
        "Ada"
    );
}

#[test]
fn a_save_that_breaks_an_invariant_is_reported_and_kept() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines --seed 7");
    player.press(Key::Space);
    player.app.leave();
    let path = data.path().join("mines/save.json");
    let broken = fs::read_to_string(&path).unwrap().replacen('*', ".", 1);
    fs::write(&path, &broken).unwrap();

    let player = Player::start(data.path(), "mines");
    assert!(
        player
            .app
            .toasts()
            .any(|toast| toast.contains("save.set-aside-1.json"))
    );
    assert_eq!(
        fs::read_to_string(path.with_extension("set-aside-1.json")).unwrap(),
        broken
    );
}
