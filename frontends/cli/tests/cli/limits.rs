//! Past a limit, the refusal is clear, and comes within 512 MB and about a second of CPU time. A slow
//! or busy machine is allowed three.
//!
//! `bash .ci/run limits` builds the command for release, and names it in `PARLOUR_RELEASE`.
#![cfg(target_os = "linux")]

use std::env;
use std::process::Command;

use crate::parlour::Parlour;

/// Nearly the largest file that is read at all.
const LARGE: usize = 63 << 20;
/// Nearly the largest word list or layout file.
const MEDIUM: usize = (4 << 20) - 100;

fn fill(piece: &str, bytes: usize) -> String {
    piece.repeat(bytes / piece.len())
}

/// Different words of five letters, one on each line.
fn words(count: usize) -> String {
    let letter =
        |number: usize, place| char::from(b'a' + (number / 26_usize.pow(place) % 26) as u8);
    let line = |number| (0..5).map(move |place| letter(number, place)).chain(['\n']);
    (0..count).flat_map(line).collect()
}

/// Runs `line`, in which `f` is a file with this text.
fn assert_refused(line: &str, text: &str, cause: &str) {
    let parlour = Parlour::new();
    parlour.write("f", text);
    let script = format!("ulimit -d 524288; ulimit -t 3; exec \"$0\" --jobs 1 {line}");
    let release = env::var("PARLOUR_RELEASE").expect("PARLOUR_RELEASE names a release build");
    let output = Command::new("sh")
        .args(["-c", &script, &release])
        .current_dir(parlour.path(""))
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        matches!(output.status.code(), Some(1 | 2))
            && message.contains(cause)
            && message.len() < 1000,
        "{line} on {text:.40}: {}: {message:.400}",
        output.status
    );
}

#[test]
#[ignore = "needs a release build"]
fn endless_input() {
    for verb in [
        "mines inspect",
        "mines analyze",
        "mahjong layouts",
        "mahjong solve",
    ] {
        assert_refused(&format!("{verb} /dev/zero"), "", "64 M");
    }
    assert_refused("wordsearch generate --words /dev/zero", "", "64 M");
    assert_refused("replay check /dev/zero", "", "64 M");
    assert_refused("shell play < /dev/zero", "", "64 M");
    assert_refused("tetromino tbp < /dev/zero", "", "line 1");
}

#[test]
#[ignore = "needs a release build"]
fn mines() {
    assert_refused("mines generate --size 1025x9 --mines 1", "", "1024");
    assert_refused("mines inspect f", &fill(".", LARGE), "1024");
    assert_refused("mines inspect f", &fill(".\n", LARGE), "1024");
    let rows = format!("{{\"rows\":[{}\".\"]}}", fill("\".\",", LARGE));
    assert_refused("mines inspect f", &rows, "1024");
    assert_refused("mines analyze f", "60000x60000x5\nH", "1024");
    assert_refused("mines analyze f", "1024x1024x5\nH", "1024");
    assert_refused(
        "mines analyze f",
        &format!("1x2x1\n{}", fill("H\n", LARGE)),
        "rows",
    );
}

#[test]
#[ignore = "needs a release build"]
fn word_search() {
    let generate = "wordsearch generate --words f";
    assert_refused("wordsearch generate --size 101x5", "", "100");
    assert_refused(generate, &words(1001), "1000");
    assert_refused(generate, &words(250_001), "250000");
    assert_refused(generate, &fill("a", MEDIUM), "100");
    assert_refused(generate, &fill("ab\n", LARGE), "at most");
    assert_refused("wordsearch generate --mask f", &fill("#\n", LARGE), "100");
    for grid in [fill("A\n", LARGE), fill("A", LARGE)] {
        assert_refused(
            "wordsearch solve f --words /dev/stdin <<E\ncat\nE",
            &grid,
            "100",
        );
    }
}

#[test]
#[ignore = "needs a release build"]
fn falling_blocks() {
    assert_refused("tetromino autoplay --size 17x20", "", "16");
    assert_refused("tetromino perft IIIIIIIIIIIII", "", "12");
    assert_refused(
        "tetromino placements T --board $(cat f)",
        &fill("..../", 250),
        "rows",
    );
}

#[test]
#[ignore = "needs a release build"]
fn mahjong() {
    let layouts = "mahjong layouts f";
    assert_refused(layouts, &fill("0 0 0\n", LARGE), "4194304");
    assert_refused(layouts, &fill("0 0 0\n", MEDIUM), "1024");
    assert_refused(
        layouts,
        "kmahjongg-layout-v1.1\nw4000\nh4000\nd4000\n12",
        "4000",
    );
    let block =
        r#"<mahjongg><map><block left="0" right="2000" top="0" bottom="2000"/></map></mahjongg>"#;
    assert_refused(layouts, block, "1024");
    assert_refused(layouts, r#"[{"map":[[0,[[0,[[0,2000000000]]]]]]}]"#, "1024");
    assert_refused(layouts, &fill("[", MEDIUM), "line 1");
    let tiles = format!("{{\"tiles\":[{}", fill("[0,0,0,0],", LARGE));
    assert_refused("mahjong solve f", &tiles, "1024");
}

#[test]
#[ignore = "needs a release build"]
fn the_small_games() {
    assert_refused("shell generate --boxes 10", "", "9");
    let solve = "wordguess solve --answers f";
    assert_refused(solve, &words(250_001), "250000");
    for text in [words(LARGE / 6), fill("a", LARGE), fill("\n", LARGE)] {
        assert_refused(solve, &text, "16 MiB");
    }
    for letter in ["a", "é", "\u{301}"] {
        assert_refused(solve, &fill(letter, MEDIUM), "11");
    }
}
