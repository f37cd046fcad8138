//! Random runs of a game.
//!
//! Which actions make sense depends on the state, so a run holds rolls of the dice, not actions.
//! Each roll seeds the choice of one action, and proptest shrinks a failure by dropping rolls.

use parlour_game::Game;
use parlour_seed::Stream;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner, contextualize_config};

use crate::Subject;

/// One run: how the game begins, and a roll for each action.
#[derive(Clone, Debug)]
pub(crate) struct Script<C> {
    pub config: C,
    pub seed: u64,
    pub authored: bool,
    pub rolls: Vec<u64>,
}

/// An action's events, or the message that it was refused with.
pub(crate) type Outcome<S> = Result<Vec<<S as Game>::Event>, String>;

/// Calls `property` on many scripts, and panics with the smallest one that it panics on.
pub(crate) fn for_scripts<S: Subject>(property: impl Fn(&Script<S::Config>)) {
    let seeds = prop_oneof![any::<u64>(), 0..100_u64, Just(u64::MAX)];
    let rolls = prop::collection::vec(any::<u64>().no_shrink(), 0..=S::STEPS);
    let scripts = (S::configs(), seeds, prop::bool::weighted(0.25), rolls).prop_map(
        |(config, seed, authored, rolls)| Script {
            config,
            seed,
            authored,
            rolls,
        },
    );
    let mut runner = TestRunner::new(contextualize_config(Config {
        cases: S::CASES,
        rng_seed: RngSeed::Fixed(0),
        failure_persistence: None,
        ..Config::default()
    }));
    let result = runner.run(&scripts, |script| {
        property(&script);
        Ok(())
    });
    if let Err(failure) = result {
        panic!("{failure}");
    }
}

/// Calls `property` with the fresh game and the rolls of each script whose config makes a game.
pub(crate) fn for_games<S: Subject>(property: impl Fn(S, &[u64])) {
    for_scripts::<S>(|script| {
        if let Ok(game) = begin::<S>(script) {
            property(game, &script.rolls);
        }
    });
}

/// The script's fresh game, or the message that it was refused with.
pub(crate) fn begin<S: Subject>(script: &Script<S::Config>) -> Result<S, String> {
    if script.authored
        && let Some(game) = S::authored_game(script.config.clone(), script.seed)
    {
        return Ok(game);
    }
    S::new(script.config.clone(), script.seed).map_err(|error| error.to_string())
}

/// The action that `roll` stands for: a likely one three times in four.
pub(crate) fn choose<S: Subject>(game: &S, roll: u64) -> S::Action {
    let mut dice = Stream::new(roll);
    match dice.below(4) {
        0 => S::any_action(game, &mut dice),
        _ => S::likely_action(game, &mut dice),
    }
}

pub(crate) fn apply<S: Subject>(game: &mut S, action: &S::Action) -> Outcome<S> {
    match game.apply(action.clone()) {
        Ok(events) => Ok(events.into_iter().collect()),
        Err(error) => Err(error.to_string()),
    }
}

/// Applies the action that `roll` stands for.
pub(crate) fn step<S: Subject>(game: &mut S, roll: u64) -> (S::Action, Outcome<S>) {
    let action = choose(game, roll);
    let outcome = apply(game, &action);
    (action, outcome)
}

pub(crate) fn play<S: Subject>(game: &mut S, rolls: &[u64]) {
    for &roll in rolls {
        let _refused_or_not = step(game, roll);
    }
}

/// Gives both games the same actions, and checks that they never part.
pub(crate) fn play_in_step<S: Subject>(game: &mut S, twin: &mut S, rolls: &[u64]) {
    assert_eq!(game, twin, "the games differ from the outset");
    for &roll in rolls {
        let (action, outcome) = step(game, roll);
        assert_eq!(outcome, apply(twin, &action), "{action:?} differs");
        assert_eq!(game, twin, "the games differ after {action:?}");
        assert_eq!(game.checksum(), twin.checksum(), "the checksums differ");
    }
    assert_eq!(game.view(), twin.view(), "the views differ");
}
