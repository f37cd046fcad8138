//! Branch and bound with iterative widening, for the fewest guesses in total over a set of answers.
//!
//! A set of `n` takes at least `2n - 1`: one answer is guessed at once, and each other takes two.
//! Most sets reach that, or one more, with a guess from the set, which is quick to see. For the
//! rest only the best-ranked guesses are tried, and that width grows while the effort lasts.

use alloc::vec;
use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use super::rank::{self, best_guesses};
use super::spellings::Spellings;
use super::table::{Lane, Table};
use crate::{Marks, Mode};

/// What an answer that is not found within the tries adds to a total. It is far more than a guess,
/// so that missing no answer comes before a low average.
const MISS_PENALTY: u64 = 1000;
/// Looking further ahead than this changes nothing, and it bounds the recursion.
const MAX_DEPTH: u32 = 24;
/// A quick bound tries at most this many guesses. Larger sets are never split so finely.
const QUICK_BOUND_GUESSES: usize = 32;
/// The guesses that are tried for each set, pass by pass. The first pass is greedy, and gives a
/// bound to prune by. The widths then grow fast, so that little of the effort goes on repeating.
const WIDTHS: [usize; 5] = [1, 12, 48, 192, 768];

pub(super) struct Search<'a, L> {
    spellings: &'a Spellings<'a>,
    table: Table<L>,
    mode: Mode,
    /// The guesses on the way to the set in hand, with their marks.
    path: Vec<(u32, Marks)>,
    counts: Vec<u32>,
    width: usize,
    /// Whether the width has kept out a guess that might have been better.
    cut_short: bool,
    effort: Effort,
}

/// A total, and the column that gives it. With no column, it is only a lower bound.
#[derive(Clone, Copy)]
struct Outcome {
    total: u64,
    column: Option<u32>,
}

impl<'a, L: Lane> Search<'a, L> {
    pub fn new(spellings: &'a Spellings<'a>, table: Table<L>, mode: Mode) -> Self {
        Self {
            counts: vec![0; 3_usize.pow(spellings.length as u32)],
            spellings,
            table,
            mode,
            path: Vec::new(),
            width: 1,
            cut_short: false,
            effort: Effort(0),
        }
    }

    /// The best word to guess at all the table's answers.
    pub fn best_word(&mut self, tries: u32, effort: u32) -> u32 {
        let set: Vec<u32> = (0..self.table.answers as u32).collect();
        let tries = tries.clamp(1, MAX_DEPTH);
        let column = self.quick_bound(&set, tries).column.unwrap_or_else(|| {
            self.effort = Effort(effort);
            self.widen(&set, tries)
        });
        self.table.words[column as usize]
    }

    fn widen(&mut self, set: &[u32], tries: u32) -> u32 {
        let widest = (WIDTHS[WIDTHS.len() - 1], u64::MAX - 1);
        let ranked = best_guesses(&self.table, set, widest, &mut self.counts, |_| true);
        let mut best = (u64::MAX - 1, ranked.first().map_or(0, |guess| guess.column));
        for width in WIDTHS {
            self.width = width;
            self.cut_short = false;
            for guess in ranked.iter().take(width) {
                match self.try_guess(set, guess.column, tries, best.0) {
                    Ok(total) if total < best.0 => best = (total, guess.column),
                    Ok(_) => {}
                    Err(OutOfEffort) => return best.1,
                }
            }
            if !self.cut_short
                && ranked
                    .iter()
                    .skip(width)
                    .all(|guess| guess.at_least >= best.0)
            {
                break;
            }
        }
        best.1
    }

    /// What can be said of a set without looking at guesses from outside it.
    fn quick_bound(&mut self, set: &[u32], tries: u32) -> Outcome {
        let size = set.len() as u64;
        if size == 1 || tries == 1 {
            return Outcome {
                total: 1 + (size - 1) * MISS_PENALTY,
                column: Some(set[0]),
            };
        }
        let mut outcome = Outcome {
            total: 2 * size,
            column: None,
        };
        for &guess in set.iter().take(QUICK_BOUND_GUESSES) {
            let mut repeats = 0;
            for &answer in set {
                let count = &mut self.counts[self.table.score(guess, answer) as usize];
                repeats += core::mem::replace(count, 1);
            }
            set.iter()
                .for_each(|&answer| self.counts[self.table.score(guess, answer) as usize] = 0);
            match repeats {
                0 => {
                    return Outcome {
                        total: 2 * size - 1,
                        column: Some(guess),
                    };
                }
                1 if tries > 2 => outcome.column = outcome.column.or(Some(guess)),
                _ => {}
            }
        }
        outcome
    }

    /// The least total found for a set that its quick bound left open, or `limit` if none is below.
    fn least_total(&mut self, set: &[u32], tries: u32, mut limit: u64) -> Result<u64, OutOfEffort> {
        self.effort
            .spend(rank::effort(self.table.words.len(), set.len()))?;
        let Self {
            table,
            spellings,
            path,
            mode,
            ..
        } = self;
        let is_allowed = |column: u32| {
            let guess = spellings.of(table.words[column as usize]);
            path.iter()
                .all(|(word, marks)| mode.unmet(spellings.of(*word), marks, guess).is_none())
        };
        let ranked = best_guesses(
            table,
            set,
            (self.width, limit),
            &mut self.counts,
            is_allowed,
        );
        for guess in &ranked {
            if guess.at_least < limit {
                limit = limit.min(self.try_guess(set, guess.column, tries, limit)?);
            }
        }
        self.cut_short |= ranked
            .get(self.width - 1)
            .is_some_and(|last| last.at_least < limit);
        Ok(limit)
    }

    /// The total if `column` is guessed first, or anything from `limit` up if it is not below.
    fn try_guess(
        &mut self,
        set: &[u32],
        column: u32,
        tries: u32,
        limit: u64,
    ) -> Result<u64, OutOfEffort> {
        self.effort.spend(32 + 8 * set.len())?;
        let mut scored: Vec<(u32, u32)> = set
            .iter()
            .map(|&answer| (self.table.score(column, answer), answer))
            .collect();
        scored.retain(|&(_, answer)| answer != column);
        scored.sort_unstable();
        let sorted: Vec<u32> = scored.iter().map(|&(_, answer)| answer).collect();

        let (mut total, mut rest, mut hard) = (set.len() as u64, &sorted[..], Vec::new());
        for alike in scored.chunk_by(|a, b| a.0 == b.0) {
            let part;
            (part, rest) = rest.split_at(alike.len());
            let outcome = self.quick_bound(part, tries - 1);
            total += outcome.total;
            hard.extend(outcome.column.is_none().then_some((part, outcome.total)));
        }

        hard.sort_by_key(|(part, _)| part.len());
        for (part, at_least) in hard {
            if total >= limit {
                break;
            }
            total -= at_least;
            let (word, answer) = (
                self.table.words[column as usize],
                self.table.words[part[0] as usize],
            );
            self.path.push((
                word,
                Marks::of(self.spellings.of(word), self.spellings.of(answer)),
            ));
            let found = self.least_total(part, tries - 1, limit - total);
            self.path.pop();
            total += found?;
        }
        Ok(total)
    }
}
