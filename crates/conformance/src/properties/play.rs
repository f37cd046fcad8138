//! Properties of play.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;

use parlour_seed::Stream;

use super::script::{apply, begin, for_games, for_scripts, play_in_step, step};
use crate::Subject;

/// A config, a seed and the actions decide everything: events, errors, states and hashes.
pub fn same_seed_same_game<S: Subject>() {
    for_scripts::<S>(|script| match (begin::<S>(script), begin::<S>(script)) {
        (Ok(mut game), Ok(mut twin)) => {
            play_in_step(&mut game, &mut twin, &script.rolls);
            let hasher = RandomState::new();
            assert_eq!(
                hasher.hash_one(game),
                hasher.hash_one(twin),
                "hashes differ"
            );
        }
        (first, second) => assert_eq!(first, second, "the games differ from the outset"),
    });
}

/// After an error, the game equals what it was.
pub fn a_refused_action_changes_nothing<S: Subject>() {
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            let before = game.clone();
            if let (action, Err(message)) = step(&mut game, roll) {
                assert_eq!(game, before, "the refused {action:?} changed the game");
                assert!(!message.is_empty(), "{action:?} is refused without a cause");
            }
        }
    });
}

/// At every point of a run, and after the end, wild actions give events or an error.
pub fn no_action_panics<S: Subject>() {
    const TRIES: usize = 4;
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            let mut dice = Stream::lane(roll, 1);
            let mut probe = game.clone();
            for _ in 0..TRIES {
                let action = S::any_action(&probe, &mut dice);
                let _refused_or_not = apply(&mut probe, &action);
                black_box((probe.view().to_string(), probe.outcome()));
            }
            let _refused_or_not = step(&mut game, roll);
        }
    });
}

/// The runs are worth making: the other properties would all hold of runs in which nothing happens.
pub fn the_runs_reach_every_outcome<S: Subject>() {
    const OUTCOMES: [&str; 3] = ["an event", "a refusal", "the end of a game"];
    let missing = RefCell::new(BTreeSet::from(OUTCOMES));
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            let (_, outcome) = step(&mut game, roll);
            let has_events = outcome.as_ref().is_ok_and(|events| !events.is_empty());
            let seen = [has_events, outcome.is_err(), game.is_over()];
            for (name, _) in OUTCOMES.iter().zip(seen).filter(|&(_, seen)| seen) {
                missing.borrow_mut().remove(name);
            }
        }
    });
    let missing = missing.into_inner();
    assert!(missing.is_empty(), "no run reached {missing:?}");
}
