//! Which open pair the search tries first. Any choice would be sound, but a good one meets a third
//! as many dead ends. The weights were tuned on shuffled Turtles other than the benchmark's.

use alloc::vec;
use alloc::vec::Vec;

use super::scan::{Masks, bits, has_two};
use crate::Position;
use crate::graph::Side;

/// For each tile under a tile, and for each one along its row.
const STACK: i32 = 100;
const ROW: i32 = 15;
/// Against a group with a third free tile: it is worth keeping its choice open.
const SPOILT_FOR_CHOICE: i32 = 300;

/// The worth of a pair's part in a recent conflict. At first the search steers clear of trouble,
/// hoping for a win. When that has failed for long enough it makes for it, to get to a proof.
pub(super) fn for_conflicts(so_far: u32) -> f32 {
    if so_far < 100 { -100.0 } else { 1000.0 }
}

/// How much each tile is in the way.
pub(super) struct Taste(Vec<i32>);

impl Taste {
    pub fn new(position: &Position) -> Self {
        let Position { graph, slots, .. } = position;
        let mut by_x: Vec<u32> = (0..)
            .zip(slots)
            .map(|(at, it)| u32::from(it.x) << 16 | at)
            .collect();
        by_x.sort_unstable();
        let (mut left, mut right) = (vec![0; slots.len()], vec![0; slots.len()]);
        let spread = |lengths: &mut [i32], key: u32, side| {
            for next in graph.beside(key as u16, side).map(usize::from) {
                lengths[next] = lengths[next].max(lengths[usize::from(key as u16)] + 1);
            }
        };
        for (&forth, &back) in by_x.iter().zip(by_x.iter().rev()) {
            spread(&mut left, forth, Side::Right);
            spread(&mut right, back, Side::Left);
        }
        let tiles = graph.heights(slots).into_iter().zip(left).zip(right);
        let urgency = tiles.map(|((height, left), right)| {
            STACK * i32::from(height - 1) + ROW * (left.max(right) + (left - right).abs())
        });
        Self(urgency.collect())
    }

    /// What all pairs of a group share: urgent tiles yet to come are a reason to wait for them.
    pub fn of_group(&self, tiles: &core::ops::Range<u16>, masks: Masks) -> i32 {
        let all = u64::MAX >> (64 - tiles.len());
        let to_come = bits(all ^ masks.reached).map(|rank| self.urgency(tiles.start + rank));
        let has_third = has_two(masks.waiting & (masks.waiting - 1));
        match tiles.len() {
            4 => -to_come.sum::<i32>() * 4 / 5 - SPOILT_FOR_CHOICE * i32::from(has_third),
            _ => -to_come.max().unwrap_or(0),
        }
    }

    /// Best is a pair of which both tiles are urgent.
    pub fn of_pair(&self, a: u16, b: u16) -> i32 {
        let (a, b) = (self.urgency(a), self.urgency(b));
        a + b + 2 * a.min(b)
    }

    fn urgency(&self, tile: u16) -> i32 {
        self.0[usize::from(tile)]
    }
}
