//! The properties themselves are tested: a sound toy keeps them all, and each catches its fault.
//!
//! The toy is a climb up a ladder, with one step of undo and no allocator.

use std::fmt;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use conformance::{Stream, Subject, Undoable};
use parlour_game::{Events, Game, Outcome, Role, Status, View, add_millis};
use proptest::prelude::*;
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
const UNDO_IS_FREE: u8 = 12;
const TICKS_ROUND: u8 = 13;
const RETRY_DIFFERS: u8 = 14;

const TOP: u8 = 20;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
struct Ladder<const FAULT: u8> {
    seed: u64,
    rung: u8,
    undo: Option<u8>,
    redo: Option<u8>,
    millis: u64,
    helped: bool,
}

#[derive(Deserialize)]
struct Saved {
    seed: u64,
    rung: u8,
    undo: Option<u8>,
    redo: Option<u8>,
    millis: u64,
    helped: bool,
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
            millis: saved.millis % (1 << 53),
            helped: saved.helped,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Action {
    Climb(u8),
    Undo,
    Redo,
    Tick(u32),
    MarkHelped,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Config {}

#[derive(Debug, thiserror::Error, Serialize, Deserialize)]
#[error("refused")]
struct Refused;

impl parlour_game::Action for Action {
    fn role(&self) -> Role {
        match self {
            Self::Climb(_) => Role::Player,
            Self::Tick(_) => Role::Host,
            Self::Undo | Self::Redo | Self::MarkHelped => Role::Help,
        }
    }

    fn duration(&self) -> Duration {
        match *self {
            Self::Tick(millis) => Duration::from_millis(millis.into()),
            _ => Duration::ZERO,
        }
    }

    fn tick(millis: u32) -> Option<Self> {
        Some(Self::Tick(millis))
    }

    fn mark_helped() -> Self {
        Self::MarkHelped
    }

    fn undo() -> Option<Self> {
        Some(Self::Undo)
    }

    fn redo() -> Option<Self> {
        Some(Self::Redo)
    }
}

impl<const FAULT: u8> Ladder<FAULT> {
    fn at_foot(seed: u64) -> Self {
        Self {
            seed,
            rung: 0,
            undo: None,
            redo: None,
            millis: 0,
            helped: false,
        }
    }
}

impl<const FAULT: u8> Game for Ladder<FAULT> {
    const NAME: &str = "ladder";

    type Config = Config;
    type Action = Action;
    type Event = u8;
    type Events = Events<u8, 1>;
    type View = Self;
    type GenerateError = Refused;
    type ActionError = Refused;

    fn new(_: Config, seed: u64) -> Result<Self, Refused> {
        static GAMES: AtomicU64 = AtomicU64::new(0);
        Ok(Self::at_foot(match FAULT {
            GLOBAL_STATE => GAMES.fetch_add(1, Ordering::Relaxed),
            HUGE_NUMBER => seed,
            _ => seed % (1 << 32),
        }))
    }

    fn apply(&mut self, action: Action) -> Result<Self::Events, Refused> {
        let (from, mut events) = (self.rung, Events::default());
        let room = TOP.checked_sub(from).expect("the rung is on the ladder");
        match action {
            Action::Climb(0) => {}
            Action::Climb(rungs) if rungs > room => {
                assert!(FAULT != PANICS || rungs < 250, "off the ladder");
                self.undo.take_if(|_| FAULT == REFUSAL_CHANGES);
                return Err(Refused);
            }
            Action::Climb(rungs) => {
                self.redo.take_if(|_| FAULT != REDO_SURVIVES);
                (self.rung, self.undo) = (from + rungs, Some(from));
            }
            Action::Undo => {
                (self.rung, self.redo) = (self.undo.take().ok_or(Refused)?, Some(from));
                self.helped |= FAULT != UNDO_IS_FREE;
            }
            Action::Redo => (self.rung, self.undo) = (self.redo.take().ok_or(Refused)?, Some(from)),
            Action::Tick(_) if room == 0 => {}
            Action::Tick(millis) => {
                let counted = millis & !u32::from(FAULT == TICKS_ROUND);
                self.millis = add_millis(self.millis, counted);
            }
            Action::MarkHelped => self.helped = true,
        }
        std::hint::black_box((FAULT == PLAY_ALLOCATES).then(|| Box::new(from)));
        if self.rung != from {
            events.push(self.rung);
        }
        Ok(events)
    }

    fn view(&self) -> &Self {
        std::hint::black_box((FAULT == VIEW_ALLOCATES).then(|| Box::new(self.rung)));
        self
    }

    fn config(&self) -> Option<&Config> {
        Some(&Config {})
    }

    fn seed(&self) -> Option<u64> {
        Some(self.seed)
    }

    fn retry(&self) -> Self {
        Self::at_foot(self.seed ^ u64::from(FAULT == RETRY_DIFFERS && self.rung > 0))
    }
}

impl<const FAULT: u8> View for Ladder<FAULT> {
    type Hint = Action;

    fn outcome(&self) -> Outcome {
        let is_won = self.rung == TOP && FAULT != NEVER_ENDS;
        Outcome {
            status: if is_won { Status::Won } else { Status::Playing },
            score: None,
            millis: self.millis,
            helped: self.helped,
        }
    }

    fn hint(&self) -> Option<Action> {
        (self.rung < TOP).then_some(Action::Climb(1 + u8::from(FAULT == HINT_OVERSHOOTS)))
    }
}

impl<const FAULT: u8> fmt::Display for Ladder<FAULT> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "rung {}", self.rung)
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
        *dice
            .choose(&[climb, Action::Undo, Action::Redo, Action::Tick(333)])
            .unwrap()
    }
}

impl<const FAULT: u8> Undoable for Ladder<FAULT> {
    type Position = u8;

    fn position(game: &Self) -> u8 {
        game.rung
    }

    fn history_limit(_: &Self) -> usize {
        1
    }
}

conformance::suite!(Ladder<SOUND>, undo);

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
    actions_keep_to_their_roles: UNDO_IS_FREE => "Undo is not as its role says",
    ticks_add_up: TICKS_ROUND => "do not add up",
    a_replay_retraces_the_game: RETRY_DIFFERS => "the replay ends elsewhere",
    only_the_players_own_game_is_ranked: GLOBAL_STATE => "NotFromSeed",
    a_share_code_gives_the_same_deal: GLOBAL_STATE => "a seeded game has a code",
}
