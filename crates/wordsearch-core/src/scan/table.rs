//! The embedded blocklists of the Latin script as tables, made at compile time. Each word is there
//! both ways round.

use parlour_letters::Script;

use super::key::{BITS, Prefilter, Stems, front, roll};
use crate::Blocklist;
use crate::letters::Letter;
use crate::words::obscenities;

/// The letters of the shortest word.
pub(super) const SHORTEST: usize = 3;

/// Enough to leave a binary search a dozen words, which lie in a cache line or two.
const BUCKET_BITS: u32 = 12;

pub(crate) struct Table {
    /// The words, in order.
    keys: &'static [u64],
    /// For each word, the index of the longest earlier one that it begins with, or else their count.
    parents: &'static [u16],
    /// For each value of a key's first bits, the index of the first word that is not before them.
    buckets: [u16; (1 << BUCKET_BITS) + 1],
    pub(super) prefilter: Prefilter<4096>,
    pub(super) stems: Stems,
}

pub(crate) static ENGLISH: Table = {
    const TEXT: &str = Blocklist::ENGLISH_1;
    static KEYS: [u64; 2 * lines(TEXT)] = {
        let mut keys = keys(TEXT, true);
        shell_sort(&mut keys);
        keys
    };
    Table::new(&KEYS, &const { parents(&KEYS) })
};

/// English and the other languages. Sorting so many would slow the build, so the file is in order.
pub(crate) static LATIN: Table = {
    const TEXT: &str = obscenities(Script::Latin);
    static KEYS: [u64; lines(TEXT)] = keys(TEXT, false);
    Table::new(&KEYS, &const { parents(&KEYS) })
};

impl Table {
    const fn new(keys: &'static [u64], parents: &'static [u16]) -> Self {
        let (mut prefilter, mut stems, mut at) = (Prefilter::EMPTY, Stems::EMPTY, 0);
        while at < keys.len() {
            prefilter.insert(keys[at], len(keys[at]));
            stems.insert(keys[at], len(keys[at]));
            at += 1;
        }
        let (mut buckets, mut bucket) = ([0; (1 << BUCKET_BITS) + 1], 1 << BUCKET_BITS);
        while bucket > 0 {
            buckets[bucket] = at as u16;
            bucket -= 1;
            while at > 0 && bucket_of(keys[at - 1]) == bucket {
                at -= 1;
            }
        }
        Self {
            keys,
            parents,
            buckets,
            prefilter,
            stems,
        }
    }

    /// The lengths of the words that `key` begins with. The last word up to `key` begins with them too.
    #[inline]
    pub(super) fn lengths_at(&self, key: u64) -> impl Iterator<Item = usize> {
        let [first, end] = [0, 1].map(|next| usize::from(self.buckets[bucket_of(key) + next]));
        let bucket = &self.keys[first..end];
        let mut at = (bucket.partition_point(|&word| word <= key).checked_sub(1))
            .map_or(usize::MAX, |last| first + last);
        let words = core::iter::from_fn(move || {
            let word = *self.keys.get(at)?;
            at = self.parents[at].into();
            Some(word)
        });
        words.filter(move |&word| begins_with(key, word)).map(len)
    }
}

#[inline]
const fn bucket_of(key: u64) -> usize {
    (key >> (64 - BUCKET_BITS)) as usize
}

const fn lines(text: &str) -> usize {
    let (mut rest, mut count) = (text.as_bytes(), 0);
    while let [byte, after @ ..] = rest {
        (rest, count) = (after, count + (*byte == b'\n') as usize);
    }
    count
}

/// The key of each line, and after each that of its mirror image if `mirrored`.
const fn keys<const COUNT: usize>(text: &str, mirrored: bool) -> [u64; COUNT] {
    let (text, mut keys, mut count) = (text.as_bytes(), [0; COUNT], 0);
    let (mut start, mut at) = (0, 0);
    while count < COUNT {
        if text[at] == b'\n' {
            let mut k = 0;
            while start + k < at {
                keys[count] = roll(keys[count], (text[at - 1 - k] & 31) as Letter);
                if mirrored {
                    keys[count + 1] = roll(keys[count + 1], (text[start + k] & 31) as Letter);
                }
                k += 1;
            }
            (start, count) = (at + 1, count + 1 + mirrored as usize);
        }
        at += 1;
    }
    keys
}

const fn parents<const COUNT: usize>(keys: &[u64; COUNT]) -> [u16; COUNT] {
    let (mut parents, mut at) = ([COUNT as u16; COUNT], 1);
    while at < COUNT {
        let mut parent = at - 1;
        while parent < COUNT && !begins_with(keys[at], keys[parent]) {
            parent = parents[parent] as usize;
        }
        parents[at] = parent as u16;
        at += 1;
    }
    parents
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
        check(&ENGLISH, Blocklist::ENGLISH_1);
        check(&LATIN, obscenities(Script::Latin));
    }

    fn check(table: &Table, list: &str) {
        let key = |word: &[u8]| word.iter().rfold(0, |key, it| roll(key, (it & 31).into()));
        let mirrored = |word: &str| [word.bytes().collect(), word.bytes().rev().collect()];
        let words = list.lines().flat_map(mirrored);
        let words: alloc::collections::BTreeSet<alloc::vec::Vec<u8>> = words.collect();
        for word in &words {
            for ending in [&b""[..], b"a", b"s", b"zz"] {
                let text = [word, ending].concat();
                let mut found: alloc::vec::Vec<_> = table.lengths_at(key(&text)).collect();
                found.dedup();
                let lengths = (1..=text.len()).rev();
                let expected = lengths.filter(|&len| words.contains(&text[..len]));
                assert!(
                    table.prefilter.passes(key(&text))
                        && table.stems.passes(key(&text))
                        && expected.eq(found),
                    "{text:?}"
                );
            }
        }
    }
}
