//! Twelve cells in an integer, and filters for the first few.

use crate::letters::Letter;

/// The bits of a cell: the fewest that tell the 26 Latin letters apart.
pub(super) const BITS: usize = 5;
/// The cells that a prefilter sees: three choose a `u32`, and the fourth one of its 32 bits.
pub(super) const PREFILTER_CELLS: usize = 4;

/// `key` with one more cell in front. Only the low bits of its letter are kept.
#[inline]
pub(super) const fn roll(key: u64, letter: Letter) -> u64 {
    key >> BITS | (letter as u64) << (64 - BITS)
}

/// The first `len` cells of a key, as a number.
#[inline]
pub(super) const fn front(key: u64, len: usize) -> u64 {
    key >> (64 - BITS * len)
}

/// By a hash of three cells, a bit for each fourth cell with which they begin a word.
#[derive(Clone)]
pub(super) struct Prefilter<const SLOTS: usize>([u32; SLOTS]);

impl<const SLOTS: usize> Prefilter<SLOTS> {
    pub const EMPTY: Self = Self([0; SLOTS]);

    #[inline]
    const fn slot(key: u64) -> usize {
        ((front(key, 3) as u32).wrapping_mul(0x9e37_79b1) >> (32 - SLOTS.ilog2())) as usize
    }

    #[inline]
    pub fn passes(&self, key: u64) -> bool {
        self.0[Self::slot(key)] >> (front(key, PREFILTER_CELLS) & 31) & 1 == 1
    }

    /// Lets through every key that begins with the `len` cells of this one.
    pub const fn insert(&mut self, key: u64, len: usize) {
        let fourth = 1 << (front(key, PREFILTER_CELLS) & 31);
        let fourths = if len < PREFILTER_CELLS {
            u32::MAX
        } else {
            fourth
        };
        let mut ending = 0;
        while ending < 1 << (BITS * 3_usize.saturating_sub(len)) {
            self.0[Self::slot(key | ending << (64 - 3 * BITS))] |= fourths;
            ending += 1;
        }
    }
}

/// A Bloom filter of the first five cells of words, or of the whole of a shorter one. It turns away most
/// of what a [`Prefilter`] of many words lets through.
pub(super) struct Stems([u32; 4096]);

impl Stems {
    pub const EMPTY: Self = Self([0; _]);
    const CELLS: usize = 5;

    #[inline]
    const fn place(key: u64, len: usize) -> (usize, u32) {
        let hash = (front(key, len) as u32).wrapping_mul(0x85eb_ca6b) >> 15;
        ((hash / 32) as usize, hash % 32)
    }

    /// Whether `key` may begin with a word of three cells or more.
    #[inline]
    pub fn passes(&self, key: u64) -> bool {
        let places = [3, 4, Self::CELLS].map(|len| Self::place(key, len));
        let bits = places.map(|(word, bit)| self.0[word] >> bit);
        (bits[0] | bits[1] | bits[2]) & 1 == 1
    }

    pub const fn insert(&mut self, key: u64, len: usize) {
        let (word, bit) = Self::place(key, if len < Self::CELLS { len } else { Self::CELLS });
        self.0[word] |= 1 << bit;
    }
}
