//! Several small random numbers from one draw.

use parlour_seed::Stream;

/// A random fraction, read one digit at a time, each in a base of its own.
///
/// Two digits below 1,024 are fair to a part in 4,096. Later ones make do with what is left.
pub(super) struct Roll(u32);

impl Roll {
    #[inline]
    pub fn new(stream: &mut Stream) -> Self {
        Self(stream.next_u32())
    }

    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        let product = u64::from(self.0) * bound as u64;
        self.0 = product as u32;
        (product >> 32) as usize
    }
}

/// Puts up to 1,024 `items` in a random order, with one draw for every two.
pub(super) fn shuffle<T>(items: &mut [T], stream: &mut Stream) {
    for last in (1..items.len()).rev().step_by(2) {
        let mut roll = Roll::new(stream);
        items.swap(last, roll.below(last + 1));
        items.swap(last - 1, roll.below(last));
    }
}

#[cfg(test)]
mod tests {
    use alloc::collections::BTreeMap;
    use alloc::vec::Vec;

    use super::*;

    #[test]
    fn every_order_is_as_likely() {
        let mut stream = Stream::new(0);
        for (len, orders) in [(0, 1), (1, 1), (2, 2), (3, 6), (4, 24), (5, 120)] {
            let mut counts = BTreeMap::new();
            for _ in 0..1000 * orders {
                let mut items: Vec<u8> = (0..len).collect();
                shuffle(&mut items, &mut stream);
                *counts.entry(items).or_insert(0) += 1;
            }
            assert_eq!(counts.len(), orders);
            assert!(counts.values().all(|count| (870..1130).contains(count)));
        }
    }
}
