//! Depth-first branch and bound with a transposition table, for the fewest guesses in total over a
//! set of answers. Iterative widening makes it an anytime search, whose last pass is a proof.
//!
//! A set of `n` takes at least `2n - 1`: one answer is guessed at once, and each other takes two. A
//! guess adds one for each of its repeats, and one if it cannot win. Most guesses fall to that bound.
//! Each of the rest is refuted by raising the bounds of the parts that it leaves, the cheapest way
//! first: by guesses from within each part, by a scan of all guesses, and only then by a search.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use parlour_game::{Effort, OutOfEffort};

use super::cache::{Bound, Cache};
use super::features::Index;
use super::rank::{Scanner, members};
use super::spellings::Spellings;
use super::table::{Lane, Table};
use crate::{Marks, Mode};

/// Looking further ahead than this changes nothing, and it bounds the recursion.
const MAX_DEPTH: u32 = 24;
/// The guesses that are tried for each set, pass by pass. The first pass is greedy, the second
/// nearly always finds the best, and the last proves it.
const WIDTHS: [usize; 3] = [1, 12, usize::MAX];
/// A proof for more answers than this, such as for a first guess, takes minutes or hours. It gets
/// only a [share](LONG_SHOT) of the effort, which is enough where the bounds happen to be tight.
const WITHIN_REACH: usize = 1000;
const LONG_SHOT: u32 = 128;
/// Above any total.
const UNBOUNDED: u32 = u32::MAX / 2;

/// What the search plays by.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub mode: Mode,
    /// What an answer that the last try misses adds to a total: 2 or more.
    pub miss_penalty: u32,
    /// For each guess that is asked for.
    pub effort: u32,
}

/// A position.
pub(super) struct Node {
    /// The answers that are left, as rows of the table, in order.
    pub set: Vec<u32>,
    tries: u32,
    /// A bit for each column that may be guessed, or nothing if all may.
    allowed: Vec<u64>,
    key: u128,
}

/// The best guess found, with the total of the strategy that begins with it.
#[derive(Clone, Copy)]
pub(super) struct Best {
    pub column: u32,
    pub total: u32,
    pub is_proved: bool,
}

pub(super) struct Search<'a, L> {
    pub table: Table<L>,
    spellings: &'a Spellings<'a>,
    rules: Rules,
    /// In any mode but the normal one.
    index: Option<Index>,
    scanner: Scanner<L>,
    cache: Cache,
    width: usize,
    /// How often the width has kept out a guess that might have been better. What is found while
    /// this stands still is proved.
    cuts: u64,
    effort: Effort,
}

impl<'a, L: Lane> Search<'a, L> {
    pub fn new(spellings: &'a Spellings<'a>, table: Table<L>, rules: Rules) -> Self {
        let index = || Index::new(spellings, &table.words[..table.answers], &table.words);
        Self {
            index: (rules.mode != Mode::Normal).then(index),
            scanner: Scanner::new(spellings.length),
            cache: Cache::new(table.answers, rules.effort),
            spellings,
            table,
            rules,
            width: 1,
            cuts: 0,
            effort: Effort(0),
        }
    }

    /// All the table's answers.
    pub fn root(&self, tries: u32) -> Node {
        self.node(
            (0..self.table.answers as u32).collect(),
            tries.min(MAX_DEPTH),
            Vec::new(),
        )
    }

    /// The positions that a guess can lead to, but for its win.
    pub fn children(&self, node: &Node, column: u32) -> Vec<Node> {
        let scored = self.split(&node.set, column);
        let child = |part: &[Scored]| self.child(node, column, answers_of(part).collect());
        parts(&scored).map(child).collect()
    }

    /// The best guess that the effort finds, unless it is no better than `rival`.
    pub fn best(&mut self, node: &Node, rival: Option<Best>) -> Best {
        let mut first = self.quick_bound(node.set.iter().copied(), node.tries);
        if !first.is_exact {
            first = self.cache.get(node.key).unwrap_or_else(|| self.scan(node));
        }
        let (column, total) = (
            first.column,
            if first.is_exact {
                first.total
            } else {
                UNBOUNDED
            },
        );
        let found = Best {
            column,
            total,
            is_proved: false,
        };
        let mut best = rival.filter(|rival| rival.total <= total).unwrap_or(found);
        best.is_proved =
            first.is_exact || self.widen(node, |search| search.improve(node, first, &mut best));
        best
    }

    /// The least total that the effort finds after a given guess.
    pub fn judge(&mut self, node: &Node, column: u32) -> Best {
        // The greedy pass is cheap, and gives a total whatever the effort.
        (self.width, self.effort) = (WIDTHS[0], Effort(u32::MAX));
        let mut total = self.try_guess(node, column, UNBOUNDED).unwrap_or(UNBOUNDED);
        let is_proved = self.widen(node, |search| {
            total = total.min(search.try_guess(node, column, total)?);
            Ok(())
        });
        Best {
            column,
            total,
            is_proved,
        }
    }

