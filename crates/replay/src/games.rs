//! The vocabulary that the six crates share, as a trait.
#![expect(
    clippy::missing_errors_doc,
    reason = "the errors are those of the game under test"
)]

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// A plain value that can be compared, sent to another thread and saved.
pub trait Data: Clone + Debug + Eq + Send + Sync + Serialize + DeserializeOwned + 'static {}

impl<T: Clone + Debug + Eq + Send + Sync + Serialize + DeserializeOwned + 'static> Data for T {}

/// A game's crate. The bounds on its types are themselves promises that every game keeps.
pub trait Core {
    /// The crate's `Game`.
    type Game: Data + Hash;
    /// The crate's `Config`.
    type Config: Data + Default;
    /// The crate's `Action`.
    type Action: Data;
    /// The crate's `Event`.
    type Event: Data;
    /// The crate's `View`.
    type View: Data + Display;

    /// `Game::new`.
    fn new_game(config: Self::Config, seed: u64) -> Result<Self::Game, impl Refusal>;

    /// `Game::apply`.
    fn apply(
        game: &mut Self::Game,
        action: Self::Action,
    ) -> Result<impl IntoIterator<Item = Self::Event>, impl Refusal>;

    /// `Game::view`, as a frontend takes it every frame.
    fn view(game: &Self::Game) -> impl Sized;

    /// The view, as a server sends it.
    fn owned_view(game: &Self::Game) -> Self::View;

    /// Whether the game has ended.
    fn is_over(game: &Self::Game) -> bool;
}

/// An error that `?` can pass on from any thread.
pub trait Refusal: Error + Send + Sync + 'static {}

impl<T: Error + Send + Sync + 'static> Refusal for T {}

/// One body serves every crate, so a crate that strays from the vocabulary does not compile.
macro_rules! cores {
    ($($name:ident: $core:ident),+) => {$(
        #[doc = concat!("Stands for [`", stringify!($core), "`].")]
        pub struct $name;

        impl Core for $name {
            type Game = $core::Game;
            type Config = $core::Config;
            type Action = $core::Action;
            type Event = $core::Event;
            type View = $core::View;

            fn new_game(config: Self::Config, seed: u64) -> Result<Self::Game, impl Refusal> {
                $core::Game::new(config, seed)
            }

            fn apply(
                game: &mut Self::Game,
                action: Self::Action,
            ) -> Result<impl IntoIterator<Item = Self::Event>, impl Refusal> {
                game.apply(action)
            }

            fn view(game: &Self::Game) -> impl Sized {
                game.view()
            }

            fn owned_view(game: &Self::Game) -> Self::View {
                game.view().clone()
            }

            fn is_over(game: &Self::Game) -> bool {
                game.status().is_over()
            }
        }

        const _: fn($core::Game) -> ($core::Game, $core::Status, Option<$core::ConfigError>) =
            |game| (game.retry(), game.view().status(), $core::Config::default().check().err());
    )+};
}

cores!(Mines: mines_core, WordSearch: wordsearch_core, Tetromino: tetromino_core, Mahjong: mahjong_core, Shell: shell_core, WordGuess: wordguess_core);
