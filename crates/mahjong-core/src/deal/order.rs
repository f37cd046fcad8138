//! A random order in which a blank layout can be cleared, two tiles at a time.

use alloc::vec;
use alloc::vec::Vec;

use parlour_seed::Stream;

use super::roll::Roll;
use crate::graph::Graph;
use crate::meter::Meter;
use crate::tile_list::TileList;
use crate::{Config, ConfigError, Cover, Pair, Position, Slot, Verdict, solve};

/// Random play clears real layouts at least every other time. After this many failures, we search.
const TRIES: u32 = 32;

/// The most swaps that vary a searched order. Each replays the whole order, so this bounds the time
/// on large layouts.
const MAX_SWAPS: u32 = 256;

/// An even number of slots, without faces.
#[derive(Clone, Debug)]
pub(crate) struct Blank {
    pub slots: Vec<Slot>,
    pub cover: Cover,
    effort: u32,
    graph: Graph,
    free: TileList,
}

impl Blank {
    pub fn new(slots: Vec<Slot>, graph: Graph, config: &Config) -> Self {
        Self {
            slots,
            cover: config.cover,
            effort: config.effort,
            free: graph.free(),
            graph,
        }
    }

    pub async fn order(&self, stream: &mut Stream) -> Result<Vec<Pair>, ConfigError> {
        let mut meter = Meter::new(self.effort);
        for _ in 0..TRIES {
            if let Some(order) = self.play_at_random(stream) {
                return Ok(order);
            }
            meter.pace(4 * self.graph.cost()).await;
        }
        let tiles = (0..).zip(&self.slots).map(|(id, &slot)| (id, slot, 0));
        let position = Position::of_checked(tiles.collect(), self.cover);
        match solve::clear(&position, &mut meter).await {
            Verdict::Solvable(order) => Ok(self.randomise(order, stream, &mut meter).await),
            Verdict::Unsolvable => Err(ConfigError::Unclearable),
            Verdict::Unknown => Err(ConfigError::OutOfEffort {
                effort: self.effort,
            }),
        }
    }

    /// Neighbours tend to be free at the same time, and so would be paired more often than in a
    /// plain shuffle. A partner that touches is therefore drawn again, five times in eight.
    fn play_at_random(&self, stream: &mut Stream) -> Option<Vec<Pair>> {
        let (mut blockers, mut free) = (self.graph.blockers().to_vec(), self.free.clone());
        let mut order = vec![Pair(0, 0); self.slots.len() / 2];
        // Drawn first, to keep the stream's refill out of the loop.
        let rolls: Vec<Roll> = order.iter().map(|_| Roll::new(stream)).collect();
        for (pair, mut roll) in order.iter_mut().zip(rolls) {
            let count = free.as_slice().len();
            if count < 2 {
                return None;
            }
            let a = free.swap_remove(roll.below(count));
            let mut pick = roll.below(count - 1);
            if self.touch(a, free.as_slice()[pick]) && roll.below(8) < 5 {
                pick = roll.below(count - 1);
            }
            let b = free.swap_remove(pick);
            self.graph.lift(a, &mut blockers, &mut free);
            self.graph.lift(b, &mut blockers, &mut free);
            *pair = Pair(a, b);
        }
        Some(order)
    }

    /// Whether two tiles of one layer share some of an edge: they are two apart one way, and at
    /// most one the other.
    #[inline]
    fn touch(&self, a: u16, b: u16) -> bool {
        let (a, b) = (self.slots[usize::from(a)], self.slots[usize::from(b)]);
        let square = |a: u16, b: u16| (i32::from(a) - i32::from(b)).pow(2);
        square(a.x, b.x) + square(a.y, b.y) + 8 * square(a.z, b.z) <= 5
    }

    /// The search finds the same order for every seed. This swaps tiles between its moves at
    /// random, wherever it still clears the layout.
    async fn randomise(
        &self,
        order: Vec<Pair>,
        stream: &mut Stream,
        meter: &mut Meter,
    ) -> Vec<Pair> {
        let mut moves: Vec<[u16; 2]> = order.into_iter().map(Pair::ids).collect();
        let count = self.slots.len() as u32;
        for _ in 0..count.min(MAX_SWAPS) {
            let (from, to) = (stream.below(count) as usize, stream.below(count) as usize);
            moves.as_flattened_mut().swap(from, to);
            if !self.is_cleared_by(&moves) {
                moves.as_flattened_mut().swap(from, to);
            }
            meter.pace(self.graph.cost()).await;
        }
        moves.into_iter().map(|[a, b]| Pair(a, b)).collect()
    }

    fn is_cleared_by(&self, moves: &[[u16; 2]]) -> bool {
        let mut blockers = self.graph.blockers().to_vec();
        moves.iter().all(|pair| {
            let legal = pair.iter().all(|&id| blockers[usize::from(id)].is_free());
            for &tile in pair {
                self.graph.take_away(tile, &mut blockers);
            }
            legal
        })
    }
}
