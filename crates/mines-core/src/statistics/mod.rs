//! The figures that competitive players keep, by the community's definitions.

mod bbbv;
mod counter;
mod units;
mod zini;

use crate::{Action, ActionError, Board, Game};
pub(crate) use bbbv::{bbbv, bbbv_around};
pub use counter::{Clicks, Counter};
use units::Units;

impl Board {
    /// The board's greedy ZiNi: an estimate of the fewest clicks that clear it with flags and chords.
    pub fn zini(&self) -> u32 {
        zini::zini(self, &Units::new(self))
    }
}

/// How fast and how economically a game has been played. A [`Counter`] gives them while it goes on.
///
/// They tell of the hidden board, so a competitive game shows them only at its end.
///
/// ```
/// use mines_core::{Action, Config, Game, Pos, Statistics};
///
/// let game = Game::from_board(Config::default(), "..*..".parse()?)?;
/// let reveal = |x| Action::Reveal(Pos::new(x, 0));
/// let actions = [reveal(0), Action::Tick { millis: 500 }, reveal(3), reveal(4)];
/// let statistics = Statistics::of(&game, actions)?;
/// assert_eq!((statistics.bbbv, statistics.clicks.total()), (2, 3));
/// assert_eq!(statistics.bbbv_per_second(), Some(4.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Statistics {
    /// The time on the game's clock.
    #[cfg_attr(feature = "serde", serde(with = "parlour_seed::portable"))]
    pub millis: u64,
    /// [`Board::bbbv`], or 0 until the board is dealt.
    pub bbbv: u32,
    /// The part of the 3BV that is open. An opening counts once all its zeros are.
    pub solved_bbbv: u32,
    /// The clicks so far.
    pub clicks: Clicks,
}

impl Statistics {
    /// The statistics after these actions: for a replay, of its start and its actions. If `start`
    /// is already under way, its clicks are not known, and none are counted.
    ///
    /// # Errors
    ///
    /// If the rules refuse an action.
    pub fn of(
        start: &Game,
        actions: impl IntoIterator<Item = Action>,
    ) -> Result<Self, ActionError> {
        let (mut game, mut counter) = (start.clone(), Counter::default());
        for action in actions {
            let events = game.apply(action)?;
            counter.count(&game, action, &events);
        }
        let mut statistics = counter.statistics(&game);
        if start.view().is_started() {
            statistics.clicks = Clicks::default();
        }
        Ok(statistics)
    }

    /// The time in seconds.
    pub fn seconds(&self) -> f64 {
        self.millis as f64 / 1000.0
    }

    /// 3BV/s: the solved 3BV over the seconds. Like each ratio here, it is `None` where it would
    /// divide by 0.
    pub fn bbbv_per_second(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.seconds())
    }

    /// IOE: the solved 3BV over the clicks. Chords can take it above 1.
    pub fn efficiency(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks.total())
    }

    /// The share of the clicks that were effective.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.clicks.effective, self.clicks.total())
    }

    /// The solved 3BV over the effective clicks.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks.effective)
    }

    /// The seconds that the whole board would take at this pace.
    pub fn estimated_seconds(&self) -> Option<f64> {
        ratio(self.seconds() * f64::from(self.bbbv), self.solved_bbbv)
    }

    /// RQP: the square of the seconds over the solved 3BV. Less is better.
    pub fn rqp(&self) -> Option<f64> {
        ratio(self.seconds() * self.seconds(), self.solved_bbbv)
    }
}

fn ratio(above: impl Into<f64>, below: impl Into<f64>) -> Option<f64> {
    let below = below.into();
    (below > 0.0).then(|| above.into() / below)
}
