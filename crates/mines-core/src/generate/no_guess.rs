//! Boards that logic alone finishes, by rejection sampling.
//!
//! The board is the first plain board of the stream that needs no guess, which makes it uniform
//! among such boards, and lets the solver change without changing what a seed gives. The standard
//! levels draw until they have one. Other sizes draw a fixed number, and then try every board if
//! there are few, or else repair one.

use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};
use parlour_seed::Stream;

use super::GenerateError;
use super::deal::Dealer;
use super::repair::repair;
use crate::bits::Bits;
use crate::solve::Solver;
use crate::{Config, Logic, Pos};

/// With no more boards than this, all are tried, which can prove that none exists. Trying so many
/// small boards is well within the default effort.
const FEW_BOARDS: u64 = 20_000;

struct Search {
    solver: Solver,
    start: Pos,
    logic: Logic,
    effort: Effort,
}

pub(super) fn generate(
    config: &Config,
    start: Pos,
    logic: Logic,
    mut dealer: Dealer,
    stream: &mut Stream,
) -> Result<Bits, GenerateError> {
    let mut search = Search {
        solver: Solver::new(config.width, config.height),
        start,
        logic,
        effort: Effort(config.effort),
    };
    match search.run(config, &mut dealer, stream) {
        Ok(true) => Ok(search.solver.propagator.mines),
        Ok(false) => Err(GenerateError::NoneExists),
        Err(OutOfEffort) => Err(GenerateError::OutOfEffort {
            effort: config.effort,
        }),
    }
}

/// How many plain boards are drawn. On large or dense boards hardly any would pass. On the others,
/// the draws cover about the same number of cells whatever the size, which bounds the time that
/// is lost before a repair. A seed's board depends on these numbers.
fn draws(config: &Config) -> u32 {
    let cells = config.cells();
    if config.level().is_some() {
        u32::MAX
    } else if cells <= 100 || (cells <= 4096 && config.mines * 4 <= cells) {
        ((1 << 15) / cells).min(512)
    } else {
        0
    }
}

/// Whether there are at most [`FEW_BOARDS`] ways to put `mines` on `cells`.
fn are_few(cells: u32, mines: u32) -> bool {
    let chosen = u64::from(mines.min(cells - mines));
    let grow = |ways: u64, k| {
        Some(ways * (u64::from(cells) - k) / (k + 1)).filter(|&ways| ways <= FEW_BOARDS)
    };
    (0..chosen).try_fold(1, grow).is_some()
}

impl Search {
    /// Leaves a board in the solver, or gives `false` if none exists.
    fn run(
        &mut self,
        config: &Config,
        dealer: &mut Dealer,
        stream: &mut Stream,
    ) -> Result<bool, OutOfEffort> {
        for _ in 0..draws(config) {
            dealer.deal(stream, &mut self.solver.propagator.mines);
            if self.passes()? {
                return Ok(true);
            }
        }
        if config.cells() <= 100 && are_few(dealer.allowed().count(), config.mines) {
            return self.sample_exhaustively(dealer.allowed(), config.mines as usize, stream);
        }
        let propagator = &mut self.solver.propagator;
        dealer.deal(stream, &mut propagator.mines);
        let pairs = self.logic >= Logic::Pairs;
        repair(
            propagator,
            dealer.allowed(),
            self.start,
            pairs,
            stream,
            &mut self.effort,
        )?;
        Ok(true)
    }

    fn passes(&mut self) -> Result<bool, OutOfEffort> {
        self.effort.spend(64)?;
        if self.solver.propagator.needs_guess(self.start) {
            return Ok(false);
        }
        self.solver.propagator.restart(self.start);
        self.solver.finish(self.logic, &mut self.effort)
    }

    /// Tries every board, and keeps one of those that pass by reservoir sampling.
    fn sample_exhaustively(
        &mut self,
        allowed: &Bits,
        mines: usize,
        stream: &mut Stream,
    ) -> Result<bool, OutOfEffort> {
        let cells: Vec<Pos> = allowed.iter().collect();
        let mut chosen: Vec<usize> = (0..mines).collect();
        let (mut passed, mut pick) = (0, None);
        loop {
            let board = &mut self.solver.propagator.mines;
            board.fill_with(|_| 0);
            chosen.iter().for_each(|&cell| board.insert(cells[cell]));
            if self.passes()? {
                passed += 1;
                if stream.below(passed) == 0 {
                    pick = Some(self.solver.propagator.mines.clone());
                }
            }
            let Some(moved) = (0..mines).rfind(|&mine| chosen[mine] < cells.len() - mines + mine)
            else {
                break;
            };
            let next = chosen[moved] + 1;
            chosen[moved..]
                .iter_mut()
                .zip(next..)
                .for_each(|(mine, cell)| *mine = cell);
        }
        Ok(pick
            .map(|pick| self.solver.propagator.mines = pick)
            .is_some())
    }
}