    /// Runs `pass` at each width while the effort lasts. Tells whether one left no guess out.
    fn widen(
        &mut self,
        node: &Node,
        mut pass: impl FnMut(&mut Self) -> Result<(), OutOfEffort>,
    ) -> bool {
        self.effort = Effort(self.rules.effort);
        WIDTHS.into_iter().any(|width| {
            if width == usize::MAX && node.set.len() > WITHIN_REACH {
                self.effort.0 /= LONG_SHOT;
            }
            self.width = width;
            let cuts = self.cuts;
            self.effort.0 > 0 && pass(self).is_ok() && self.cuts == cuts
        })
    }

    /// Replaces `best` by any guess with a lower total. `first` is what a scan has found.
    fn improve(&mut self, node: &Node, first: Bound, best: &mut Best) -> Result<(), OutOfEffort> {
        let cuts = self.cuts;
        let (mut guesses, mut next) = (vec![(first.total, first.column)], 0);
        while let Some(&(at_least, column)) = guesses.get(next) {
            next += 1;
            if at_least >= best.total {
                continue;
            }
            if next > self.width {
                self.cuts += 1;
                break;
            }
            let total = self.try_guess(node, column, best.total)?;
            if total < best.total {
                (best.column, best.total) = (column, total);
            }
            if best.total <= first.total {
                self.cuts = cuts;
                break;
            }
            if next == 1 && self.width == 1 {
                self.cuts += 1;
            } else if next == 1 {
                let others = self.ranked(node, best.total).into_iter();
                guesses.extend(others.filter(|guess| guess.1 != column));
            }
        }
        Ok(())
    }

    /// The least total of a position that has been scanned, or `limit` if none is below that.
    fn least_total(&mut self, node: &Node, first: Bound, limit: u32) -> Result<u32, OutOfEffort> {
        let (cuts, column) = (self.cuts, first.column);
        let mut best = Best {
            column,
            total: limit,
            is_proved: false,
        };
        self.improve(node, first, &mut best)?;
        let Best { column, total, .. } = best;
        if self.cuts == cuts {
            let is_exact = total < limit;
            self.cache.put(
                node.key,
                Bound {
                    total,
                    column,
                    is_exact,
                },
            );
        }
        Ok(total)
    }

    /// The total if `column` is guessed first, or anything from `limit` up if it is not below.
    fn try_guess(&mut self, node: &Node, column: u32, limit: u32) -> Result<u32, OutOfEffort> {
        self.effort.spend(32 + 8 * node.set.len())?;
        let (mut total, mut open) = (node.set.len() as u32, Vec::new());
        let scored = self.split(&node.set, column);
        for part in parts(&scored) {
            let bound = self.quick_bound(answers_of(part), node.tries - 1);
            total += bound.total;
            open.extend((!bound.is_exact).then_some((part, bound)));
        }

        // The largest parts gain most from a scan, and are the likeliest to have been met before.
        open.sort_by_key(|(part, _)| Reverse(part.len()));
        let mut unscanned = Vec::new();
        for (part, quick) in open {
            if total >= limit {
                return Ok(total);
            }
            let child = self.child(node, column, answers_of(part).collect());
            let known = self.cache.get(child.key);
            total += known.map_or(0, |known| known.total - quick.total);
            unscanned.push((child, quick, known));
        }
        let mut unsolved = Vec::new();
        for (child, quick, known) in unscanned {
            if total >= limit {
                return Ok(total);
            }
            let bound = known.unwrap_or_else(|| self.scan(&child));
            total += bound.total - known.unwrap_or(quick).total;
            unsolved.extend((!bound.is_exact).then_some((child, bound)));
        }
        // The smallest are quick to settle, and leave a tighter limit for the large ones.
        for (child, bound) in unsolved.iter().rev() {
            if total >= limit {
                break;
            }
            total -= bound.total;
            total += self.least_total(child, *bound, limit - total)?;
        }
        Ok(total)
    }

    /// What can be said of a set without looking at guesses from outside it.
    #[inline]
    fn quick_bound(
        &mut self,
        set: impl ExactSizeIterator<Item = u32> + Clone,
        tries: u32,
    ) -> Bound {
        let (size, column) = (set.len() as u32, set.clone().next().unwrap_or(0));
        let exactly = |total, column| Bound {
            total,
            column,
            is_exact: true,
        };
        match (tries, size) {
            (0, _) => return exactly(size * (self.rules.miss_penalty - 1), column),
            (1, _) => return exactly(1 + (size - 1) * self.rules.miss_penalty, column),
            (_, ..=2) => return exactly(2 * size - 1, column),
            _ => {}
        }
        let mut bound = Bound {
            total: 2 * size,
            column,
            is_exact: false,
        };
        for guess in set.clone() {
            let scores = set.clone().map(|answer| self.table.score(guess, answer));
            match self.scanner.repeats(scores, 2) {
                0 => return exactly(2 * size - 1, guess),
                1 if tries > 2 && !bound.is_exact => bound = exactly(2 * size, guess),
                _ => {}
            }
        }
        bound
    }

