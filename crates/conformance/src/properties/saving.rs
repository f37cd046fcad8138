//! Properties of saving. Whatever they write as JSON must hold no number that JavaScript rounds.

use parlour_seed::Stream;

use super::corrupt::corrupt;
use super::format::Value;
use super::format::{Format, check_round_trips};
use super::script::{begin, choose, for_games, for_scripts, play, play_in_step};
use crate::Subject;

/// A game saved in mid-run, in JSON or postcard, loads equal and plays on identically.
pub fn a_loaded_game_plays_on<S: Subject>() {
    for_games::<S>(|mut game, rolls| {
        let (before, after) = rolls.split_at(rolls.len() / 2);
        play(&mut game, before);
        for format in Format::ALL {
            play_in_step(&mut game.clone(), &mut format.round_trip(&game), after);
        }
    });
}

/// Configs, actions, events, errors, views and games come back from JSON and postcard, at every step.
pub fn every_value_round_trips<S: Subject>() {
    for_scripts::<S>(|script| {
        check_round_trips(&script.config);
        let Ok(mut game) = begin::<S>(script) else {
            return;
        };
        check_state(&game);
        for &roll in &script.rolls {
            let action = choose(&game, roll);
            check_round_trips(&action);
            match game.apply(action) {
                Ok(events) => {
                    check_round_trips(&events.to_vec());
                    check_state(&game);
                }
                Err(error) => {
                    let sent = serde_json::to_vec(&error).expect("it is written as JSON");
                    let copy = serde_json::from_slice::<S::ActionError>(&sent);
                    assert_eq!(copy.expect("it loads").to_string(), error.to_string());
                }
            }
        }
    });
}

/// A config written by hand, or before a field was added, need not name every field.
pub fn a_config_may_leave_out_its_defaults<S: Subject>() {
    assert_eq!(Format::Json.read(b"{}"), Ok(S::Config::default()));
}

/// A damaged save gives an error, or a game that plays on and can be saved again.
pub fn a_corrupted_save_is_refused_or_sound<S: Subject>() {
    const STEPS_AFTER: usize = 16;
    for_games::<S>(|mut game, rolls| {
        let (before, after) = rolls.split_at(rolls.len().saturating_sub(STEPS_AFTER));
        play(&mut game, before);
        for mut loaded in survivors(&game, rolls) {
            check_state(&loaded);
            play(&mut loaded, after);
            check_state(&loaded);
        }
    });
}

/// A damaged view gives an error, or a view that can be sent on.
pub fn a_corrupted_view_is_refused_or_sound<S: Subject>() {
    for_games::<S>(|mut game, rolls| {
        play(&mut game, rolls);
        for loaded in survivors(game.view(), rolls) {
            check_round_trips(&loaded);
        }
    });
}

pub(crate) fn check_state<S: Subject>(game: &S) {
    check_round_trips(game);
    check_round_trips(game.view());
}

/// Damages the saved `value` in many ways, and gives whatever still loads as something else.
fn survivors<T: Value>(value: &T, rolls: &[u64]) -> Vec<T> {
    const TRIES: usize = 16;
    let mut dice = Stream::lane(rolls.last().copied().unwrap_or_default(), 1);
    let mut loaded = Vec::new();
    for format in Format::ALL {
        let saved = format.write(value);
        let tries = (0..TRIES).map(|_| format.read(&corrupt(format, &saved, &mut dice)));
        loaded.extend(tries.flatten().filter(|other| other != value));
    }
    loaded
}
