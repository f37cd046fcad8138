//! Scans every guess for its repeats: the answers of a set that it marks like an earlier one.
//!
//! This is where the search spends its time. For a small set, whole blocks of the table are compared
//! with each other in vector instructions. For a large one, marks are counted a guess at a time.

use alloc::vec;
use alloc::vec::Vec;

use super::table::{LANES, Lane, Table};

/// Up to this size, comparing each pair of blocks is quicker than counting.
const SMALL: usize = 48;
/// With fewer than one guess in this many allowed, it pays to gather them into full blocks.
const SPARSE: usize = 4;

pub(super) struct Scanner<L> {
    /// For each answer of the set, its scores against the 64 guesses in hand.
    blocks: Vec<[L; LANES]>,
    /// For each score, the latest guess that gave it.
    seen: Vec<u32>,
    stamp: u32,
}

impl<L: Lane> Scanner<L> {
    pub fn new(letters: usize) -> Self {
        Self {
            blocks: Vec::new(),
            seen: vec![0; 3_usize.pow(letters as u32)],
            stamp: 0,
        }
    }

    /// The repeats among some scores, counted no further than `enough`.
    #[inline]
    pub fn repeats(&mut self, scores: impl Iterator<Item = u32>, enough: u32) -> u32 {
        if self.stamp == u32::MAX {
            self.seen.fill(0);
            self.stamp = 0;
        }
        self.stamp += 1;
        let mut repeats = 0;
        for score in scores {
            let seen = core::mem::replace(&mut self.seen[score as usize], self.stamp);
            repeats += u32::from(seen == self.stamp);
            if repeats == enough {
                break;
            }
        }
        repeats
    }

    /// Calls `found` with the column and the repeats of each allowed guess that has fewer than
    /// `cutoff`, and takes its result as the new cutoff. Gives the steps of effort that it took.
    ///
    /// `allowed` has a word for each block, or none if every guess is allowed.
    pub fn scan(
        &mut self,
        table: &Table<L>,
        (set, allowed): (&[u32], &[u64]),
        mut cutoff: u32,
        mut found: impl FnMut(u32, u32) -> u32,
    ) -> usize {
        let count: usize = allowed.iter().map(|it| it.count_ones() as usize).sum();
        let is_sparse = !allowed.is_empty() && count * SPARSE < table.words.len();
        let gathered = if is_sparse {
            Vec::from_iter(members(allowed))
        } else {
            Vec::new()
        };
        let columns = if is_sparse { count } else { table.words.len() };
        let mut steps = if is_sparse { count * set.len() / 4 } else { 0 };
        self.blocks.resize(set.len(), [L::default(); LANES]);

        for first in (0..columns).step_by(LANES) {
            let mut lanes = u64::MAX >> (LANES - LANES.min(columns - first));
            if is_sparse {
                table.gather(&gathered[first..], set, &mut self.blocks);
            } else {
                lanes &= allowed.get(first / LANES).unwrap_or(&u64::MAX);
                table.copy(first, set, &mut self.blocks);
            }
            let compared = (set.len() <= SMALL).then(|| compare(&self.blocks));
            steps += match compared {
                Some(_) => (set.len().pow(2) + 8 * set.len() + 64) / 4,
                None => lanes.count_ones() as usize * set.len() / 4,
            };
            let fewest = compared.map_or(0, |it| it.into_iter().fold(u8::MAX, u8::min));
            if u32::from(fewest) >= cutoff {
                continue;
            }
            let blocks = core::mem::take(&mut self.blocks);
            for lane in members(&[lanes]).map(|lane| lane as usize % LANES) {
                let repeats = match &compared {
                    Some(repeats) => repeats[lane].into(),
                    None => self.repeats(blocks.iter().map(|it| it[lane].into()), cutoff),
                };
                if repeats < cutoff {
                    let column = gathered.get(first + lane).copied();
                    cutoff = found(column.unwrap_or((first + lane) as u32), repeats);
                }
            }
            self.blocks = blocks;
            if cutoff == 0 {
                break;
            }
        }
        steps
    }
}

/// The repeats of each lane.
#[inline]
fn compare<L: Lane>(blocks: &[[L; LANES]]) -> [u8; LANES] {
    let mut repeats = [0_u8; LANES];
    for (index, scores) in blocks.iter().enumerate().skip(1) {
        let mut alike = [0_u8; LANES];
        for earlier in &blocks[..index] {
            for lane in 0..LANES {
                alike[lane] = alike[lane].wrapping_add(u8::from(scores[lane] == earlier[lane]));
            }
        }
        for lane in 0..LANES {
            repeats[lane] = repeats[lane].wrapping_add(alike[lane].min(1));
        }
    }
    repeats
}

/// The bits that are set, in order.
#[inline]
pub(super) fn members(bits: &[u64]) -> impl Iterator<Item = u32> {
    (0_u32..).step_by(64).zip(bits).flat_map(|(first, &word)| {
        let mut left = word;
        core::iter::from_fn(move || {
            let bit = (left != 0).then(|| first + left.trailing_zeros());
            left &= left.wrapping_sub(1);
            bit
        })
    })
}
