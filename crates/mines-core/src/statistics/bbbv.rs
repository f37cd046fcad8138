//! 3BV: the fewest clicks that clear a board without flags.
//!
//! The numbers that touch no opening are counted a word at a time. The openings are the connected
//! areas of zeros. On a board that fits a tile, their count is the Euler number, which takes only
//! shifts, plus the holes in them, which are rare. On a larger one, runs of zeros are joined row
//! by row, which takes time in line with the cells whatever their shape.

use alloc::vec::Vec;

use crate::bits::Bits;
use crate::tile::{self, Tile};
use crate::{Board, Pos};

impl Board {
    /// The board's 3BV: its openings, plus the safe cells that touch no opening.
    pub fn bbbv(&self) -> u32 {
        bbbv(&self.mines)
    }

    /// How many areas of zeros there are. Cells that touch at a corner are in one area.
    pub fn openings(&self) -> u32 {
        areas(&zeros_and_lone_numbers(&self.mines).0)
    }

    /// How many areas there are of numbers that touch no zero.
    pub fn islands(&self) -> u32 {
        areas(&zeros_and_lone_numbers(&self.mines).1)
    }
}

pub(crate) fn bbbv(mines: &Bits) -> u32 {
    if mines.width() <= tile::WIDTH && mines.height() <= tile::HEIGHT {
        return bbbv_around(mines, Pos::new(0, 0));
    }
    let (zeros, lone) = zeros_and_lone_numbers(mines);
    lone.count() + areas(&zeros)
}

/// The zeros, and the numbers that touch none.
pub(super) fn zeros_and_lone_numbers(mines: &Bits) -> (Bits, Bits) {
    let (mut zeros, mut lone) = (mines.clone(), mines.clone());
    zeros.fill_with(|index| !mines.spread(index));
    lone.fill_with(|index| !(mines.words()[index] | zeros.spread(index)));
    (zeros, lone)
}

/// The 3BV of the tile around `pos`, as if it were the whole board.
pub(crate) fn bbbv_around(mines: &Bits, pos: Pos) -> u32 {
    let (width, height) = (mines.width(), mines.height());
    let size = Pos::new(width.min(tile::WIDTH), height.min(tile::HEIGHT));
    let first = |at: u16, size: u16, side: u16| at.saturating_sub(size / 2).min(side - size);
    let corner = Pos::new(first(pos.x, size.x, width), first(pos.y, size.y, height));
    let (board, mines) = (
        Tile::rectangle(Pos::new(0, 0), size),
        Tile::read(mines, corner),
    );
    let zeros = board & !mines.spread();
    let lone = board & !mines & !zeros.spread();

    // The Euler number is the runs of each two rows laid over each other, less those of each row.
    let run_starts = |cells: Tile| cells & !cells.right();
    let last_row = zeros.row(tile::HEIGHT - 1);
    let overlaid =
        run_starts(zeros | zeros.down()).count() + (last_row & !(last_row << 1)).count_ones();

    let inner = board & board.left() & board.right() & board.up() & board.down();
    let mut enclosed = !zeros & !flood(!inner & !zeros, !zeros);
    let mut holes = 0;
    while !enclosed.is_empty() {
        enclosed = enclosed & !flood(enclosed.first(), enclosed);
        holes += 1;
    }
    lone.count() + overlaid + holes - run_starts(zeros).count()
}

/// The cells of `within` that can be reached from `cells` by steps across and down.
fn flood(mut cells: Tile, within: Tile) -> Tile {
    loop {
        let grown = (cells.widen() & within).heighten() & within;
        if (grown & !cells).is_empty() {
            return cells;
        }
        cells = grown;
    }
}

/// Cells side by side in a row: the columns `start..end`, and a run of the same area.
struct Run {
    start: u16,
    end: u16,
    parent: u32,
}

/// How many areas the cells make, when cells that touch at a corner are in one area.
fn areas(cells: &Bits) -> u32 {
    let mut runs: Vec<Run> = Vec::with_capacity(64);
    let mut joins = 0;
    let mut above = 0..0;
    for row in cells.words().chunks_exact(cells.stride()) {
        let first = runs.len();
        push_runs(row, &mut runs);
        let mut upper = above.start;
        let mut lower = first;
        while upper < above.end && lower < runs.len() {
            let (high, low) = (&runs[upper], &runs[lower]);
            let (touch, upper_ends_first) = (
                high.start <= low.end && low.start <= high.end,
                high.end < low.end,
            );
            if touch {
                let (a, b) = (root(&mut runs, upper), root(&mut runs, lower));
                runs[a.max(b)].parent = a.min(b) as u32;
                joins += u32::from(a != b);
            }
            upper += usize::from(upper_ends_first);
            lower += usize::from(!upper_ends_first);
        }
        above = first..runs.len();
    }
    runs.len() as u32 - joins
}

fn push_runs(row: &[u64], runs: &mut Vec<Run>) {
    let first = runs.len();
    for (column, &word) in (0..).step_by(64).zip(row) {
        let mut starts = word & !(word << 1);
        let mut lasts = word & !(word >> 1);
        while starts != 0 {
            let start = column + starts.trailing_zeros() as u16;
            let end = column + lasts.trailing_zeros() as u16 + 1;
            starts &= starts - 1;
            lasts &= lasts - 1;
            let parent = runs.len() as u32;
            match runs[first..].last_mut() {
                Some(run) if run.end == start => run.end = end,
                _ => runs.push(Run { start, end, parent }),
            }
        }
    }
}

fn root(runs: &mut [Run], mut index: usize) -> usize {
    while runs[index].parent as usize != index {
        runs[index].parent = runs[runs[index].parent as usize].parent;
        index = runs[index].parent as usize;
    }
    index
}
