//! The search for a board that keeps a config's promises, as a state machine that can stop after
//! any step.
//!
//! It begins with rejection sampling: the board is the first plain board of the stream that fits,
//! which makes it uniform among such boards, and lets the solver change without changing what a seed
//! gives. After a fixed number of draws it tries every board if there are few. Otherwise local search
//! takes a plain board into the 3BV range, repairs it until it needs no guess, and hardens it.
//!
//! Effort only ever ends the search. No choice depends on it.

use alloc::boxed::Box;
use core::task::Poll;

use parlour_game::{Effort, OutOfEffort};
use parlour_seed::Stream;

use super::GenerateError;
use super::deal::Dealer;
use super::enumerate::Enumeration;
use super::harden::Pocket;
use super::repair::Repair;
use super::steer::steer;
use crate::bits::Bits;
use crate::solve::Solver;
use crate::statistics::bbbv;
use crate::{Board, Config, ConfigError, Game, Logic, Pos};

/// [`Board::generate`], a little at a time, so that a hard or hopeless search stalls no frame.
///
/// The board is the same however the work is divided.
///
/// ```
/// use mines_core::{Action, Config, Game, Pos};
///
/// let mut game = Game::new(Config::custom(30, 16, 200).no_guess(), 7)?;
/// let click = Pos::new(3, 3);
/// if let Some(mut generator) = game.generator(click) {
///     while generator.advance(500_000)?.is_pending() {
///         // Draw a frame.
///     }
///     game.take_board(&generator);
/// }
/// game.apply(Action::Reveal(click))?; // This no longer searches.
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Generator {
    config: Config,
    seed: u64,
    start: Pos,
    stream: Stream,
    dealer: Dealer,
    /// It holds the board.
    solver: Solver,
    effort: Effort,
    stage: Stage,
}

enum Stage {
    Draw { left: u32 },
    Enumerate(Enumeration),
    Steer,
    Repair(Repair),
    Harden(Box<Pocket>),
    Found,
    Failed(GenerateError),
}

impl Generator {
    /// A search that has not begun, for a first click on the config's start, or on the centre if it
    /// has none.
    ///
    /// # Errors
    ///
    /// If the config is impossible.
    pub fn new(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        config.check()?;
        let start = config.start.unwrap_or(config.centre());
        Ok(Self {
            config: config.start(start),
            seed,
            start,
            stream: Stream::new(seed),
            dealer: Dealer::new(config, start),
            solver: Solver::new(config.width, config.height),
            effort: Effort(config.effort),
            stage: Stage::Draw {
                left: draws(config),
            },
        })
    }

    /// Searches on for about this much [effort](Config#structfield.effort), and gives the board once
    /// there is one. It may run over by one pass over the board.
    ///
    /// # Errors
    ///
    /// If no board exists, or all the config's effort is spent.
    pub fn advance(&mut self, effort: u32) -> Result<Poll<Board>, GenerateError> {
        let pause_at = self.effort.0.checked_sub(effort.max(1));
        loop {
            match self.stage {
                Stage::Found => return Ok(Poll::Ready(self.board())),
                Stage::Failed(error) => return Err(error),
                _ if Some(self.effort.0) <= pause_at => return Ok(Poll::Pending),
                _ => {}
            }
            match self.step() {
                Ok(None) => {}
                Ok(Some(next)) => self.stage = next,
                Err(OutOfEffort) => {
                    self.stage = Stage::Failed(GenerateError::out_of_effort(&self.config));
                }
            }
        }
    }

