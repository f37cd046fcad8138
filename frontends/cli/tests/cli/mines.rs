//! `parlour mines`.

use crate::parlour::Parlour;
use mines_core::{Board, Config, FirstClick, Logic, Pos};
use serde_json::json;

const GRID: &str = "*..\n...\n...\n...\n";
const MBF: &[u8] = &[3, 4, 0, 1, 0, 0];

#[test]
fn flags_give_the_boards_of_the_same_config() {
    let dense = Config::custom(5, 4, 19).first_click(FirstClick::Safe);
    for (flags, config) in [
        ("", Config::beginner()),
        ("--level intermediate", Config::intermediate()),
        ("--level expert --no-guess", Config::expert().no_guess()),
        ("--logic singles", Config::beginner().logic(Logic::Singles)),
        ("--level beginner-8x8", Config::beginner_8x8()),
        (
            "--needs pairs --no-guess",
            Config::beginner().needs(Logic::Pairs),
        ),
        (
            "--needs pairs --logic total",
            Config::beginner().needs(Logic::Pairs).no_guess(),
        ),
        ("--bbbv 20-22", Config::beginner().bbbv(20..=22)),
        ("--bbbv 25-", Config::beginner().bbbv(25..=81)),
        (
            "--size 5x4 --mines 19 --first-click safe --start 4,0",
            dense.start(Pos::new(4, 0)),
        ),
    ] {
        let expected: Vec<_> = (7..27)
            .map(|seed| {
                let board = Board::generate(&config, seed).unwrap();
                let start = config.start.unwrap_or(config.centre());
                let rows: Vec<_> = board.rows().collect();
                json!({"seed": seed, "start": [start.x, start.y], "rows": rows, "bbbv": board.bbbv()})
            })
            .collect();
        let line = format!("mines generate --seed 7 --count 20 {flags}");
        assert_eq!(Parlour::new().json(&line), expected, "{flags}");
    }
}

#[test]
fn text_has_a_heading_over_each_board() {
    let text =
        Parlour::new().ok("mines generate --size 3x2 --mines 2 --start 0,0 --seed 5 --count 2");
    let board = "  start 0,0  3BV 1\n..*\n..*\n";
    assert_eq!(text, format!("seed 5{board}\nseed 6{board}"));
}

#[test]
fn impossible_flags_are_wrong_usage() {
    let parlour = Parlour::new();
    for (flags, cause) in [
        ("--size 0x5 --mines 1", "cannot be 0x5"),
        ("--size 9x9 --mines 73", "at most 72"),
        ("--size 9 --mines 1", "such as 30x16"),
        ("--size 9x9", "--mines"),
        ("--mines 5", "--size"),
        ("--level expert --size 9x9 --mines 5", "cannot be used with"),
        ("--start 9,0", "off the 9x9 board"),
        ("--count 2 -o two.mbf", "one board"),
        ("--size 256x2 --mines 1 -o wide.mbf", "255"),
    ] {
        let message = parlour.fails(2, &format!("mines generate {flags}"));
        assert!(message.contains(cause), "{flags}: {message}");
    }
    assert_eq!(parlour.files(), [""; 0]);
}

#[test]
fn a_board_that_cannot_be_no_guess_is_a_failure() {
    let line = "mines generate --size 2x2 --mines 1 --first-click safe --no-guess --seed 3";
    assert!(
        Parlour::new()
            .fails(1, line)
            .contains("seed 3: no no-guess board")
    );
}

