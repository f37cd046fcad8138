//! What the properties need to know of a game.

use std::fmt::Debug;

use parlour_game::Portable;
use parlour_seed::Stream;
use proptest::strategy::Strategy;

/// A game under test.
pub trait Subject: Portable {
    /// The most heap that a default game may use, in bytes: 0 for a game with no allocator.
    const HEAP: u64 = 64 * 1024;
    /// The most actions in one run. Some runs must be long enough to end the game.
    const STEPS: usize = 120;
    /// The number of runs for each property. CI asks for more, by `PROPTEST_CASES`.
    const CASES: u32 = 24;

    /// Configs that are quick to deal. Most should be valid, and a few not.
    fn configs() -> impl Strategy<Value = Self::Config>;

    /// The configs that must be played within [`HEAP`](Self::HEAP).
    fn default_configs() -> Vec<Self::Config> {
        vec![Self::Config::default()]
    }

    /// A game from one of the `Game::from_…` constructors, made up from `config` and `seed`. A
    /// quarter of the runs ask for one, and use `new` if there is none.
    fn authored_game(_config: Self::Config, _seed: u64) -> Option<Self> {
        None
    }

    /// An action that moves the game along. It may peek at the game's secrets, to win sometimes.
    /// A few thousand of them must be able to end a default game.
    fn likely_action(game: &Self, dice: &mut Stream) -> Self::Action;

    /// An action of any kind, with any values: off the board, out of turn, as large as they go.
    fn any_action(game: &Self, dice: &mut Stream) -> Self::Action;

    /// Whether a sound move is sure to be accepted.
    fn can_go_on(_game: &Self) -> bool {
        true
    }
}

/// A game with undo and redo.
pub trait Undoable: Subject {
    /// What an undo restores: not the time, nor whether the game was helped.
    type Position: Debug + Eq;

    /// The game's position. An action counts as a move exactly when it changes this.
    fn position(game: &Self) -> Self::Position;

    /// The most moves that the game's history keeps.
    fn history_limit(game: &Self) -> usize;
}
