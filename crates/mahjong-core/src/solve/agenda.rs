//! The open pairs of a play, each scored by the [`Heuristic`] and its VSIDS activity.
//!
//! A group is scored only when its waiting tiles change. Scoring every pair for every decision
//! takes several times as long, and meets as many dead ends.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::clauses::Literal;
use super::heuristic::{Heuristic, Weight};
use super::pairing::Pairing;
use super::scan::{Member, Scan, bits, has_two};
use crate::Position;
use crate::tile_list::TileList;

/// The conflicts after which a proof that there is no win is sought, more than a win. A lower
/// number favours unsolvable deals, and a higher one solvable deals, which are far more common.
const CONFLICTS_BEFORE_PROOF: u32 = 100;
/// The weight of a pair's part in recent conflicts. At first the search avoids such pairs, to find
/// a win. Later it prefers them, as VSIDS does, to get to a proof.
const AVOIDANCE: i32 = 240;
const PREFERENCE: i32 = 2000;

#[derive(Clone, Copy)]
struct Candidate {
    /// The waiting tiles of its group when it was scored.
    waiting: u64,
    literal: Literal,
    score: i32,
    group: u16,
}

pub(super) struct Agenda<'a> {
    position: &'a Position,
    heuristic: Heuristic<'a>,
    activity_weight: i32,
    /// The open pairs, and some that no longer are.
    candidates: Vec<Candidate>,
    /// Groups whose waiting tiles have changed. One is noted at most twice for each of its tiles.
    changed: TileList,
    /// For each group, its waiting tiles when it was last scored.
    scored: Vec<u64>,
    /// For each waiting tile, as it was when the tile was first scored.
    weights: Vec<Weight>,
}

impl<'a> Agenda<'a> {
    pub fn new(position: &'a Position, members: &'a [Member]) -> Self {
        Self {
            position,
            heuristic: Heuristic::new(position, members),
            activity_weight: 0,
            candidates: Vec::with_capacity(32),
            changed: TileList::new(2 * members.len()),
            scored: vec![0; position.groups.len()],
            weights: vec![Weight::default(); members.len()],
        }
    }

    /// Starts a play from `scan`, after so many `conflicts`.
    pub fn begin(&mut self, scan: &Scan, conflicts: u32) {
        let is_proving = conflicts >= CONFLICTS_BEFORE_PROOF;
        self.activity_weight = if is_proving { PREFERENCE } else { -AVOIDANCE };
        self.candidates.clear();
        self.changed.clear();
        self.scored.fill(0);
        for (group, masks) in (0..).zip(&scan.groups) {
            self.note(group, masks.waiting);
        }
    }

    /// Notes that these tiles of `group` are now waiting.
    #[inline(always)]
    pub fn note(&mut self, group: u16, waiting: u64) {
        self.changed.push_if(group, has_two(waiting));
    }

    /// The best open pair that is not ruled out.
    pub fn best(&mut self, scan: &Scan, pairing: &mut Pairing) -> Option<Literal> {
        while let Some(group) = self.changed.pop() {
            let waiting = scan.groups[usize::from(group)].waiting;
            let before = self.scored[usize::from(group)];
            if has_two(waiting) & (waiting != before) {
                self.scored[usize::from(group)] = waiting;
                self.score(group, waiting & !before, scan, pairing);
            }
        }
        let (mut kept, mut best) = (0, (i32::MIN, 0));
        let candidates = self.candidates.as_mut_slice();
        for at in 0..candidates.len() {
            let it = candidates[at];
            let is_fresh = scan.groups[usize::from(it.group)].waiting == it.waiting;
            let is_open = is_fresh & pairing.is_open(it.literal);
            let score = select_unpredictable(is_open, it.score, i32::MIN);
            best = select_unpredictable(score > best.0, (score, kept), best);
            candidates[kept] = it;
            kept += usize::from(is_open);
        }
        pairing.steps += 12 + candidates.len();
        self.candidates.truncate(kept);
        self.candidates.get(best.1).map(|it| it.literal)
    }

    #[inline]
    fn score(&mut self, group: u16, newcomers: u64, scan: &Scan, pairing: &Pairing) {
        let masks = scan.groups[usize::from(group)];
        let (first, waiting) = (
            self.position.groups[usize::from(group)].start,
            masks.waiting,
        );
        let per_activity = self.activity_weight as f32 / pairing.bump;
        for tile in bits(newcomers).map(|rank| first + rank) {
            self.weights[usize::from(tile)] = self.heuristic.weigh(scan, tile);
        }
        let mut later = waiting;
        while has_two(later) {
            let a = later.trailing_zeros() as u16;
            later &= later - 1;
            for b in bits(later & pairing.partners[usize::from(first + a)]) {
                let (literal, weights) = (pairing.literal(first + a, b), &self.weights);
                let others = waiting ^ 1 << a ^ 1 << b;
                let score = weights[usize::from(first + a)].taken
                    + weights[usize::from(first + b)].taken
                    - self.heuristic.harm(first, others, masks.to_come, weights)
                    + (per_activity * pairing.activity[literal.variable()]) as i32;
                self.candidates.push(Candidate {
                    waiting,
                    literal,
                    score,
                    group,
                });
            }
        }
    }
}