    /// The least total that any guess's repeats allow, in a position that its quick bound left open.
    fn scan(&mut self, node: &Node) -> Bound {
        let mut best = (UNBOUNDED, node.set[0]);
        let floor = 2 * node.set.len() as u32;
        self.for_each_guess(node, UNBOUNDED, |at_least, column| {
            best = (at_least, column);
            if at_least == floor { 0 } else { at_least }
        });
        let (total, column) = best;
        // With two tries, each repeat is a miss and there is no more to it.
        let bound = Bound {
            total,
            column,
            is_exact: node.tries == 2,
        };
        self.cache.put(node.key, bound);
        bound
    }

    /// The guesses that might give a total below `limit`, with their bounds, the likeliest first.
    /// A narrow pass gets a few more than its width, so that it can tell when it leaves some out.
    fn ranked(&mut self, node: &Node, limit: u32) -> Vec<(u32, u32)> {
        let mut guesses = Vec::new();
        self.for_each_guess(node, limit, |at_least, column| {
            guesses.push((at_least, column));
            limit
        });
        guesses.sort_unstable();
        guesses.truncate(self.width.saturating_add(2));
        guesses
    }

    /// Calls `found` with the bound and the column of each guess whose bound is below `limit`, and
    /// takes its result as the new limit. It always finishes, and what it costs ends a later step.
    fn for_each_guess(
        &mut self,
        node: &Node,
        mut limit: u32,
        mut found: impl FnMut(u32, u32) -> u32,
    ) {
        let (set, answers) = (&node.set, self.table.answers as u32);
        let size = set.len() as u32;
        let per_repeat = if node.tries == 2 {
            self.rules.miss_penalty - 1
        } else {
            1
        };
        // A guess that tells no two answers apart is never needed.
        let cutoff = |limit: u32| {
            (limit + 1)
                .saturating_sub(2 * size)
                .div_ceil(per_repeat)
                .min(size - 1)
        };
        let steps = self.scanner.scan(
            &self.table,
            (set, &node.allowed),
            cutoff(limit),
            |column, repeats| {
                let could_win = column < answers && set.binary_search(&column).is_ok();
                let at_least = 2 * size + repeats * per_repeat - u32::from(could_win);
                if at_least < limit {
                    limit = found(at_least, column);
                }
                // The answers' columns come first, and after them no guess can win.
                cutoff(limit.saturating_sub((column >= answers).into()))
            },
        );
        self.effort.spend(steps).ok();
    }

    /// The answers but for the guess itself, with those that score alike together.
    fn split(&self, set: &[u32], column: u32) -> Vec<Scored> {
        let others = set.iter().filter(|&&answer| answer != column);
        let scored =
            |&answer: &u32| u64::from(self.table.score(column, answer)) << 32 | u64::from(answer);
        let mut scored: Vec<Scored> = others.map(scored).collect();
        scored.sort_unstable();
        scored
    }

    fn child(&self, node: &Node, column: u32, set: Vec<u32>) -> Node {
        let mut allowed = node.allowed.clone();
        if let Some(index) = &self.index {
            let letters = |column: u32| self.spellings.of(self.table.words[column as usize]);
            let (guess, answer) = (letters(column), letters(set[0]));
            if allowed.is_empty() {
                allowed = self.table.all_columns();
            }
            index.restrict(&mut allowed, guess, answer);
            if self.rules.mode == Mode::Strict {
                let marks = Marks::of(guess, answer);
                for other in members(&allowed.clone()) {
                    let is_out = Mode::Strict.unmet(guess, &marks, letters(other)).is_some();
                    allowed[other as usize / 64] &= !(u64::from(is_out) << (other % 64));
                }
            }
        }
        self.node(set, node.tries - 1, allowed)
    }

    fn node(&self, set: Vec<u32>, tries: u32, allowed: Vec<u64>) -> Node {
        // Past the last try, play goes on as if there were no limit.
        let tries = if tries == 0 { MAX_DEPTH } else { tries };
        let key = self.cache.key(&set, tries, &allowed);
        Node {
            set,
            tries,
            allowed,
            key,
        }
    }
}

/// An answer in the low half, and its score in the high half.
type Scored = u64;

fn parts(scored: &[Scored]) -> impl Iterator<Item = &[Scored]> {
    scored.chunk_by(|a, b| a >> 32 == b >> 32)
}

fn answers_of(part: &[Scored]) -> impl ExactSizeIterator<Item = u32> + Clone {
    part.iter().map(|&scored| scored as u32)
}
