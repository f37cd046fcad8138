//! The search for one order of pieces, and the table that all orders share.

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use super::field::Field;
use super::hand::{Hand, number, shift};
use super::tiling::Tiling;
use super::{MAX_CLEAR_PIECES, Order};
use crate::hash::mix;
use crate::{Board, Generator, Piece, Placement};

/// How many of the last pieces are left open. Their orders are the low 49 bits of a word.
const OPEN: usize = 2;
/// Beside those, the bit that says that there are no more.
const COMPLETE: u64 = 1 << 63;

/// An entry of a [`PerfectClear`](super::PerfectClear)'s table, of 32 bytes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Memo {
    /// A field, and the pieces that are played on it before the open ones.
    key: [u64; 3],
    endings: u64,
}

/// A field, and the way to its board, which is made only if the table does not know the answer.
#[derive(Clone, Copy)]
struct Node<'a> {
    field: Field,
    before: &'a Board,
    last: Option<Placement>,
}

impl Node<'_> {
    #[inline(always)]
    fn board(&self) -> Board {
        let mut board = *self.before;
        if let Some(at) = self.last {
            board.put_and_clear(at);
        }
        board
    }
}

pub(super) struct Search<'a> {
    generator: &'a Generator,
    table: &'a mut [Memo],
    effort: &'a mut Effort,
}

impl<'a> Search<'a> {
    pub fn new(generator: &'a Generator, table: &'a mut [Memo], effort: &'a mut Effort) -> Self {
        Self {
            generator,
            table,
            effort,
        }
    }

    /// Adds pieces from `hand` to `order` until it is one that clears the field, if there is one.
    /// One that `is_recalled` comes from the table, with no search.
    pub fn find_order(
        &mut self,
        field: Field,
        board: &Board,
        hand: Hand,
        is_recalled: bool,
        order: &mut Order,
    ) -> Result<bool, OutOfEffort> {
        let left = field.pieces() - order.len();
        if left <= OPEN {
            let (wanted, node) = (
                hand.orders(left),
                Node {
                    field,
                    before: board,
                    last: None,
                },
            );
            let found = wanted
                & if is_recalled {
                    self.recall(field, order)
                } else {
                    self.endings(node, order, left, wanted)?
                };
            if found != 0 {
                let digit = |place| found.trailing_zeros() / 7_u32.pow(place as u32) % 7;
                order.extend(
                    (0..left)
                        .rev()
                        .map(|place| Piece::ALL[digit(place) as usize]),
                );
            }
            return Ok(found != 0);
        }
        for (piece, hand) in hand.plays() {
            order.push(piece);
            if self.find_order(field, board, hand, is_recalled, order)? {
                return Ok(true);
            }
            order.pop();
        }
        Ok(false)
    }

    /// Remembers the other orders in which the same pieces fill the same cells.
    pub fn learn_from(
        &mut self,
        field: Field,
        board: Board,
        order: &[Piece],
    ) -> Result<(), OutOfEffort> {
        let mut tiling = Tiling::new(
            self.generator,
            board,
            &self.placements(field, board, order)?,
        );
        tiling.each_order(&board, u16::MAX, &mut |order| {
            let (forced, open) = split(order);
            let known = self.recall(field, forced);
            self.remember(field, forced, known | 1 << number(open));
        });
        Ok(())
    }

    /// Where the pieces go, in an order that clears the field.
    pub fn placements(
        &mut self,
        mut field: Field,
        mut board: Board,
        order: &[Piece],
    ) -> Result<ArrayVec<Placement, MAX_CLEAR_PIECES>, OutOfEffort> {
        let mut placements = ArrayVec::new();
        for (index, &piece) in order.iter().enumerate() {
            let (forced, open) = split(&order[index + 1..]);
            let wanted = 1 << number(open);
            self.any_child(field, &{ board }, piece, |search, child| {
                let clears = search.endings(child, forced, open.len(), wanted)? & wanted != 0;
                if clears {
                    (field, board) = (child.field, child.board());
                    placements.extend(child.last);
                }
                Ok(clears)
            })?;
        }
        Ok(placements)
    }

    /// The orders of the `open` last pieces that clear the field after the `forced` ones: either all
    /// of them, or some with one that is `wanted`.
    #[inline(always)]
    fn endings(
        &mut self,
        node: Node,
        forced: &[Piece],
        open: usize,
        wanted: u64,
    ) -> Result<u64, OutOfEffort> {
        if open == 0 {
            return Ok(1);
        }
        let mut endings = self.recall(node.field, forced);
        if endings & (wanted | COMPLETE) == 0 {
            endings |= self.find_endings(&node, forced, open, wanted)?;
            self.remember(node.field, forced, endings);
        }
        Ok(endings & !COMPLETE)
    }

    fn find_endings(
        &mut self,
        node: &Node,
        forced: &[Piece],
        open: usize,
        wanted: u64,
    ) -> Result<u64, OutOfEffort> {
        let (pieces, rest, open, wanted) = match forced {
            [piece, rest @ ..] => (core::slice::from_ref(piece), rest, open, wanted),
            [] => (&Piece::ALL[..], forced, open - 1, 0),
        };
        let (board, mut endings) = (node.board(), 0);
        for &piece in pieces {
            let shift = if forced.is_empty() {
                shift(piece, open)
            } else {
                0
            };
            let has_wanted = self.any_child(node.field, &board, piece, |search, child| {
                endings |= search.endings(child, rest, open, wanted)? << shift;
                Ok(endings & wanted != 0)
            })?;
            if has_wanted {
                return Ok(endings);
            }
        }
        Ok(endings | COMPLETE)
    }

    /// Whether a field that `piece` can leave passes the test.
    #[inline(always)]
    fn any_child(
        &mut self,
        field: Field,
        board: &Board,
        piece: Piece,
        mut test: impl FnMut(&mut Self, Node) -> Result<bool, OutOfEffort>,
    ) -> Result<bool, OutOfEffort> {
        if !field.has_room_for(piece) {
            return Ok(false);
        }
        let placements = self.generator.placements(board, piece);
        self.effort.spend(placements.len())?;
        for at in placements.under(field.rows()) {
            if let Some(field) = field.after(at)
                && test(
                    self,
                    Node {
                        field,
                        before: board,
                        last: Some(at),
                    },
                )?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// What the table has for a field and its forced pieces, or 0.
    #[inline(always)]
    fn recall(&self, field: Field, forced: &[Piece]) -> u64 {
        let (key, place) = self.place(field, forced);
        self.table
            .get(place)
            .filter(|memo| memo.key == key)
            .map_or(0, |memo| memo.endings)
    }

    #[inline(always)]
    fn remember(&mut self, field: Field, forced: &[Piece], endings: u64) {
        let (key, place) = self.place(field, forced);
        if let Some(memo) = self.table.get_mut(place) {
            *memo = Memo { key, endings };
        }
    }

    #[inline(always)]
    fn place(&self, field: Field, forced: &[Piece]) -> ([u64; 3], usize) {
        let ([low, high], order) = (field.key(), number(forced));
        let hash = mix(mix(low, order), high);
        (
            [low, high, order],
            ((u128::from(hash) * self.table.len() as u128) >> 64) as usize,
        )
    }
}

/// The forced pieces of an order, and the open ones.
fn split(order: &[Piece]) -> (&[Piece], &[Piece]) {
    order.split_at(order.len().saturating_sub(OPEN))
}
