//! A look back at the risks that a player took.
//!
//! One reasoner follows the game, and works only as hard as the next click makes it: most clicks
//! are already known to be safe, and few need every layout counted.

use alloc::vec::Vec;
use core::fmt;

use parlour_game::{Effort, OutOfEffort};

use super::proof::proof;
use super::{Deduction, Reasoner, count};
use crate::bot::best_guess;
use crate::count::Failure;
use crate::{Action, ActionError, Bot, Cell, DEFAULT_EFFORT, Event, Game, Pos, Position, Status};

/// Each click of a game that might have hit a mine, as far as the player could know. The first
/// click is not judged, and flags are not trusted.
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
        let (mut game, mut review, mut effort) = (start.clone(), Self::default(), Effort(effort));
        // An undo takes knowledge back, so it drops the reasoner.
        let mut known: Option<Reasoner> = None;
        for (number, action) in (0..).zip(actions) {
            let cells = cells_opened_by(action, &game);
            let mut judged = Ok(None);
            if let (Action::Reveal(at) | Action::Chord(at), [_, ..]) = (action, &cells[..]) {
                // Half is held back, so that one tangle does not leave the rest unjudged.
                judged = effort.lend(effort.0 / 2, |effort| {
                    if known.is_none() {
                        effort.spend(game.config().cells() as usize)?;
                    }
                    let known = known.get_or_insert_with(|| Reasoner::new(game.view().into()));
                    Ok(judge(known, at, &cells, effort)?.map(|found| (at, found)))
                });
            }
            let events = game.apply(action)?;
            match judged {
                Ok(None) => {}
                Err(OutOfEffort) => review.unjudged += 1,
                Ok(Some((at, (risk, least_risk, alternative)))) => review.risks.push(Risk {
                    action: number,
                    millis: game.view().elapsed_millis(),
                    at,
                    chord: matches!(action, Action::Chord(_)),
                    risk,
                    least_risk,
                    lost: game.status() == Status::Lost,
                    alternative,
                }),
            }
            known = known.filter(|_| action != Action::Undo);
            for event in events {
                if let (Some(known), Event::Changed { pos, to, .. }) = (&mut known, event)
                    && let Cell::Open(number) = to
                {
                    known.open(pos, number);
                }
            }
        }
        Ok(review)
    }
}

/// The cells that an action aims to open, unless it is the first click.
fn cells_opened_by(action: Action, game: &Game) -> Vec<Pos> {
    let view = game.view();
    let can_open = |&pos: &Pos| view.is_started() && view.cell(pos).is_some_and(Cell::can_reveal);
    match action {
        Action::Reveal(pos) => Vec::from_iter(Some(pos).filter(can_open)),
        Action::Chord(pos) => (view.neighbours(pos).map(|it| it.0).filter(can_open)).collect(),
        _ => Vec::new(),
    }
}

/// The risk of opening `cells`, the least risk and the alternative, unless all are certainly safe.
fn judge(
    known: &mut Reasoner,
    at: Pos,
    cells: &[Pos],
    effort: &mut Effort,
) -> Result<Option<(f64, f64, Alternative)>, OutOfEffort> {
    let are_safe = |known: &Reasoner| cells.iter().all(|&pos| known.safe.contains(pos));
    let gave_up = |_: Failure| OutOfEffort;
    if are_safe(known) {
        return Ok(None);
    }
    known.use_singles(effort).map_err(gave_up)?;
    if are_safe(known) {
        return Ok(None);
    }
    known.read_frontier(None);
    let tally = known.count(effort).map_err(gave_up)?.ok_or(OutOfEffort)?;
    let certain = known.certain_by_total(&tally);
    (certain.into_iter()).for_each(|(pos, is_mine)| known.decide(pos, is_mine));
    if are_safe(known) {
        return Ok(None);
    }

    effort.spend(known.unknown.words().len() * 64)?;
    let chances = known.probabilities(&tally);
    let chance = |pos| chances[known.unknown.index_of(pos)];
    let doubtful = Vec::from_iter(cells.iter().copied().filter(|&pos| chance(pos) > 0.0));
    let risk = match doubtful[..] {
        [only] => chance(only),
        _ => joint_risk(&known.position, &doubtful, effort)?,
    };
    if !known.safe.is_empty() {
        let steps = proof(&known.position, at, effort)?;
        return Ok(Some((risk, 0.0, Alternative::Proof(steps))));
    }
    let least = known.unknown.iter().map(chance).fold(1.0, f64::min);
    let (at, best) = best_guess(known, Bot::Strong, effort).ok_or(OutOfEffort)?;
    Ok(Some((
        risk,
        least,
        Alternative::BestGuess { at, risk: best },
    )))
}

/// The chance that any of `cells` is a mine, by the chain rule.
fn joint_risk(position: &Position, cells: &[Pos], effort: &mut Effort) -> Result<f64, OutOfEffort> {
    let mut risk = 0.0;
    for (index, &cell) in cells.iter().enumerate() {
        let mut given = Reasoner::new(position.clone());
        (cells[..index].iter()).for_each(|&pos| given.decide(pos, false));
        let tally = count(&mut given, effort).map_err(|_| OutOfEffort)?;
        let chance = given.probabilities(&tally)[given.unknown.index_of(cell)];
        if chance == 1.0 {
            return Ok(1.0);
        }
        risk += (1.0 - risk) * chance;
    }
    Ok(risk)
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
