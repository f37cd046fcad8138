//! Move ordering: finds the guesses that split a set of answers best.
//!
//! A guess is judged by its repeats (answers that score like an earlier one) and its pairs (of
//! answers that score alike). For a small set both come from comparing whole blocks of the table
//! with each other. For a large one the scores are counted a guess at a time.

use alloc::vec::Vec;

use super::table::{LANES, Lane, Table};

/// Up to this size, comparing blocks is quicker than counting.
const SMALL: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ranked {
    cost: u64,
    pub column: u32,
    /// The total of guesses if every part of the split then went as well as any can.
    pub at_least: u64,
}

/// The steps of effort that [`best_guesses`] takes.
pub(super) fn effort(columns: usize, answers: usize) -> usize {
    match answers {
        ..=SMALL => columns * (answers.pow(2) + 8 * answers + 64) / 256,
        _ => columns * answers / 2,
    }
}

/// The best `width` of the allowed guesses that might give a total below `limit`, best first.
/// `set` is in order, and `counts` has a 0 for every score.
pub(super) fn best_guesses<L: Lane>(
    table: &Table<L>,
    set: &[u32],
    (width, limit): (usize, u64),
    counts: &mut [u32],
    is_allowed: impl Fn(u32) -> bool,
) -> Vec<Ranked> {
    let size = set.len() as u64;
    let mut best: Vec<Ranked> = Vec::with_capacity(width + 1);
    // No guess with this many repeats can be of use.
    let mut cutoff = (limit + 1).saturating_sub(2 * size).min(size);
    for (first, blocks) in table.chunks() {
        let (repeats, pairs) = if set.len() <= SMALL {
            let Some(found) = compare(blocks, set, cutoff) else {
                continue;
            };
            found
        } else {
            count(blocks, set, counts)
        };
        for (lane, column) in (first..table.words.len()).take(LANES).enumerate() {
            let (column, repeats) = (column as u32, u64::from(repeats[lane]));
            if repeats >= cutoff {
                continue;
            }
            let could_win = (column as usize) < table.answers && set.binary_search(&column).is_ok();
            let at_least = 2 * size + repeats - u64::from(could_win);
            let cost = size * (repeats + u64::from(!could_win)) + 4 * u64::from(pairs[lane]);
            let ranked = Ranked {
                cost,
                column,
                at_least,
            };
            let is_better = best.get(width - 1).is_none_or(|worst| ranked < *worst);
            if is_better && at_least < limit && repeats < size - 1 && is_allowed(column) {
                best.insert(best.partition_point(|other| *other < ranked), ranked);
                best.truncate(width);
                if let Some(worst) = best.get(width - 1) {
                    cutoff = cutoff.min(worst.cost / (size + 4) + 1);
                }
            }
        }
    }
    best
}

type Collisions = ([u32; LANES], [u32; LANES]);

/// Gives `None` as soon as every guess has `cutoff` repeats. Pairs are counted only up to 255.
fn compare<L: Lane>(blocks: &[[L; LANES]], set: &[u32], cutoff: u64) -> Option<Collisions> {
    let (mut repeats, mut pairs) = ([0_u8; LANES], [0_u8; LANES]);
    for (index, &answer) in set.iter().enumerate().skip(1) {
        let scores = &blocks[answer as usize];
        let mut alike = [0_u8; LANES];
        for &earlier in &set[..index] {
            for ((alike, a), b) in alike.iter_mut().zip(scores).zip(&blocks[earlier as usize]) {
                *alike = alike.wrapping_add(u8::from(a == b));
            }
        }
        for lane in 0..LANES {
            repeats[lane] = repeats[lane].wrapping_add(alike[lane].min(1));
            pairs[lane] = pairs[lane].saturating_add(alike[lane]);
        }
    }
    let fewest = repeats
        .iter()
        .fold(u8::MAX, |fewest, &repeats| fewest.min(repeats));
    (u64::from(fewest) < cutoff).then(|| (repeats.map(u32::from), pairs.map(u32::from)))
}

fn count<L: Lane>(blocks: &[[L; LANES]], set: &[u32], counts: &mut [u32]) -> Collisions {
    let (mut repeats, mut pairs) = ([0; LANES], [0_u32; LANES]);
    for lane in 0..LANES {
        let scores = || {
            set.iter()
                .map(|&answer| blocks[answer as usize][lane].into() as usize)
        };
        for score in scores() {
            repeats[lane] += counts[score].min(1);
            pairs[lane] = pairs[lane].saturating_add(counts[score]);
            counts[score] += 1;
        }
        if counts.len() <= 4 * set.len() {
            counts.fill(0);
        } else {
            scores().for_each(|score| counts[score] = 0);
        }
    }
    (repeats, pairs)
}
