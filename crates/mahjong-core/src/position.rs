//! Tiles as the solver sees them.

use alloc::vec::Vec;
use core::ops::Range;

use parlour_game::Effort;

use crate::graph::Graph;
use crate::layout::sort_and_check;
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
        let tiles: Vec<_> = numbered.take(MAX_TILES + 1).collect();
        sort_and_check(&mut tiles.iter().map(|tile| tile.1).collect::<Vec<_>>())?;
        Ok(Self::of_checked(tiles, cover))
    }

    /// Finds a way to win, or proves that there is none, within [`DEFAULT_EFFORT`].
    pub fn solve(&self) -> Verdict {
        self.solve_within(DEFAULT_EFFORT)
    }

    /// [`solve`](Self::solve), within `effort` steps of a few nanoseconds.
    pub fn solve_within(&self, effort: u32) -> Verdict {
        solve::solve(self, &mut Effort(effort))
    }

    /// How often careless play wins from here.
    pub fn rate(&self) -> Rating {
        rate::rate(self)
    }

    /// From the id, slot and group of tiles that could be a layout.
    pub(crate) fn of_checked(mut tiles: Vec<(u16, Slot, u32)>, cover: Cover) -> Self {
        tiles.sort_unstable_by_key(|&(id, _, group)| u64::from(group) << 16 | u64::from(id));
        let (mut groups, mut group_of) = (Vec::new(), Vec::with_capacity(tiles.len()));
        for group in tiles.chunk_by(|a, b| a.2 == b.2) {
            let first = group_of.len();
            group_of.resize(first + group.len(), groups.len() as u16);
            groups.push(first as u16..group_of.len() as u16);
        }
        let slots: Vec<Slot> = tiles.iter().map(|tile| tile.1).collect();
        Self {
            graph: Graph::new(&slots, cover),
            slots,
            group_of,
            groups,
            ids: tiles.iter().map(|tile| tile.0).collect(),
        }
    }
}
