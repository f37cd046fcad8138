//! The table as the search plays it, with a mask of tiles for each group.

use alloc::vec::Vec;

use crate::Position;
use crate::graph::{Blockers, Graph};
use crate::tile_list::TileList;

/// The most tiles of one group that a mask holds.
pub(super) const MAX_GROUP: usize = u64::BITS as usize;

/// A tile's place in its group.
#[derive(Clone, Copy, Debug)]
pub(super) struct Member {
    pub group: u16,
    pub rank: u8,
    pub size: u8,
}

impl Member {
    pub fn of_each(position: &Position) -> Vec<Self> {
        let mut members = Vec::with_capacity(position.graph.len());
        for (group, tiles) in (0..).zip(&position.groups) {
            let size = tiles.len() as u8;
            members.extend((0..size).map(|rank| Self { group, rank, size }));
        }
        members
    }

    pub fn bit(self) -> u64 {
        1 << self.rank
    }

    /// The mask of the whole group.
    pub fn all(self) -> u64 {
        u64::MAX >> (u64::BITS - u32::from(self.size))
    }
}

/// The indexes of the set bits.
#[inline]
pub(super) fn bits(mut mask: u64) -> impl Iterator<Item = u16> {
    core::iter::from_fn(move || {
        let lowest = (mask != 0).then_some(mask.trailing_zeros() as u16);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// Whether two or more bits are set.
#[inline]
pub(super) fn has_two(mask: u64) -> bool {
    mask & mask.wrapping_sub(1) != 0
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Masks {
    /// The tiles that are still blocked.
    pub to_come: u64,
    /// The tiles that are free, and still there.
    pub waiting: u64,
}

#[derive(Clone)]
pub(super) struct Scan {
    pub blockers: Vec<Blockers>,
    pub groups: Vec<Masks>,
    /// Free tiles that are not in the masks yet.
    pub freed: TileList,
    pub left: usize,
}

impl Scan {
    pub fn new(position: &Position) -> Self {
        let untouched = |size: usize| Masks {
            to_come: u64::MAX >> (MAX_GROUP - size),
            waiting: 0,
        };
        Self {
            blockers: position.graph.blockers().to_vec(),
            groups: position
                .groups
                .iter()
                .map(|it| untouched(it.len()))
                .collect(),
            freed: position.graph.free(),
            left: position.graph.len(),
        }
    }

    /// Becomes a copy of `other`, in which no tile is left in `freed`.
    pub fn restore(&mut self, other: &Self) {
        self.blockers.copy_from_slice(&other.blockers);
        self.groups.copy_from_slice(&other.groups);
        self.freed.clear();
        self.left = other.left;
    }

    /// Enters a freed tile in the masks of its group, and gives those.
    #[inline(always)]
    pub fn reach(&mut self, member: Member) -> Masks {
        let masks = &mut self.groups[usize::from(member.group)];
        masks.to_come ^= member.bit();
        masks.waiting |= member.bit();
        *masks
    }

    /// Lifts some waiting `tiles` of the group that begins with the tile `first`.
    #[inline(always)]
    pub fn lift(&mut self, graph: &Graph, group: u16, first: u16, tiles: u64) {
        self.groups[usize::from(group)].waiting &= !tiles;
        for rank in bits(tiles) {
            self.lift_one(graph, first + rank);
        }
    }

    /// Lifts a tile, and leaves its group's masks to the caller.
    #[inline(always)]
    pub fn lift_one(&mut self, graph: &Graph, tile: u16) {
        graph.lift(tile, &mut self.blockers, &mut self.freed);
        self.left -= 1;
    }
}
