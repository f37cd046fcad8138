//! The search for a board, spread over frames.

use std::task::Poll;
use std::time::Duration;

use mines_core::{Action, Config, Game, Generator, Pos};
use parlour_game::{Recorder, Replay};

use super::model::Mines;
use crate::Driver;
use crate::screen::Dealer;

/// A few milliseconds of searching, and the wait between two.
const SLICE: u32 = 400_000;
pub const PAUSE: Duration = Duration::from_millis(4);
const NO_BOARD: &str = "Found no board that logic alone can finish from this cell. \
                        Try fewer mines, or turn No guessing off.";
const NO_HARD_BOARD: &str = "Found no board that needs this logic from this cell. \
                             Try another board, or let it need less.";

/// Only a config with a start, as a share code has, is dealt before the first click.
pub fn dealer(config: Config, seed: u64) -> Dealer<Game> {
    match Generator::new(&config, seed) {
        Ok(mut generator) if config.start.is_some() => Box::new(move || {
            let _ = generator.advance(SLICE)?;
            Ok(generator.game().map_or(Poll::Pending, Poll::Ready))
        }),
        _ => Box::new(move || Game::new(config, seed).map(Poll::Ready)),
    }
}

impl Driver<Mines> {
    /// Searches a little, and reveals `start` if that finds the board.
    pub(super) fn search(&mut self, start: Pos, mut generator: Generator) {
        (self.screen.dealing, self.screen.idle) = (None, Duration::ZERO);
        match generator.advance(SLICE) {
            Ok(found) if found.is_pending() => self.screen.dealing = Some((start, generator)),
            Ok(_) => self.begin_with(start, &generator),
            Err(_) => {
                self.autoplay = false;
                let has_floor = self.game().config().needs.is_some();
                self.toast(if has_floor { NO_HARD_BOARD } else { NO_BOARD });
            }
        }
    }

    /// A replay begins with its deal, so the board goes in before the flags that are already down.
    fn begin_with(&mut self, start: Pos, generator: &Generator) {
        let so_far = self.attempt.recorder.replay();
        let mut dealt = so_far.start().clone();
        if dealt.take_board(generator)
            && let Ok(recorder) = Recorder::resume(Replay::new(dealt, so_far.actions().copied()))
        {
            *self.attempt.recorder = recorder;
            self.play(Action::Reveal(start));
        }
    }
}
