//! The saved form, and what loading refuses.

use mahjong_core::{Action, Config, Game, Status, TileSet, View};
use serde_json::{Value, json};

/// Format version 1. It must load in every later release.
fn save() -> Value {
    json!({
        "version": 1,
        "config": {
            "layout": {"name": "row", "slots": [[0, 0, 0], [2, 0, 0], [4, 0, 0], [6, 0, 0]]},
            "cover": "next_layer", "difficulty": "normal", "effort": 1_000_000, "history": 1000,
        },
        "seed": "18446744073709551615",
        "dealt": [0, 1, 0, 1],
        "elapsed_millis": 1500,
        "helped": true,
        "base": [0, 1, 0, 1],
        "moves": [{"shuffle": [0, 1, 1, 0]}, {"remove": [0, 3]}, {"remove": [2, 1]}],
        "undone": 1,
    })
}

#[test]
fn version_1_loads_and_gains_only_the_standard_set() {
    let mut game: Game = serde_json::from_value(save()).unwrap();
    let mut second = save();
    second["version"] = json!(2);
    second["config"]["tile_set"] = json!("standard");
    assert_eq!(serde_json::to_value(&game).unwrap(), second);
    assert_eq!((game.seed(), game.view().pairs_left()), (Some(u64::MAX), 1));
    game.apply(Action::Redo).unwrap();
    assert_eq!(game.status(), Status::Won);
    assert_eq!(game.retry().status(), Status::Stuck);
}

#[test]
fn version_1_loads_from_postcard() {
    let bytes = b"\x01\x03row\x04\x00\x00\x00\x02\x00\x00\x04\x00\x00\x06\x00\x00\x00\x01\xc0\x84=\
        \xe8\x07\x01\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01\x04\x00\x01\x00\x01\xdc\x0b\x01\
        \x04\x01\x00\x01\x01\x01\x00\x01\x01\x03\x01\x04\x00\x01\x01\x00\x00\x00\x03\x00\x02\x01\x01";
    let game: Game = serde_json::from_value(save()).unwrap();
    assert_eq!(postcard::from_bytes::<Game>(bytes).unwrap(), game);
    let (config, rest) = postcard::take_from_bytes::<Config>(&bytes[1..]).unwrap();
    assert_eq!((&config, rest), (game.config(), &bytes[25..]));
}

#[test]
fn configs_and_saves_keep_the_tile_set() {
    let config = Config::turtle().tile_set(TileSet::TwoSuits);
    let typed = serde_json::from_value::<Config>(json!({"tile_set": "two_suits"}));
    assert_eq!(typed.unwrap(), config);
    let both = (config.clone(), Game::new(config, 1).unwrap());
    let bytes = postcard::to_allocvec(&both).unwrap();
    assert_eq!(postcard::from_bytes(&bytes), Ok(both));
}

#[test]
fn each_fault_is_named() {
    for (field, value, message) in [
        ("/version", json!(3), "format version 3"),
        ("/config/layout/slots/1", json!([1, 0, 0]), "overlap"),
        ("/config/history", json!(2), "keeps at most 2"),
        ("/dealt", json!([0, 0]), "4 slots, but the save has 2"),
        ("/dealt/0", json!(42), "no face 42"),
        (
            "/base/0",
            json!(null),
            "odd number of tiles match the 1 of dots",
        ),
        ("/base", json!([5, 1, 5, 1]), "6 of dots more often"),
        ("/moves/0", json!("undo"), "move 1 is not allowed"),
        ("/moves/1", json!("undo"), "move 2 is not a move"),
        ("/moves/1", json!({"remove": [1, 2]}), "blocked"),
        ("/undone", json!(4), "4 moves undone, out of 3"),
        ("/helped", json!(false), "not marked as helped"),
    ] {
        let mut save = save();
        *save.pointer_mut(field).unwrap() = value;
        let error = serde_json::from_value::<Game>(save)
            .unwrap_err()
            .to_string();
        assert!(error.contains(message), "{field}: {error}");
    }
}

#[test]
fn a_sent_view_has_no_covered_face_and_is_checked() {
    let game = Game::new(Default::default(), 1).unwrap();
    let mut sent = serde_json::to_value(game.view()).unwrap();
    assert_eq!(sent["status"], "playing");
    let tiles = sent["tiles"].as_array_mut().unwrap();
    let hidden = tiles.iter().filter(|tile| tile["face"].is_null());
    assert_eq!(hidden.count(), 36 + 16 + 4);
    tiles.swap(0, 1);
    let error = serde_json::from_value::<View>(sent).unwrap_err();
    assert!(error.to_string().contains("drawing order"));
}
