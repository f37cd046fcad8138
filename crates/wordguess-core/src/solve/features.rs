//! Words as sets of features, and the two things that follow from that: which guesses are
//! dominated, and which ones hard mode allows.
//!
//! A feature is "letter x in place p" or "letter x at least k times". The marks of a guess say
//! exactly which of its features the answer has, and hard mode asks later guesses to have those too.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use arrayvec::ArrayVec;

use super::spellings::Spellings;
use crate::{MAX_LETTERS, Mode};

/// A word's features, as rows of an [`Index`].
type Features = ArrayVec<u32, { 2 * MAX_LETTERS }>;

/// An inverted index: for each feature that matters, a bit set of the guesses that have it.
pub(super) struct Index {
    rows: Vec<Option<u32>>,
    stride: usize,
    bits: Vec<u64>,
}

impl Index {
    /// The features that some answer has, for these guesses in their order.
    pub fn new(spellings: &Spellings, answers: &[u32], guesses: &[u32]) -> Self {
        let mut index = Self::empty(spellings, answers, guesses.len(), answers.len());
        for (bit, &word) in guesses.iter().enumerate() {
            index.insert(bit, &index.features(spellings.of(word)));
        }
        index
    }

    /// Room for `guesses` bits, for each feature that from 1 to `most` answers have.
    fn empty(spellings: &Spellings, answers: &[u32], guesses: usize, most: usize) -> Self {
        let mut counts = vec![0; spellings.alphabet() as usize * 2 * spellings.length];
        for feature in answers.iter().flat_map(|&word| numbers(spellings.of(word))) {
            counts[feature] += 1;
        }
        let (mut next, stride) = (0.., guesses.div_ceil(64));
        let row = |count: &usize| (1..=most).contains(count).then(|| next.next()).flatten();
        Self {
            rows: counts.iter().map(row).collect(),
            bits: vec![0; next.start as usize * stride],
            stride,
        }
    }

    fn features(&self, letters: &[u32]) -> Features {
        numbers(letters).filter_map(|it| self.rows[it]).collect()
    }

    fn insert(&mut self, bit: usize, features: &[u32]) {
        for &row in features {
            self.bits[row as usize * self.stride + bit / 64] |= 1 << (bit % 64);
        }
    }

    fn keep_those_with(&self, features: &[u32], guesses: &mut [u64]) {
        for &row in features {
            let having = &self.bits[row as usize * self.stride..];
            (guesses.iter_mut().zip(having)).for_each(|(bits, having)| *bits &= having);
        }
    }

    /// Takes out of `guesses` those that hard mode forbids once `guess` is marked by `answer`.
    pub fn restrict(&self, guesses: &mut [u64], guess: &[u32], answer: &[u32]) {
        let (mut shown, of_answer) = (self.features(guess), self.features(answer));
        shown.retain(|feature| of_answer.contains(feature));
        self.keep_those_with(&shown, guesses);
    }
}

/// A number for each feature of a word.
#[inline]
fn numbers(letters: &[u32]) -> impl Iterator<Item = usize> {
    let length = letters.len();
    letters.iter().enumerate().flat_map(move |(place, letter)| {
        let earlier = letters[..place].iter().filter(|&it| it == letter).count();
        let first = *letter as usize * 2 * length;
        [first + place, first + length + earlier]
    })
}

/// Takes out of `others`, none of which is an answer, guesses that a best strategy can do without.
/// Below a poor first row, that is most of them.
pub(super) fn prune(others: &mut Vec<u32>, answers: &[u32], spellings: &Spellings, mode: Mode) {
    match mode {
        Mode::Normal => drop_dominated(others, answers, spellings),
        Mode::Hard => drop_equivalent(others, answers, spellings),
        Mode::Strict => {}
    }
    others.sort_unstable();
}

/// A feature that all the answers have, or none, tells nothing. A guess is dominated by any other
/// that has all the rest of its features.
fn drop_dominated(others: &mut Vec<u32>, answers: &[u32], spellings: &Spellings) {
    let room = answers.len() + others.len();
    let mut index = Index::empty(spellings, answers, room, answers.len() - 1);
    for (bit, &word) in answers.iter().enumerate() {
        index.insert(bit, &index.features(spellings.of(word)));
    }
    others.sort_by_cached_key(|&word| Reverse(index.features(spellings.of(word)).len()));
    let (mut kept, mut rivals) = (answers.len(), Vec::new());
    others.retain(|&word| {
        let features = index.features(spellings.of(word));
        rivals.clear();
        rivals.resize(kept.div_ceil(64), u64::MAX);
        index.keep_those_with(&features, &mut rivals);
        let is_needed = rivals.iter().all(|&bits| bits == 0);
        if is_needed {
            index.insert(kept, &features);
            kept += 1;
        }
        is_needed
    });
}

/// In hard mode, learning more also forbids more. Only a feature that no answer has is idle.
fn drop_equivalent(others: &mut Vec<u32>, answers: &[u32], spellings: &Spellings) {
    let index = Index::empty(spellings, answers, 0, answers.len());
    let features = |word: &u32| {
        let mut features = index.features(spellings.of(*word));
        features.sort_unstable();
        features
    };
    others.sort_by_cached_key(features);
    others.dedup_by_key(|word| features(word));
}
