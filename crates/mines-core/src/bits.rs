//! A set of cells, one bit each.
//!
//! A row takes a power of two of 64-bit words, with column 0 in the lowest bit. An empty row lies
//! above the board and another below it, so that looking at a neighbour needs no test. Bits off
//! the board are always 0.

use alloc::vec;
use alloc::vec::Vec;

use crate::Pos;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bits {
    width: u16,
    height: u16,
    stride: usize,
    words: Vec<u64>,
}

/// Some of the 3x3 cells around a place: a byte for each row, and in it a bit for each column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Around(pub u32);

impl Around {
    #[inline]
    pub fn count(self) -> u8 {
        // Sums each row, then the three sums: quicker than `count_ones` without its instruction.
        let rows = (self.0 & 0x01_0101) + (self.0 >> 1 & 0x01_0101) + (self.0 >> 2 & 0x01_0101);
        (rows + (rows >> 8) + (rows >> 16)) as u8
    }

    /// The cells, row by row, given the place in the middle.
    #[inline]
    pub fn cells(self, centre: Pos) -> impl Iterator<Item = Pos> {
        ones(self.0.into()).map(move |bit| Pos::new(centre.x + bit % 8 - 1, centre.y + bit / 8 - 1))
    }
}

/// The indexes of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u16> {
    core::iter::from_fn(move || {
        let bit = (word != 0).then_some(word.trailing_zeros() as u16);
        word &= word.wrapping_sub(1);
        bit
    })
}

/// A word with its lowest `count` bits set, or all of them from 64 up.
#[inline]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count < 64 { (1 << count) - 1 } else { !0 }
}

impl Bits {
    pub fn empty(width: u16, height: u16) -> Self {
        let stride = usize::from(width).div_ceil(64).next_power_of_two();
        Self {
            width,
            height,
            stride,
            words: vec![0; stride * (usize::from(height) + 2)],
        }
    }

    pub fn width(&self) -> u16 {
        self.width
    }

    pub fn height(&self) -> u16 {
        self.height
    }

    /// Words in a row.
    pub fn stride(&self) -> usize {
        self.stride
    }

