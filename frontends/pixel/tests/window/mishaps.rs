//! A kill or a full disk loses nothing. Each test runs this program again, as a writer.
#![cfg(unix)]

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use parlour_pixel::{Best, DataDir, Store};

use tempfile::tempdir;

fn store(folder: &Path) -> Store {
    Store::new(&DataDir::At(folder.into()), "game")
}

/// Saves and records the next count, and gives it if that worked.
fn count_up(store: &mut Store) -> Option<u32> {
    let count = store.load::<(u32, String)>().map_or(1, |save| save.0 + 1);
    // This makes a write long enough to be cut short.
    let name = "x".repeat(50_000);
    store.save(&(count, &name));
    let (millis, key) = (count.into(), "count".to_owned());
    store.record(move |records| {
        let name = name.clone();
        records
            .best
            .insert(key.clone(), Best::Named { millis, name });
    });
    store.flush();
    store.failure.is_none().then_some(count)
}

/// Runs the test `name` in a process of its own, where it writes instead.
fn writer(name: &str, folder: &Path, limits: &str) -> Command {
    let mut command = Command::new("sh");
    command
        .args([
            "-c",
            &format!("{limits} exec \"$0\" --exact mishaps::{name} --nocapture"),
        ])
        .arg(env::current_exe().unwrap())
        .env("WRITE_INTO", folder)
        .stdout(Stdio::piped());
    command
}

/// In a writer, counts up until a write fails.
fn is_writer() -> bool {
    let Some(folder) = env::var_os("WRITE_INTO") else {
        return false;
    };
    let mut store = store(folder.as_ref());
    for count in (0..1000).map_while(|_| count_up(&mut store)) {
        println!("\nwrote {count}");
    }
    println!("{:?}", store.notices);
    true
}

/// The counts of the save and of the records, neither of which may be damaged.
fn counts(folder: &Path) -> [u32; 2] {
    let mut store = store(folder);
    let (saved, _): (u32, String) = store.load().unwrap();
    assert_eq!(store.notices, [""; 0]);
    let Best::Named { millis, .. } = store.records.best["count"] else {
        panic!("the record has no name")
    };
    [saved, millis as u32]
}

#[test]
fn a_kill_at_any_moment_keeps_all_that_was_written() {
    if is_writer() {
        return;
    }
    let data = tempdir().unwrap();
    for round in 0..40 {
        let name = "a_kill_at_any_moment_keeps_all_that_was_written";
        let mut child = writer(name, data.path(), "").spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut written = lines.flat_map(|line| line.ok()?.strip_prefix("wrote ")?.parse().ok());
        let first: u32 = written.next().unwrap();
        thread::sleep(Duration::from_micros(round * 170));
        child.kill().unwrap();
        child.wait().unwrap();
        let last = written.last().unwrap_or(first);
        assert!(counts(data.path()).iter().all(|&count| count >= last));
    }
}

#[test]
fn a_disk_that_fills_in_mid_write_keeps_the_earlier_files() {
    if is_writer() {
        return;
    }
    let data = tempdir().unwrap();
    count_up(&mut store(data.path())).unwrap();
    let files = || fs::read_dir(data.path().join("game")).unwrap().count();
    let before = files();
    let name = "a_disk_that_fills_in_mid_write_keeps_the_earlier_files";
    let output = writer(name, data.path(), "trap '' XFSZ; ulimit -f 8;").output();
    assert!(String::from_utf8_lossy(&output.unwrap().stdout).contains("Could not save"));
    assert_eq!((counts(data.path()), files()), ([1, 1], before));
}

#[test]
fn read_only_files_are_read_and_left_alone() {
    let data = tempdir().unwrap();
    count_up(&mut store(data.path())).unwrap();
    for entry in fs::read_dir(data.path().join("game")).unwrap().flatten() {
        let mut permissions = entry.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(entry.path(), permissions).unwrap();
    }
    assert_eq!(count_up(&mut store(data.path())), None);
    assert_eq!(counts(data.path()), [1, 1]);
}
