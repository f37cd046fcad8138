//! `GAME play` and `replay check`.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use parlour_game::Replay;
use serde_json::{Value, json};

use crate::parlour::Parlour;

/// Each game, with a config whose hints end it soon.
const GAMES: [(&str, &str); 6] = [
    ("mines", r#"{"logic":"total"}"#),
    ("wordsearch", r#"{"count":5}"#),
    ("tetromino", r#"{"goal":{"lines":4}}"#),
    ("mahjong", "{}"),
    ("shell", "{}"),
    ("wordguess", "{}"),
];

fn play(parlour: &Parlour, line: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
    parlour.write("actions", input);
    parlour.json(&format!("{line} < actions"))
}

fn lines_of<'a>(actions: impl IntoIterator<Item = &'a Value>) -> String {
    actions.into_iter().map(|it| format!("{it}\n")).collect()
}

#[test]
fn auto_plays_every_game_and_its_replay_is_helped() {
    for (game, config) in GAMES {
        let parlour = Parlour::new();
        let flags = format!("--seed 7 --config {config} --auto --max-actions 200 --record r");
        let turns = parlour.json(&format!("{game} play {flags}"));
        assert_eq!(turns[0]["seed"], 7);
        assert_eq!(turns[0]["status"], "playing");
        assert_eq!(turns[1]["action"], "mark_helped");
        let end = turns.last().unwrap();
        let status = if game == "shell" { "lost" } else { "won" };
        assert_eq!(end["status"], status, "{game}");

        let checked = &parlour.json("replay check r")[0];
        assert_eq!(checked["game"], game);
        assert_eq!(checked["helped"], true);
        assert_eq!(checked["ranked"], false);
        for field in ["status", "millis", "score"] {
            assert_eq!(checked.get(field), end.get(field), "{game}: {field}");
        }
        assert_eq!(parlour.files(), ["r"]);

        // The actions that it printed play the same game.
        let actions = lines_of(turns[1..].iter().map(|turn| &turn["action"]));
        let line = format!("{game} play --seed 7 --config {config}");
        assert_eq!(play(&parlour, &line, actions), turns, "{game}");
    }
}

#[test]
fn every_game_is_ranked_when_a_player_ends_it() {
    for (game, config) in GAMES {
        let parlour = Parlour::new();
        let line = format!("{game} play --seed 7 --config {config}");
        let actions = match game {
            "tetromino" => {
                let (drop, none) = (tetromino_core::Buttons::HARD_DROP, Default::default());
                let frames = [drop, none].map(|held| json!(tetromino_core::Action::Frame(held)));
                lines_of(&frames).repeat(500)
            }
            "shell" => "{\"tick\":{\"millis\":600000}}\n{\"pick\":0}\n".repeat(40),
            _ => {
                let turns = parlour.json(&format!("{line} --auto"));
                lines_of(turns[2..].iter().map(|turn| &turn["action"]))
            }
        };
        play(&parlour, &format!("{line} --record r"), actions);
        let checked = &parlour.json("replay check - < r")[0];
        assert_eq!(checked["ranked"], true, "{checked}");
        assert_eq!(checked["helped"], false);
        assert_eq!(checked["seed"], 7);
        let has_score = matches!(game, "tetromino" | "shell");
        assert_eq!(checked.get("score").is_some(), has_score, "{checked}");
        assert!(parlour.ok("replay check r").ends_with("\nranked\n"));
    }
}

#[test]
fn placing_pieces_without_the_clock_is_not_ranked() {
    let parlour = Parlour::new();
    let line = r#"tetromino play --seed 1 --config {"goal":{"lines":4}}"#;
    let turns = parlour.json(&format!("{line} --auto"));
    let actions = lines_of(turns[2..].iter().map(|turn| &turn["action"]));
    play(&parlour, &format!("{line} --record r"), actions);
    let checked = &parlour.json("replay check r")[0];
    assert_eq!(checked["status"], "won");
    assert_eq!(checked["ranked"], false);
    assert_eq!(
        checked["reason"],
        "action 1 is not one that a player can make"
    );
}

#[test]
fn auto_stops_an_endless_game() {
    let turns = Parlour::new().json("tetromino play --auto --max-actions 9");
    assert_eq!(turns.len(), 2 + 9);
    assert_eq!(turns[10]["status"], "playing");
}

#[test]
fn a_share_code_gives_the_same_game() {
    for (game, config) in GAMES {
        let parlour = Parlour::new();
        let auto = format!("{game} play --auto --max-actions 3");
        let mine = parlour.json(&format!("{auto} --config {config} --record r"));
        let codes: Vec<_> = mine.iter().filter_map(|it| it["code"].as_str()).collect();
        let [code] = codes[..] else {
            panic!("{game}: {codes:?}")
        };
        assert_eq!(parlour.json("replay check r")[0]["code"], code);
        let yours = parlour.json(&format!("{auto} --code {}", code.to_lowercase()));
        assert_eq!(yours[0]["seed"], mine[0]["seed"]);
        assert_eq!(yours[0]["code"], code);
        // A word may be guessed before the last hint.
        let last = mine.len() - 1;
        assert_eq!(yours[last]["events"], mine[last]["events"], "{game}");
    }
}

#[test]
fn a_bad_line_is_reported_and_play_goes_on() {
    let parlour = Parlour::new();
    let long = "x".repeat(3 << 20);
    let input = format!("nonsense\n\n{{\"reveal\":[99,0]}}\n{long}\n\0\n{{\"flag\":[0,0]}}");
    let turns = play(&parlour, "mines play --seed 1", input);
    let faults = [
        (1, "not an action"),
        (3, "99"),
        (4, "longer"),
        (5, "not text"),
    ];
    for (turn, (line, cause)) in turns[1..].iter().zip(faults) {
        assert_eq!(turn["line"], line);
        assert!(turn["error"].as_str().unwrap().contains(cause), "{turn}");
    }
    assert!(turns[2].get("cause").is_some());
    assert_eq!(
        turns[5..],
        play(&parlour, "mines play --seed 1", "{\"flag\":[0,0]}\n")[1..]
    );
}

#[test]
fn actions_read_the_same_however_they_were_saved() {
    let parlour = Parlour::new();
    let read = |bytes: &[u8]| play(&parlour, "wordguess play --seed 1", bytes);
    let clean = "{\"guess\":\"crane\"}\n{\"guess\":\"cafés\"}\n\"mark_helped\"\n";
    let expected = read(clean.as_bytes());
    assert_eq!(expected[3]["helped"], true);
    let windows = format!("\u{feff}{}\r\n", clean.replace('\n', " \r\n"));
    let wide = || windows.encode_utf16();
    for saved in [
        windows.clone().into_bytes(),
        clean.replace('\n', "\r").into_bytes(),
        clean.chars().map(|letter| letter as u8).collect(),
        wide().flat_map(u16::to_le_bytes).collect(),
        wide().flat_map(u16::to_be_bytes).collect(),
    ] {
        assert_eq!(read(&saved), expected);
    }
}

#[test]
fn a_program_on_a_pipe_is_answered_at_once_and_may_hang_up() {
    let parlour = Parlour::new();
    let mut command = parlour.command("mines play --seed 1 --format json --record r");
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut hear = || serde_json::from_str::<Value>(&output.next().unwrap().unwrap()).unwrap();
    assert_eq!(hear()["seed"], 1);
    writeln!(input, r#"{{"reveal":[4,4]}}"#).unwrap();
    assert!(!hear()["events"].as_array().unwrap().is_empty());
    drop(output);
    writeln!(input, r#"{{"tick":{{"millis":1234}}}}"#).unwrap();
    drop(input);
    assert!(child.wait().unwrap().success());
    assert_eq!(parlour.json("replay check r")[0]["millis"], 1234);
}

#[test]
fn text_shows_the_seed_the_view_and_each_mistake() {
    let parlour = Parlour::new();
    parlour.write("actions", "\"undo\"\n");
    let text = parlour.ok("mines play --seed 5 < actions");
    let game = mines_core::Game::new(Default::default(), 5).unwrap();
    assert!(
        text.starts_with(&format!("seed 5\n{}", game.view())),
        "{text}"
    );
    assert!(
        text.contains("playing  0.000 s\n\nerror: line 1: "),
        "{text}"
    );
}

#[test]
fn wrong_flags_fail_before_the_game() {
    let parlour = Parlour::new();
    for (code, line, cause) in [
        (2, r#"mines play --config {"mnes":1}"#, "mnes"),
        (2, r#"shell play --config {"boxes":10}"#, "9"),
        (2, "mines play --code shell-00000", "mines-"),
        (2, "mines play --code mines-00000", "mistyped"),
        (2, "mines play --code mines-00000 --seed 1", "--seed"),
        (2, "mines play --max-actions 5", "--auto"),
        (2, "mines play --record -", "of its own"),
        (2, "mines play --record r -o ./r", "of its own"),
        (1, "mines play --record no/folder", "no/folder"),
    ] {
        let message = parlour.fails(code, line);
        assert!(message.contains(cause), "{line}: {message}");
    }
    assert!(parlour.files().is_empty());
}

#[test]
fn a_replay_that_does_not_play_names_the_fault() {
    use mines_core::{Action, Game, Pos};
    let parlour = Parlour::new();
    parlour.ok("mines play --seed 1 --auto --record r");
    let good = fs::read(parlour.path("r")).unwrap();
    let mut damaged = good.clone();
    damaged[30] ^= 1;
    let actions = [Pos::new(0, 0), Pos::new(99, 0)].map(Action::Flag);
    let refused = Replay::new(Game::new(Default::default(), 1).unwrap(), actions);
    for (bytes, cause) in [
        (refused.to_bytes().unwrap(), "action 2, Flag"),
        (good[..good.len() - 9].to_vec(), "cut short"),
        (damaged, "damaged"),
        ([good, vec![0; 8 << 20]].concat(), "8 MiB"),
        (b"{}".to_vec(), "not a Parlour replay"),
    ] {
        parlour.write("bad", bytes);
        let message = parlour.fails(1, "replay check bad");
        assert!(
            message.contains("bad: ") && message.contains(cause),
            "{message}"
        );
    }
}
