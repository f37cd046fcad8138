//! The other orders in which the pieces of one perfect clear can go to the same cells.

use arrayvec::ArrayVec;

use super::{MAX_CLEAR_PIECES, Order};
use crate::{Board, Generator, Placement};

/// The most placements that it tries, since the orders of many pieces are countless.
const MOST_TRIES: u32 = 2000;

/// A placement, and the rows of the first board that it lies in, as bit y for row y.
#[derive(Clone, Copy)]
struct Tile {
    at: Placement,
    rows: u16,
}

pub(super) struct Tiling<'a> {
    generator: &'a Generator,
    tiles: ArrayVec<Tile, MAX_CLEAR_PIECES>,
    order: Order,
    tries: u32,
}

impl<'a> Tiling<'a> {
    pub fn new(generator: &'a Generator, mut board: Board, placements: &[Placement]) -> Self {
        let mut left = u16::MAX;
        let tiles = placements.iter().map(|&at| {
            let rows = pick(left, ((1 << at.shape().height) - 1) << at.corner().1);
            left -= pick(left, board.put_and_clear(at));
            Tile { at, rows }
        });
        Self {
            generator,
            tiles: tiles.collect(),
            order: Order::new(),
            tries: 0,
        }
    }

    /// Gives `take` each order that can go on from `board`, which has the rows that are `left`.
    pub fn each_order(&mut self, board: &Board, left: u16, take: &mut impl FnMut(&Order)) {
        if self.tiles.is_empty() {
            take(&self.order);
        }
        for index in 0..self.tiles.len() {
            let tile = self.tiles[index];
            let Some(at) = tile.among(left).filter(|&at| board.landing(at) == Some(at)) else {
                continue;
            };
            self.tries += 1;
            if self.tries <= MOST_TRIES && self.generator.placements(board, at.piece).contains(at) {
                let mut after = *board;
                let cleared = pick(left, after.put_and_clear(at));
                self.order.push(self.tiles.remove(index).at.piece);
                self.each_order(&after, left - cleared, take);
                self.order.pop();
                self.tiles.insert(index, tile);
            }
        }
    }
}

impl Tile {
    /// Where it lies when these rows are left, unless one of them still splits it.
    fn among(self, left: u16) -> Option<Placement> {
        let y = (left & ((1 << self.rows.trailing_zeros()) - 1)).count_ones() as i32;
        let is_whole = pick(left, ((1 << self.rows.count_ones()) - 1) << y) == self.rows;
        let at = Placement::at_corner(self.at.piece, self.at.facing, (self.at.corner().0, y));
        is_whole.then_some(Placement {
            spin: self.at.spin,
            ..at
        })
    }
}

/// The first, second, third… set bit of `rows`, for each of those bits that `which` has set.
fn pick(mut rows: u16, mut which: u64) -> u16 {
    let mut picked = 0;
    while which != 0 {
        picked |= (rows & rows.wrapping_neg()) * (which & 1) as u16;
        (rows, which) = (rows & rows.wrapping_sub(1), which >> 1);
    }
    picked
}
