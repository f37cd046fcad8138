//! Saved games and views: the format, and a refusal for each broken invariant.

use mines_core::{Action, Cell, Config, Event, Game, Pos, View};
use parlour_game::MAX_MILLIS;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// A game whose oldest move has left the history, with one move undone.
fn game() -> Game {
    let config = Config::default().start(Pos::new(0, 0)).history(2);
    let board = "...*.\n.....\n...*.".parse().unwrap();
    let mut game = Game::from_board(config.effort(5000), board).unwrap();
    for action in [
        Action::Reveal(Pos::new(0, 0)),
        Action::Tick { millis: 1500 },
        Action::Flag(Pos::new(3, 0)),
        Action::Chord(Pos::new(2, 0)),
        Action::Undo,
    ] {
        game.apply(action).unwrap();
    }
    game
}

/// `game()` in format version 1, which must open for ever.
fn save() -> Value {
    json!({
        "version": 1,
        "config": {
            "width": 5, "height": 3, "mines": 2, "first_click": "opening", "start": [0, 0],
            "logic": null, "question_marks": false, "effort": 5000, "history": 2
        },
        "seed": null,
        "board": ["...*.", ".....", "...*."],
        "start": [0, 0],
        "elapsed_millis": 1500,
        "helped": true,
        "base": ["001##", "002##", "001##"],
        "moves": [{ "flag": [3, 0] }, { "chord": [2, 0] }],
        "undone": 1
    })
}

const POSTCARD_SAVE: &[u8] = b"\x01\x05\x03\x02\x01\x01\x00\x00\x00\x00\x88\x27\x02\x00\
    \x01\x03\x05...*.\x05.....\x05...*.\x01\x00\x00\xdc\x0b\x01\
    \x03\x05001##\x05002##\x05001##\x02\x03\x03\x00\x01\x02\x00\x01";

fn view() -> Value {
    json!({
        "width": 5, "height": 3, "mines": 2, "mines_left": 1, "status": "playing",
        "rows": ["001F#", "002##", "001##"],
        "start": [0, 0], "elapsed_millis": 1500, "helped": true, "can_undo": true, "can_redo": true
    })
}

/// Checks that each patch, a map from JSON pointers to new values, is refused with its message.
#[track_caller]
fn refuses<T: DeserializeOwned>(sound: Value, cases: &[(Value, &str)]) {
    assert!(serde_json::from_value::<T>(sound.clone()).is_ok());
    for (patch, expected) in cases {
        let mut broken = sound.clone();
        for (pointer, value) in patch.as_object().unwrap() {
            *broken.pointer_mut(pointer).unwrap() = value.clone();
        }
        match serde_json::from_value::<T>(broken) {
            Ok(_) => panic!("{patch} loads"),
            Err(error) => assert!(error.to_string().contains(expected), "{patch}: {error}"),
        }
    }
}

#[test]
fn version_1_is_read_and_version_2_written() {
    let mut second = save();
    second["version"] = json!(2);
    second["config"]["needs"] = Value::Null;
    second["config"]["bbbv"] = Value::Null;
    assert_eq!(json!(game()), second);
    assert_eq!(serde_json::from_value::<Game>(save()).unwrap(), game());
    assert_eq!(postcard::from_bytes(POSTCARD_SAVE), Ok(game()));
}

#[test]
fn views_actions_and_events_have_these_forms() {
    assert_eq!(json!(game().view()), view());
    assert_eq!(
        &serde_json::from_value::<View>(view()).unwrap(),
        game().view()
    );
    let pos = Pos::new(1, 2);
    assert_eq!(
        json!([
            Action::CycleMark(pos),
            Action::Tick { millis: 5 },
            Action::Undo
        ]),
        json!([{ "cycle_mark": [1, 2] }, { "tick": { "millis": 5 } }, "undo"])
    );
    let (from, to) = (Cell::Hidden, Cell::Open(3));
    assert_eq!(
        json!([Event::Changed { pos, from, to }, Event::Won]),
        json!([{ "changed": { "pos": [1, 2], "from": "hidden", "to": { "open": 3 } } }, "won"])
    );
}

