//! The shuffled Turtles of the reference corpus, which the benchmarks solve too.

use mahjong_core::{Layout, Slot};

/// The seeds below this have been judged by de Bondt's solver.
pub const JUDGED: u64 = 7474;

/// A Fisher-Yates shuffle of 36 groups of four, driven by SplitMix64.
pub fn shuffled(turtle: &Layout, seed: u64) -> Vec<(Slot, u32)> {
    let mut groups: Vec<u32> = (0..144).map(|tile| tile / 4).collect();
    let mut state = seed;
    for last in (1..groups.len()).rev() {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ state >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        groups.swap(last, ((mixed ^ mixed >> 31) % (last as u64 + 1)) as usize);
    }
    turtle.slots().iter().copied().zip(groups).collect()
}
