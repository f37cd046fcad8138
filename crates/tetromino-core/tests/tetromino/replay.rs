//! A seed and the actions decide the game: again, after a rollback, and from a save.

use crate::play::{Play, recording};
use serde_json::json;
use tetromino_core::*;

const PRESETS: [Config; 3] = [Config::guideline(), Config::classic(), Config::research()];

fn replay(game: &mut Game, actions: &[Action]) -> Vec<(Events, u64)> {
    actions
        .iter()
        .map(|&action| (game.apply(action).unwrap(), game.checksum()))
        .collect()
}

/// The first pieces that the game deals, with a row of garbage after every so many.
fn pieces(config: Config, seed: u64, count: usize, garbage_every: usize) -> String {
    let mut game = Game::new(config.hold(false), seed).unwrap();
    let deal = |number: usize| {
        let piece = game.at().piece;
        if number.is_multiple_of(garbage_every) {
            game.apply(Action::Garbage {
                lines: 1,
                hole: None,
            })
            .unwrap();
        }
        game.apply(Action::Place(game.hint().unwrap())).unwrap();
        piece.letter()
    };
    (1..=count).map(deal).collect()
}

#[test]
fn a_game_is_small_and_its_buttons_fit_a_u16() {
    assert!(size_of::<Game>() <= 2048, "{}", size_of::<Game>());
    assert!(size_of::<Buttons>() == 2);
    let buttons = Buttons::LEFT | Buttons::HOLD;
    assert_eq!(Buttons::from(u16::from(buttons) | 0x8000), buttons);
}

#[test]
fn each_seed_keeps_its_pieces() {
    let found = PRESETS.map(|config| {
        let mut game = Game::new(config, 42).unwrap();
        replay(&mut game, &recording(config, 42));
        (pieces(config, 42, 14, 99), game.view().frames())
    });
    let expected = [
        ("OJILTSZTLSOJIZ", 1340),
        ("OJOZSTTJSTJOTT", 970),
        ("OJOZSTTJSTJOTT", 631),
    ];
    assert_eq!(
        found,
        expected.map(|(pieces, frames)| (pieces.to_owned(), frames))
    );
}

#[test]
fn the_seed_alone_fixes_the_pieces() {
    let config = Config::guideline();
    let calm = pieces(config, 5, 70, 99);
    assert_eq!(
        pieces(
            config.previews(1).holes(Holes::Chance { percent: 30 }),
            5,
            70,
            9
        ),
        calm
    );
    assert_ne!(pieces(config, 6, 70, 99), calm);
    for bag in calm.as_bytes().chunks(7) {
        assert!(
            b"IOTLJSZ".iter().all(|letter| bag.contains(letter)),
            "{calm}"
        );
    }
    let uniform = pieces(Config::classic(), 5, 2100, 9999);
    assert!(uniform.contains("TTT"));
    assert!(
        "IOTLJSZ"
            .chars()
            .all(|letter| (250..350).contains(&uniform.matches(letter).count()))
    );
}

#[test]
fn a_recording_replays_twice_over_and_from_a_save() {
    for (config, seed) in PRESETS.into_iter().zip(1..) {
        let actions = recording(config, seed);
        let mut game = Game::new(config, seed).unwrap();
        let first = replay(&mut game, &actions);
        for _ in 0..2 {
            game = game.retry();
            assert_eq!(replay(&mut game, &actions), first);
        }
        let half = actions.len() / 2;
        game = game.retry();
        replay(&mut game, &actions[..half]);
        let from_json: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
        let from_bytes = postcard::from_bytes(postcard::to_slice(&game, &mut [0; 2048]).unwrap());
        for mut loaded in [from_json, from_bytes.unwrap()] {
            assert_eq!(replay(&mut loaded, &actions[half..]), first[half..]);
        }
    }
}

#[test]
fn a_rollback_on_every_frame_changes_nothing() {
    const LAG: usize = 7;
    for (config, seed) in PRESETS.into_iter().zip(4..) {
        let actions = recording(config, seed);
        let mut game = Game::new(config, seed).unwrap();
        let truth = replay(&mut game.clone(), &actions);
        for (frame, &action) in actions.iter().enumerate() {
            let confirmed = game.clone();
            // Runs ahead on a wrong guess, which may even lose the game.
            for guess in 0..LAG {
                let _over = game.apply(Action::Frame(((frame + guess * 37) as u16).into()));
            }
            assert_ne!(game.checksum(), confirmed.checksum());
            game = confirmed;
            assert_eq!((game.apply(action).unwrap(), game.checksum()), truth[frame]);
        }
    }
}

#[test]
fn a_save_of_version_one_opens() {
    let loaded: Game = serde_json::from_str(include_str!("save-1.json")).unwrap();
    let (config, mut actions) = (Config::guideline(), recording(Config::guideline(), 42));
    actions.truncate(actions.len() / 2);
    let mut game = Game::new(config, 42).unwrap();
    replay(&mut game, &actions);
    assert_eq!(loaded, game);
}

#[test]
fn a_damaged_save_is_refused_with_its_cause() {
    for (field, value, cause) in [
        (
            "/version",
            json!(3),
            "the save has format version 3, and this release reads version 2",
        ),
        (
            "/view/falling/x",
            json!(100),
            "the falling piece does not fit",
        ),
        (
            "/view/level",
            json!(0),
            "the level does not agree with the lines",
        ),
        ("/view/paint", json!("T"), "an empty cell is painted"),
        (
            "/view/position/board/rows",
            json!("...."),
            "the board's size is not the config's",
        ),
        (
            "/dealer/bag",
            json!(["T", "T"]),
            "the bag or the history is not one of this randomizer",
        ),
    ] {
        let mut save = serde_json::to_value(Game::new(Config::guideline(), 0).unwrap()).unwrap();
        *save.pointer_mut(field).unwrap() = value;
        assert_eq!(
            serde_json::from_value::<Game>(save)
                .unwrap_err()
                .to_string(),
            cause
        );
    }
}
