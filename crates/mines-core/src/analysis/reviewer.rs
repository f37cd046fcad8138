//! Judges a game's clicks one by one.
//!
//! One reasoner follows the game, and works only as hard as the next click makes it: most clicks
//! are already known to be safe, and few need every layout counted.

use alloc::vec::Vec;
use core::fmt;

use parlour_game::{Effort, OutOfEffort};

use super::proof::proof;
use super::{Alternative, Reasoner, Review, Risk, count};
use crate::bot::best_guess;
use crate::count::Failure;
use crate::{Action, ActionError, Bot, Cell, Event, Game, Pos, Position, Status};

/// Makes a [`Review`] an action at a time: while the game is played, or a few in each frame.
///
/// ```
/// use mines_core::{Action, Config, Game, Pos, Reviewer};
///
/// let game = Game::from_board(Config::default(), "...\n.*.".parse()?)?;
/// let mut reviewer = Reviewer::new(&game);
/// for x in [0, 1] {
///     reviewer.follow(Action::Reveal(Pos::new(x, 0)), 1_000_000)?;
///     // Draw a frame.
/// }
/// assert_eq!(reviewer.review().risks.len(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reviewer {
    game: Game,
    actions: u32,
    /// An undo takes knowledge back, so it drops this.
    known: Option<Reasoner>,
    pub(super) review: Review,
}

impl Reviewer {
    /// Begins at this game, which it keeps a copy of.
    pub fn new(start: &Game) -> Self {
        Self {
            game: start.clone(),
            actions: 0,
            known: None,
            review: Review::default(),
        }
    }

    /// Takes the next action. A click that needs more than this
    /// [effort](crate::Config#structfield.effort) is counted as unjudged.
    ///
    /// # Errors
    ///
    /// If the rules refuse it. It is then left out.
    pub fn follow(&mut self, action: Action, effort: u32) -> Result<(), ActionError> {
        self.follow_with(action, &mut Effort(effort))
    }

    /// The review so far.
    pub fn review(&self) -> &Review {
        &self.review
    }

    pub(super) fn follow_with(
        &mut self,
        action: Action,
        effort: &mut Effort,
    ) -> Result<(), ActionError> {
        let judged = self.judge(action, effort);
        let events = self.game.apply(action)?;
        let lost = self.game.status() == Status::Lost;
        match judged {
            Ok(risk) => (self.review.risks).extend(risk.map(|risk| Risk { lost, ..risk })),
            Err(OutOfEffort) => self.review.unjudged = self.review.unjudged.saturating_add(1),
        }
        self.actions = self.actions.saturating_add(1);
        if action == Action::Undo {
            self.known = None;
        }
        for event in events {
            if let (Some(known), Event::Changed { pos, to, .. }) = (&mut self.known, event)
                && let Cell::Open(number) = to
            {
                known.open(pos, number);
            }
        }
        Ok(())
    }

    /// The risk that an action is about to take, if any.
    fn judge(&mut self, action: Action, effort: &mut Effort) -> Result<Option<Risk>, OutOfEffort> {
        let (cells, view) = (cells_opened_by(action, &self.game), self.game.view());
        let (Action::Reveal(at) | Action::Chord(at), [_, ..]) = (action, &cells[..]) else {
            return Ok(None);
        };
        if self.known.is_none() {
            effort.spend(self.game.config().cells() as usize)?;
        }
        let known = self.known.get_or_insert_with(|| Reasoner::new(view.into()));
        let weighed = weigh(known, at, &cells, effort)?;
        Ok(weighed.map(|(risk, least_risk, alternative)| Risk {
            action: self.actions,
            millis: view.elapsed_millis(),
            at,
            chord: matches!(action, Action::Chord(_)),
            risk,
            least_risk,
            lost: false,
            alternative,
        }))
    }
}

impl fmt::Debug for Reviewer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Reviewer").field("review", &self.review)).finish_non_exhaustive()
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
fn weigh(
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
