//! Which tiles block which.
//!
//! Each tile has one counter that packs its blockers on the left (bits 0 and 1), on the right (2
//! and 3) and on top (the rest), and a list of links to the tiles that it blocks. Lifting a tile
//! subtracts each link's weight from its target's counter. Links come in threes, padded with ones
//! that weigh nothing, so that nearly every lift is one pass with no branch to mispredict.

mod build;
mod contact;

use alloc::vec::Vec;
use core::iter::successors;
use core::ops::{Range, RangeInclusive};

use crate::tile_list::TileList;

const LEFT: u16 = 1;
const RIGHT: u16 = 1 << 2;
const TOP: u16 = 1 << 4;

/// A tile's packed count of blockers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Blockers(u16);

impl Blockers {
    /// A side has at most two blockers, so a free tile's count is 0 or a single low bit.
    #[inline]
    pub fn is_free(self) -> bool {
        self.0 & (self.0.wrapping_sub(1) | !(TOP - 1)) == 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
struct Link {
    target: u16,
    weight: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Triple {
    links: [Link; 3],
    /// Where the tile's links go on, or 0.
    next: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Graph {
    /// With every tile in place.
    blockers: Vec<Blockers>,
    /// The links of tile `t` begin at index `t`, and are in the order of their targets.
    triples: Vec<Triple>,
    depths: Vec<Depth>,
}

/// How many tiles lie in a stack under a tile, and in a row to each side of it. A row may be counted
/// short where it steps up or down by half a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Depth {
    pub under: u16,
    pub left: u16,
    pub right: u16,
}

impl Graph {
    pub fn len(&self) -> usize {
        self.blockers.len()
    }

    pub fn tiles(&self) -> Range<u16> {
        0..self.len() as u16
    }

    /// Each tile's blockers, with every tile in place.
    pub fn blockers(&self) -> &[Blockers] {
        &self.blockers
    }

    /// The tiles that are free with every tile in place.
    pub fn free(&self) -> TileList {
        let mut free = TileList::new(self.len());
        for (tile, blockers) in (0..).zip(&self.blockers) {
            free.push_if(tile, blockers.is_free());
        }
        free
    }

    /// The effort of lifting every tile.
    pub fn cost(&self) -> usize {
        self.triples.len()
    }

    /// Takes `tile` away, and adds the tiles that this frees to `freed`, lowest first.
    #[inline(always)]
    pub fn lift(&self, tile: u16, blockers: &mut [Blockers], freed: &mut TileList) {
        self.for_each_triple(
            tile,
            #[inline(always)]
            |[a, b, c]| {
                let mut release = |link: Link| {
                    let count = &mut blockers[usize::from(link.target)];
                    let was_blocked = !count.is_free();
                    count.0 -= link.weight;
                    (link.target, was_blocked & count.is_free())
                };
                freed.push_three_if([release(a), release(b), release(c)]);
            },
        );
    }

    /// [`Self::lift`], for a caller that does not ask what is freed.
    #[inline]
    pub fn take_away(&self, tile: u16, blockers: &mut [Blockers]) {
        self.for_each_triple(tile, |links| {
            for link in links {
                blockers[usize::from(link.target)].0 -= link.weight;
            }
        });
    }

    /// Puts a lifted tile back.
    #[inline]
    pub fn put_back(&self, tile: u16, blockers: &mut [Blockers]) {
        self.for_each_triple(tile, |links| {
            for link in links {
                blockers[usize::from(link.target)].0 += link.weight;
            }
        });
    }

    /// Three tiles, which are nearly always all that `tile` lies on or beside: whether each is
    /// blocked, and whether lifting `tile`, which is free, would free it.
    #[inline(always)]
    pub fn preview(&self, tile: u16, blockers: &[Blockers]) -> [(u16, bool, bool); 3] {
        let look = |link: Link| {
            let count = blockers[usize::from(link.target)];
            let is_freed = Blockers(count.0 - link.weight).is_free();
            (link.target, !count.is_free(), !count.is_free() & is_freed)
        };
        let [a, b, c] = self.triples[usize::from(tile)].links;
        [look(a), look(b), look(c)]
    }

    /// The tiles that `tile` lies on or beside.
    pub fn blocked_by(&self, tile: u16) -> impl Iterator<Item = u16> {
        self.targets(tile, LEFT..=TOP)
    }

    /// The tiles that `tile` covers.
    pub fn covered_by(&self, tile: u16) -> impl Iterator<Item = u16> {
        self.targets(tile, TOP..=TOP)
    }

    /// What lies under and beside each tile.
    pub fn depths(&self) -> &[Depth] {
        &self.depths
    }

    fn targets(&self, tile: u16, weights: RangeInclusive<u16>) -> impl Iterator<Item = u16> {
        let next = |it: &&Triple| (it.next != 0).then(|| &self.triples[it.next as usize]);
        let triples = successors(self.triples.get(usize::from(tile)), next);
        let links = triples.flat_map(|triple| &triple.links);
        links.filter_map(move |link| weights.contains(&link.weight).then_some(link.target))
    }

    #[inline(always)]
    fn for_each_triple(&self, tile: u16, mut visit: impl FnMut([Link; 3])) {
        let mut at = usize::from(tile);
        loop {
            let triple = &self.triples[at];
            visit(triple.links);
            at = triple.next as usize;
            if at == 0 {
                return;
            }
        }
    }
}
