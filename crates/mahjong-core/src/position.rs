//! Tiles as the solver sees them.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::graph::Graph;
use crate::layout::check_sorted;
use crate::meter::{Meter, finish};
use crate::{Cover, DEFAULT_EFFORT, LayoutError, MAX_TILES, Rating, Slot, Verdict, rate, solve};

/// Tiles on the table with every face known, covered ones too: what the solver works on.
///
/// Faces are plain numbers here, and equal ones match. Any number of tiles may share one.
///
/// ```
/// use mahjong_core::{Cover, Position, Slot, Verdict};
///
/// let row = |groups: [u32; 4]| {
///     let slots = (0..4).map(|i| Slot::new(2 * i, 0, 0));
///     Position::new(slots.zip(groups), Cover::NextLayer)
/// };
/// assert!(row([7, 8, 8, 7])?.solve().solution().is_some());
/// assert_eq!(row([7, 8, 7, 8])?.solve(), Verdict::Unsolvable);
/// # Ok::<(), mahjong_core::LayoutError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    // Tiles are numbered afresh, so that each group is one range of them.
    pub(crate) graph: Graph,
    pub(crate) slots: Vec<Slot>,
    pub(crate) group_of: Vec<u16>,
    pub(crate) groups: Vec<Range<u16>>,
    /// The tiles in the order of their slots.
    pub(crate) by_slot: Vec<u16>,
    /// The number by which the caller knows each tile.
    pub(crate) ids: Vec<u16>,
}

impl Position {
    /// A position from each tile's slot and group. A tile's id is its index in `tiles`.
    ///
    /// # Errors
    ///
    /// If there are too many tiles, or one is too far out, or two overlap.
    pub fn new(
        tiles: impl IntoIterator<Item = (Slot, u32)>,
        cover: Cover,
    ) -> Result<Self, LayoutError> {
        let numbered = (0..)
            .zip(tiles)
            .map(|(id, (slot, group))| (id, slot, group));
        let mut tiles: Vec<_> = numbered.take(MAX_TILES + 1).collect();
        let slots = sort_by_slot(&mut tiles);
        check_sorted(&slots)?;
        Ok(Self::of_sorted(&tiles, &slots, cover))
    }

    /// Finds a way to win, or proves that there is none, within [`DEFAULT_EFFORT`].
    pub fn solve(&self) -> Verdict {
        self.solve_within(DEFAULT_EFFORT)
    }

    /// [`solve`](Self::solve), within `effort` steps of a few nanoseconds.
    pub fn solve_within(&self, effort: u32) -> Verdict {
        finish(solve::solve(self, &mut Meter::new(effort)))
    }

    /// How often careless play wins from here.
    pub fn rate(&self) -> Rating {
        finish(rate::rate(self))
    }

    pub(crate) fn largest_group(&self) -> usize {
        let sizes = self.groups.iter().map(ExactSizeIterator::len);
        sizes.max().unwrap_or(0)
    }

    /// From the id, slot and group of tiles that could be a layout.
    pub(crate) fn of_checked(mut tiles: Vec<(u16, Slot, u32)>, cover: Cover) -> Self {
        let slots = sort_by_slot(&mut tiles);
        Self::of_sorted(&tiles, &slots, cover)
    }

    fn of_sorted(tiles: &[(u16, Slot, u32)], slots: &[Slot], cover: Cover) -> Self {
        let labels = small_labels(tiles);
        // A counting sort: first each label's count, and then the number of its next tile.
        let mut next = vec![0; labels.iter().max().map_or(0, |&most| usize::from(most) + 1)];
        for &label in &labels {
            next[usize::from(label)] += 1;
        }
        let (mut groups, mut group_of) = (
            Vec::with_capacity(next.len()),
            Vec::with_capacity(tiles.len()),
        );
        for count in next.iter_mut().filter(|count| **count > 0) {
            let first = group_of.len() as u16;
            group_of.resize(usize::from(first + *count), groups.len() as u16);
            groups.push(first..first + *count);
            *count = first;
        }
        let (mut ids, mut own_slots) = (vec![0; tiles.len()], slots.to_vec());
        let mut by_slot = labels;
        for (label, &(id, slot, _)) in by_slot.iter_mut().zip(tiles) {
            let tile = &mut next[usize::from(*label)];
            (ids[usize::from(*tile)], own_slots[usize::from(*tile)]) = (id, slot);
            *label = *tile;
            *tile += 1;
        }
        Self {
            graph: Graph::numbered(slots, &by_slot, cover),
            slots: own_slots,
            group_of,
            groups,
            by_slot,
            ids,
        }
    }
}

/// A number below [`MAX_TILES`] for each tile's group, in the same order as the groups.
fn small_labels(tiles: &[(u16, Slot, u32)]) -> Vec<u16> {
    let groups = || tiles.iter().map(|&(.., group)| group);
    if groups().all(|group| group < MAX_TILES as u32) {
        return groups().map(|group| group as u16).collect();
    }
    let smaller = |group| groups().filter(|&other| other < group).count() as u16;
    groups().map(smaller).collect()
}

/// Sorts `tiles`, and gives their slots.
fn sort_by_slot(tiles: &mut [(u16, Slot, u32)]) -> Vec<Slot> {
    tiles.sort_unstable_by_key(|&(_, slot, _)| slot.key());
    tiles.iter().map(|&(_, slot, _)| slot).collect()
}
