//! The branching heuristic: which open pair the search tries first. It adds a static score, for how
//! much the two tiles block, to the pair's VSIDS activity.
//!
//! Any choice would be sound, but a good one meets a third as many dead ends. The weights were
//! tuned on shuffled Turtles other than the benchmark's, and only their ratios matter.

use alloc::vec;
use alloc::vec::Vec;

use super::scan::{Masks, bits, has_two};
use crate::Position;
use crate::graph::Side;

/// For each tile under a tile. A stack outweighs a row, since it opens only from the top.
const STACK_WEIGHT: i32 = 100;
/// For each tile along its row, which can also be opened from the other end.
const ROW_WEIGHT: i32 = 15;
/// Against a group with a third free tile: if the fourth comes free too, no choice is needed.
const THIRD_FREE_PENALTY: i32 = 300;
/// The conflicts after which a proof that there is no win is sought, more than a win. A lower
/// number favours unsolvable deals, and a higher one solvable deals, which are far more common.
const CONFLICTS_BEFORE_PROOF: u32 = 100;

/// The weight of a pair's part in recent conflicts. At first the search avoids such pairs, to find
/// a win. Later it prefers them, as VSIDS does, to get to a proof.
pub(super) fn activity_weight(conflicts: u32) -> f32 {
    if conflicts < CONFLICTS_BEFORE_PROOF {
        -100.0
    } else {
        1000.0
    }
}

/// How much each tile is in the way.
pub(super) struct Heuristic(Vec<i32>);

impl Heuristic {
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
            STACK_WEIGHT * i32::from(height - 1)
                + ROW_WEIGHT * (left.max(right) + (left - right).abs())
        });
        Self(urgency.collect())
    }

    /// What all pairs of a group share: urgent tiles yet to come are a reason to wait for them.
    pub fn of_group(&self, tiles: &core::ops::Range<u16>, masks: Masks) -> i32 {
        let all = u64::MAX >> (64 - tiles.len());
        let to_come = bits(all ^ masks.reached).map(|rank| self.urgency(tiles.start + rank));
        let has_third = has_two(masks.waiting & (masks.waiting - 1));
        match tiles.len() {
            4 => -to_come.sum::<i32>() * 4 / 5 - THIRD_FREE_PENALTY * i32::from(has_third),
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
