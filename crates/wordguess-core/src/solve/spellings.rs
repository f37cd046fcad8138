//! The words of a list, with a small number for each letter.

use alloc::borrow::Cow;
use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use crate::WordList;
use crate::word::Spelling;

#[derive(Clone, Debug)]
pub(super) struct Spellings<'a> {
    pub length: usize,
    /// ASCII letters are their own numbers, and the others follow.
    beyond_ascii: BTreeMap<Cow<'a, str>, u32>,
    spelling: Spelling<'a>,
    /// The words in the order of [`WordList::guesses`].
    letters: Vec<u32>,
}

const FIRST_BEYOND_ASCII: u32 = 128;

impl<'a> Spellings<'a> {
    pub fn new(words: &'a WordList) -> Self {
        let mut spellings = Self {
            length: words.length(),
            beyond_ascii: BTreeMap::new(),
            spelling: words.spelling(),
            letters: Vec::new(),
        };
        for word in words.guesses() {
            if spellings.spelling.is_plain(word) {
                spellings.letters.extend(word.bytes().map(u32::from));
                continue;
            }
            for letter in spellings.spelling.letters(word) {
                let next = spellings.alphabet();
                spellings.letters.push(match letter.as_bytes() {
                    &[ascii] => ascii.into(),
                    _ => *spellings.beyond_ascii.entry(letter).or_insert(next),
                });
            }
        }
        spellings
    }

    /// One more than the greatest number of a letter.
    pub fn alphabet(&self) -> u32 {
        FIRST_BEYOND_ASCII + self.beyond_ascii.len() as u32
    }

    pub fn count(&self) -> u32 {
        (self.letters.len() / self.length) as u32
    }

    #[inline]
    pub fn of(&self, word: u32) -> &[u32] {
        &self.letters[word as usize * self.length..][..self.length]
    }

    /// Any word's letters. Those that the list lacks get a number that none of its words has.
    pub fn spell(&self, word: &str) -> Vec<u32> {
        let number = |letter: Cow<str>| match letter.as_bytes() {
            &[ascii] => ascii.into(),
            _ => self.beyond_ascii.get(&*letter).copied().unwrap_or(u32::MAX),
        };
        self.spelling
            .letters(word)
            .into_iter()
            .map(number)
            .collect()
    }
}
