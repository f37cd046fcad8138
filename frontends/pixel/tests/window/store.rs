//! Nothing that was stored is ever lost.

use std::fs;
use std::path::Path;

use crate::player::{Player, saved_game, stored};
use parlour_pixel::{Best, DataDir, Key, Store};
use tempfile::{TempDir, tempdir};

fn save(store: &mut Store, number: u32) {
    store.save(&[number]);
    store.flush();
}

fn record(store: &mut Store, number: u64) {
    store.record(move |records| drop(records.best.insert(number.to_string(), Best::Plain(number))));
    store.flush();
    assert_eq!(store.failure, None);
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
        br#"{"version":3,"data":{}}"#,
    ];
    for bytes in bad {
        fs::write(folder.join("save.json"), bytes).unwrap();
        fs::write(folder.join("records.json"), bytes).unwrap();
        let mut first = store(data.path());
        assert_eq!(first.load::<[u32; 1]>(), None);
        save(&mut first, 7);
        record(&mut first, 8);
        assert_eq!(first.notices.len(), 2);
        drop(first);
        let mut next = store(data.path());
        assert_eq!((next.load(), next.records.best.len()), (Some([7]), 1));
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
    save(&mut first, 1);
    save(&mut second, 2);
    drop((first, second));
    let (mut first, mut second) = (store(data.path()), store(data.path()));
    assert_eq!((first.load(), second.load()), (Some([1]), Some([2])));
}

#[test]
fn records_written_at_once_are_all_kept() {
    let data = tempdir().unwrap();
    std::thread::scope(|scope| {
        for writer in 0..4 {
            let data = &data;
            scope.spawn(move || {
                let mut store = store(data.path());
                (writer * 5..writer * 5 + 5).for_each(|number| record(&mut store, number));
            });
        }
    });
    assert_eq!(store(data.path()).records.best.len(), 20);
}

/// Wins a game while the disk refuses, and goes to the menu. The function mends the disk.
fn win_unsaved(data: &TempDir) -> (Player, impl Fn()) {
    let mut player = Player::start(data.path(), "mines");
    player.press(Key::Space);
    let game = player.game(data.path());

    // A file in the folder's place refuses writes even from the superuser.
    let (folder, away) = (data.path().join("mines"), data.path().join("away"));
    fs::rename(&folder, &away).unwrap();
    fs::write(&folder, "").unwrap();
    player.clear(&game);
    player.answer(&["Ada"]);
    for _ in 0..2 {
        assert!(
            player
                .app
                .toasts()
                .any(|it| it.starts_with("Could not save"))
        );
        player.press(Key::Escape);
    }
    (player, move || {
        fs::remove_file(&folder).unwrap();
        fs::rename(&away, &folder).unwrap();
    })
}

#[test]
fn a_win_that_the_disk_refused_is_written_when_it_recovers() {
    for next in [Key::F(4), Key::Char('1'), Key::Char('2')] {
        let data = tempdir().unwrap();
        let (mut player, mend) = win_unsaved(&data);
        player.press(next);
        player.wait(10_000);
        mend();
        player.wait(10_000);
        let records = stored(data.path(), "records.json").unwrap();
        assert_eq!(records["best"]["beginner"]["name"], "Ada");
        assert_eq!(
            saved_game(data.path()).unwrap().status().is_over(),
            next != Key::Char('1')
        );
    }
}

#[test]
fn the_program_fails_if_it_ends_with_something_unsaved() {
    let data = tempdir().unwrap();
    let (mut player, mend) = win_unsaved(&data);
    assert!(
        player
            .app
            .close()
            .unwrap_err()
            .starts_with("Could not save")
    );
    mend();
    assert_eq!(player.app.close(), Ok(()));
}

#[test]
fn the_drafts_of_a_killed_window_are_removed() {
    let data = tempdir().unwrap();
    fs::create_dir(data.path().join("game")).unwrap();
    let draft = data.path().join("game/.parlour-a1B2c3");
    let file = fs::File::create(&draft).unwrap();
    file.set_modified(std::time::UNIX_EPOCH).unwrap();
    store(data.path());
    assert!(!draft.exists());
}

#[test]
fn a_save_that_breaks_an_invariant_is_reported_and_kept() {
    let data = tempdir().unwrap();
    let mut player = Player::start(data.path(), "mines --seed 7");
    player.press(Key::Space);
    player.app.close().unwrap();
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

#[test]
fn a_layout_keeps_its_record_under_a_new_name() {
    use parlour_pixel::{Category, Measure, Records};
    let stored = r#"{"best": {"Rook :: Chess 9979333d easy": {"millis": 9000, "name": "Zoë"}}}"#;
    let records: Records = serde_json::from_str(stored).unwrap();
    let is_new = |key: &str| records.is_beaten(&Category(key.into(), Measure::NamedTime), 9500);
    assert_eq!(
        ["Rook 9979333d easy", "Rook 9979333d hard"].map(is_new),
        [false, true]
    );
}
