//! `parlour mines` on videos, replays and game IDs.

use serde_json::json;

use crate::parlour::Parlour;

/// A folder with `game.replay`, in which the player guesses at once, and loses.
fn with_replay() -> Parlour {
    let parlour = Parlour::new();
    let config = r#"{"width":6,"height":1,"mines":2,"start":[0,0]}"#;
    let deal = |seed| {
        let flags = format!("--size 6x1 --mines 2 --start 0,0 --seed {seed}");
        parlour.json(&format!("mines generate {flags}"))[0]["rows"] == json!(["..*..*"])
    };
    let seed = (0..).find(|&seed| deal(seed)).unwrap();
    let actions = r#"{"reveal":[0,0]} {"tick":{"millis":1250}} {"reveal":[3,0]} {"flag":[2,0]} {"reveal":[5,0]}"#;
    parlour.write("actions", actions.replace(' ', "\n"));
    parlour.ok(&format!(
        "mines play --seed {seed} --config {config} --record game.replay < actions"
    ));
    parlour
}

#[test]
fn a_replay_and_its_video_have_the_same_figures_and_review() {
    let parlour = with_replay();
    parlour.ok("mines convert game.replay -o game.evf");
    parlour.ok("mines convert game.evf -o again.replay");
    for file in ["game.replay", "game.evf", "again.replay"] {
        let expected = json!({
            "width": 6, "height": 1, "mines": 2, "bbbv": 3, "openings": 1, "islands": 1, "zini": 3,
            "status": "lost", "seconds": 1.25, "solved_bbbv": 2, "left": 3, "right": 1, "chords": 0,
            "effective": 3, "bbbv_per_second": 1.6, "efficiency": 0.5
        });
        assert_eq!(
            parlour.json(&format!("mines inspect - < {file}")),
            [expected]
        );

        let review = parlour.json(&format!("mines review {file}"));
        let fields = ["seconds", "at", "risk", "least_risk"];
        let found = Vec::from_iter(review.iter().map(|it| json!(fields.map(|name| &it[name]))));
        let third = 1.0 / 3.0;
        assert_eq!(
            found,
            [
                json!([1.25, [3, 0], third, third]),
                json!([1.25, [5, 0], 1.0, 0.0])
            ]
        );
        assert_eq!(review[0]["best_risk"], third);
        assert_eq!(review[1]["proof"][1]["safe"], json!([[4, 0]]));
    }
}

#[test]
fn a_players_name_stays_text() {
    let parlour = with_replay();
    let name = "王\u{1b}[2J\"\u{202e}";
    parlour.ok(&format!(
        "mines convert game.replay --player {name} -o game.evf"
    ));
    assert_eq!(parlour.json("mines inspect game.evf")[0]["player"], name);
    let text = parlour.ok("mines inspect game.evf");
    assert!(text.contains(r#" by "王\u{1b}[2J\"\u{202e}": "#), "{text}");
}

#[test]
fn game_ids_are_written_and_read() {
    let parlour = Parlour::new();
    let generate = "mines generate --needs groups --start 2,3 --seed 1 --count 3";
    let ids = parlour.ok(&format!("{generate} --format tatham"));
    for (file, format) in [("a.txt", "text"), ("a.json", "json")] {
        parlour.ok(&format!("{generate} --format {format} -o {file}"));
        assert_eq!(
            parlour.ok(&format!("mines convert {file} --format tatham")),
            ids
        );
    }
    parlour.write(
        "ids",
        format!("\u{feff}\r\n{}", ids.replace('\n', " \r\n\r\n")),
    );
    let reports = parlour.json("mines inspect ids");
    assert_eq!(reports, parlour.json("mines inspect a.json --start 2,3"));
    assert_eq!(reports[2]["logic"], "groups");
}

#[test]
fn a_refusal_names_its_cause_and_writes_nothing() {
    let parlour = with_replay();
    parlour.ok("mines convert game.replay -o game.evf");
    parlour.write(
        "cut",
        &std::fs::read(parlour.path("game.evf")).unwrap()[..60],
    );
    parlour.write("clone", b"\x11Minesweeper Clone");
    parlour.write("raw", "RawVF_Version: Rev5\n");
    parlour.write("empty.avf", "");
    parlour.write("grid", "*..\n");
    parlour.write("seed", "9x9n10#123\n");
    let files = parlour.files();
    for (code, line, cause) in [
        (1, "inspect cut", "cut: the video is cut off"),
        (1, "convert cut -o out.evf", "cut: the video is cut off"),
        (1, "inspect clone", "MVF, which is not read"),
        (1, "review raw", "rawvf, which is not read"),
        (1, "inspect empty.avf", "not a video"),
        (1, "review grid", "no clicks"),
        (1, "inspect seed", "line 1: this ID holds only a seed"),
        (2, "convert game.evf -o game.evf", "would be lost"),
        (2, "convert game.evf -o out.avf", "name the file .evf"),
        (2, "convert game.evf -o out.json", "name the file .evf"),
        (2, "generate --bbbv 200-", "a 3BV of 200 or more"),
        (2, "generate --needs total --logic pairs", "cannot need"),
        (2, "generate --bbbv 9-8", "lower number first"),
        (2, "generate --bbbv 72-99", "the 71 safe cells"),
        (1, "generate --size 9x9 --mines 1 --needs pairs", "no board"),
    ] {
        let message = parlour.fails(code, &format!("mines {line}"));
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert_eq!(parlour.files(), files);
}
