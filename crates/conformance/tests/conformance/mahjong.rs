//! Mahjong solitaire keeps the properties of every game.

use conformance::Subject;
use mahjong_core::{Action, Config, Difficulty, Game};

conformance::suite!(Game, undo);

#[test]
fn a_hard_turtle_won_by_hints_fits_the_heap() {
    let counted = allocation_counter::measure(|| {
        let mut game = Game::new(Config::turtle().difficulty(Difficulty::Hard), 1).unwrap();
        while let Some(hint) = game.hint() {
            game.apply(Action::Remove(hint.pair)).unwrap();
        }
    });
    assert!(counted.bytes_max <= Game::HEAP, "{counted:?}");
}
