//! A player that sees only the view.

mod candidates;
mod endgame;
mod expectimax;
mod fifty_fifty;
mod guess;
mod look_ahead;
mod odds;
mod weights;

use alloc::vec::Vec;

use parlour_game::Effort;

use crate::analysis::Reasoner;
use crate::config::DEFAULT_EFFORT;
use crate::count::Failure;
use crate::{Action, ActionError, Cell, Event, Game, Pos, Position, Status, View};
pub(crate) use guess::best_guess;

/// A player that sees only the view, and trusts no flag. It never guesses while a cell is
/// certainly safe. Its choices are the same on every platform, but may improve between releases.
///
/// ```
/// use mines_core::{Bot, Config, Game, Status};
///
/// let mut game = Game::new(Config::expert().no_guess(), 1)?;
/// assert_eq!(Bot::Fast.play(&mut game)?, Status::Won);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Bot {
    /// Guesses the safest cell.
    Fast,
    /// Also looks a move ahead, weighs the 50/50s that may form, and searches endgames exactly.
    #[default]
    Strong,
}

impl Bot {
    /// The next action, or `None` if the game is over or the view contradicts itself.
    pub fn pick(self, view: &View) -> Option<Action> {
        let pos = if view.status().is_over() {
            return None;
        } else if view.is_started() {
            *self
                .choose(&mut Reasoner::new(Position::from(view)))
                .first()?
        } else {
            first_click(view)
        };
        Some(match view.cell(pos)? {
            Cell::Flag => Action::Unmark(pos),
            _ => Action::Reveal(pos),
        })
    }

    /// Plays the game to its end, which counts as help.
    ///
    /// # Errors
    ///
    /// If the board is not yet dealt, and cannot be.
    pub fn play(self, game: &mut Game) -> Result<Status, ActionError> {
        game.apply(Action::MarkHelped)?;
        let mut reasoner = Reasoner::new(Position::from(game.view()));
        while !game.status().is_over() {
            let cells = match game.view() {
                view if view.is_started() => self.choose(&mut reasoner),
                view => [first_click(view)].into(),
            };
            for pos in cells {
                if game.view().cell(pos) == Some(Cell::Flag) {
                    game.apply(Action::Unmark(pos))?;
                }
                if game.view().cell(pos).is_some_and(Cell::can_reveal) {
                    for event in game.apply(Action::Reveal(pos))? {
                        if let Event::Changed {
                            pos,
                            to: Cell::Open(number),
                            ..
                        } = event
                        {
                            reasoner.open(pos, number);
                        }
                    }
                }
            }
        }
        Ok(game.status())
    }

    /// The cells that are certainly safe, or else one guess. There are none only if the position
    /// is won or contradicts itself.
    fn choose(self, reasoner: &mut Reasoner) -> Vec<Pos> {
        let effort = &mut Effort(DEFAULT_EFFORT);
        if let Err(Failure::Contradiction(_)) = find_safe_cells(reasoner, effort) {
            return Vec::new();
        }
        if !reasoner.safe.is_empty() {
            return reasoner.safe.iter().collect();
        }
        let guess = best_guess(reasoner, self, effort).map(|(pos, _)| pos);
        Vec::from_iter(guess.or_else(|| blind_guess(reasoner)))
    }
}

/// A cell to open where the position is too tangled to count: one away from the numbers, if any is.
pub(crate) fn blind_guess(reasoner: &Reasoner) -> Option<Pos> {
    let interior = reasoner.interior();
    interior.iter().chain(reasoner.unknown.iter()).next()
}

/// Uses harder and harder logic until some cell is safe.
fn find_safe_cells(reasoner: &mut Reasoner, effort: &mut Effort) -> Result<(), Failure> {
    reasoner.use_singles(effort)?;
    if !reasoner.safe.is_empty() {
        return Ok(());
    }
    reasoner.read_frontier(None);
    let built = reasoner.diagram.build(&reasoner.frontier, effort);
    let mut certain = reasoner.certain_by_numbers();
    if built.is_ok()
        && certain.iter().all(|&(_, is_mine)| is_mine)
        && let Ok(Some(tally)) = reasoner.count(effort)
    {
        certain = reasoner.certain_by_total(&tally);
    }
    certain
        .into_iter()
        .for_each(|(pos, is_mine)| reasoner.decide(pos, is_mine));
    built
}

/// The fixed start, or else a little in from a corner, which wins most often with an opening.
pub(crate) fn first_click(view: &View) -> Pos {
    view.start()
        .unwrap_or(Pos::new(3.min(view.width() / 4), 3.min(view.height() / 4)))
}
