//! The properties themselves are tested: a sound toy keeps them all, and each catches its fault.
//!
//! The toy is a climb up a ladder, with one step of undo. It has no allocator, its events are an
//! `Option`, and its view is borrowed.

use std::convert::Infallible;
use std::sync::atomic::{AtomicU64, Ordering};

use conformance::{Hinting, Stream, Subject, Undoable};
use proptest::prelude::*;
use replay::{Core, Refusal};
use serde::{Deserialize, Serialize};

const SOUND: u8 = 0;
const GLOBAL_STATE: u8 = 1;
const REFUSAL_CHANGES: u8 = 2;
const PANICS: u8 = 3;
const NEVER_ENDS: u8 = 4;
const SAVE_FORGETS: u8 = 5;
const HUGE_NUMBER: u8 = 6;
const LOAD_TRUSTS: u8 = 7;
const VIEW_ALLOCATES: u8 = 8;
const PLAY_ALLOCATES: u8 = 9;
const REDO_SURVIVES: u8 = 10;
const HINT_OVERSHOOTS: u8 = 11;

const TOP: u8 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
struct Ladder<const FAULT: u8> {
    seed: u64,
    rung: u8,
    undo: Option<u8>,
    redo: Option<u8>,
}

#[derive(Deserialize)]
struct Saved {
    seed: u64,
    rung: u8,
    undo: Option<u8>,
    redo: Option<u8>,
}

impl<const FAULT: u8> TryFrom<Saved> for Ladder<FAULT> {
    type Error = Refused;

    fn try_from(saved: Saved) -> Result<Self, Refused> {
        let highest = saved.undo.max(saved.redo).max(Some(saved.rung));
        if saved.seed > u32::MAX.into() && FAULT != HUGE_NUMBER
            || highest > Some(TOP) && FAULT != LOAD_TRUSTS
        {
            return Err(Refused);
        }
        Ok(Self {
            seed: saved.seed,
            rung: saved.rung,
            undo: saved.undo.filter(|_| FAULT != SAVE_FORGETS),
            redo: saved.redo,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Action {
    Climb(u8),
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Config {}

#[derive(Debug, thiserror::Error)]
#[error("refused")]
struct Refused;

impl<const FAULT: u8> Core for Ladder<FAULT> {
    type Game = Self;
    type Config = Config;
    type Action = Action;
    type Event = u8;
    type View = u8;

    fn new_game(_: Config, seed: u64) -> Result<Self, impl Refusal> {
        static GAMES: AtomicU64 = AtomicU64::new(0);
        Ok::<_, Infallible>(Self {
            seed: match FAULT {
                GLOBAL_STATE => GAMES.fetch_add(1, Ordering::Relaxed),
                HUGE_NUMBER => seed,
                _ => seed >> 32,
            },
            rung: 0,
            undo: None,
            redo: None,
        })
    }

    fn apply(
        game: &mut Self,
        action: Action,
    ) -> Result<impl IntoIterator<Item = u8>, impl Refusal> {
        let from = game.rung;
        let room = TOP.checked_sub(from).expect("the rung is on the ladder");
        match action {
            Action::Climb(0) => return Ok(None),
            Action::Climb(rungs) if rungs > room => {
                assert!(FAULT != PANICS || rungs < 250, "off the ladder");
                game.undo.take_if(|_| FAULT == REFUSAL_CHANGES);
                return Err(Refused);
            }
            Action::Climb(rungs) => {
                game.redo.take_if(|_| FAULT != REDO_SURVIVES);
                (game.rung, game.undo) = (from + rungs, Some(from));
            }
            Action::Undo => (game.rung, game.redo) = (game.undo.take().ok_or(Refused)?, Some(from)),
            Action::Redo => (game.rung, game.undo) = (game.redo.take().ok_or(Refused)?, Some(from)),
        }
        std::hint::black_box((FAULT == PLAY_ALLOCATES).then(|| Box::new(from)));
        Ok(Some(game.rung))
    }

    fn view(game: &Self) -> impl Sized {
        let copy = (FAULT == VIEW_ALLOCATES).then(|| Box::new(game.rung));
        (&game.rung, copy)
    }

    fn owned_view(game: &Self) -> u8 {
        game.rung
    }

    fn is_over(game: &Self) -> bool {
        game.rung == TOP && FAULT != NEVER_ENDS
    }
}

impl<const FAULT: u8> Subject for Ladder<FAULT> {
    const HEAP: u64 = 0;
    const STEPS: usize = 40;
    const CASES: u32 = 32;

    fn configs() -> impl Strategy<Value = Config> {
        Just(Config {})
    }

    fn likely_action(_: &Self, dice: &mut Stream) -> Action {
        Action::Climb(dice.below(3) as u8)
    }

    fn any_action(_: &Self, dice: &mut Stream) -> Action {
        let climb = Action::Climb(dice.next_u32() as u8);
        *dice.choose(&[climb, Action::Undo, Action::Redo]).unwrap()
    }
}

impl<const FAULT: u8> Undoable for Ladder<FAULT> {
    type Position = u8;

    const UNDO: Action = Action::Undo;
    const REDO: Action = Action::Redo;

    fn position(game: &Self) -> u8 {
        game.rung
    }

    fn history_limit(_: &Self) -> usize {
        1
    }
}

impl<const FAULT: u8> Hinting for Ladder<FAULT> {
    fn hint(game: &Self) -> Option<Action> {
        (game.rung < TOP).then_some(Action::Climb(1 + u8::from(FAULT == HINT_OVERSHOOTS)))
    }
}

conformance::suite!(Ladder<SOUND>, undo, hint);

macro_rules! catches {
    ($($property:ident: $fault:ident => $message:literal,)+) => {
        mod catches_its_fault {
            use super::*;
            $(
                #[test]
                #[should_panic(expected = $message)]
                fn $property() {
                    conformance::$property::<Ladder<$fault>>();
                }
            )+
        }
    };
}

catches! {
    same_seed_same_game: GLOBAL_STATE => "the games differ",
    a_refused_action_changes_nothing: REFUSAL_CHANGES => "changed the game",
    no_action_panics: PANICS => "off the ladder",
    the_runs_reach_every_outcome: NEVER_ENDS => "the end of a game",
    a_loaded_game_plays_on: SAVE_FORGETS => "does not come back",
    every_value_round_trips: HUGE_NUMBER => "too large for JavaScript",
    a_corrupted_save_is_refused_or_sound: LOAD_TRUSTS => "the rung is on the ladder",
    taking_a_view_allocates_nothing: VIEW_ALLOCATES => "taking the view allocates",
    a_default_game_fits_the_heap: PLAY_ALLOCATES => "bytes of heap",
    undo_and_redo_retrace_the_game: REDO_SURVIVES => "Redo went astray",
    a_hint_can_be_followed: HINT_OVERSHOOTS => "the hinted",
}
