//! The property of hints.

use parlour_game::View;

use super::format::Format;
use super::script::{apply, for_games, step};
use crate::Subject;

/// At every point of a run, the action of the game's hint is accepted and changes the game, and so
/// is that of the hint that a client gets from its view. A game that is over has no hint.
pub fn a_hint_can_be_followed<S: Subject>() {
    /// Enough to search a little, in any game's unit.
    const EFFORT: u32 = 500;
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            let client = Format::Postcard.round_trip(game.view());
            let hints = [game.hint(), client.hint_within(EFFORT)];
            for action in hints.into_iter().flatten().map(S::Action::from) {
                assert!(!game.is_over(), "{action:?} is hinted after the end");
                if S::can_go_on(&game) {
                    let mut follower = game.clone();
                    let outcome = apply(&mut follower, &action);
                    assert!(outcome.is_ok(), "the hinted {action:?} gives {outcome:?}");
                    assert_ne!(follower, game, "the hinted {action:?} does nothing");
                }
            }
            let _refused_or_not = step(&mut game, roll);
        }
    });
    let fresh = S::new(S::Config::default(), 1).expect("the default config makes a game");
    let client = Format::Json.round_trip(fresh.view());
    assert!(client.hint().is_some(), "a client's view gives no hint");
}
