//! The property of hints.

use crate::Hinting;
use crate::script::{apply, for_games, step};

/// At every point of a run, the hint's action is accepted and changes the game. A game that is over
/// has no hint.
pub fn a_hint_can_be_followed<S: Hinting>() {
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            if let Some(action) = S::hint(&game) {
                assert!(!S::is_over(&game), "{action:?} is hinted after the end");
                let mut follower = game.clone();
                let outcome = apply::<S>(&mut follower, &action);
                assert!(outcome.is_ok(), "the hinted {action:?} gives {outcome:?}");
                assert_ne!(follower, game, "the hinted {action:?} does nothing");
            }
            let _refused_or_not = step::<S>(&mut game, roll);
        }
    });
}
