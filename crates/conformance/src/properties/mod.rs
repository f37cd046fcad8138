//! The properties. `tests/conformance/faults.rs` shows that each catches the fault that it is for.

mod corrupt;
mod format;
mod fuzz;
mod games;
mod hints;
mod history;
mod interface;
mod memory;
mod play;
mod record;
mod replays;
mod saving;
mod script;
mod subject;

pub use fuzz::{check_actions, check_save};
pub use hints::a_hint_can_be_followed;
pub use history::undo_and_redo_retrace_the_game;
pub use interface::{actions_keep_to_their_roles, ticks_add_up};
pub use memory::{a_default_game_fits_the_heap, taking_a_view_allocates_nothing};
pub use parlour_seed::Stream;
pub use play::{
    a_refused_action_changes_nothing, no_action_panics, same_seed_same_game,
    the_runs_reach_every_outcome,
};
pub use record::record;
pub use replays::{
    a_replay_retraces_the_game, a_share_code_gives_the_same_deal,
    only_the_players_own_game_is_ranked,
};
pub use saving::{
    a_config_may_leave_out_its_defaults, a_corrupted_save_is_refused_or_sound,
    a_corrupted_view_is_refused_or_sound, a_loaded_game_plays_on, every_value_round_trips,
};
pub use subject::{Subject, Undoable};

/// Makes a `#[test]` of every property: `suite!(Game)` for a [`Subject`], and `suite!(Game, undo)`
/// for one that is [`Undoable`].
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
            a_hint_can_be_followed
            actions_keep_to_their_roles
            ticks_add_up
            a_replay_retraces_the_game
            only_the_players_own_game_is_ranked
            a_share_code_gives_the_same_deal
        );
    };
    ($subject:ty, undo) => {
        $crate::suite!($subject);
        $crate::suite!(@tests $subject: undo_and_redo_retrace_the_game);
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
