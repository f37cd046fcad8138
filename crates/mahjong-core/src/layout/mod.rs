//! The shapes that tiles are laid in.

mod built_in;

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;

use crate::graph::Graph;
use crate::{Cover, Slot};

/// The most tiles in a layout or a position.
pub const MAX_TILES: usize = 1024;
/// The greatest `x`, `y` or `z` of a slot.
pub const MAX_COORDINATE: u16 = 4095;

/// A named set of slots that do not overlap.
///
/// Whether it can be played also depends on the rules: see [`Config::check`](crate::Config::check).
///
/// ```
/// use mahjong_core::{Cover, Layout, Slot};
///
/// let row = Layout::new("row", (0..6).map(|i| Slot::new(2 * i, 0, 0)))?;
/// assert_eq!((row.slots().len(), row.layers(), row.free(Cover::NextLayer)), (6, 1, 2));
/// # Ok::<(), mahjong_core::LayoutError>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Layout {
    name: String,
    slots: Vec<Slot>,
    /// For the default [`Cover`]. Working it out takes longer than a deal.
    graph: Graph,
}

/// Why tiles cannot lie in these slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum LayoutError {
    /// There are no slots.
    #[error("the layout has no tiles")]
    Empty,
    /// There are more than [`MAX_TILES`].
    #[error("the layout has more than {MAX_TILES} tiles")]
    TooManyTiles,
    /// A coordinate is above [`MAX_COORDINATE`].
    #[error("the tile at {0} is too far out: x, y and z are at most {MAX_COORDINATE}")]
    TooFar(Slot),
    /// Two slots of one layer share some of the table.
    #[error("the tiles at {0} and {1} overlap")]
    Overlap(Slot, Slot),
}

impl Layout {
    /// A layout of your own. The slots may come in any order.
    ///
    /// # Errors
    ///
    /// If there are no slots or too many, or one is too far out, or two overlap.
    pub fn new(
        name: impl Into<String>,
        slots: impl IntoIterator<Item = Slot>,
    ) -> Result<Self, LayoutError> {
        let mut slots: Vec<Slot> = slots.into_iter().take(MAX_TILES + 1).collect();
        if slots.is_empty() {
            return Err(LayoutError::Empty);
        }
        sort_and_check(&mut slots)?;
        Ok(Self::of_sorted(name.into(), slots))
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The same slots under another name.
    #[must_use]
    pub fn renamed(self, name: impl Into<String>) -> Self {
        Self {
            name: name.into(),
            ..self
        }
    }

    /// Its slots, in [their order](Slot). A tile's id is the index of its slot.
    pub fn slots(&self) -> &[Slot] {
        &self.slots
    }

    /// The number of layers, up to the highest tile.
    pub fn layers(&self) -> u16 {
        self.slots.last().map_or(0, |top| top.z + 1)
    }

    /// How many tiles are free at the start.
    pub fn free(&self, cover: Cover) -> usize {
        self.graph(cover).free().as_slice().len()
    }

    /// The slots above the table that have no tile right beneath any part of them. Some layouts
    /// float tiles on purpose; in others it is a slip.
    pub fn floating(&self) -> impl Iterator<Item = Slot> {
        (0..).zip(&self.slots).filter_map(|(tile, &slot)| {
            let is_support = |lower: u16| self.slots[usize::from(lower)].z + 1 == slot.z;
            (slot.z > 0 && !self.graph.covered_by(tile).any(is_support)).then_some(slot)
        })
    }

    pub(crate) fn graph(&self, cover: Cover) -> Graph {
        match cover {
            Cover::AnyAbove => self.graph.clone(),
            Cover::NextLayer => Graph::new(&self.slots, cover),
        }
    }

    fn of_sorted(name: String, slots: Vec<Slot>) -> Self {
        let graph = Graph::new(&slots, Cover::AnyAbove);
        Self { name, slots, graph }
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Layout");
        fields.field("name", &self.name).field("slots", &self.slots);
        fields.finish_non_exhaustive()
    }
}

/// Sorts `slots`, and checks all that a layout needs but that there are any.
pub(crate) fn sort_and_check(slots: &mut [Slot]) -> Result<(), LayoutError> {
    slots.sort_unstable_by_key(|slot| slot.key());
    check_sorted(slots)
}

pub(crate) fn check_sorted(slots: &[Slot]) -> Result<(), LayoutError> {
    if slots.len() > MAX_TILES {
        return Err(LayoutError::TooManyTiles);
    }
    let is_far = |slot: &&Slot| slot.x.max(slot.y).max(slot.z) > MAX_COORDINATE;
    if let Some(&far) = slots.iter().find(is_far) {
        return Err(LayoutError::TooFar(far));
    }
    let keys = Vec::from_iter(slots.iter().map(|slot| slot.key()).chain([u64::MAX]));
    let mut next_row = 0;
    for (index, &here) in keys[..slots.len()].iter().enumerate() {
        let below = here + (1 << 16);
        while keys[next_row] < below - 1 {
            next_row += 1;
        }
        for (other, last) in [(index + 1, here + 1), (next_row, below + 1)] {
            if keys[other] <= last {
                return Err(LayoutError::Overlap(slots[index], slots[other]));
            }
        }
    }
    Ok(())
}
