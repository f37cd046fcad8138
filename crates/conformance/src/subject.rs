//! What the properties need to know of a game.
#![expect(
    clippy::missing_errors_doc,
    reason = "the errors are those of the game under test"
)]

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use parlour_seed::Stream;
use proptest::strategy::Strategy;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A plain value that can be compared, sent to another thread and saved.
pub trait Data: Clone + Debug + Eq + Send + Sync + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Debug + Eq + Send + Sync + Serialize + DeserializeOwned + 'static> Data for T {}

/// A game under test. The bounds on its types are themselves promises that every game keeps.
pub trait Subject {
    /// The crate's `Game`.
    type Game: Data + Hash;
    /// The crate's `Config`.
    type Config: Data + Default;
    /// The crate's `Action`.
    type Action: Data;
    /// The crate's `Event`.
    type Event: Data;
    /// The owned form of the crate's view.
    type View: Data;
    /// What `Game::new` fails with.
    type NewError: Error + Send + Sync + 'static;
    /// What `Game::apply` fails with.
    type ActionError: Error + Send + Sync + 'static;

    /// The most heap that a default game may use, in bytes: 0 for a game with no allocator.
    const HEAP: u64 = 64 * 1024;
    /// The most actions in one run. Some runs must be long enough to end the game.
    const STEPS: usize = 120;
    /// The number of runs for each property.
    const CASES: u32 = 128;

    /// Configs that are quick to deal. Most should be valid, and a few not.
    fn configs() -> impl Strategy<Value = Self::Config>;

    /// The configs that must be played within [`HEAP`](Self::HEAP).
    fn default_configs() -> Vec<Self::Config> {
        vec![Self::Config::default()]
    }

    /// `Game::new`.
    fn new_game(config: Self::Config, seed: u64) -> Result<Self::Game, Self::NewError>;

    /// A game from one of the `Game::from_…` constructors, made up from `config` and `seed`. A
    /// quarter of the runs ask for one, and use [`new_game`](Self::new_game) if there is none.
    fn authored_game(_config: Self::Config, _seed: u64) -> Option<Self::Game> {
        None
    }

    /// An action that moves the game along. It may peek at the game's secrets, to win sometimes.
    /// A few thousand of them must be able to end a default game.
    fn likely_action(game: &Self::Game, dice: &mut Stream) -> Self::Action;

    /// An action of any kind, with any values: off the board, out of turn, as large as they go.
    fn any_action(game: &Self::Game, dice: &mut Stream) -> Self::Action;

    /// `Game::apply`.
    fn apply(
        game: &mut Self::Game,
        action: Self::Action,
    ) -> Result<impl IntoIterator<Item = Self::Event>, Self::ActionError>;

    /// `Game::view`, as a frontend takes it every frame.
    fn view(game: &Self::Game) -> impl Sized;

    /// The view, as a server sends it.
    fn owned_view(game: &Self::Game) -> Self::View;

    /// Whether the game has ended.
    fn is_over(game: &Self::Game) -> bool;
}

/// A game with undo and redo.
pub trait Undoable: Subject {
    /// What an undo restores: not the time, nor whether the game was helped.
    type Position: Debug + Eq;

    /// The action that undoes a move.
    const UNDO: Self::Action;
    /// The action that redoes one.
    const REDO: Self::Action;

    /// The game's position. An action counts as a move exactly when it changes this.
    fn position(game: &Self::Game) -> Self::Position;

    /// The most moves that the game's history keeps.
    fn history_limit(game: &Self::Game) -> usize;
}
