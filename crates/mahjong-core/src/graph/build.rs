//! Makes a [`Graph`] from the contacts between slots.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::contact::{Contact, for_each_contact};
use super::{Blockers, Depth, Graph, LEFT, Link, RIGHT, TOP, Triple};
use crate::{Cover, Slot};

struct Builder {
    graph: Graph,
    /// How many links each tile has.
    counts: Vec<u16>,
    /// The links after a tile's first three.
    overflow: Vec<(usize, Link)>,
    /// Each tile with one on its right, in the order of the slots.
    neighbours: Vec<(u16, u16)>,
}

impl Graph {
    /// `slots` must be in order, not overlap, and be no more than `MAX_TILES`.
    pub fn new(slots: &[Slot], cover: Cover) -> Self {
        Self::numbered(slots, &Vec::from_iter(0..slots.len() as u16), cover)
    }

    /// [`Self::new`], where the tile in each slot has a number of the caller's choice.
    pub fn numbered(slots: &[Slot], tiles: &[u16], cover: Cover) -> Self {
        let mut builder = Builder::new(slots.len());
        for_each_contact(
            slots,
            cover,
            #[inline(always)]
            |a, b, contact| match contact {
                Contact::LeftOf => builder.beside(tiles[a], tiles[b]),
                Contact::Over => builder.over(tiles[a], tiles[b]),
            },
        );
        builder.finish()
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
}

impl Builder {
    fn new(tiles: usize) -> Self {
        let mut triples = Vec::with_capacity(tiles + 8);
        triples.extend((0..tiles as u16).map(Triple::padding));
        Self {
            graph: Graph {
                blockers: vec![Blockers(0); tiles],
                triples,
                depths: vec![Depth::default(); tiles],
            },
            counts: vec![0; tiles],
            overflow: Vec::new(),
            neighbours: Vec::with_capacity(tiles),
        }
    }

    #[inline(always)]
    fn beside(&mut self, left: u16, right: u16) {
        self.link(left, right, LEFT);
        self.link(right, left, RIGHT);
        self.deepen(right, left, |depth| &mut depth.left);
        self.neighbours.push((left, right));
    }

    #[inline(always)]
    fn over(&mut self, upper: u16, lower: u16) {
        self.link(upper, lower, TOP);
        self.deepen(upper, lower, |depth| &mut depth.under);
    }

    #[inline(always)]
    fn link(&mut self, source: u16, target: u16, weight: u16) {
        let (source, link) = (usize::from(source), Link { target, weight });
        self.graph.blockers[usize::from(target)].0 += weight;
        let count = &mut self.counts[source];
        match self.graph.triples[source]
            .links
            .get_mut(usize::from(*count))
        {
            Some(place) => *place = link,
            None => self.overflow.push((source, link)),
        }
        *count += 1;
    }

    /// Makes `tile` at least one deeper than `next`, in one `direction`.
    #[inline(always)]
    fn deepen(&mut self, tile: u16, next: u16, direction: fn(&mut Depth) -> &mut u16) {
        let through = *direction(&mut self.graph.depths[usize::from(next)]) + 1;
        let own = direction(&mut self.graph.depths[usize::from(tile)]);
        *own = through.max(*own);
    }

    fn finish(mut self) -> Graph {
        while let Some((left, right)) = self.neighbours.pop() {
            self.deepen(left, right, |depth| &mut depth.right);
        }
        self.graph.triples.iter_mut().for_each(Triple::sort);
        self.overflow.sort_unstable_by_key(|&(source, _)| source);
        for more in self.overflow.chunk_by(|a, b| a.0 == b.0) {
            (self.graph).extend(more[0].0, more.iter().map(|&(_, link)| link));
        }
        self.graph
    }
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
