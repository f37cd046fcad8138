//! Runs the search a slice at a time.
//!
//! The search is an `async` function only so that the compiler writes its state machine. It waits for
//! nothing, and needs no runtime: each poll does one slice of work.

use alloc::boxed::Box;
use core::future::poll_fn;
use core::pin::{Pin, pin};
use core::task::{Context, Poll, Waker};

use super::{GenerateError, search};
use crate::{Config, Game, Puzzle};

/// The effort between two pauses: about half a millisecond.
pub(super) const SLICE: u32 = 100_000;

type Outcome = Result<Game, GenerateError>;

/// [`Game::new`], a little at a time, so that a hard or hopeless list stalls no frame.
///
/// The puzzle is the same however the work is divided.
///
/// ```
/// use core::task::Poll;
/// use wordsearch_core::{Config, Game, Generator};
///
/// let mut generator = Generator::new(Config::default(), 7);
/// let game = loop {
///     match generator.advance(500_000)? {
///         Poll::Ready(game) => break game,
///         Poll::Pending => {} // Draw a frame.
///     }
/// };
/// assert_eq!(game, Game::new(Config::default(), 7)?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    search: Pin<Box<dyn Future<Output = Outcome> + Send + Sync>>,
    outcome: Poll<Outcome>,
}

impl Generator {
    /// A search that has not begun.
    pub fn new(config: Config, seed: u64) -> Self {
        let search = async move {
            let puzzle = search(&config, seed).await?;
            Ok(Game::dealt(puzzle, config, seed))
        };
        Self {
            search: Box::pin(search),
            outcome: Poll::Pending,
        }
    }

    /// Searches on for about this much [effort](Config#structfield.effort), and gives the game once
    /// there is one. It may run over by one pass over the words.
    ///
    /// # Errors
    ///
    /// Those of [`Puzzle::generate`].
    pub fn advance(&mut self, effort: u32) -> Result<Poll<Game>, GenerateError> {
        for _ in 0..effort.div_ceil(SLICE).max(1) {
            if self.outcome.is_pending() {
                self.outcome = resume(self.search.as_mut());
            }
        }
        Ok(self.outcome.clone()?)
    }
}

impl core::fmt::Debug for Generator {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Generator").finish_non_exhaustive()
    }
}

impl Puzzle {
    /// The puzzle that `config` and `seed` stand for. A [`Generator`] spreads the work over frames.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or some words find no place. The error then names them, and a
    /// size at which they do.
    pub fn generate(config: &Config, seed: u64) -> Result<Self, GenerateError> {
        let mut search = pin!(search(config, seed));
        loop {
            if let Poll::Ready(outcome) = resume(search.as_mut()) {
                return outcome;
            }
        }
    }
}

fn resume<F: Future + ?Sized>(search: Pin<&mut F>) -> Poll<F::Output> {
    search.poll(&mut Context::from_waker(Waker::noop()))
}

/// Ends a slice.
pub(super) async fn pause() {
    let mut state = Poll::Pending;
    poll_fn(|_| core::mem::replace(&mut state, Poll::Ready(()))).await;
}
