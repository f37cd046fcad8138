//! Records games, as fixtures and as starting points for fuzzing.

use std::path::Path;
use std::{fs, io};

use parlour_game::Recorder;
use parlour_seed::Stream;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use super::format::Format;
use super::script::{apply, choose};
use crate::Subject;
use crate::fixtures::{Fields, Recording, transcript};

/// How many configs are recorded besides the default ones.
const SAMPLED: usize = 24;
/// A default game is played for up to this many actions, which is enough to end most.
const LONGEST: usize = 1500;

/// Writes a game's fixtures as `folder/GAME.jsonl`, and inputs for its fuzz targets into
/// `folder/GAME/fuzz`.
///
/// # Errors
///
/// If a file cannot be written.
pub fn record<S: Subject>(folder: &Path) -> io::Result<()> {
    let write = |name: String, bytes: &[u8]| {
        let path = folder.join(S::NAME).join("fuzz").join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    };
    let (mut runner, configs) = (TestRunner::deterministic(), S::configs());
    let sampled = (0..SAMPLED).flat_map(|_| configs.new_tree(&mut runner));
    let configs = (S::default_configs()
        .into_iter()
        .map(|config| (config, LONGEST)))
    .chain(sampled.map(|tree| (tree.current(), S::STEPS.min(40))));

    let (mut lines, mut fields, mut dice) = (String::new(), Fields::default(), Stream::new(2026));
    for (index, (config, most)) in configs.enumerate() {
        let seed = dice.next_u64() >> dice.below(64);
        let authored = (index % 4 == 3)
            .then(|| S::authored_game(config.clone(), seed))
            .flatten();
        let is_seeded = authored.is_none();
        let Some(game) = authored.or_else(|| S::new(config.clone(), seed).ok()) else {
            continue;
        };
        let actions = actions::<S>(game.clone(), most, &mut dice);
        let saved_after = if index % 5 == 4 {
            actions.len()
        } else {
            actions.len() / 2
        };
        let mut recorder = Recorder::new(game.clone());
        for action in &actions[..saved_after] {
            let _refused_or_not = recorder.apply(action.clone());
        }
        let midway = recorder.game();
        let (json, binary) = (Format::Json.write(midway), Format::Postcard.write(midway));
        let replay = recorder.replay().to_bytes().map_err(io::Error::other)?;

        let mut stream = Format::Postcard.write(&(config.clone(), seed));
        stream.extend(
            actions
                .iter()
                .take(200)
                .flat_map(|action| Format::Postcard.write(action)),
        );
        write(format!("actions/{index}"), &stream)?;
        write(format!("save/{index}.json"), &json)?;
        write(format!("save/{index}.postcard"), &binary)?;
        write(
            format!("save/{index}.view.json"),
            &Format::Json.write(game.view()),
        )?;
        write(format!("replay/{index}"), &replay)?;

        let whole = transcript::<S>(game, &actions);
        let rest = transcript::<S>(midway.clone(), &actions[saved_after..]);
        fields.learn(&whole);
        let hex = |bytes: &[u8]| data_encoding::HEXLOWER.encode(bytes);
        let inputs = (config, seed, actions);
        let recording = Recording {
            inputs_json: serde_json::to_string(&inputs)?,
            inputs_postcard: hex(&Format::Postcard.write(&inputs)),
            seed_digest: is_seeded.then(|| fields.digest(whole)),
            saved_after,
            save_json: String::from_utf8_lossy(&json).into(),
            save_postcard: hex(&binary),
            save_digest: fields.digest(rest),
            replay: Some(hex(&replay)),
        };
        lines += &(serde_json::to_string(&recording)? + "\n");
    }
    let text = serde_json::to_string(&fields)? + "\n" + &lines;
    fs::write(folder.join(S::NAME).with_extension("jsonl"), text)
}

/// Up to `most` actions, which stop at the end of the game. One in forty is wild.
fn actions<S: Subject>(mut game: S, most: usize, dice: &mut Stream) -> Vec<S::Action> {
    let mut actions = Vec::new();
    while actions.len() < most && !game.is_over() {
        let action = match dice.below(10) {
            0 => choose(&game, dice.next_u64()),
            _ => S::likely_action(&game, dice),
        };
        let _refused_or_not = apply(&mut game, &action);
        actions.push(action);
    }
    actions
}
