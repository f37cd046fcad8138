//! The embedded blocklist as tables, made at compile time. Each word is there both ways round.

use super::key::{BITS, Prefilter, front, roll};
use crate::Blocklist;
use crate::letters::Letter;

/// The letters of the shortest word.
pub(super) const SHORTEST: usize = 3;
const TEXT: &[u8] = Blocklist::ENGLISH_1.as_bytes();
const COUNT: usize = {
    let (mut at, mut count) = (0, 0);
    while at < TEXT.len() {
        count += 2 * (TEXT[at] == b'\n') as usize;
        at += 1;
    }
    count
};

/// The words, in order.
static KEYS: [u64; COUNT] = {
    let (mut keys, mut count) = ([0; COUNT], 0);
    let (mut start, mut at) = (0, 0);
    while at < TEXT.len() {
        if TEXT[at] == b'\n' {
            let mut k = 0;
            while start + k < at {
                keys[count] = roll(keys[count], (TEXT[start + k] & 31) as Letter);
                keys[count + 1] = roll(keys[count + 1], (TEXT[at - 1 - k] & 31) as Letter);
                k += 1;
            }
            (start, count) = (at + 1, count + 2);
        }
        at += 1;
    }
    shell_sort(&mut keys);
    keys
};

/// For each word, the index of the longest earlier one that it begins with, or else `COUNT`.
static PARENTS: [u16; COUNT] = {
    let (mut parents, mut at) = ([COUNT as u16; COUNT], 1);
    while at < COUNT {
        let mut parent = at - 1;
        while parent < COUNT && !begins_with(KEYS[at], KEYS[parent]) {
            parent = parents[parent] as usize;
        }
        parents[at] = parent as u16;
        at += 1;
    }
    parents
};

pub(super) static PREFILTER: Prefilter<4096> = {
    let (mut prefilter, mut at) = (Prefilter::EMPTY, 0);
    while at < COUNT {
        prefilter.insert(KEYS[at], len(KEYS[at]));
        at += 1;
    }
    prefilter
};

/// The lengths of the words that `key` begins with. The last word up to `key` begins with them too.
#[inline]
pub(super) fn lengths_at(key: u64) -> impl Iterator<Item = usize> {
    let mut at = KEYS.partition_point(|&word| word <= key).wrapping_sub(1);
    let words = core::iter::from_fn(move || {
        let word = *KEYS.get(at)?;
        at = PARENTS[at].into();
        Some(word)
    });
    words.filter(move |&word| begins_with(key, word)).map(len)
}

#[inline]
const fn len(word: u64) -> usize {
    (63 - word.trailing_zeros() as usize) / BITS + 1
}

#[inline]
const fn begins_with(key: u64, word: u64) -> bool {
    front(key ^ word, len(word)) == 0
}

/// No sort in `core` is `const`.
const fn shell_sort(keys: &mut [u64]) {
    let mut gap = keys.len();
    while gap > 1 {
        gap = gap / 3 + 1;
        let mut next = gap;
        while next < keys.len() {
            let (key, mut at) = (keys[next], next);
            while at >= gap && keys[at - gap] > key {
                keys[at] = keys[at - gap];
                at -= gap;
            }
            keys[at] = key;
            next += 1;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_word_is_found_either_way_with_those_that_it_begins_with() {
        let key = |word: &[u8]| word.iter().rfold(0, |key, it| roll(key, (it & 31).into()));
        let mirrored = |word: &str| [word.bytes().collect(), word.bytes().rev().collect()];
        let words = Blocklist::ENGLISH_1.lines().flat_map(mirrored);
        let words: alloc::collections::BTreeSet<alloc::vec::Vec<u8>> = words.collect();
        for word in &words {
            for ending in [&b""[..], b"a", b"s", b"zz"] {
                let text = [word, ending].concat();
                let mut found: alloc::vec::Vec<_> = lengths_at(key(&text)).collect();
                found.dedup();
                let lengths = (1..=text.len()).rev();
                let expected = lengths.filter(|&len| words.contains(&text[..len]));
                assert!(
                    PREFILTER.passes(key(&text)) && expected.eq(found),
                    "{text:?}"
                );
            }
        }
    }
}
