//! Games played straight on the cores, with all that they showed.

use parlour_bindings::Bound;
use parlour_game::{Action, Recorder, ShareCode};
use serde::Serialize;
use serde_json::{Value, json};

/// Enough to win the smaller games, and to clear lines of falling blocks.
const MOVES: u16 = 20;

/// One game. The last five fields are of its end.
#[derive(Serialize)]
pub struct Record {
    pub config: Value,
    seed: String,
    deal: Value,
    pub steps: Vec<Step>,
    outcome: Value,
    checksum: String,
    share_code: Option<String>,
    save: String,
    replay: Vec<u8>,
}

/// An action, and the game after it.
#[derive(Serialize)]
pub struct Step {
    action: Value,
    events: Value,
    pub view: Value,
    hint: Value,
}

/// A game of the default config with the largest seed, and one of each preset.
pub fn records<G: Bound>() -> Vec<Record> {
    let presets = G::PRESETS
        .iter()
        .map(|(_, config)| record::<G>(&config(), 42));
    [record::<G>(&G::Config::default(), u64::MAX)]
        .into_iter()
        .chain(presets)
        .collect()
}

/// Lets time pass and follows a hint, by turns.
pub fn record<G: Bound>(config: &G::Config, seed: u64) -> Record {
    let mut recorder = Recorder::new(G::new(config.clone(), seed).expect("a preset deals"));
    let mut steps = Vec::new();
    for turn in 0..MOVES {
        let buttons = [1 << (turn % 3); 2];
        let frames = [G::frame(&buttons[..1]), G::frame(&buttons)];
        for action in frames.into_iter().chain([G::Action::tick(750)]).flatten() {
            steps.extend(step(&mut recorder, action));
        }
        let hint = recorder.game().hint();
        steps.extend(hint.and_then(|hint| step(&mut recorder, hint.into())));
    }
    let game = recorder.game();
    Record {
        config: json!(config),
        seed: seed.to_string(),
        deal: json!(G::generate(config, seed).ok()),
        steps,
        outcome: json!(game.outcome()),
        checksum: game.checksum().to_string(),
        share_code: ShareCode::of(game).map(|code| code.to_string()),
        save: serde_json::to_string(game).expect("a game saves"),
        replay: recorder.replay().to_bytes().expect("the replay is short"),
    }
}

fn step<G: Bound>(recorder: &mut Recorder<G>, action: G::Action) -> Option<Step> {
    let events = recorder.apply(action.clone()).ok()?;
    Some(Step {
        action: json!(action),
        events: json!(*events),
        view: json!(recorder.game().view()),
        hint: json!(recorder.game().hint()),
    })
}
