//! Which tiles block which.
//!
//! Each tile has one counter that packs its blockers on the left (bits 0 and 1), on the right (2
//! and 3) and on top (the rest), and a list of links to the tiles that it blocks. Lifting a tile
//! subtracts each link's weight from its target's counter. Links come in threes, padded with ones
//! that weigh nothing, so that nearly every lift is one pass with no branch to mispredict.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::iter::successors;
use core::ops::{Range, RangeInclusive};

use crate::contact::{Contact, for_each_contact};
use crate::tile_list::TileList;
use crate::{Cover, Slot};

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
}

impl Triple {
    fn padding(tile: u16) -> Self {
        Self {
            links: [Link {
                target: tile,
                weight: 0,
            }; 3],
            next: 0,
        }
    }

    /// A sorting network.
    fn sort(&mut self) {
        let order = |a: Link, b: Link| select_unpredictable(a.target < b.target, (a, b), (b, a));
        let [a, b, c] = self.links;
        let (a, b) = order(a, b);
        let (b, c) = order(b, c);
        let (a, b) = order(a, b);
        self.links = [a, b, c];
    }
}

impl Graph {
    /// `slots` must be in order, not overlap, and be no more than `MAX_TILES`.
    pub fn new(slots: &[Slot], cover: Cover) -> Self {
        Self::numbered(slots, &Vec::from_iter(0..slots.len() as u16), cover)
    }

    /// [`Self::new`], where the tile in each slot has a number of the caller's choice.
    pub fn numbered(slots: &[Slot], tiles: &[u16], cover: Cover) -> Self {
        let mut blockers = vec![Blockers(0); slots.len()];
        let mut triples = Vec::with_capacity(slots.len() + 8);
        triples.extend((0..slots.len() as u16).map(Triple::padding));
        let (mut counts, mut overflow) = (vec![0_u16; slots.len()], Vec::new());
        for_each_contact(
            slots,
            cover,
            #[inline(always)]
            |source, target, contact| {
                let weight = match contact {
                    Contact::LeftOf => LEFT,
                    Contact::RightOf => RIGHT,
                    Contact::Over => TOP,
                };
                let (source, target) = (usize::from(tiles[source]), tiles[target]);
                blockers[usize::from(target)].0 += weight;
                match triples[source].links.get_mut(usize::from(counts[source])) {
                    Some(link) => *link = Link { target, weight },
                    None => overflow.push((source, Link { target, weight })),
                }
                counts[source] += 1;
            },
        );
        triples.iter_mut().for_each(Triple::sort);
        let mut graph = Self { blockers, triples };
        overflow.sort_unstable_by_key(|&(source, _)| source);
        for more in overflow.chunk_by(|a, b| a.0 == b.0) {
            graph.extend(more[0].0, more.iter().map(|&(_, link)| link));
        }
        graph
    }

    /// Gives a tile that has three links `more`.
    fn extend(&mut self, tile: usize, more: impl Iterator<Item = Link>) {
        let mut links = Vec::from_iter(more.chain(self.triples[tile].links));
        links.sort_unstable_by_key(|link| link.target);
        let mut last = tile;
        self.triples[tile].links.copy_from_slice(&links[..3]);
        for links in links[3..].chunks(3) {
            let mut triple = Triple::padding(tile as u16);
            triple.links[..links.len()].copy_from_slice(links);
            self.triples[last].next = self.triples.len() as u32;
            last = self.triples.len();
            self.triples.push(triple);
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

    /// For each tile, the height of the tallest stack that it tops. `by_slot` has every tile, in
    /// the order of their slots.
    pub fn heights(&self, by_slot: &[u16]) -> Vec<u16> {
        self.chains(by_slot.iter(), TOP)
    }

    /// For each tile, how many tiles its row has from it to the left end, and to the right end.
    /// They may be too few where a row steps up or down by half a tile.
    pub fn row_lengths(&self, by_slot: &[u16]) -> [Vec<u16>; 2] {
        [
            self.chains(by_slot.iter(), RIGHT),
            self.chains(by_slot.iter().rev(), LEFT),
        ]
    }

    /// The longest chain of links of one `weight` from each tile, through those before it in `order`.
    fn chains<'a>(&self, order: impl Iterator<Item = &'a u16>, weight: u16) -> Vec<u16> {
        let mut lengths = vec![1; self.len()];
        for &tile in order {
            let rest = |link: Link| {
                select_unpredictable(link.weight == weight, lengths[usize::from(link.target)], 0)
            };
            let mut longest = 0;
            self.for_each_triple(tile, |[a, b, c]| {
                longest = rest(a).max(rest(b)).max(rest(c)).max(longest);
            });
            lengths[usize::from(tile)] = longest + 1;
        }
        lengths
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
