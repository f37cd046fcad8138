//! Multi-pattern string matching, by a rolling key and a hashed prefilter. It finds what a grid spells
//! by accident: a word in a second place, or a blocked one.
//!
//! A *key* rolls along each changed line, holding the next twelve cells at five bits each, the nearest
//! at the top. A prefilter on its first four cells lets a few places in a hundred through, without a
//! branch, and only those are looked up. An embedded Latin blocklist is a table of keys. Other words are
//! kept in order, found by their first letters (the prefix), and then narrowed letter by letter.

mod key;
mod table;

use alloc::boxed::Box;
use alloc::vec::Vec;

use crate::MAX_SIDE;
use crate::board::{Board, Run};
use crate::letters::{LAST_LATIN, Letter, Spelled};
use key::{PREFILTER_CELLS, Prefilter, roll};
pub(crate) use table::{ENGLISH, LATIN, Table};

/// A place where something can be read that should not be.
#[derive(Clone, Copy, Debug)]
pub(crate) struct StrayMatch {
    pub run: Run,
    /// The word of the puzzle, or `None` for a blocked one.
    pub word: Option<usize>,
}

/// What a grid must not spell, beside its own words.
#[derive(Default)]
pub(crate) struct Blocked {
    pub table: Option<&'static Table>,
    pub words: Spelled,
    /// For each letter, the one that it is in a key: E for É. If this is empty, each is itself.
    pub bases: Vec<Letter>,
}

impl Blocked {
    #[inline]
    fn base(&self, letter: Letter) -> Letter {
        *self.bases.get(usize::from(letter)).unwrap_or(&letter)
    }
}

/// The letters of a long word in a dictionary, which are quick to compare.
const USUAL_DEPTH: usize = 9;
/// The steps for each further letter that several words share, which takes two binary searches.
const DEEP_STEPS: usize = 16;

pub(crate) struct Scanner<'a> {
    /// Lets through all that the next two do, and all that the embedded blocklist's does.
    prefilter: Box<Prefilter<4096>>,
    /// These let through the prefixes, and their mirror images.
    forward: Prefilter<128>,
    backward: Prefilter<128>,
    /// The length of every prefix: as much as a prefilter sees, unless a word is shorter.
    prefix_len: usize,
    /// The puzzle's words and the caller's blocked ones, in order, each with its prefix and number.
    sorted: Vec<(u64, &'a [Letter], usize)>,
    listed: usize,
    words: usize,
    blocked: &'a Blocked,
}

/// Up to four letters as a number, in the order of words.
fn prefix(letters: impl Iterator<Item = Letter>) -> u64 {
    letters.fold(0, |prefix, letter| {
        prefix << Letter::BITS | u64::from(letter)
    })
}

impl<'a> Scanner<'a> {
    /// Scans for `words`, of which the first `listed` are not secret, and for `blocked`.
    pub fn new(words: &'a Spelled, listed: usize, blocked: &'a Blocked) -> Self {
        let all = || words.iter().chain(blocked.words.iter());
        let prefix_len = all().map(<[_]>::len).fold(PREFILTER_CELLS, usize::min);
        let entry = |(number, word): (usize, &'a [Letter])| {
            (prefix(word[..prefix_len].iter().copied()), word, number)
        };
        let mut sorted: Vec<_> = all().enumerate().map(entry).collect();
        sorted.sort_unstable();
        let mut prefilter = Box::new(
            blocked
                .table
                .map_or(&Prefilter::EMPTY, |it| &it.prefilter)
                .clone(),
        );
        let (mut forward, mut backward) = (Prefilter::EMPTY, Prefilter::EMPTY);
        for alike in sorted.chunk_by(|a, b| a.0 == b.0) {
            let letters = alike[0].1[..prefix_len].iter().map(|&it| blocked.base(it));
            let (key, mirrored) = (letters.clone().rfold(0, roll), letters.fold(0, roll));
            for (own, key) in [(&mut forward, key), (&mut backward, mirrored)] {
                own.insert(key, prefix_len);
                prefilter.insert(key, prefix_len);
            }
        }
        let words = words.len();
        Self {
            prefilter,
            forward,
            backward,
            prefix_len,
            sorted,
            listed,
            words,
            blocked,
        }
    }

