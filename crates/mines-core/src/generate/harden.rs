//! Makes an easy board need harder logic, by dealing a small pocket of it again.
//!
//! Knowing more never spoils a deduction. So if easy logic cannot finish a pocket when all the rest
//! is known, it cannot finish the board. A pocket is quick to judge, whatever the board's size.
//!
//! A seed's board depends on every constant here.

use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use parlour_game::{Effort, OutOfEffort};
use parlour_seed::Stream;

use crate::bits::Bits;
use crate::solve::Solver;
use crate::{Config, Logic, Pos};

/// The longest side of a pocket, with the rim of known cells that parts it from the rest.
const SIDE: u16 = 8;
/// The shortest, without it. Small pockets suit dense boards, where most changes spoil the whole.
const LEAST_SIDE: u16 = 3;
/// The deals that are tried in one place.
const DEALS: u32 = 32;
/// A pocket of a sparse board takes mines from elsewhere, to have up to this many.
const WANTED_MINES: u32 = 8;

pub(super) struct Pocket {
    solver: Solver,
    logic: RangeInclusive<Logic>,
    board_mines: u32,
}

impl Pocket {
    pub fn new(config: &Config, logic: RangeInclusive<Logic>) -> Self {
        Self {
            solver: Solver::new(config.width.min(SIDE), config.height.min(SIDE)),
            logic,
            board_mines: config.mines,
        }
    }

    /// Tries one place, and gives the board with a hard enough pocket there if it finds one. That
    /// board may need a guess elsewhere.
    pub fn propose(
        &mut self,
        board: &Bits,
        allowed: &Bits,
        stream: &mut Stream,
        effort: &mut Effort,
    ) -> Result<Option<Bits>, OutOfEffort> {
        let mines = &mut self.solver.propagator.mines;
        let (width, height) = (mines.width(), mines.height());
        let last = Pos::new(board.width() - width, board.height() - height);
        let corner = Pos::new(place(last.x, stream), place(last.y, stream));
        let on_board = |pos: Pos| Pos::new(corner.x + pos.x, corner.y + pos.y);
        let columns = span(corner.x, last.x, width, stream);
        let rows = span(corner.y, last.y, height, stream);

        mines.fill_with(|y| board.span(on_board(Pos::new(0, y as u16))).into());
        let mut cells: Vec<Pos> = rows
            .flat_map(|y| columns.clone().map(move |x| Pos::new(x, y)))
            .filter(|&pos| allowed.contains(on_board(pos)))
            .collect();
        let had = cells.iter().filter(|&&pos| mines.contains(pos)).count();
        let most = WANTED_MINES.min(self.board_mines).min(cells.len() as u32);
        let count = had.max(stream.below(most + 1) as usize);

        effort.spend(64)?;
        for _ in 0..DEALS {
            effort.spend(64)?;
            stream.shuffle(&mut cells);
            let propagator = &mut self.solver.propagator;
            cells.iter().for_each(|&pos| propagator.mines.remove(pos));
            (cells[..count].iter()).for_each(|&pos| propagator.mines.insert(pos));
            propagator.hide_only(&cells);
            if self.solver.needs(self.logic.clone(), effort)? {
                effort.spend(board.words().len() + self.board_mines as usize)?;
                cells.iter_mut().for_each(|pos| *pos = on_board(*pos));
                return Ok(Some(planted(board, &cells, count, count - had, stream)));
            }
        }
        Ok(None)
    }
}

/// A place from 0 to `last`. Half are at an end, since the hard spots of a board lie at its edges.
fn place(last: u16, stream: &mut Stream) -> u16 {
    match stream.below(4) {
        0 => 0,
        1 => last,
        _ => stream.below(u32::from(last) + 1) as u16,
    }
}

/// A pocket's columns, within the `side` that begin `at` a place. They reach the board's edge if
/// they can, and keep off the rim.
fn span(at: u16, last: u16, side: u16, stream: &mut Stream) -> Range<u16> {
    let length = LEAST_SIDE + stream.below((SIDE - LEAST_SIDE).into()) as u16;
    let (first, end) = (u16::from(at > 0), side - u16::from(at < last));
    match at == last && (at > 0 || stream.below(2) == 0) {
        true => end.saturating_sub(length).max(first)..end,
        false => first..end.min(first + length),
    }
}

/// The board with mines on only the first `count` of `cells`, and `taken` fewer elsewhere.
fn planted(board: &Bits, cells: &[Pos], count: usize, taken: usize, stream: &mut Stream) -> Bits {
    let mut board = board.clone();
    cells.iter().for_each(|&pos| board.remove(pos));
    let mut others: Vec<Pos> = board.iter().collect();
    for _ in 0..taken {
        board.remove(others.swap_remove(stream.below(others.len() as u32) as usize));
    }
    cells[..count].iter().for_each(|&pos| board.insert(pos));
    board
}