    /// The rows of the board, end to end.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.words[self.stride..self.words.len() - self.stride]
    }

    #[inline]
    fn locate(&self, pos: Pos) -> (usize, u64) {
        let row = usize::from(pos.y) + 1;
        (
            row * self.stride + usize::from(pos.x / 64),
            1 << (pos.x % 64),
        )
    }

    #[inline]
    pub fn contains(&self, pos: Pos) -> bool {
        let (index, bit) = self.locate(pos);
        self.words[index] & bit != 0
    }

    #[inline]
    pub fn insert(&mut self, pos: Pos) {
        let (index, bit) = self.locate(pos);
        self.words[index] |= bit;
    }

    #[inline]
    pub fn remove(&mut self, pos: Pos) {
        let (index, bit) = self.locate(pos);
        self.words[index] &= !bit;
    }

    pub fn toggle(&mut self, pos: Pos) {
        let (index, bit) = self.locate(pos);
        self.words[index] ^= bit;
    }

    /// Sets each word from its index in [`Self::words`]. Bits off the board are dropped.
    #[inline]
    pub fn fill_with(&mut self, word: impl Fn(usize) -> u64) {
        let (stride, width) = (self.stride, usize::from(self.width));
        let end = self.words.len() - stride;
        let slots = self.words[stride..end].iter_mut().enumerate();
        if stride == 1 {
            // The usual case has one mask for all.
            return slots.for_each(|(index, slot)| *slot = word(index) & low_bits(width));
        }
        for (index, slot) in slots {
            let column = (index & (stride - 1)) * 64;
            *slot = word(index) & low_bits(width.saturating_sub(column));
        }
    }

    /// The word at this index of [`Self::words`], with each cell that touches the set added.
    /// It may have bits off the board.
    #[inline(always)]
    pub fn spread(&self, index: usize) -> u64 {
        let stride = self.stride;
        let column =
            |at: usize| self.words[at] | self.words[at + stride] | self.words[at + 2 * stride];
        let here = column(index);
        let mut word = here | here << 1 | here >> 1;
        if index & (stride - 1) != 0 {
            word |= column(index - 1) >> 63;
        }
        if (index + 1) & (stride - 1) != 0 {
            word |= column(index + 1) << 63;
        }
        word
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The place of `pos` in a list of all the cells in reading order.
    #[inline]
    pub fn index_of(&self, pos: Pos) -> usize {
        usize::from(pos.y) * usize::from(self.width) + usize::from(pos.x)
    }

    pub fn count(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    /// The cell of one bit of the word at this index of [`Self::words`].
    #[inline]
    pub fn pos_of(&self, index: usize, bit: u16) -> Pos {
        let x = (index & (self.stride - 1)) as u16 * 64 + bit;
        Pos::new(x, (index >> self.stride.trailing_zeros()) as u16)
    }

    /// The cells, row by row.
    pub fn iter(&self) -> impl Iterator<Item = Pos> {
        let words = self.words().iter().enumerate();
        words.flat_map(move |(index, &word)| ones(word).map(move |bit| self.pos_of(index, bit)))
    }

    /// The set's cells on and around `pos`.
    #[inline(always)]
    pub fn around(&self, pos: Pos) -> Around {
        let Some(left) = self.left_of(pos) else {
            return self.around_seam(pos);
        };
        let (index, _) = self.locate(pos);
        let three = |at: usize| self.words[at].rotate_right(left) as u32 & 7;
        Around(three(index - self.stride) | three(index) << 8 | three(index + self.stride) << 16)
    }

    /// Removes `cells`, given as [`Self::around`] gives them.
    #[inline(always)]
    pub fn remove_around(&mut self, pos: Pos, cells: Around) {
        self.change_around(pos, cells, |word, bits| *word &= !bits);
    }

    /// Adds `cells`, given as [`Self::around`] gives them.
    #[inline(always)]
    pub fn insert_around(&mut self, pos: Pos, cells: Around) {
        self.change_around(pos, cells, |word, bits| *word |= bits);
    }

    #[inline(always)]
    fn change_around(&mut self, pos: Pos, cells: Around, change: impl Fn(&mut u64, u64)) {
        let Some(left) = self.left_of(pos) else {
            return cells.cells(pos).for_each(|cell| {
                let (index, bit) = self.locate(cell);
                change(&mut self.words[index], bit);
            });
        };
        let above = self.locate(pos).0 - self.stride;
        for row in 0..3 {
            let three = u64::from(cells.0 >> (8 * row) & 7);
            change(
                &mut self.words[above + row * self.stride],
                three.rotate_left(left),
            );
        }
    }

    /// The bit to the left of `pos`, wrapping round the word. Gives `None` at a seam: the end of a
    /// word, on a board so wide that the other end may be in use.
    #[inline(always)]
    fn left_of(&self, pos: Pos) -> Option<u32> {
        let left = u32::from(pos.x).wrapping_sub(1) % 64;
        (self.width < 64 || left < 62).then_some(left)
    }

    #[cold]
    fn around_seam(&self, pos: Pos) -> Around {
        let (index, _) = self.locate(pos);
        let bit = pos.x % 64;
        let three = |at: usize| {
            let word = self.words[at];
            let mut cells = (word >> bit << 1 | word << 1 >> bit) & 7;
            if bit == 0 && pos.x > 0 {
                cells |= self.words[at - 1] >> 63;
            } else if bit == 63 && pos.x + 1 < self.width {
                cells |= (self.words[at + 1] & 1) << 2;
            }
            cells as u32
        };
        Around(three(index - self.stride) | three(index) << 8 | three(index + self.stride) << 16)
    }

    /// The 32 cells from `pos` rightwards.
    #[inline(always)]
    pub fn span(&self, pos: Pos) -> u32 {
        let (index, _) = self.locate(pos);
        let bit = pos.x % 64;
        let mut cells = self.words[index] >> bit;
        if bit > 32 && pos.x - bit + 64 < self.width {
            cells |= self.words[index + 1] << (64 - bit);
        }
        cells as u32
    }

    /// Removes `cells`, given as [`Self::span`] gives them.
    #[inline]
    pub fn remove_span(&mut self, pos: Pos, cells: u32) {
        let (index, _) = self.locate(pos);
        let bit = pos.x % 64;
        self.words[index] &= !(u64::from(cells) << bit);
        if bit > 32 {
            self.words[index + 1] &= !(u64::from(cells) >> (64 - bit));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_cells_around_a_place_are_read_and_changed_at_every_edge_and_seam() {
        for width in [1, 2, 30, 63, 64, 65, 128, 130] {
            let mut all = Bits::empty(width, 3);
            all.fill_with(|_| !0);
            for pos in all.iter() {
                let is_near = |cell: &Pos| cell.x.abs_diff(pos.x) < 2 && cell.y.abs_diff(pos.y) < 2;
                let (near, far): (Vec<_>, Vec<_>) = all.iter().partition(is_near);
                let around = all.around(pos);
                assert_eq!(around.cells(pos).collect::<Vec<_>>(), near);

                let mut changed = all.clone();
                changed.remove_around(pos, around);
                assert_eq!(changed.iter().collect::<Vec<_>>(), far);
                changed.insert_around(pos, around);
                assert_eq!(changed, all);
            }
        }
    }
}
