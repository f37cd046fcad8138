//! Depth-first search among positions, with a transposition table of the lost ones and dominance
//! pruning.
//!
//! It tries the tops of the tallest stacks first, and leaves out moves that cannot be better than
//! another: a group that is all free is taken at once, and a tile that blocks nothing is taken only
//! when its group has no two free tiles that do.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::{Outcome, shape};
use crate::graph::Blockers;
use crate::meter::Meter;
use crate::{Pair, Position};

/// Bounds the memory. Past this, lost positions are forgotten: the search is slower, but as sure.
const MAX_TRANSPOSITIONS: usize = 1 << 17;

struct Search<'a> {
    position: &'a Position,
    /// For each tile, the height of the tallest stack that it tops.
    heights: Vec<u16>,
    /// All tiles, the most urgent first.
    by_urgency: Vec<u16>,
    blockers: Vec<Blockers>,
    /// A bit for each tile that has been lifted.
    gone: Vec<u32>,
    moves: Vec<Pair>,
}

/// The moves from one position: the matching pairs among `tiles`, up to `at`, have been tried.
struct Choices {
    tiles: Vec<u16>,
    at: (usize, usize),
}

pub(super) async fn solve(position: &Position, meter: &mut Meter) -> Outcome {
    let graph = &position.graph;
    meter.spend(8 * graph.cost()).await?;
    let mut search = Search::new(position);
    if shape::is_unclearable(position, &search.heights) {
        return Ok(None);
    }
    let mut lost = BTreeSet::new();
    let mut path = vec![search.choices()];

    while 2 * search.moves.len() < graph.len() {
        let Some(choices) = path.last_mut() else {
            return Ok(None);
        };
        let (count, before) = (choices.tiles.len(), choices.at.0);
        let next = choices.next(&position.group_of);
        let passed_over = (choices.at.0 - before) * (count / 8);
        meter.spend(40 + graph.cost() + count + passed_over).await?;
        if let Some(pair) = next {
            search.play(pair);
            if !lost.contains(&search.gone) {
                path.push(search.choices());
                continue;
            }
        } else {
            if lost.len() == MAX_TRANSPOSITIONS {
                lost.clear();
            }
            lost.insert(search.gone.clone());
            path.pop();
        }
        search.take_back();
    }
    Ok(Some(search.moves))
}

impl<'a> Search<'a> {
    fn new(position: &'a Position) -> Self {
        let graph = &position.graph;
        let heights = Vec::from_iter(graph.depths().iter().map(|depth| depth.under + 1));
        let mut by_urgency: Vec<u16> = graph.tiles().collect();
        by_urgency.sort_by_key(|&tile| Reverse(heights[usize::from(tile)]));
        Self {
            position,
            heights,
            by_urgency,
            blockers: graph.blockers().to_vec(),
            gone: vec![0; graph.len().div_ceil(32)],
            moves: Vec::new(),
        }
    }

    fn play(&mut self, pair: Pair) {
        for tile in pair.ids() {
            self.position.graph.take_away(tile, &mut self.blockers);
            self.gone[usize::from(tile / 32)] ^= 1 << (tile % 32);
        }

        self.moves.push(pair);
    }

    fn take_back(&mut self) {
        for tile in self.moves.pop().into_iter().flat_map(Pair::ids) {
            self.position.graph.put_back(tile, &mut self.blockers);
            self.gone[usize::from(tile / 32)] ^= 1 << (tile % 32);
        }
    }

    fn choices(&self) -> Choices {
        Choices {
            tiles: self.worth_taking(),
            at: (0, 0),
        }
    }

    fn worth_taking(&self) -> Vec<u16> {
        let Position { graph, groups, .. } = self.position;
        let group_of = |tile: u16| usize::from(self.position.group_of[usize::from(tile)]);
        let is_free = |tile: u16| self.blockers[usize::from(tile)].is_free();
        let is_there = |&tile: &u16| self.gone[usize::from(tile / 32)] >> (tile % 32) & 1 == 0;

        let (mut free, mut has_blocked) = (Vec::new(), vec![false; groups.len()]);
        for tile in self.by_urgency.iter().copied().filter(is_there) {
            if is_free(tile) {
                free.push(tile);
            } else {
                has_blocked[group_of(tile)] = true;
            }
        }
        let moves_left = graph.len() / 2 - self.moves.len();
        let is_too_tall = |&top: &u16| usize::from(self.heights[usize::from(top)]) > moves_left;
        if free.first().is_some_and(is_too_tall) {
            return Vec::new();
        }
        if let Some(&safe) = free.iter().find(|&&tile| !has_blocked[group_of(tile)]) {
            free.retain(|&tile| group_of(tile) == group_of(safe));
            free.truncate(2);
            return free;
        }
        let (mut useful, idle): (Vec<u16>, Vec<u16>) =
            (free.iter()).partition(|&&tile| !graph.blocked_by(tile).all(is_free));
        let mut counts = vec![0; groups.len()];
        for &tile in &useful {
            counts[group_of(tile)] += 1;
        }
        useful.extend(idle.into_iter().filter(|&tile| {
            counts[group_of(tile)] += 1;
            counts[group_of(tile)] <= 2
        }));
        useful
    }
}

impl Choices {
    fn next(&mut self, group_of: &[u16]) -> Option<Pair> {
        let group = |tile: u16| group_of[usize::from(tile)];
        let (first, second) = &mut self.at;
        while let Some(&a) = self.tiles.get(*first) {
            let mut later = self.tiles[*second + 1..].iter();
            if let Some(skipped) = later.position(|&b| group(a) == group(b)) {
                *second += 1 + skipped;
                return Some(Pair(a, self.tiles[*second]));
            }
            *first += 1;
            *second = *first;
        }
        None
    }
}
