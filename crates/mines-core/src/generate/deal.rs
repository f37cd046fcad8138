//! Plain boards by rejection sampling, uniform over all that keep the first click clear.
//!
//! The board lies in a frame whose sides are powers of two, so that a few random bits name a cell
//! with no division. Cells off the board, and those kept clear, start out taken. Each draw takes
//! its cell, and counts if that was free. On a board more than half full, the draws place the safe
//! cells instead. This order of draws is what a seed means, so it never changes.

use alloc::vec;
use alloc::vec::Vec;

use parlour_seed::Stream;

use crate::bits::Bits;
use crate::{Config, Pos};

pub(super) struct Dealer {
    /// The cells that may hold a mine.
    allowed: Bits,
    /// The frame, in the rows of a [`Bits`].
    taken: Vec<u64>,
    /// Bits in a draw, and how many of them pick the bit of a word.
    draw_bits: u32,
    column_bits: u32,
    to_place: u32,
    places_safe_cells: bool,
}

impl Dealer {
    pub fn new(config: &Config, start: Pos) -> Self {
        let mut allowed = Bits::empty(config.width, config.height);
        allowed.fill_with(|_| !0);
        let mut safe = config.cells() - config.mines;
        config.clear_cells(start).for_each(|pos| {
            allowed.remove(pos);
            safe -= 1;
        });
        let (columns, rows) = (
            config.width.next_power_of_two(),
            config.height.next_power_of_two(),
        );
        Self {
            taken: vec![!0; allowed.stride() * usize::from(rows)],
            allowed,
            draw_bits: columns.ilog2() + rows.ilog2(),
            column_bits: columns.ilog2().min(6),
            to_place: config.mines.min(safe),
            places_safe_cells: safe < config.mines,
        }
    }

    pub fn allowed(&self) -> &Bits {
        &self.allowed
    }

    /// Makes `mines` the next board of the stream.
    #[cfg_attr(hot_functions, optimize(speed), inline(never))]
    pub fn deal(&mut self, stream: &mut Stream, mines: &mut Bits) {
        let (allowed, taken) = (self.allowed.words(), &mut self.taken[..]);
        for (taken, allowed) in taken.iter_mut().zip(allowed) {
            *taken = !allowed;
        }

        let (word_mask, bit_mask) = (taken.len() - 1, (1 << self.column_bits) - 1);
        let draws = 64 / self.draw_bits;
        let mut take = |random: u64| {
            let word = &mut taken[(random >> self.column_bits) as usize & word_mask];
            let before = *word;
            *word |= 1 << (random & bit_mask);
            u32::from(*word != before)
        };
        let mut left = self.to_place;
        // While the last mine is out of reach of a word's draws, they need no test between them.
        while left >= draws {
            let random = stream.next_u64();
            let drawn = (0..draws).map(|draw| take(random >> (draw * self.draw_bits)));
            left -= drawn.sum::<u32>();
        }
        while left > 0 {
            let mut random = stream.next_u64();
            for _ in 0..draws {
                left -= take(random);
                if left == 0 {
                    break;
                }
                random >>= self.draw_bits;
            }
        }

        let invert = if self.places_safe_cells { !0 } else { 0 };
        mines.fill_with(|index| (taken[index] ^ invert) & allowed[index]);
    }
}
