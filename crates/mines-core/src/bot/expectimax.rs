//! An exhaustive expectimax search over a list of layouts, with Star1 pruning and a transposition
//! table.
//!
//! Opening a cell splits a set of layouts by what it shows, and the search finds how many of a set
//! can be won at best. What a cell shows is kept as one bit of a `u16`, so that one OR over a set
//! tells which cells would split it.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use crate::bits::{low_bits, ones};

/// A layout is a `u64`.
pub(super) const MAX_CELLS: usize = 64;
/// The bit of a mine. Bits 0 to 8 are the numbers.
const MINE: u16 = 1 << 15;

/// The cell whose opening wins the most of `layouts`, or the best so far when the effort runs out.
/// There are fewer than 2^16 layouts, and `neighbours` has the cells on and around each cell.
pub(super) fn best_cell(
    layouts: &[u64],
    neighbours: &[u64],
    first_try: Option<usize>,
    effort: Effort,
) -> Option<usize> {
    let shows = |&mines: &u64| {
        let mut shows = [MINE; MAX_CELLS];
        for cell in ones(!mines & low_bits(neighbours.len())).map(usize::from) {
            shows[cell] = 1 << (mines & neighbours[cell]).count_ones();
        }
        shows
    };
    let mut search = Search {
        shows: layouts.iter().map(shows).collect(),
        cells: neighbours.len(),
        table: vec![Entry::default(); (4 * layouts.len()).next_power_of_two()],
        spare: vec![0; layouts.len()],
        effort,
    };
    let mut set: Vec<u16> = (0..layouts.len() as u16).collect();
    let mut moves = search.moves(&set).ok()?;
    if let Some(index) = moves
        .iter()
        .position(|&(_, cell)| Some(cell.into()) == first_try)
    {
        moves[..=index].rotate_right(1);
    }
    // Where no cell tells the layouts apart, only one can be won, and any will do.
    if moves.is_empty() {
        return Some(layouts.first()?.trailing_ones() as usize).filter(|&cell| cell < search.cells);
    }
    let (mut best, mut most) = (None, 0);
    for (_, cell) in moves {
        match search.open(&mut set, cell.into(), most) {
            Ok(wins) if wins > most => (best, most) = (Some(cell.into()), wins),
            Ok(_) => {}
            Err(OutOfEffort) => break,
        }
    }
    best
}

/// What is known of the set whose Zobrist hash is `key`.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    wins: u16,
    /// Otherwise `wins` is an upper bound.
    is_exact: bool,
}

/// A result that is no more than `to_beat` is only an upper bound. Each level of the recursion opens
/// another cell, so it is at most [`MAX_CELLS`] deep.
struct Search {
    shows: Vec<[u16; MAX_CELLS]>,
    cells: usize,
    table: Vec<Entry>,
    /// Room for sorting a set.
    spare: Vec<u16>,
    effort: Effort,
}

impl Search {
    /// The most layouts of `set` that can be won.
    fn wins(&mut self, set: &mut [u16], to_beat: usize) -> Result<usize, OutOfEffort> {
        match *set {
            [_] => return Ok(1),
            [a, b] => {
                let both = self.shows[usize::from(a)]
                    .iter()
                    .zip(&self.shows[usize::from(b)]);
                let differ = both.fold(false, |any, (a, b)| any | ((a != b) & ((a | b) < MINE)));
                return Ok(1 + usize::from(differ));
            }
            _ => {}
        }
        let key = set.iter().fold(0, |key, &layout| key ^ zobrist_key(layout));
        let slot = (key >> 32) as usize & (self.table.len() - 1);
        let known = self.table[slot];
        if known.key == key && (known.is_exact || usize::from(known.wins) <= to_beat) {
            return Ok(known.wins.into());
        }
        let mut most = to_beat.max(1);
        for (safe, cell) in self.moves(set)? {
            if usize::from(safe) <= most {
                break;
            }
            most = most.max(self.open(set, cell.into(), most)?);
            if usize::from(safe) == set.len() {
                break;
            }
        }
        self.table[slot] = Entry {
            key,
            wins: most as u16,
            is_exact: most > to_beat,
        };
        Ok(most)
    }

    /// The cells that split `set`, each after the number of layouts in which it is safe, safest first.
    fn moves(&mut self, set: &[u16]) -> Result<ArrayVec<(u16, u8), MAX_CELLS>, OutOfEffort> {
        self.effort.spend(16 + set.len())?;
        let (mut seen, mut mines) = ([0; MAX_CELLS], [0; MAX_CELLS]);
        for &layout in set {
            for (cell, &shows) in self.shows[usize::from(layout)].iter().enumerate() {
                seen[cell] |= shows;
                mines[cell] += shows >> 15;
            }
        }
        let mut moves = ArrayVec::new();
        for cell in 0..self.cells {
            let numbers = seen[cell] & !MINE;
            if numbers & numbers.wrapping_sub(1) != 0 {
                let choice = (set.len() as u16 - mines[cell], cell as u8);
                // A cell that is always safe is as good as any.
                if mines[cell] == 0 {
                    moves.clear();
                    moves.push(choice);
                    break;
                }
                moves.push(choice);
            }
        }
        moves.sort_unstable_by_key(|&(safe, cell)| (Reverse(safe), cell));
        Ok(moves)
    }

    /// The most layouts of `set` that can be won by opening `cell`.
    fn open(&mut self, set: &mut [u16], cell: usize, to_beat: usize) -> Result<usize, OutOfEffort> {
        self.effort.spend(set.len())?;
        let starts = self.sort(set, cell);
        let mut at_most = starts[9];
        for number in 0..9 {
            let part = &mut set[starts[number]..starts[number + 1]];
            if at_most > to_beat && part.len() > 1 {
                let others = at_most - part.len();
                at_most = others + self.wins(part, to_beat.saturating_sub(others))?;
            }
        }
        Ok(at_most)
    }

    /// A counting sort by what `cell` shows. It gives where each number begins, and last the mines.
    fn sort(&mut self, set: &mut [u16], cell: usize) -> [usize; 10] {
        let shown =
            |layout: u16| (self.shows[usize::from(layout)][cell].trailing_zeros() as usize).min(9);
        let mut places = [0; 10];
        set.iter().for_each(|&layout| places[shown(layout)] += 1);
        (1..10).for_each(|number| places[number] += places[number - 1]);
        for &layout in &*set {
            places[shown(layout)] -= 1;
            self.spare[places[shown(layout)]] = layout;
        }
        set.copy_from_slice(&self.spare[..set.len()]);
        places
    }
}

fn zobrist_key(layout: u16) -> u64 {
    let product = (u64::from(layout) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (product ^ product >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}
