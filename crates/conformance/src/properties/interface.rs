//! Properties of what the traits say of actions and outcomes.

use std::time::Duration;

use parlour_game::{Action, Role};

use super::script::{apply, for_games, step};
use crate::Subject;

/// Only help marks a game as helped, and that lasts. Only an action with a duration moves the
/// clock. An event tells of each end, and the checksum of each change.
pub fn actions_keep_to_their_roles<S: Subject>() {
    assert_eq!(S::Action::mark_helped().role(), Role::Help);
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            let before = game.clone();
            let (action, Ok(events)) = step(&mut game, roll) else {
                continue;
            };
            let (was, is) = (before.outcome(), game.outcome());
            let helps = action.role() == Role::Help && game != before;
            assert_eq!(
                is.helped,
                was.helped || helps,
                "{action:?} is not as its role says"
            );
            let passed = Duration::from_millis(is.millis - was.millis);
            let rounded_up = action.duration() + Duration::from_millis(1);
            assert!(passed < rounded_up, "{action:?} took {passed:?}");
            assert!(
                is.status == was.status || !events.is_empty(),
                "no event tells of {is:?}"
            );
            assert_eq!(game == before, game.checksum() == before.checksum());
        }
        assert!(game.apply(S::Action::mark_helped()).is_ok() && game.outcome().helped);
        assert!(!game.retry().outcome().helped, "a retry is helped");
    });
}

/// Two ticks do what their sum does, and none counts after the end. Replays join and split them.
pub fn ticks_add_up<S: Subject>() {
    for_games::<S>(|mut game, rolls| {
        for &roll in rolls {
            let (first, second) = (roll as u32 % 3000, (roll >> 32) as u32 % 3000);
            let ticks = [first, second, first + second].map(S::Action::tick);
            let [Some(first), Some(second), Some(sum)] = ticks else {
                return;
            };
            assert_eq!(sum.role(), Role::Host);
            let (mut parted, mut joined) = (game.clone(), game.clone());
            let tick = |game: &mut S, tick| apply(game, tick).expect("a tick is never refused");
            let events = [tick(&mut parted, &first), tick(&mut parted, &second)].concat();
            assert_eq!(
                (events, &parted),
                (tick(&mut joined, &sum), &joined),
                "ticks do not add up"
            );
            assert!(
                !game.is_over() || joined == game,
                "time passes after the end"
            );
            let _refused_or_not = step(&mut game, roll);
        }
    });
}
