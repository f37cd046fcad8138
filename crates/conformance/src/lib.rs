//! The properties that every Parlour game keeps, written once.
//!
//! To add a game, name it in the `replay` crate, implement [`Subject`] (and [`Undoable`] and
//! [`Hinting`] where they apply) in `src/games/`, and call [`suite!`] in `tests/GAME.rs`.
//! `tests/faults.rs` shows that each property catches the fault that it is for.
//!
//! Runs are seeded, so a failure repeats. For a longer or a different search:
//!
//! ```sh
//! PROPTEST_CASES=10000 PROPTEST_RNG_SEED=7 cargo test -p conformance --test mines
//! ```

mod corrupt;
mod format;
mod fuzz;
mod games;
mod hints;
mod history;
mod memory;
mod play;
mod record;
mod saving;
mod script;
mod subject;

pub use fuzz::{check_actions, check_save};
pub use hints::a_hint_can_be_followed;
pub use history::undo_and_redo_retrace_the_game;
pub use memory::{a_default_game_fits_the_heap, taking_a_view_allocates_nothing};
pub use parlour_seed::Stream;
pub use play::{
    a_refused_action_changes_nothing, no_action_panics, same_seed_same_game,
    the_runs_reach_every_outcome,
};
pub use record::record;
use replay::{Core, Data};
pub use saving::{
    a_config_may_leave_out_its_defaults, a_corrupted_save_is_refused_or_sound,
    a_corrupted_view_is_refused_or_sound, a_loaded_game_plays_on, every_value_round_trips,
};
pub use subject::{Hinting, Subject, Undoable};

/// Makes a `#[test]` of every property: `suite!(Shell)` for a [`Subject`], and
/// `suite!(Mines, undo, hint)` for one that is [`Undoable`] and [`Hinting`].
#[macro_export]
macro_rules! suite {
    ($subject:ty) => {
        $crate::suite!(@tests $subject:
            same_seed_same_game
            a_refused_action_changes_nothing
            no_action_panics
            the_runs_reach_every_outcome
            a_loaded_game_plays_on
            every_value_round_trips
            a_config_may_leave_out_its_defaults
            a_corrupted_save_is_refused_or_sound
            a_corrupted_view_is_refused_or_sound
            a_default_game_fits_the_heap
            taking_a_view_allocates_nothing
        );
    };
    ($subject:ty, $($extra:ident),+) => {
        $crate::suite!($subject);
        $($crate::suite!(@$extra $subject);)+
    };
    (@undo $subject:ty) => {
        $crate::suite!(@tests $subject: undo_and_redo_retrace_the_game);
    };
    (@hint $subject:ty) => {
        $crate::suite!(@tests $subject: a_hint_can_be_followed);
    };
    (@tests $subject:ty: $($property:ident)+) => {
        $(
            #[test]
            fn $property() {
                $crate::$property::<$subject>();
            }
        )+
    };
}
