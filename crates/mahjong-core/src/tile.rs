//! Tiles, their places, and pairs of them.

use core::fmt;

use crate::Face;

/// The place of a tile, which is two units wide and two high. It is saved as `[x, y, z]`.
///
/// Slots are ordered layer by layer from the table up, and within a layer as text is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "[u16; 3]", into = "[u16; 3]")
)]
pub struct Slot {
    /// The layer, from 0 on the table.
    pub z: u16,
    /// The top edge, in half tiles from the top.
    pub y: u16,
    /// The left edge, in half tiles from the left.
    pub x: u16,
}

/// A face in a place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Tile {
    /// Where it lies.
    pub slot: Slot,
    /// What it shows.
    pub face: Face,
}

/// The ids of two tiles. A tile's id is its index in the layout, the deal or the position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pair(pub u16, pub u16);

impl Slot {
    /// The slot with its top left corner at `x`, `y` half tiles, in layer `z`.
    pub const fn new(x: u16, y: u16, z: u16) -> Self {
        Self { z, y, x }
    }

    /// A number that is ordered as slots are, and is faster to compare.
    pub(crate) fn key(self) -> u64 {
        u64::from(self.z) << 32 | u64::from(self.y) << 16 | u64::from(self.x)
    }

    /// Sorts slots from back to front, for tiles that show their right and bottom sides.
    pub(crate) fn depth(self) -> (u16, u32, u16) {
        (self.z, u32::from(self.x) + u32::from(self.y), self.x)
    }

    /// A bit for each quarter of this slot that lies under or over `other`, which overlaps it.
    pub(crate) fn quarters_shared(self, other: Self) -> u8 {
        let halves = |own: u16, other: u16, first: u8| match other.cmp(&own) {
            core::cmp::Ordering::Less => first,
            core::cmp::Ordering::Equal => 0b1111,
            core::cmp::Ordering::Greater => !first & 0b1111,
        };
        halves(self.x, other.x, 0b0101) & halves(self.y, other.y, 0b0011)
    }
}

impl Pair {
    /// Both ids.
    pub const fn ids(self) -> [u16; 2] {
        [self.0, self.1]
    }
}

impl From<[u16; 3]> for Slot {
    fn from([x, y, z]: [u16; 3]) -> Self {
        Self::new(x, y, z)
    }
}

impl From<Slot> for [u16; 3] {
    fn from(slot: Slot) -> Self {
        [slot.x, slot.y, slot.z]
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{},{}", self.x, self.y, self.z)
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.0, self.1)
    }
}