    /// A fresh game on the board, once that is found: the one that [`Game::new`] gives with this start.
    ///
    /// ```
    /// use mines_core::{Config, Game, Generator, Pos};
    ///
    /// let config = Config::expert().no_guess().start(Pos::new(3, 3));
    /// let mut generator = Generator::new(&config, 7)?;
    /// while generator.advance(500_000)?.is_pending() {}
    /// assert_eq!(generator.game(), Some(Game::new(config, 7)?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn game(&self) -> Option<Game> {
        let board = matches!(self.stage, Stage::Found).then(|| self.board())?;
        Some(Game::set_up(self.config, Some(self.seed), Some(board)))
    }

    /// The start and the board, if they were found for a game of this config and seed.
    pub(crate) fn found_for(&self, config: &Config, seed: u64) -> Option<(Pos, Board)> {
        let is_own = (config.start(self.start), seed) == (self.config, self.seed);
        (is_own && matches!(self.stage, Stage::Found)).then(|| (self.start, self.board()))
    }

    fn board(&self) -> Board {
        Board {
            mines: self.solver.propagator.mines.clone(),
            mine_count: self.config.mines,
        }
    }

    /// Gives the next stage, if this one is over.
    fn step(&mut self) -> Result<Option<Stage>, OutOfEffort> {
        let Self {
            config,
            start,
            stream,
            dealer,
            solver,
            effort,
            ..
        } = self;
        let mut fits = |solver: &mut Solver| fits(solver, config, *start, effort);
        Ok(match &mut self.stage {
            Stage::Draw { left: 0 } => Some(self.after_draws()),
            Stage::Draw { left } => {
                *left -= 1;
                dealer.deal(stream, &mut solver.propagator.mines);
                fits(solver)?.then_some(Stage::Found)
            }
            Stage::Enumerate(boards) => {
                if boards.next(&mut solver.propagator.mines) {
                    if fits(solver)? {
                        boards.offer(&solver.propagator.mines, stream);
                    }
                    None
                } else if let Some(pick) = boards.take_pick() {
                    solver.propagator.mines = pick;
                    Some(Stage::Found)
                } else {
                    Some(Stage::Failed(GenerateError::none_exists(config)))
                }
            }
            Stage::Steer => {
                let (mines, range) = (&mut solver.propagator.mines, config.bbbv_range());
                steer(mines, dealer.allowed(), range, stream, effort)?
                    .then(|| self.after_steering())
            }
            Stage::Repair(repair) => {
                let propagator = &mut solver.propagator;
                match repair.step(propagator, dealer.allowed(), stream, effort)? {
                    true => Some(self.after_repair()?),
                    false => None,
                }
            }
            Stage::Harden(pocket) => {
                let mines = &solver.propagator.mines;
                let Some(harder) = pocket.propose(mines, dealer.allowed(), stream, effort)? else {
                    return Ok(None);
                };
                let easier = core::mem::replace(&mut solver.propagator.mines, harder);
                let is_found = self::fits(solver, config, *start, effort)?;
                if !is_found {
                    solver.propagator.mines = easier;
                }
                is_found.then_some(Stage::Found)
            }
            Stage::Found | Stage::Failed(_) => None,
        })
    }

    fn after_draws(&mut self) -> Stage {
        let is_small = self.config.cells() <= 100 || self.config.has_floor_or_range();
        let all = is_small.then(|| Enumeration::new(self.dealer.allowed(), self.config.mines));
        if let Some(all) = all.flatten() {
            return Stage::Enumerate(all);
        }
        (self.dealer).deal(&mut self.stream, &mut self.solver.propagator.mines);
        match self.config.bbbv {
            Some(_) => Stage::Steer,
            None => self.after_steering(),
        }
    }

    fn after_steering(&self) -> Stage {
        let (mines, allowed) = (&self.solver.propagator.mines, self.dealer.allowed());
        (self.config.hardest_logic()).map_or(Stage::Found, |logic| {
            Stage::Repair(Repair::new(
                mines,
                allowed,
                self.start,
                logic >= Logic::Pairs,
            ))
        })
    }

    fn after_repair(&mut self) -> Result<Stage, OutOfEffort> {
        let (config, effort) = (&self.config, &mut self.effort);
        if !has_bbbv(&self.solver.propagator.mines, config, effort)? {
            return Ok(Stage::Steer);
        }
        Ok(match config.needs.zip(config.hardest_logic()) {
            Some((floor, ceiling)) if !fits(&mut self.solver, config, self.start, effort)? => {
                Stage::Harden(Box::new(Pocket::new(config, floor..=ceiling)))
            }
            _ => Stage::Found,
        })
    }
}

impl core::fmt::Debug for Generator {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Generator")
            .field("config", &self.config)
            .field("effort", &self.effort)
            .finish_non_exhaustive()
    }
}

/// How many plain boards are drawn. On large or dense boards hardly any would pass. On the others,
/// the draws cover about the same number of cells whatever the size, which bounds the time that
/// is lost before the local search. A seed's board depends on these numbers.
fn draws(config: &Config) -> u32 {
    let cells = config.cells();
    let some_pass = |sparseness: u32| {
        config.hardest_logic().is_none()
            || cells <= 100
            || (cells <= 4096 && config.mines * sparseness <= cells)
    };
    match config.has_floor_or_range() {
        true if some_pass(3) => ((1 << 21) / cells).min(1 << 14),
        false if config.level().is_some() || config.logic.is_none() => u32::MAX,
        false if some_pass(4) => ((1 << 15) / cells).min(512),
        _ => 0,
    }
}

/// Whether the solver's board keeps all the config's promises.
fn fits(
    solver: &mut Solver,
    config: &Config,
    start: Pos,
    effort: &mut Effort,
) -> Result<bool, OutOfEffort> {
    effort.spend(64)?;
    if !has_bbbv(&solver.propagator.mines, config, effort)? {
        return Ok(false);
    }
    let Some(ceiling) = config.hardest_logic() else {
        return Ok(true);
    };
    if solver.propagator.needs_guess(start) {
        return Ok(false);
    }
    solver.propagator.restart(start);
    solver.needs(config.needs.unwrap_or(Logic::Singles)..=ceiling, effort)
}

fn has_bbbv(mines: &Bits, config: &Config, effort: &mut Effort) -> Result<bool, OutOfEffort> {
    if config.bbbv.is_none() {
        return Ok(true);
    }
    effort.spend(16 * mines.words().len())?;
    Ok(config.bbbv_range().contains(&bbbv(mines)))
}
