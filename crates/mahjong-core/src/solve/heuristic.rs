//! The branching heuristic: which open pair the search tries first. It scores what the two tiles
//! hold up and would free, and the harm of binding the last two of their group to each other.
//!
//! Any choice would be sound. The weights were tuned by stochastic approximation (SPSA) on shuffled
//! Turtles other than the benchmark's, and only their ratios matter.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::scan::{Member, Scan, bits};
use crate::graph::Depth;
use crate::{Position, Slot};

/// For each tile under one that is taken. A stack outweighs a row, since it opens only from the top.
const TAKEN_STACK: i32 = 260;
/// For each tile on its longer side, and against each on its shorter, where the row opens anyway.
const TAKEN_LONG_SIDE: i32 = 110;
const TAKEN_SHORT_SIDE: i32 = 110;
/// For each tile that it frees, and more if that is the last of its group, which then needs no choice.
const FREES: i32 = 240;
const COMPLETES: i32 = 520;
/// Against taking a tile that blocks nothing, and for leaving one to wait.
const IDLE: i32 = 420;
const IDLE_THIRD: i32 = 220;

/// Against what lies under and beside the tiles to come, since one of them will wait for the other.
const BOUND_STACK: i32 = 130;
const BOUND_LONG_SIDE: i32 = 70;
/// Against a group with a third free tile: if the fourth comes free too, no choice is needed.
const THIRD_FREE: i32 = 480;
const THIRD_STACK: i32 = 130;
/// Against binding two tiles of one stack, which never meet, or of one row, which meet late.
const SAME_STACK: i32 = 2500;
const SAME_ROW: i32 = 700;

/// How much a tile is in the way on a full table.
#[derive(Clone, Copy)]
struct Urgency {
    taken: i32,
    bound: i32,
    left: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Weight {
    pub taken: i32,
    left: i32,
}

pub(super) struct Heuristic<'a> {
    position: &'a Position,
    members: &'a [Member],
    urgencies: Vec<Urgency>,
}

impl<'a> Heuristic<'a> {
    pub fn new(position: &'a Position, members: &'a [Member]) -> Self {
        let depths = position.graph.depths().iter();
        let urgencies = depths.map(|&Depth { under, left, right }| {
            let [under, long, short] = [under, left.max(right), left.min(right)].map(i32::from);
            Urgency {
                taken: TAKEN_STACK * under + TAKEN_LONG_SIDE * long - TAKEN_SHORT_SIDE * short,
                bound: BOUND_STACK * under + BOUND_LONG_SIDE * long,
                left: THIRD_FREE + THIRD_STACK * under,
            }
        });
        Self {
            position,
            members,
            urgencies: urgencies.collect(),
        }
    }

    /// What taking a waiting tile is worth now, and what leaving it as a third would cost.
    #[inline(always)]
    pub fn weigh(&self, scan: &Scan, tile: u16) -> Weight {
        let (mut gain, mut is_idle) = (0, true);
        for (other, is_blocked, is_freed) in self.position.graph.preview(tile, &scan.blockers) {
            let member = self.members[usize::from(other)];
            let is_last = scan.groups[usize::from(member.group)].to_come == member.bit();
            let worth = select_unpredictable(is_last, FREES + COMPLETES, FREES);
            gain += select_unpredictable(is_freed, worth, 0);
            is_idle &= !is_blocked;
        }
        let urgency = self.urgencies[usize::from(tile)];
        Weight {
            taken: urgency.taken + select_unpredictable(is_idle, -IDLE, gain),
            left: urgency.left - select_unpredictable(is_idle, IDLE_THIRD, 0),
        }
    }

    /// The harm of a pair that leaves the `others` of its group waiting, and some `to_come`. The
    /// group begins with the tile `first`.
    #[inline(always)]
    pub fn harm(&self, first: u16, others: u64, to_come: u64, weights: &[Weight]) -> i32 {
        let tile = |rank: u32| usize::from(first) + rank as usize;
        let bound = |rank: u32| self.urgencies[tile(rank)].bound;
        let rest = others | to_come;
        let (c, d) = (rest.trailing_zeros(), rest.ilog2());
        if rest ^ 1 << c != 1 << d {
            return bits(to_come).map(u32::from).map(bound).max().unwrap_or(0);
        }
        let slots = &self.position.slots;
        clash(slots[tile(c)], slots[tile(d)])
            + match others {
                0 => bound(c) + bound(d),
                third => weights[tile(third.trailing_zeros())].left,
            }
    }
}

/// The harm of binding two tiles to each other that comes from where they lie.
#[inline]
fn clash(a: Slot, b: Slot) -> i32 {
    let is_in_line = a.y.abs_diff(b.y) < 2;
    SAME_STACK * i32::from(is_in_line & (a.x.abs_diff(b.x) < 2))
        + SAME_ROW * i32::from(is_in_line & (a.z == b.z))
}