    /// Reads the lines that have changed into `found`, until that has `enough`. Gives the steps taken.
    pub fn read(&self, board: &mut Board, found: &mut Vec<StrayMatch>, enough: usize) -> usize {
        let mut steps = 0;
        let mut keys = [0; MAX_SIDE as usize];
        board.read_changes(|board, line| {
            if line.len < self.prefix_len.min(table::SHORTEST) {
                return true;
            }
            let cells = &board.cells[..];
            let mut passed = if self.blocked.bases.is_empty() {
                self.filter_line(|cell| cells[cell], line, &mut keys)
            } else {
                self.filter_line(|cell| self.blocked.base(cells[cell]), line, &mut keys)
            };
            while passed != 0 {
                let k = passed.trailing_zeros() as usize;
                let key = keys[k];
                passed &= passed - 1;
                if let Some(table) = self.blocked.table.filter(|it| it.stems.passes(key)) {
                    self.look_up_blocked(table, board, line.part(k, line.len - k), key, found);
                }
                if self.forward.passes(key) | self.backward.passes(key) {
                    steps += self.look_up(board, line, k, key, found);
                }
            }
            steps += line.len + line.len / 2;
            found.len() < enough
        });
        steps
    }

    /// Writes the key of each cell of a line, and gives a bit for each that passes the prefilter.
    #[inline]
    fn filter_line(&self, letter: impl Fn(usize) -> Letter, line: Run, keys: &mut [u64]) -> u128 {
        let (mut key, mut passed, mut cell) = (0, 0, line.cell(line.len));
        let prefilter = &*self.prefilter;
        for kept in keys[..line.len].iter_mut().rev() {
            cell -= line.stride;
            key = roll(key, letter(cell));
            *kept = key;
            passed = 2 * passed + u128::from(prefilter.passes(key));
        }
        passed
    }

    /// Checks the words of a table that `rest` of a line, which has this key, begins with.
    #[inline(never)]
    fn look_up_blocked(
        &self,
        table: &Table,
        board: &Board,
        rest: Run,
        key: u64,
        found: &mut Vec<StrayMatch>,
    ) {
        // In a key, a letter of another script may look like a Latin one.
        let is_latin = |cell| self.blocked.base(board.cells[cell]) <= LAST_LATIN;
        for run in table.lengths_at(key).map(|len| rest.part(0, len)) {
            if !board.is_inside_word(run, self.words) && run.cells().all(is_latin) {
                found.push(StrayMatch { run, word: None });
            }
        }
    }

    /// Checks which other words the cells of a line from the `k`th, which have this key, are part of.
    #[inline(never)]
    fn look_up(
        &self,
        board: &Board,
        line: Run,
        k: usize,
        key: u64,
        found: &mut Vec<StrayMatch>,
    ) -> usize {
        let mut check = |first: usize, len: usize, word: Option<usize>| {
            let run = line.part(first, len);
            let is_listed = word.is_some_and(|word| word < self.listed);
            if !board.is_inside_word(run, if is_listed { self.listed } else { self.words }) {
                found.push(StrayMatch { run, word });
            }
        };
        let (letter, end) = (|k| board.cells[line.cell(k)], k + self.prefix_len);
        let mut steps = 0;
        if self.forward.passes(key) && end <= line.len {
            let ahead = (k..line.len).map(letter);
            steps += self.find_words(ahead, |len, word| check(k, len, word));
        }
        if self.backward.passes(key) && end <= line.len {
            let behind = (0..end).rev().map(letter);
            steps += self.find_words(behind, |len, word| check(end - len, len, word));
        }
        steps
    }

    /// Calls `each` with the length of every word that `letters` begin with, and its number if it is
    /// the puzzle's. Gives the steps taken.
    #[inline]
    fn find_words(
        &self,
        mut letters: impl Iterator<Item = Letter>,
        mut each: impl FnMut(usize, Option<usize>),
    ) -> usize {
        let mut found = |len, number| each(len, (number < self.words).then_some(number));
        let mut depth = self.prefix_len;
        let prefix = prefix(letters.by_ref().take(depth));
        let mut words = &self.sorted[self.sorted.partition_point(|it| it.0 < prefix)..];
        words = match words {
            [] => return 0,
            [first, ..] if first.0 != prefix => return 0,
            [first, second, ..] if second.0 != prefix => core::slice::from_ref(first),
            _ => &words[..words.partition_point(|it| it.0 == prefix)],
        };
        loop {
            match *words {
                [] => break,
                [(_, word, number)] => {
                    if word[depth..].iter().all(|&it| letters.next() == Some(it)) {
                        found(word.len(), number);
                    }
                    break;
                }
                [(_, word, number), ..] if word.len() == depth => {
                    found(depth, number);
                    words = &words[1..];
                }
                _ => {
                    let Some(next) = letters.next() else { break };
                    words = &words[words.partition_point(|it| it.1[depth] < next)..];
                    words = &words[..words.partition_point(|it| it.1[depth] == next)];
                    depth += 1;
                }
            }
        }
        2 * depth + DEEP_STEPS * depth.saturating_sub(USUAL_DEPTH)
    }
}
