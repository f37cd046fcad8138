//! The variables of the CDCL search. One says that two tiles of a group are removed together. In a
//! group of four the other two then are as well, so it has three variables, not six.

use core::ops::Range;

use super::scan::{Member, bits};

/// For each variable of a group of four, the bit of each tile's partner.
const MATES: [[u64; 4]; 3] = [[2, 1, 8, 4], [4, 8, 1, 2], [8, 4, 2, 1]];

#[derive(Clone, Copy)]
pub(super) struct Variable {
    /// Its pair, as a mask of the group, and then the other pair of a four or else the same again.
    pub pairs: [u64; 2],
    pub group: u16,
    /// The group's first tile.
    pub first: u16,
    /// Which of the three variables of a group of four it is.
    pub of_four: Option<u8>,
}

impl Variable {
    /// Adds those of one group, in the order of [`Self::offset`].
    #[inline]
    pub fn of_group(group: u16, tiles: &Range<u16>, all: &mut impl Extend<Self>) {
        let first = tiles.start;
        let new = |pairs, of_four| Self {
            pairs,
            group,
            first,
            of_four,
        };
        match tiles.len() {
            4 => all.extend([0, 1, 2].map(|at| new([1 | 2 << at, 14 ^ 2 << at], Some(at)))),
            size => {
                for high in 1..size {
                    all.extend((0..high).map(|low| new([1 << low | 1 << high; 2], None)));
                }
            }
        }
    }

    /// Which of its group's variables says that `member` pairs with the tile of this rank.
    #[inline(always)]
    pub fn offset(member: Member, rank: u16) -> usize {
        let (own, other) = (usize::from(member.rank), usize::from(rank));
        let (low, high) = (own.min(other), own.max(other));
        match member.size {
            4 => (own ^ other) - 1,
            _ => high * (high - 1) / 2 + low,
        }
    }

    /// The tiles of its first pair.
    #[inline]
    pub fn tiles(&self) -> impl Iterator<Item = u16> + use<> {
        let first = self.first;
        bits(self.pairs[0]).map(move |rank| first + rank)
    }

    /// Rules its pairs out of each tile's mask of `partners`, or lets them in again.
    #[inline(always)]
    pub fn toggle(&self, partners: &mut [u64]) {
        let (own, pair) = (&mut partners[usize::from(self.first)..], self.pairs[0]);
        match self.of_four {
            Some(at) => {
                for (mask, mate) in own[..4].iter_mut().zip(MATES[usize::from(at)]) {
                    *mask ^= mate;
                }
            }
            None => bits(pair).for_each(|rank| own[usize::from(rank)] ^= pair ^ 1 << rank),
        }
    }
}
