//! The rules that every verb keeps, tried on `mines generate`.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::parlour::{Parlour, json_lines};
use serde_json::json;

const ENDLESS: &str = "mines generate --count 18446744073709551615";

#[test]
fn a_picked_seed_is_shown_and_repeats_the_output() {
    let parlour = Parlour::new();
    let first = parlour.ok("mines generate --format json");
    let seed = json_lines(&first)[0]["seed"].as_u64().unwrap();
    assert!(seed < 1 << 32);
    let again = parlour.ok(&format!("mines generate --format json --seed {seed}"));
    assert_eq!(first, again);
    assert_ne!(first, parlour.ok("mines generate --format json"));
}

#[test]
fn seeds_count_up_wrap_and_turn_to_strings_when_large() {
    let seeds = |first: u64| -> Vec<_> {
        let line = format!("mines generate --format json --count 2 --seed {first}");
        let records = json_lines(&Parlour::new().ok(&line));
        records
            .iter()
            .map(|record| record["seed"].clone())
            .collect()
    };
    assert_eq!(seeds(u64::MAX), [json!("18446744073709551615"), json!(0)]);
    assert_eq!(
        seeds((1 << 53) - 1),
        [json!(9007199254740991_u64), json!("9007199254740992")]
    );
}

#[test]
fn the_output_is_the_same_on_any_number_of_threads() {
    let parlour = Parlour::new();
    for flags in ["--count 5000", "--count 200 --no-guess --format json"] {
        let run = |jobs| parlour.ok(&format!("mines generate --seed 1 {flags} --jobs {jobs}"));
        let alone = run(1);
        assert!(alone == run(2) && alone == run(9), "{flags}");
    }
}

#[test]
fn a_file_gets_what_standard_output_would() {
    let parlour = Parlour::new();
    let text = parlour.ok("mines generate --seed 1");
    let json = parlour.ok("mines generate --seed 1 --format json");
    for (flags, file, expected) in [
        ("", "a.txt", &text),
        ("", "b.JSON", &json),
        ("", "b.jsonl", &json),
        ("--format json", "c", &json),
        ("--format text", "d.json", &text),
    ] {
        assert_eq!(
            parlour.ok(&format!("mines generate --seed 1 {flags} -o {file}")),
            ""
        );
        assert_eq!(&fs::read_to_string(parlour.path(file)).unwrap(), expected);
    }
    assert_eq!(parlour.ok("mines generate --seed 1 -o -"), text);
    assert_eq!(parlour.files().len(), 5);
}

#[test]
fn a_failure_leaves_no_partial_file_and_keeps_an_old_one() {
    let parlour = Parlour::new();
    // The first board is reported before the second, whose start is a mine, fails.
    parlour.write("in", "{\"rows\":[\"..*\"]}\n{\"rows\":[\"*..\"]}\n");
    parlour.write("old", "precious");
    for file in ["old", "new"] {
        let message = parlour.fails(1, &format!("mines inspect in --start 0,0 -o {file}"));
        assert!(message.contains("in: board 2"), "{message}");
    }
    assert_eq!(parlour.files(), ["in", "old"]);
    assert_eq!(fs::read_to_string(parlour.path("old")).unwrap(), "precious");
    let message = parlour.fails(1, "mines generate -o missing/out");
    assert!(message.contains("missing/out: cannot write"), "{message}");
}

#[test]
fn wrong_usage_exits_with_2() {
    let parlour = Parlour::new();
    for (line, cause) in [
        ("", "Usage"),
        ("chess", "chess"),
        ("mines", "generate"),
        ("mines generate --count 0", "--count"),
        ("mines generate --jobs 0", "--jobs"),
        ("mines generate --seed x", "--seed"),
        ("mines generate --format pdf", "pdf"),
    ] {
        assert!(parlour.fails(2, line).contains(cause), "{line}");
    }
}

#[test]
fn output_streams_and_a_closed_pipe_ends_it_quietly() {
    let parlour = Parlour::new();
    let mut command = parlour.command(ENDLESS);
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with("seed "));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    assert_eq!(output.stderr, b"");
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_leaves_no_file() {
    let parlour = Parlour::new();
    let mut child = parlour
        .command(&format!("{ENDLESS} -o out"))
        .spawn()
        .unwrap();
    while parlour.files().is_empty() {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::yield_now();
    }
    let interrupt = format!("kill -INT {}", child.id());
    std::process::Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    assert!(!child.wait().unwrap().success());
    assert_eq!(parlour.files(), [""; 0]);
}