#[test]
fn a_later_version_is_refused_by_name_whatever_its_fields() {
    let error = serde_json::from_str::<Game>(r#"{"version": 3, "config": "hexagons"}"#);
    let message = error.unwrap_err().to_string();
    assert!(message.contains("format version 3"), "{message}");
}

#[test]
fn a_cut_off_save_is_refused() {
    for len in 0..POSTCARD_SAVE.len() {
        assert!(postcard::from_bytes::<Game>(&POSTCARD_SAVE[..len]).is_err());
    }
}

#[test]
fn the_clock_stops_at_its_limit() {
    let mut old = save();
    old["elapsed_millis"] = json!(MAX_MILLIS - 1);
    let mut game: Game = serde_json::from_value(old).unwrap();
    game.apply(Action::Tick { millis: 9 }).unwrap();
    assert_eq!(json!(game)["elapsed_millis"], MAX_MILLIS);
}

#[test]
fn the_deal_must_fit_the_config() {
    let unplayed = ["#####"; 3];
    let cases = [
        (json!({ "/config/width": 0 }), "cannot be 0x3"),
        (json!({ "/config/mines": 15 }), "too many mines"),
        (json!({ "/config/logic": "singles" }), "needs a guess"),
        (json!({ "/config/mines": 3 }), "size or mine count"),
        (
            json!({ "/board": ["...*", "....", "...*"] }),
            "size or mine count",
        ),
        (json!({ "/start": [1, 1] }), "not the config's"),
        (json!({ "/start": null }), "start is missing"),
        (json!({ "/start": [9, 0] }), "off the 5x3 board"),
        (
            json!({ "/start": null, "/config/start": null, "/seed": 1 }),
            "start is missing",
        ),
        (
            json!({ "/start": [2, 0], "/config/start": [2, 0] }),
            "promises an opening",
        ),
        (
            json!({ "/start": [3, 0], "/config/start": [3, 0], "/base": unplayed }),
            "is a mine",
        ),
    ];
    refuses::<Game>(save(), &cases);
}

#[test]
fn the_cells_must_fit_the_board() {
    let cases = [
        (json!({ "/base": ["001##"] }), "not 3 rows of 5"),
        (json!({ "/base/1": "002#" }), "not 3 rows of 5"),
        (json!({ "/base/1": "002#é" }), "cell 4,1 is 'é'"),
        (json!({ "/base/1": "009##" }), "cell 2,1 is '9'"),
        (json!({ "/base/0": "#01##" }), "the start, cell 0,0, is not"),
        (json!({ "/base/1": "003##" }), "cell 2,1 cannot show `3`"),
        (json!({ "/base/0": "0010#" }), "cell 3,0 cannot show `0`"),
        (json!({ "/base/0": "001?#" }), "question marks turned off"),
        (json!({ "/base/0": "001*#" }), "cell 3,0 cannot show `*`"),
        (json!({ "/base/0": "001#!" }), "cell 4,0 cannot show `!`"),
        (json!({ "/base/0": "001X#" }), "cell 3,2 cannot show `#`"),
        (json!({ "/base/0": "001XF" }), "cell 4,0 cannot show `F`"),
        (json!({ "/base/0": "001*X" }), "cell 4,0 cannot show `X`"),
        (
            json!({ "/base/0": "001X#", "/base/2": "001!#" }),
            "cell 3,2 cannot show `!`",
        ),
        (
            json!({ "/base": ["001#1", "00222", "001F1"] }),
            "cell 3,0 cannot show `#`",
        ),
    ];
    refuses::<Game>(save(), &cases);
}

#[test]
fn the_history_must_be_playable() {
    let cases = [
        (json!({ "/config/history": 1 }), "keeps at most 1"),
        (json!({ "/undone": 3 }), "3 moves undone, out of 2"),
        (json!({ "/helped": false }), "not marked as helped"),
        (
            json!({ "/moves/0": { "flag": [7, 0] } }),
            "move 1 is not allowed: cell 7,0 is off",
        ),
        (
            json!({ "/moves/0": { "reveal": [3, 0] } }),
            "move 2 is not allowed: the game is over",
        ),
        (json!({ "/moves/1": { "flag": [3, 0] } }), "move 2, Flag"),
        (
            json!({ "/moves/1": { "tick": { "millis": 1 } } }),
            "move 2, Tick",
        ),
        (json!({ "/moves/1": "undo" }), "move 2, Undo"),
    ];
    refuses::<Game>(save(), &cases);
}

#[test]
fn a_game_with_no_board_must_not_have_begun() {
    let mut game = Game::new(Config::custom(5, 3, 2), u64::MAX).unwrap();
    game.apply(Action::Flag(Pos::new(0, 0))).unwrap();
    let cases = [
        (json!({ "/seed": null }), "no seed to deal one from"),
        (
            json!({ "/start": [1, 1], "/config/start": [1, 1] }),
            "has a start",
        ),
        (json!({ "/base/1": "#1###" }), "has open cells"),
        (
            json!({ "/moves/0": { "reveal": [0, 0] } }),
            "a reveal among its moves",
        ),
        (json!({ "/elapsed_millis": 1 }), "time on the clock"),
    ];
    refuses::<Game>(json!(game), &cases);
}

#[test]
fn a_view_must_agree_with_itself() {
    let cases = [
        (json!({ "/width": 2000 }), "cannot be 2000x3"),
        (json!({ "/height": 4 }), "not 4 rows of 5"),
        (json!({ "/mines": 15 }), "too many mines"),
        (
            json!({ "/mines": 7, "/mines_left": 6 }),
            "mine count does not agree",
        ),
        (json!({ "/mines_left": 2 }), "mines left does not agree"),
        (json!({ "/status": "won" }), "status does not agree"),
        (json!({ "/start": [5, 0] }), "off the 5x3 board"),
        (json!({ "/start": [4, 0] }), "the start, cell 4,0, is not"),
        (json!({ "/rows/1": "004##" }), "cell 2,1 cannot show `4`"),
        (json!({ "/rows/2": "001*#" }), "cell 3,2 cannot show `*`"),
        (
            json!({ "/rows/2": "001X*", "/status": "lost" }),
            "mine count does not agree",
        ),
        (
            json!({ "/rows/2": "001#X", "/status": "lost" }),
            "cell 2,1 cannot show `2`",
        ),
    ];
    refuses::<View>(view(), &cases);
}
