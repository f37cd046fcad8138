//! Quick proofs that a shape cannot be cleared, whatever its faces.

use alloc::vec;

use crate::Position;
use crate::tile_list::TileList;

pub(super) fn is_unclearable(position: &Position, heights: &[u16]) -> bool {
    starts_too_narrow(position) || ends_too_narrow(heights) || has_unpairable_tile(position)
}

/// Even if every free tile went at each move, some move would come before two more were free.
fn starts_too_narrow(position: &Position) -> bool {
    let graph = &position.graph;
    let (mut blockers, mut wave) = (graph.blockers().to_vec(), graph.free());
    let (mut next, mut reached) = (TileList::new(graph.len()), 0);
    (1..=graph.len() / 2).any(|moves| {
        while let Some(tile) = wave.pop() {
            graph.lift(tile, &mut blockers, &mut next);
            reached += 1;
        }
        core::mem::swap(&mut wave, &mut next);
        reached < 2 * moves
    })
}

/// The last `k` moves can take only tiles that top a stack of `k` or less, and there are too few.
fn ends_too_narrow(heights: &[u16]) -> bool {
    let mut sorted = heights.to_vec();
    sorted.sort_unstable();
    (0..)
        .zip(sorted)
        .any(|(index, height)| height > index / 2 + 1)
}

/// Some tile lies above or below every other, by way of others or not, and so has no partner.
fn has_unpairable_tile(position: &Position) -> bool {
    let graph = &position.graph;
    let words = graph.len().div_ceil(64);
    // A row of bits for each tile: itself and all that is under it.
    let mut under = vec![0_u64; words * graph.len()];
    let mut related = vec![0; graph.len()];
    for &tile in &position.by_slot {
        let (own, row) = (usize::from(tile), usize::from(tile) * words);
        for low in graph.covered_by(tile) {
            for word in 0..words {
                under[row + word] |= under[usize::from(low) * words + word];
            }
        }
        for (word, &bits) in under[row..][..words].iter().enumerate() {
            for bit in super::scan::bits(bits) {
                related[word * 64 + usize::from(bit)] += 1;
                related[own] += 1;
            }
        }
        under[row + own / 64] |= 1 << (own % 64);
    }
    related.iter().any(|&others| others + 1 == graph.len())
}
