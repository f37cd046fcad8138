//! Which tiles block which.
//!
//! Each tile has one counter that packs its blockers on the left (bits 0 and 1), on the right (2
//! and 3) and on top (the rest), and a list of links to the tiles that it blocks. Lifting a tile
//! subtracts each link's weight from its target's counter. Links come in threes, padded with ones
//! that weigh nothing, so that nearly every lift is one pass with no branch to mispredict.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::{Range, RangeInclusive};

use crate::tile_list::TileList;
use crate::{Cover, Slot};

const LEFT: u16 = 1;
const RIGHT: u16 = 1 << 2;
const TOP: u16 = 1 << 4;

#[derive(Clone, Copy)]
pub(crate) enum Side {
    Left,
    Right,
}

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
struct Link {
    target: u16,
    weight: u16,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Graph {
    /// With every tile in place.
    blockers: Vec<Blockers>,
    /// Those of tile `t` are `starts[t]..starts[t + 1]`, in the order of their targets.
    links: Vec<[Link; 3]>,
    starts: Vec<u32>,
}

impl Graph {
    /// `slots` must not overlap, and be no more than `MAX_TILES`.
    pub fn new(slots: &[Slot], cover: Cover) -> Self {
        let mut blockers = vec![Blockers(0); slots.len()];
        let mut found = find_links(slots, cover);
        if cover == Cover::AnyAbove {
            drop_implied(&mut found, slots);
        }
        let mut ends = vec![0_u32; slots.len()];
        for &(source, link) in &found {
            blockers[usize::from(link.target)].0 += link.weight;
            ends[usize::from(source)] += 1;
        }
        let mut links = Vec::with_capacity(slots.len() + 8);
        let mut starts = Vec::with_capacity(slots.len() + 1);
        for (target, end) in (0..).zip(&mut ends) {
            let start = links.len();
            let padding = [Link { target, weight: 0 }; 3];
            links.resize(start + end.div_ceil(3).max(1) as usize, padding);
            starts.push(start as u32);
            *end = 3 * start as u32;
        }
        starts.push(links.len() as u32);
        let flat = links.as_flattened_mut();
        for (source, link) in found.drain(..) {
            let end = &mut ends[usize::from(source)];
            flat[*end as usize] = link;
            *end += 1;
        }
        for (&start, &end) in starts.iter().zip(&ends) {
            flat[3 * start as usize..end as usize].sort_unstable_by_key(|link| link.target);
        }
        Self {
            blockers,
            links,
            starts,
        }
    }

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
        self.links.len()
    }

    /// Takes `tile` away, and adds the tiles that this frees to `freed`, lowest first.
    #[inline(always)]
    pub fn lift(&self, tile: u16, blockers: &mut [Blockers], freed: &mut TileList) {
        for links in self.links_of(tile) {
            for link in links {
                let count = &mut blockers[usize::from(link.target)];
                let was_blocked = !count.is_free();
                count.0 -= link.weight;
                freed.push_if(link.target, was_blocked & count.is_free());
            }
        }
    }

    /// [`Self::lift`], for a caller that does not ask what is freed.
    pub fn take_away(&self, tile: u16, blockers: &mut [Blockers]) {
        for link in self.links_of(tile).as_flattened() {
            blockers[usize::from(link.target)].0 -= link.weight;
        }
    }

    /// Puts a lifted tile back.
    pub fn put_back(&self, tile: u16, blockers: &mut [Blockers]) {
        for link in self.links_of(tile).as_flattened() {
            blockers[usize::from(link.target)].0 += link.weight;
        }
    }

    /// The tiles that `tile` lies on or beside.
    pub fn blocked_by(&self, tile: u16) -> impl Iterator<Item = u16> {
        self.targets(tile, LEFT..=TOP)
    }

    /// The tiles that `tile` covers.
    pub fn covered_by(&self, tile: u16) -> impl Iterator<Item = u16> {
        self.targets(tile, TOP..=TOP)
    }

    /// The tiles that touch this side of `tile`.
    pub fn beside(&self, tile: u16, side: Side) -> impl Iterator<Item = u16> {
        self.targets(
            tile,
            match side {
                Side::Left => RIGHT..=RIGHT,
                Side::Right => LEFT..=LEFT,
            },
        )
    }

