//! A multiply and xorshift hash that does not depend on the width of a pointer.

use core::hash::{Hash, Hasher};

/// 2^64 divided by the golden ratio: an odd number whose multiples spread evenly.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

pub(crate) fn checksum(value: &impl Hash) -> u64 {
    let mut digest = Digest(1);
    value.hash(&mut digest);
    digest.finish()
}

struct Digest(u64);

impl Hasher for Digest {
    fn finish(&self) -> u64 {
        self.0
    }

    /// Each step can be undone, so a change to any one number changes the result.
    #[inline]
    fn write_u64(&mut self, number: u64) {
        let mixed = (self.0 ^ number).wrapping_mul(MULTIPLIER);
        self.0 = mixed ^ mixed >> 29;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        for &word in words {
            self.write_u64(u64::from_le_bytes(word));
        }
        if !rest.is_empty() {
            self.write_u64((rest.iter()).fold(0, |word, &byte| word << 8 | u64::from(byte)));
        }
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    #[inline]
    fn write_isize(&mut self, number: isize) {
        self.write_u64(number as u64);
    }
}
