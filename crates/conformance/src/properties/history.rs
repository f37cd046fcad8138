//! The property of undo and redo.

use parlour_game::Action;

use super::script::{apply, choose, for_games};
use crate::Undoable;

/// Undo and redo agree with two plain stacks of positions: an undo gives back the position before
/// the last move, only a new move clears redo, and the oldest moves fall off at the limit.
pub fn undo_and_redo_retrace_the_game<S: Undoable>() {
    let (undo, redo) = S::Action::undo()
        .zip(S::Action::redo())
        .expect("it has both");
    for_games::<S>(|mut game, rolls| {
        let (mut past, mut future) = (Vec::new(), Vec::new());
        // A run ends by going all the way back and all the way forward, and one step too far.
        let rewind = || std::iter::repeat_n(undo.clone(), rolls.len() + 1);
        let mut ending = rewind().chain(rewind().map(|_| redo.clone()));
        let mut rolls = rolls.iter();
        while let Some(action) = match rolls.next() {
            Some(roll) if roll % 8 == 0 => Some(undo.clone()),
            Some(roll) if roll % 8 == 1 => Some(redo.clone()),
            Some(&roll) => Some(choose(&game, roll)),
            None => ending.next(),
        } {
            let before = S::position(&game);
            let accepted = apply(&mut game, &action).is_ok();
            let after = S::position(&game);

            let (from, to) = if action == undo {
                (&mut past, &mut future)
            } else if action == redo {
                (&mut future, &mut past)
            } else {
                if after != before {
                    future.clear();
                    past.push(before);
                    past.drain(..past.len().saturating_sub(S::history_limit(&game)));
                }
                continue;
            };
            assert_eq!(
                accepted.then_some(after),
                from.pop(),
                "{action:?} went astray"
            );
            to.extend(accepted.then_some(before));
        }
    });
}