    /// For each tile, the height of the tallest stack that it tops.
    pub fn heights(&self, slots: &[Slot]) -> Vec<u16> {
        let mut heights = vec![1; self.len()];
        for tile in bottom_up(slots) {
            let below = self.covered_by(tile).map(|low| heights[usize::from(low)]);
            heights[usize::from(tile)] += below.max().unwrap_or(0);
        }
        heights
    }

    fn targets(&self, tile: u16, weights: RangeInclusive<u16>) -> impl Iterator<Item = u16> {
        let links = self.links_of(tile).as_flattened().iter();
        links.filter_map(move |link| weights.contains(&link.weight).then_some(link.target))
    }

    #[inline(always)]
    fn links_of(&self, tile: u16) -> &[[Link; 3]] {
        let tile = usize::from(tile);
        &self.links[self.starts[tile] as usize..self.starts[tile + 1] as usize]
    }
}

/// The indexes of `slots`, lowest layer first.
pub(crate) fn bottom_up(slots: &[Slot]) -> Vec<u16> {
    let mut tiles: Vec<u16> = (0..slots.len() as u16).collect();
    tiles.sort_unstable_by_key(|&tile| slots[usize::from(tile)].z);
    tiles
}

/// Sweeps down the table, comparing each tile with the near ones of its own row and the next.
fn find_links(slots: &[Slot], cover: Cover) -> Vec<(u16, Link)> {
    let reach = match cover {
        Cover::NextLayer => 1,
        Cover::AnyAbove => u16::MAX,
    };
    let place = |slot: Slot| u32::from(slot.y) << 16 | u32::from(slot.x);
    let mut swept: Vec<(u32, u16)> = slots.iter().copied().map(place).zip(0..).collect();
    swept.sort_unstable_by_key(|&(place, _)| place);

    let mut found = Vec::with_capacity(3 * slots.len());
    let mut link = |source, target, weight| found.push((source, Link { target, weight }));
    let mut next_row = 0;
    for (index, &(here, tile)) in swept.iter().enumerate() {
        let below = here + (1 << 16);
        next_row += (swept[next_row..].iter())
            .take_while(|(place, _)| *place < below - 2)
            .count();
        let up_to = |from: usize, last| swept[from..].iter().take_while(move |at| at.0 <= last);
        for &(_, other) in up_to(index + 1, here + 2).chain(up_to(next_row, below + 2)) {
            let (own, its) = (slots[usize::from(tile)], slots[usize::from(other)]);
            match (own.x.abs_diff(its.x), own.z.abs_diff(its.z)) {
                (2, 0) => {
                    let (left, right) = if own.x < its.x {
                        (tile, other)
                    } else {
                        (other, tile)
                    };
                    link(left, right, LEFT);
                    link(right, left, RIGHT);
                }
                (0 | 1, gap) if gap <= reach && own.z > its.z => link(tile, other, TOP),
                (0 | 1, gap) if gap <= reach => link(other, tile, TOP),
                _ => {}
            }
        }
    }
    found
}

/// Drops each link that covers across a layer only where its tile rests on another, which cannot be
/// taken before it and covers the same. A solid stack then has one graph under both rules.
fn drop_implied(links: &mut Vec<(u16, Link)>, slots: &[Slot]) {
    // The layers from a covering tile down to the covered, and a bit for each quarter over it.
    let overlap = |&(upper, link): &(u16, Link)| {
        let (upper, lower) = (slots[usize::from(upper)], slots[usize::from(link.target)]);
        let halves = |own: u16, its: u16, first: u8| match own.cmp(&its) {
            Ordering::Less => !first,
            Ordering::Equal => !0,
            Ordering::Greater => first,
        };
        let quarters = halves(upper.x, lower.x, 0b0101) & halves(upper.y, lower.y, 0b0011);
        (upper.z - lower.z, quarters & 0b1111)
    };
    let mut resting = vec![0; slots.len()];
    for link in links.iter().filter(|(_, link)| link.weight == TOP) {
        if let (1, quarters) = overlap(link) {
            resting[usize::from(link.0)] |= quarters;
        }
    }
    links.retain(|link| {
        let (gap, quarters) = overlap(link);
        gap <= 1 || quarters & !resting[usize::from(link.0)] != 0
    });
}
