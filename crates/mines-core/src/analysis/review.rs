//! A look back at the risks that a player took.

use alloc::vec::Vec;
use core::fmt;

use parlour_game::Effort;

use crate::{Action, ActionError, DEFAULT_EFFORT, Deduction, Game, Pos, Reviewer};

/// Each click of a game that might have hit a mine, as far as the player could know. The first
/// click is not judged, and flags are not trusted. A [`Reviewer`] makes one a click at a time.
///
/// ```
/// use mines_core::{Action, Config, Game, Pos, Review};
///
/// let game = Game::from_board(Config::default(), "...\n.*.".parse()?)?;
/// let actions = [(0, 0), (1, 0)].map(|at| Action::Reveal(Pos::from(at)));
/// let risk = &Review::of(&game, actions)?.risks[0];
/// assert_eq!((risk.at, risk.least_risk), (Pos::new(1, 0), 0.0));
/// println!("{risk}"); // The mine total shows that the last column was safe.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Review {
    /// The clicks that took a risk, in order.
    pub risks: Vec<Risk>,
    /// The clicks that were too tangled to judge within the effort.
    pub unjudged: u32,
}

/// A reveal or a chord that might have hit a mine.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Risk {
    /// How many actions came before it.
    pub action: u32,
    /// The time on the game's clock.
    #[cfg_attr(feature = "serde", serde(with = "parlour_seed::portable"))]
    pub millis: u64,
    /// The cell that was clicked.
    pub at: Pos,
    /// Whether it was a chord.
    pub chord: bool,
    /// The exact chance that it would hit a mine.
    pub risk: f64,
    /// The same for the safest cell. It is 0 unless the guess was forced.
    pub least_risk: f64,
    /// Whether it did hit one.
    pub lost: bool,
    /// What the player could have done.
    pub alternative: Alternative,
}

/// What there was to do in place of a [`Risk`].
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Alternative {
    /// A cell was certainly safe. The last step shows it, and those before find the mines beside
    /// the numbers that it rests on.
    Proof(Vec<Deduction>),
    /// The guess was forced.
    BestGuess {
        /// The guess most likely to win the game, which need not be the safest.
        at: Pos,
        /// The chance that it is a mine.
        risk: f64,
    },
}

impl Review {
    /// Reviews these actions: for a replay, its start and its actions.
    ///
    /// # Errors
    ///
    /// If the rules refuse an action.
    pub fn of(
        start: &Game,
        actions: impl IntoIterator<Item = Action>,
    ) -> Result<Self, ActionError> {
        Self::within(start, actions, DEFAULT_EFFORT)
    }

    /// [`Review::of`], with an effort for the whole game in the unit of
    /// [`Config::effort`](crate::Config#structfield.effort).
    ///
    /// # Errors
    ///
    /// If the rules refuse an action.
    pub fn within(
        start: &Game,
        actions: impl IntoIterator<Item = Action>,
        effort: u32,
    ) -> Result<Self, ActionError> {
        let (mut reviewer, mut effort) = (Reviewer::new(start), Effort(effort));
        for action in actions {
            // Half is held back, so that one tangle does not leave the rest unjudged.
            effort.lend(effort.0 / 2, |effort| reviewer.follow_with(action, effort))?;
        }
        Ok(reviewer.review)
    }
}

/// With `{:#}`, cells are "marked" instead of named by their place, and a proof is its last step.
impl fmt::Display for Risk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (marked, kind) = (f.alternate(), if self.chord { "chord" } else { "click" });
        let percent = |risk: f64| (100.0 * risk).clamp(0.1, 99.9);
        write!(f, "The {kind}")?;
        if !marked {
            write!(f, " at {}", self.at)?;
        }
        match (self.risk < 1.0, self.lost) {
            (false, _) => write!(f, " was certain to lose."),
            (true, true) => write!(f, " took a {:.1}% risk, and lost.", percent(self.risk)),
            (true, false) => write!(f, " took a {:.1}% risk.", percent(self.risk)),
        }?;
        match &self.alternative {
            Alternative::Proof(steps) if marked => {
                steps.last().map_or(Ok(()), |step| write!(f, " {step:#}"))
            }
            Alternative::Proof(steps) => {
                f.write_str(" There was no need to guess.")?;
                steps.iter().try_for_each(|step| write!(f, " {step}"))
            }
            Alternative::BestGuess { at, .. } if *at == self.at => {
                f.write_str(" Nothing was certain, and this was the best guess.")
            }
            Alternative::BestGuess { at, risk } => {
                f.write_str(" Nothing was certain. The best guess was ")?;
                match marked {
                    true => write!(f, "the marked cell"),
                    false => write!(f, "{at}"),
                }?;
                write!(f, ", with a {:.1}% risk.", percent(*risk))
            }
        }
    }
}
