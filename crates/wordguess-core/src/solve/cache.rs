//! A transposition table, with Zobrist hashing. Many guesses leave the same set of answers.

use alloc::vec;
use alloc::vec::Vec;

use parlour_seed::Stream;

/// The most entries, which take 16 MB. A later one takes an earlier one's place.
const MOST_ENTRIES: usize = 1 << 19;

/// What is proved of a position.
#[derive(Clone, Copy, Default)]
pub(super) struct Bound {
    /// No strategy has a lower total.
    pub total: u32,
    /// The guess to try first.
    pub column: u32,
    /// Whether that guess reaches the total.
    pub is_exact: bool,
}

pub(super) struct Cache {
    /// A random number for each answer.
    codes: Vec<u128>,
    entries: Vec<(u128, Bound)>,
}

impl Cache {
    /// The positions below a set grow about as the cube of its size.
    pub fn new(answers: usize, effort: u32) -> Self {
        let mut dice = Stream::new(0);
        let code = |_| u128::from(dice.next_u64()) << 64 | u128::from(dice.next_u64());
        let expected = (answers.saturating_pow(3) / 32).min(effort as usize / 256);
        let size = expected.next_power_of_two().clamp(64, MOST_ENTRIES);
        Self {
            codes: (0..answers).map(code).collect(),
            entries: vec![Default::default(); size],
        }
    }

    /// A position's name. With 128 bits, two of them are never the same in practice.
    pub fn key(&self, set: &[u32], tries: u32, allowed: &[u64]) -> u128 {
        /// Any odd number with no pattern in it will do.
        const MULTIPLIER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let answers = (set.iter()).fold(0, |key, &answer| key ^ self.codes[answer as usize]);
        let mix = |key: u128, &word: &u64| {
            (key ^ u128::from(word))
                .wrapping_mul(MULTIPLIER)
                .rotate_left(64)
        };
        allowed.iter().chain(&[tries.into()]).fold(answers, mix)
    }

    pub fn get(&self, key: u128) -> Option<Bound> {
        let (stored, bound) = self.entries[self.place(key)];
        (stored == key).then_some(bound)
    }

    pub fn put(&mut self, key: u128, bound: Bound) {
        let place = self.place(key);
        self.entries[place] = (key, bound);
    }

    fn place(&self, key: u128) -> usize {
        key as usize & (self.entries.len() - 1)
    }
}
