//! The marks of every guess against each answer that is left, as numbers in base 3.
//!
//! Guesses are taken 64 at a time, with each place's letters side by side, so that the compiler
//! scores them with vector instructions. Short words in small alphabets use a byte for each letter
//! and each score; any others use a `u32`.

use alloc::vec;
use alloc::vec::Vec;
use core::array::from_fn;

use super::spellings::Spellings;
use crate::MAX_LETTERS;

/// The guesses in a block. In bytes that is a cache line, and a whole number of vectors on any CPU.
pub(super) const LANES: usize = 64;

pub(super) trait Lane: Copy + Ord + Default + From<bool> + Into<u32> {
    fn narrow(value: u32) -> Self;
    fn plus(self, other: Self) -> Self;
}

impl Lane for u8 {
    fn narrow(value: u32) -> Self {
        value as Self
    }

    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

impl Lane for u32 {
    fn narrow(value: u32) -> Self {
        value
    }

    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }
}

pub(super) struct Table<L> {
    /// The word of each column. The first columns are the answers, in the order of the rows.
    pub words: Vec<u32>,
    pub answers: usize,
    /// For each 64 columns, a block for each answer.
    blocks: Vec<[L; LANES]>,
}

impl<L: Lane> Table<L> {
    /// The table of `words` against the first `answers` of them.
    pub fn new(spellings: &Spellings, words: Vec<u32>, answers: usize) -> Self {
        let mut blocks = Vec::with_capacity(words.len().div_ceil(LANES) * answers);
        let mut guesses = vec![[L::default(); LANES]; spellings.length];
        for chunk in words.chunks(LANES) {
            for (lane, &word) in chunk.iter().enumerate() {
                for (place, &letter) in guesses.iter_mut().zip(spellings.of(word)) {
                    place[lane] = L::narrow(letter);
                }
            }
            blocks.extend(
                words[..answers]
                    .iter()
                    .map(|&answer| score(&guesses, spellings.of(answer))),
            );
        }
        Self {
            words,
            answers,
            blocks,
        }
    }

    #[inline]
    pub fn score(&self, column: u32, answer: u32) -> u32 {
        let column = column as usize;
        self.blocks[column / LANES * self.answers + answer as usize][column % LANES].into()
    }

    /// A bit for each column.
    pub fn all_columns(&self) -> Vec<u64> {
        let bits = |words: &[u32]| u64::MAX >> (LANES - words.len());
        self.words.chunks(LANES).map(bits).collect()
    }

    /// Fills a block for each answer of `set`, from the 64 columns that begin at `first`.
    #[inline]
    pub fn copy(&self, first: usize, set: &[u32], blocks: &mut [[L; LANES]]) {
        let chunk = &self.blocks[first / LANES * self.answers..];
        for (block, &answer) in blocks.iter_mut().zip(set) {
            *block = chunk[answer as usize];
        }
    }

    /// Fills a block for each answer of `set`, from the first 64 of `columns`.
    #[inline]
    pub fn gather(&self, columns: &[u32], set: &[u32], blocks: &mut [[L; LANES]]) {
        for (lane, &column) in (0..LANES).zip(columns) {
            let chunk = &self.blocks[column as usize / LANES * self.answers..];
            for (block, &answer) in blocks.iter_mut().zip(set) {
                block[lane] = chunk[answer as usize][column as usize % LANES];
            }
        }
    }
}

/// Takes the answer's letters one kind at a time. Those that no right letter uses are spare, and
/// mark the guess's other letters of that kind, from the left.
fn score<L: Lane>(guesses: &[[L; LANES]], answer: &[u32]) -> [L; LANES] {
    let zero = L::default();
    let mut weights = [zero; MAX_LETTERS];
    let mut scores = [zero; LANES];
    for ((weight, place), (&letter, power)) in
        weights.iter_mut().zip(guesses).zip(answer.iter().zip(0..))
    {
        *weight = L::narrow(3_u32.pow(power));
        let (letter, right) = (L::narrow(letter), weight.plus(*weight));
        scores =
            from_fn(|lane| scores[lane].plus(if place[lane] == letter { right } else { zero }));
    }
    for (first, &kind) in answer.iter().enumerate() {
        if answer[..first].contains(&kind) {
            continue;
        }
        let letter = L::narrow(kind);
        let mut spare = [zero; LANES];
        for (place, _) in guesses
            .iter()
            .zip(answer)
            .filter(|&(_, &wanted)| wanted == kind)
        {
            spare = from_fn(|lane| spare[lane].plus(L::from(place[lane] != letter)));
        }
        for ((place, &weight), _) in guesses
            .iter()
            .zip(&weights)
            .zip(answer)
            .filter(|&(_, &wanted)| wanted != kind)
        {
            for lane in 0..LANES {
                let marked = (place[lane] == letter) & (spare[lane] != zero);
                scores[lane] = scores[lane].plus(if marked { weight } else { zero });
                spare[lane] = spare[lane].plus(if marked { L::narrow(u32::MAX) } else { zero });
            }
        }
    }
    scores
}
