//! The `parlour tetromino` commands.

use crate::parlour::{Parlour, json_lines};
use fumen::{CellColor, Fumen};
use parlour_cli::parse::{Reply, Session, tetromino_fumen as read_fumen};
use parlour_seed::Stream;
use serde_json::{Value, json};
use tetromino_core::{Action, Config, Game, Generator, Movement, Piece, Placement, Spins};

const SLOT: &str = "...#....../###...####/####.#####";

fn diagram(rows: &str) -> String {
    let mut fumen = Fumen::default();
    let page = fumen.add_page();
    for (y, row) in rows.rsplit('/').enumerate() {
        for (x, _) in row.match_indices('#') {
            page.field[y][x] = CellColor::Grey;
        }
    }
    page.comment = Some("a slot".into());
    fumen.add_page();
    fumen.encode()
}

fn start(queue: impl serde::Serialize) -> Value {
    let board = vec![[None::<char>; 10]; 40];
    json!({"type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board})
}

#[test]
fn placements_are_listed_from_rows_or_a_diagram() {
    let parlour = Parlour::new();
    let square = &parlour.json("tetromino placements o")[0];
    assert_eq!(square["placements"].as_array().unwrap().len(), 9);
    assert_eq!(
        square["placements"][3],
        json!([[3, 0], [3, 1], [4, 0], [4, 1]])
    );
    assert_eq!(square["inputs"][3], json!(["left", "hard_drop"]));

    let text = parlour.ok(&format!("tetromino placements T --spins t --board {SLOT}"));
    let link = format!("https://example.invalid/?{}#english.js", diagram(SLOT));
    assert_eq!(
        parlour.ok(&format!("tetromino placements T --spins t --fumen {link}")),
        text
    );
    assert!(
        text.lines()
            .any(|line| line.starts_with("3,1 4,0 4,1 5,1") && line.ends_with("drop (spin)")),
        "{text}"
    );
}

#[test]
fn perft_is_the_same_on_any_number_of_threads() {
    for jobs in [1, 3] {
        assert_eq!(
            Parlour::new().json(&format!("tetromino perft IOLJS --jobs {jobs}")),
            [json!({"nodes": 3_497_187})]
        );
    }
    assert_eq!(
        Parlour::new().ok("tetromino perft O --board ....../......"),
        "5 nodes\n"
    );
}

#[test]
fn autoplay_gives_a_line_a_game() {
    let games = Parlour::new().json("tetromino autoplay --seed 7 --count 2 --max-pieces 100");
    assert_eq!(
        (&games[1]["seed"], &games[1]["pieces"]),
        (&json!(8), &json!(100))
    );
    assert!(games[0]["lines"].as_u64() > Some(30) && games[0]["score"].as_u64() > Some(3000));
    let game = &Parlour::new().json("tetromino autoplay --seed 1 --rules research --size 6x6")[0];
    assert_eq!(
        (&game["lost"], &game["score"]),
        (&json!(true), &game["lines"])
    );
}

#[test]
fn bad_arguments_name_their_cause() {
    for (line, cause) in [
        ("placements X", "'X' is not a piece"),
        ("placements TT", "name one piece"),
        (
            "placements T --board ..../...",
            "row 2 has 3 cells, but the board is 4 wide",
        ),
        ("placements T --fumen v110@7eEfA4G", "starts with v115@"),
        ("placements T --fumen v115@vh", "cut off"),
        ("placements T --fumen v115@vhA!gH", "'!' cannot be part"),
        ("placements T --fumen v115@AAAAAA", "no known colour"),
        ("perft TTTTTTTTTTTTT", "at most 12 pieces, and not 13"),
        (
            "autoplay --size 300x20",
            "4 to 16 wide and 4 to 24 high, and not 300x20",
        ),
    ] {
        let message = Parlour::new().fails(2, &format!("tetromino {line}"));
        assert!(message.contains(cause), "{line}: {message}");
    }
}

#[test]
fn a_damaged_diagram_is_a_board_or_an_error() {
    let (mut dice, mut boards) = (Stream::new(1), 0);
    for rows in [SLOT, ""].repeat(1000) {
        let mut data = diagram(rows).into_bytes();
        let at = dice.below(data.len() as u32) as usize;
        data[at] = b'+' + dice.below(80) as u8;
        boards += usize::from(read_fumen(str::from_utf8(&data).unwrap()).is_ok());
    }
    assert!((1..2000).contains(&boards));
}

#[test]
fn the_protocol_is_spoken_on_standard_streams() {
    let parlour = Parlour::new();
    let lines = [
        r#"{"type":"rules","randomizer":"novel"}"#,
        "",
        r#"{"type":"novel"}"#,
        &start(["I"]).to_string(),
        r#"{"type":"suggest","extra":1}"#,
        r#"{"type":"quit"}"#,
        "unread",
    ];
    parlour.write("in", format!("\u{feff}{}", lines.join("\r\n")));
    let replies = json_lines(&parlour.ok("tetromino tbp < in"));
    let kinds: Vec<_> = replies.iter().map(|reply| &reply["type"]).collect();
    assert_eq!(kinds, ["info", "ready", "suggestion"]);
    assert_eq!(replies[2]["moves"][0]["location"]["type"], "I");

    parlour.write("in", "{\"type\":\"rules\"}\nhello\n");
    let output = parlour.command("tetromino tbp < in").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 2: not a JSON object"));
}

#[test]
fn a_time_to_think_takes_the_place_of_an_effort() {
    let parlour = Parlour::new();
    parlour.write(
        "in",
        format!(
            "{}\n{{\"type\":\"suggest\"}}",
            start(["I", "T", "O", "S", "Z", "L"])
        ),
    );
    let nodes = |flags: &str| {
        let replies = json_lines(&parlour.ok(&format!("tetromino tbp {flags} < in")));
        replies[1]["move_info"]["nodes"].as_f64().unwrap()
    };
    assert_eq!(nodes("--effort 0"), 0.0);
    assert!(nodes("--think-ms 4") > 4.0 * nodes("--think-ms 0.5"));
    assert!(
        parlour
            .fails(2, "tetromino tbp --think-ms=-1")
            .contains("negative")
    );
}

#[test]
fn perfect_clears_are_counted_for_a_pattern_and_shown_for_a_queue() {
    let parlour = Parlour::new();
    let found = |line: &str| {
        json_lines(&parlour.ok(&format!("tetromino perfect-clear {line} --format json"))).remove(0)
    };
    let opener = "--board #####...../######..../#######.../######....";
    assert_eq!(
        found(&format!("I,*p4 {opener}")),
        json!({"solved": 711, "total": 840})
    );
    let square = [[8, 0], [8, 1], [9, 0], [9, 1]];
    assert_eq!(
        found("TO --board ########../########.."),
        json!({"solved": 1, "total": 1, "placements": [square], "pieces": ["O"]})
    );
    assert_eq!(
        found("TO --board ########../########.. --no-hold"),
        json!({"solved": 0, "total": 1, "placements": [], "pieces": []})
    );
    for (line, cause) in [
        (format!("TI {opener}"), "take 4 pieces, and the queue has 2"),
        (format!("*p9 {opener}"), "from 1 to 7"),
        ("T --board #######...".into(), "3 empty cells"),
    ] {
        let message = parlour.fails(2, &format!("tetromino perfect-clear {line}"));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_bot_plays_a_legal_game_over_the_protocol() {
    let mut game = Game::new(Config::guideline(), 9).unwrap();
    let mut session = Session::default();
    let mut say = |message: Value| session.hear(&message.to_string()).unwrap();
    say(start(
        [&[game.view().falling().unwrap().piece], game.view().next()].concat(),
    ));
    for _ in 0..200 {
        let Reply::Send(suggestion) = say(json!({"type": "suggest"})) else {
            panic!("no suggestion")
        };
        let best = serde_json::to_value(suggestion).unwrap()["moves"][0].take();
        let place = &best["location"];
        let at = json!({"piece": place["type"], "facing": place["orientation"], "x": place["x"], "y": place["y"], "spin": best["spin"]});
        let had_hold = game.view().hold().is_some();
        game.apply(Action::Place(
            serde_json::from_value::<Placement>(at).unwrap(),
        ))
        .unwrap();
        say(json!({"type": "play", "move": best}));
        let dealt = 1 + usize::from(had_hold != game.view().hold().is_some());
        for piece in &game.view().next()[5 - dealt..] {
            say(json!({"type": "new_piece", "piece": piece}));
        }
    }
    assert!(game.view().lines() > 70);
}

#[test]
fn a_bad_line_names_its_cause() {
    let play = |piece, y| json!({"type": "play", "move": {"location": {"type": piece, "orientation": "north", "x": 4, "y": y}, "spin": "none"}});
    let mut short = start(["T"]);
    short["board"].as_array_mut().unwrap().pop();
    let mut session = Session::default();
    let early = session.hear(r#"{"type":"suggest"}"#).unwrap_err();
    assert_eq!(
        format!("{early:#}"),
        "in \"suggest\": no game has been started"
    );
    session.hear(&start(["T", "O"]).to_string()).unwrap();
    for (message, cause) in [
        (json!({"kind": "quit"}), "no \"type\""),
        (short, "the board has 39 rows, and not 40"),
        (start(["X"]), "\"X\" is not allowed here"),
        (json!({"type": "play"}), "missing field `move`"),
        (play("I", 0), "I is neither the current piece"),
        (play("O", 4000), "O does not fit at (4, 4000)"),
    ] {
        let error = format!("{:#}", session.hear(&message.to_string()).unwrap_err());
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_board_with_a_full_row_gets_a_move_on_top_of_it() {
    let (mut session, mut message) = (Session::default(), start(["I", "T"]));
    message["board"][0] = json!(vec!["G"; 10]);
    session.hear(&message.to_string()).unwrap();
    let Reply::Send(suggestion) = session.hear(r#"{"type": "suggest"}"#).unwrap() else {
        panic!("there is no suggestion");
    };
    let chosen = &json!(suggestion)["moves"][0];
    assert!(chosen["location"]["y"].as_i64() >= Some(1), "{chosen}");
    session
        .hear(&json!({"type": "play", "move": chosen}).to_string())
        .unwrap();
}

#[test]
fn the_generator_takes_spins_kicks_and_a_spawn_row() {
    let nodes = |line: &str| {
        let counted = Parlour::new().json(&format!("tetromino perft {line}"));
        counted[0]["nodes"].as_u64().unwrap()
    };
    let count = |generator: Generator, rows: &str, queue: &[Piece]| {
        generator
            .perft(&rows.parse().unwrap(), queue, u64::MAX)
            .unwrap()
    };
    let (usual, queue) = (Generator::default(), [Piece::I, Piece::I, Piece::T]);
    let plus = usual.movement(Movement::SrsPlus).spins(Spins::All);
    assert_eq!(
        nodes(&format!(
            "IIT --board {SLOT} --kicks srs-plus --half-turns --spins all"
        )),
        count(plus, SLOT, &queue)
    );
    assert!(nodes(&format!("T --board {SLOT} --spins t")) > nodes(&format!("T --board {SLOT}")));
    assert_eq!(nodes(&format!("T --board {SLOT} --spawn-row 0")), 0);
    assert_eq!(nodes("T --kicks srs-plus"), 34);
}

#[test]
fn autoplay_plays_under_every_preset() {
    for rules in ["nes", "tgm", "tetrio"] {
        let line = format!("tetromino autoplay --rules {rules} --seed 1 --max-pieces 60");
        let game = &Parlour::new().json(&line)[0];
        assert!(
            game["lost"] == false && game["lines"].as_u64() >= Some(16),
            "{game}"
        );
    }
}

#[test]
fn a_match_is_played_against_our_own_bot_or_a_program() {
    let parlour = Parlour::new();
    let line = "tetromino match --seed 1 --count 2";
    assert_eq!(
        parlour.json(&format!("{line} --max-pieces 20")),
        [json!({"wins": 0, "losses": 0, "draws": 2})]
    );
    let against = |bot: &str| {
        let mut command =
            parlour.command(&format!("{line} --think-ms 0 --effort 2000 --format json"));
        let output = command.args(["--bot", bot]).output().unwrap();
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    let program = shlex::try_quote(env!("CARGO_BIN_EXE_parlour")).unwrap();
    let [score, errors] = against(&format!("{program} tetromino tbp --effort 0"));
    assert_eq!(
        json_lines(&score),
        [json!({"wins": 2, "losses": 0, "draws": 0})],
        "{errors}"
    );
    for (bot, cause) in [
        ("./missing", "cannot be run"),
        ("'open", "every quote closed"),
        (&format!("{program} --version"), "not JSON"),
    ] {
        let [score, errors] = against(bot);
        assert!(score.is_empty() && errors.contains(cause), "{errors}");
    }
}

#[test]
fn a_match_is_recorded_and_checked() {
    let parlour = Parlour::new();
    parlour.write("in", "{\"frame\":[0,8]}\n{\"frame\":[0,0]}\n".repeat(15));
    parlour.ok("tetromino versus --seed 1 --record match.replay < in");
    let checked = &parlour.json("replay check match.replay")[0];
    assert_eq!(
        [&checked["game"], &checked["status"], &checked["ranked"]],
        [&json!("versus"), &json!("won"), &json!(true)]
    );
}

#[test]
fn a_mistake_in_rules_is_named_with_its_place() {
    for (config, cause) in [
        (
            r#"{"lock_delay":300}"#,
            "lock_delay: invalid value: integer `300`",
        ),
        (
            r#"{"attack":{"plain":[1,2,3]}}"#,
            "attack.plain: invalid length 3",
        ),
        (
            r#"{"gravity":{"table":[{"level":1,"rows":1}]}}"#,
            "gravity.table[0]: missing field `frames`",
        ),
        (
            r#"{"preset":"nes","shift_repeat":0}"#,
            "must be 1 to 16, and not 0",
        ),
        ("{}{}", "trailing characters"),
    ] {
        let message = Parlour::new().fails(2, &format!("tetromino play --config {config}"));
        assert!(message.contains(cause), "{message}");
    }
}