#[test]
fn every_form_of_a_board_reads_alike() {
    let parlour = Parlour::new();
    let utf16 = format!("\u{feff}{GRID}")
        .replace('\n', " \r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let json = br#"{"rows": ["*..", "...", "...", "..."]}"#.into();
    let list = br#"[{"rows": ["*..", "...", "...", "..."]}]"#.into();
    let expected = [
        json!({"width": 3, "height": 4, "mines": 1, "bbbv": 1, "openings": 1, "islands": 0, "zini": 1}),
    ];
    for bytes in [GRID.into(), MBF.to_vec(), utf16, json, list] {
        for name in ["board", "BOARD.MBF"] {
            parlour.write(name, &bytes);
            assert_eq!(parlour.json(&format!("mines inspect {name}")), expected);
        }
        assert_eq!(parlour.json("mines inspect - < board"), expected);
    }
}

#[test]
fn inspect_reads_what_generate_writes() {
    let parlour = Parlour::new();
    for (file, count) in [("b.txt", 3), ("b.jsonl", 3), ("b.mbf", 1)] {
        let generate = format!("mines generate --level expert --no-guess --seed 1 --count {count}");
        parlour.ok(&format!("{generate} -o {file}"));
        let reports = parlour.json(&format!("mines inspect {file} --start 15,8"));
        assert_eq!(reports.len(), count);
        for (report, board) in reports.iter().zip(parlour.json(&generate)) {
            assert_eq!(report["bbbv"], board["bbbv"]);
            assert_eq!(report["no_guess"], true);
        }
    }
}

#[test]
fn a_start_is_judged() {
    let parlour = Parlour::new();
    parlour.write("easy", GRID);
    parlour.write("coin", "*.\n..\n");
    assert_eq!(
        parlour.ok("mines inspect easy --start 2,3"),
        "3x4, 1 mine, 3BV 1, 1 opening, 0 islands, ZiNi 1, no guess from 2,3 (hardest logic: single numbers)\n"
    );
    assert_eq!(
        parlour.json("mines inspect coin --start 1,1"),
        [
            json!({"width": 2, "height": 2, "mines": 1, "bbbv": 3, "openings": 0, "islands": 1, "zini": 3, "start": [1, 1], "no_guess": false, "logic": null})
        ]
    );
    assert!(
        parlour
            .fails(1, "mines inspect easy --start 0,0")
            .contains("is a mine")
    );
    assert!(
        parlour
            .fails(1, "mines inspect easy --start 3,0")
            .contains("off the")
    );
}

#[test]
fn a_bad_file_is_refused_with_its_name_line_and_cause() {
    let parlour = Parlour::new();
    for (name, bytes, cause) in [
        ("empty", &b"\n"[..], "empty: the grid has no cells"),
        (
            "ragged",
            b"*..\r\n\r\n..\r\n",
            "ragged: line 3: the row has 2 cells",
        ),
        (
            "stray",
            b"seed 1\n*.\nseed 2\n.x\n",
            "stray: line 4, column 2",
        ),
        (
            "bare",
            b"seed 1\n*.\nseed 2\n",
            "bare: line 3: the grid has no cells",
        ),
        ("cut.MBF", &MBF[..5], "cut.MBF: the .mbf data is cut off"),
        ("cut", &MBF[..5], "cut off"),
        ("cut", &[30, 16, 0, 99, 4, 5], "cut off"),
        (
            "json",
            b"{\"rows\":[\"*.\"]}\n{}",
            "missing field `rows` at line 2",
        ),
    ] {
        parlour.write(name, bytes);
        let message = parlour.fails(1, &format!("mines inspect {name}"));
        assert!(message.contains(cause), "{message}");
    }
    assert!(
        parlour
            .fails(1, "mines inspect none")
            .contains("none: cannot read")
    );
}

#[test]
fn analyze_gives_chances_and_a_hint() {
    let parlour = Parlour::new();
    parlour.write("a.mine", "4x2x2\r\n1HHF\r\nHHHH");
    let report = &parlour.json("mines analyze a.mine")[0];
    assert_eq!(
        report["probability"][0],
        json!([null, 1.0 / 3.0, 0.25, 0.25])
    );
    let text = parlour.ok("mines analyze - < a.mine");
    assert!(text.contains("   0   1 33% 25% 25%\n"), "{text}");
    assert!(text.contains("Nothing is certain."), "{text}");

    parlour.write("b.mine", "3x1x1\n02H\n");
    let message = parlour.fails(1, "mines analyze b.mine");
    assert!(
        message.contains("b.mine") && message.contains("1,0"),
        "{message}"
    );
}

#[test]
fn autoplay_sums_up_the_same_on_any_threads() {
    let run =
        |flags: &str| Parlour::new().json(&format!("mines autoplay --seed 1 --count 40 {flags}"));
    assert_eq!(
        run("--level expert --no-guess"),
        [json!({"games": 40, "wins": 40})]
    );
    assert_eq!(
        run("--level expert --jobs 1"),
        run("--level expert --jobs 3")
    );
}
