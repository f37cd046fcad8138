//! Many words, as the numbers of their letters.

use alloc::vec::Vec;

use super::Letter;

/// Words as the numbers of their letters, end to end.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spelled {
    letters: Vec<Letter>,
    ends: Vec<usize>,
}

impl Spelled {
    pub fn with_capacity(words: usize) -> Self {
        Self {
            letters: Vec::with_capacity(10 * words),
            ends: Vec::with_capacity(words),
        }
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    #[inline]
    pub fn get(&self, word: usize) -> &[Letter] {
        let start = word.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.letters[start..self.ends[word]]
    }

    pub fn iter(&self) -> impl Iterator<Item = &[Letter]> {
        (0..self.len()).map(|word| self.get(word))
    }

    /// The letters of all the words.
    pub fn letters(&self) -> &[Letter] {
        &self.letters
    }

    pub fn push(&mut self, word: &[Letter]) {
        self.letters.extend_from_slice(word);
        self.ends.push(self.letters.len());
    }
}
