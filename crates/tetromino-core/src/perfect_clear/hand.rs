//! The orders in which a hold lets a queue be played.

use crate::Piece;

/// The pieces that are left.
#[derive(Clone, Copy)]
pub(super) struct Hand<'a> {
    held: Option<Piece>,
    queue: &'a [Piece],
}

impl<'a> Hand<'a> {
    pub fn new(queue: &'a [Piece], has_hold: bool) -> Self {
        match queue {
            // An empty hold is as good as one with the current piece in it.
            [first, queue @ ..] if has_hold => Self {
                held: Some(*first),
                queue,
            },
            _ => Self { held: None, queue },
        }
    }

    /// Each piece that can be played, and what that leaves.
    pub fn plays(self) -> impl Iterator<Item = (Piece, Self)> {
        let (next, queue) = (
            self.queue.first().copied(),
            self.queue.get(1..).unwrap_or_default(),
        );
        let held = self.held.map(|held| (held, Self { held: next, queue }));
        let next = next.filter(|&next| Some(next) != self.held);
        held.into_iter()
            .chain(next.map(|next| (next, Self { queue, ..self })))
    }

    /// The orders in which it can play `count` pieces, as bits by their [`number`].
    pub fn orders(self, count: usize) -> u64 {
        let Some(rest) = count.checked_sub(1) else {
            return 1;
        };
        let orders = |(piece, hand): (Piece, Self)| hand.orders(rest) << shift(piece, rest);
        self.plays().map(orders).fold(0, |all, orders| all | orders)
    }
}

/// The pieces as the digits of a number in base 7.
pub(super) fn number(pieces: &[Piece]) -> u64 {
    pieces
        .iter()
        .fold(0, |number, &piece| 7 * number + piece as u64)
}

/// What `piece` adds to the number of an order in which `rest` more follow it.
pub(super) fn shift(piece: Piece, rest: usize) -> u32 {
    piece as u32 * 7_u32.pow(rest as u32)
}
