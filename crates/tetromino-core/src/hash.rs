//! The hash of the searches' tables. It is no part of any result that is stored.

/// Folds `word` into `hash`, by one wide multiplication.
#[inline]
pub(crate) fn mix(hash: u64, word: u64) -> u64 {
    let wide = u128::from(hash ^ word ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
    wide as u64 ^ (wide >> 64) as u64
}
