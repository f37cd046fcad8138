//! Records games, as fixtures for the `replay` crate and as starting points for fuzzing.

use std::path::Path;
use std::{fs, io};

use parlour_seed::Stream;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use replay::{Course, Recording};

use crate::Subject;
use crate::format::Format;
use crate::script::{apply, choose};

/// How many configs are recorded besides the default ones.
const SAMPLED: usize = 24;
/// A default game is played for up to this many actions, which is enough to end most.
const LONGEST: usize = 1500;

/// Writes a game's fixtures into `folder`, and inputs for its fuzz targets into `folder/fuzz`.
///
/// # Errors
///
/// If a file cannot be written.
pub fn record<S: Subject>(folder: &Path) -> io::Result<()> {
    let write = |name: &str, bytes: &[u8]| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, bytes)
    };
    let (mut runner, configs) = (TestRunner::deterministic(), S::configs());
    let sampled = (0..SAMPLED).flat_map(|_| configs.new_tree(&mut runner));
    let configs = (S::default_configs()
        .into_iter()
        .map(|config| (config, LONGEST)))
    .chain(sampled.map(|tree| (tree.current(), S::STEPS.min(40))));

    let (mut lines, mut dice) = (Vec::new(), Stream::new(2026));
    for (index, (config, most)) in configs.enumerate() {
        let seed = dice.next_u64() >> dice.below(64);
        let Ok(game) = S::new_game(config.clone(), seed) else {
            continue;
        };
        let actions = actions::<S>(game.clone(), most, &mut dice);
        let (before, after) = actions.split_at(actions.len() / 2);
        let mut midway = game.clone();
        before
            .iter()
            .for_each(|action| drop(apply::<S>(&mut midway, action)));
        let (json, binary) = (Format::Json.write(&midway), Format::Postcard.write(&midway));
        if index == 0 {
            let course = Course::<S>::record(midway, after.to_vec());
            write("format-1/save.json", &json)?;
            write("format-1/save.postcard", &binary)?;
            write("format-1/course.json", &serde_json::to_vec(&course)?)?;
        }

        let mut stream = Format::Postcard.write(&(config.clone(), seed));
        stream.extend(
            actions
                .iter()
                .take(200)
                .flat_map(|action| Format::Postcard.write(action)),
        );
        write(&format!("fuzz/actions/{index}"), &stream)?;
        write(&format!("fuzz/save/{index}.json"), &json)?;
        write(&format!("fuzz/save/{index}.postcard"), &binary)?;
        let view = Format::Json.write(&S::owned_view(&game));
        write(&format!("fuzz/save/{index}.view.json"), &view)?;

        let course = Course::<S>::record(game, actions);
        serde_json::to_writer(
            &mut lines,
            &Recording {
                config,
                seed,
                course,
            },
        )?;
        lines.push(b'\n');
    }
    write("seeds.json", &lines)
}

/// Up to `most` actions, which stop at the end of the game. One in forty is wild.
fn actions<S: Subject>(mut game: S::Game, most: usize, dice: &mut Stream) -> Vec<S::Action> {
    let mut actions = Vec::new();
    while actions.len() < most && !S::is_over(&game) {
        let action = match dice.below(10) {
            0 => choose::<S>(&game, dice.next_u64()),
            _ => S::likely_action(&game, dice),
        };
        let _refused_or_not = apply::<S>(&mut game, &action);
        actions.push(action);
    }
    actions
}
