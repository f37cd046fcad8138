//! The words drawn so far: all different, and none inside another while there is a choice.

use alloc::vec::Vec;

use crate::Dictionary;
use crate::letters::{Alphabet, Letter, Spelled};

pub(super) struct Sample {
    words: Spelled,
    /// For each word, a bit for each of its letters. Some letters share one.
    letter_sets: Vec<u32>,
    /// Each word's index here and in the dictionary, in the order of its letters' numbers.
    sorted: Vec<(usize, usize)>,
    /// How many more words may be turned down for holding a drawn one, or lying inside it. A small
    /// dictionary may have no others.
    refusals: usize,
}

impl Sample {
    pub fn new(wanted: usize) -> Self {
        Self {
            words: Spelled::with_capacity(wanted),
            letter_sets: Vec::with_capacity(wanted),
            sorted: Vec::with_capacity(wanted),
            refusals: wanted + 16,
        }
    }

    pub fn len(&self) -> usize {
        self.words.len()
    }

    /// Takes the word, if it suits the others.
    pub fn offer(&mut self, word: &[Letter], entry: usize) {
        let order = |&(other, _): &(usize, _)| self.words.get(other).cmp(word);
        let Err(at) = self.sorted.binary_search_by(order) else {
            return;
        };
        let set = word.iter().fold(0, |set, letter| set | 1 << (letter % 32));
        if self.refusals > 0 && self.nests_with(word, set) {
            self.refusals -= 1;
            return;
        }
        self.sorted.insert(at, (self.len(), entry));
        self.letter_sets.push(set);
        self.words.push(word);
    }

    /// Whether a word with this set of letters holds a drawn one, or lies inside it.
    fn nests_with(&self, word: &[Letter], set: u32) -> bool {
        let sets = self.letter_sets.iter().enumerate();
        sets.filter(|&(_, &other)| set & !other == 0 || other & !set == 0)
            .map(|(index, _)| self.words.get(index))
            .any(|other| lies_inside(word, other) || lies_inside(other, word))
    }

    /// The words and their indexes in the dictionary, in the order of their letters.
    pub fn in_order(
        &mut self,
        alphabet: &Alphabet,
        dictionary: &Dictionary,
    ) -> impl Iterator<Item = (&[Letter], usize)> {
        let (words, is_custom) = (&self.words, !dictionary.is_embedded());
        let is_ascii = |&(_, entry): &(_, usize)| dictionary.get(entry).is_ascii();
        if is_custom && !self.sorted.iter().all(is_ascii) {
            let texts = |word| words.get(word).iter().map(|&letter| alphabet.text(letter));
            self.sorted.sort_by(|a, b| texts(a.0).cmp(texts(b.0)));
        }
        let sorted = self.sorted.iter();
        sorted.map(|&(word, entry)| (words.get(word), entry))
    }
}

/// Whether `word` can be read in `other`, either way.
pub(super) fn lies_inside(word: &[Letter], other: &[Letter]) -> bool {
    let mut parts = other.windows(word.len());
    parts.any(|part| part == word || part.iter().rev().eq(word))
}
