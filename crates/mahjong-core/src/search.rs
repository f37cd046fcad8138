//! Long searches, a little at a time.

use alloc::boxed::Box;
use core::fmt;
use core::pin::Pin;
use core::task::Poll;

use crate::meter::{Meter, SLICE, resume};
use crate::{
    Action, Config, Deal, Dealer, Game, GenerateError, Hint, Position, Rating, ShuffleError,
    Verdict, WayBackError, rate, solve,
};

/// A search that is spread over frames, so that a hard one stalls none of them.
///
/// It works on a copy of what it is given, and its result is the same however the work is divided.
/// Drop it to give up.
///
/// ```
/// use core::task::Poll;
/// use mahjong_core::{Config, Game, Search};
///
/// let game = Game::new(Config::turtle(), 7)?;
/// let mut search = Search::hint(&game);
/// while search.advance(500_000).is_pending() {
///     // Draw a frame.
/// }
/// assert_eq!(search.advance(0), Poll::Ready(game.hint()));
/// # Ok::<(), mahjong_core::GenerateError>(())
/// ```
pub struct Search<T>(Stage<T>);

enum Stage<T> {
    Running(Pin<Box<dyn Future<Output = T> + Send + Sync>>),
    Done(T),
}

impl<T: Clone> Search<T> {
    /// Searches on for about this much [effort](Config#structfield.effort), and gives the result
    /// once there is one. It may run over by a millisecond or two on the largest layouts.
    pub fn advance(&mut self, effort: u32) -> Poll<T> {
        let mut slices = 0..effort.div_ceil(SLICE).max(1);
        loop {
            match &mut self.0 {
                Stage::Done(result) => return Poll::Ready(result.clone()),
                Stage::Running(_) if slices.next().is_none() => return Poll::Pending,
                Stage::Running(search) => {
                    if let Poll::Ready(result) = resume(search.as_mut()) {
                        self.0 = Stage::Done(result);
                    }
                }
            }
        }
    }

    fn of(search: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self(Stage::Running(Box::pin(search)))
    }
}

impl Search<Result<Game, GenerateError>> {
    /// [`Game::new`], which takes long for an easy or a hard deal on a large layout.
    pub fn new_game(config: Config, seed: u64) -> Self {
        Self::of(Game::find_new(config, seed))
    }
}

impl Search<Result<Deal, GenerateError>> {
    /// [`Deal::generate`].
    pub fn deal(config: &Config, seed: u64) -> Self {
        let dealer = Dealer::new(config);
        Self::of(async move { dealer?.find_deal(seed).await })
    }
}

impl Search<Verdict> {
    /// [`Game::solve`].
    pub fn solve(game: &Game) -> Self {
        let game = game.clone();
        Self::of(async move { game.find_verdict().await })
    }

    /// [`Position::solve_within`].
    pub fn solve_position(position: Position, effort: u32) -> Self {
        Self::of(async move { solve::solve(&position, &mut Meter::new(effort)).await })
    }
}

impl Search<Option<Hint>> {
    /// [`Game::hint`].
    pub fn hint(game: &Game) -> Self {
        let game = game.clone();
        Self::of(async move { game.find_hint().await })
    }
}

impl Search<Result<u32, WayBackError>> {
    /// [`Game::way_back`].
    pub fn way_back(game: &Game) -> Self {
        let game = game.clone();
        Self::of(async move { game.find_way_back().await })
    }
}

impl Search<Result<Action, ShuffleError>> {
    /// [`Game::plan_shuffle`].
    pub fn plan_shuffle(game: &Game, seed: u64) -> Self {
        let game = game.clone();
        Self::of(async move { game.find_shuffle(seed).await })
    }
}

impl Search<Rating> {
    /// [`Position::rate`].
    pub fn rate(position: Position) -> Self {
        Self::of(async move { rate::rate(&position).await })
    }
}

impl<T: fmt::Debug> fmt::Debug for Search<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let progress = match &self.0 {
            Stage::Running(_) => Poll::Pending,
            Stage::Done(result) => Poll::Ready(result),
        };
        f.debug_tuple("Search").field(&progress).finish()
    }
}
