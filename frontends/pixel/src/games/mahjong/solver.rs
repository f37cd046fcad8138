//! Asks the solver about a position a slice at a time, so that a slow search holds up no frame.

use std::task::{Poll, ready};
use std::time::Duration;

use mahjong_core::{Action, Game, Hint, Outlook, Search, ShuffleError, WayBackError};

use crate::driver::fresh_seed;

/// A few milliseconds of searching, and the wait between two. Nearly every answer comes in the
/// first, and so in the same frame as its question.
pub const SLICE: u32 = 800_000;
const PAUSE: Duration = Duration::from_millis(4);

/// All that the solver has to say of one position.
#[derive(Clone)]
pub struct Analysis {
    pub outlook: Outlook,
    pub hint: Option<Hint>,
    pub way_back: Result<u32, WayBackError>,
    pub shuffle: Result<Action, ShuffleError>,
}

/// The work on the present position. A move starts it again from the default.
#[derive(Default)]
pub struct Solver {
    pub analysis: Option<Analysis>,
    searches: Option<Searches>,
    /// The time until the next slice.
    pub wait: Duration,
}

struct Searches {
    hint: Search<Option<Hint>>,
    way_back: Search<Result<u32, WayBackError>>,
    shuffle: Search<Result<Action, ShuffleError>>,
}

impl Solver {
    /// Works toward an analysis of `game`, if a slice is due.
    pub fn advance(&mut self, game: &Game) {
        if !self.wait.is_zero() {
            return;
        }
        self.wait = PAUSE;
        let searches = self.searches.get_or_insert_with(|| Searches {
            hint: Search::hint(game),
            way_back: Search::way_back(game),
            shuffle: Search::plan_shuffle(game, fresh_seed()),
        });
        if let Poll::Ready(analysis) = searches.advance() {
            (self.analysis, self.searches) = (Some(analysis), None);
        }
    }
}

impl Searches {
    fn advance(&mut self) -> Poll<Analysis> {
        let hint = ready!(self.hint.advance(SLICE));
        let outlook = hint.map_or(Outlook::Lost, |hint| hint.outlook);
        Poll::Ready(Analysis {
            outlook,
            hint,
            way_back: match outlook {
                Outlook::Winnable => Ok(0),
                Outlook::Lost => ready!(self.way_back.advance(SLICE)),
                Outlook::Unproven => Err(WayBackError::OutOfEffort),
            },
            shuffle: ready!(self.shuffle.advance(SLICE)),
        })
    }
}
