//! What the player may know.

use alloc::vec::Vec;

use crate::face::{GROUPS, tally};
use crate::{Cover, Event, Face, Pair, Slot};

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// There is a pair to take.
    Playing,
    /// The table is clear.
    Won,
    /// Tiles are left, and no two free ones match. An undo or a shuffle goes on from here.
    Stuck,
}

impl Status {
    /// Whether the game is won or stuck.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

/// A tile as the player sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct TileView {
    /// What a [`Pair`] calls it: the index of its slot in the layout.
    pub id: u16,
    /// Where it lies.
    pub slot: Slot,
    /// What it shows, or `None` while it is wholly covered.
    pub face: Option<Face>,
    /// Whether nothing covers it, and its left or right side is open.
    pub free: bool,
}

/// All that the player may know of a game, and nothing more: no covered face, and no seed.
///
/// [`Game::view`](crate::Game::view) lends it at no cost. Clone it to keep it, or serialize it for
/// a client, which loads it as a `View` again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    tiles: Vec<TileView>,
    /// How many of them are free, in each group.
    free: [u16; GROUPS],
    pub(crate) cover: Cover,
    pub(crate) elapsed_millis: u64,
    pub(crate) helped: bool,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
}

impl View {
    /// These tiles, which are in drawing order, with no time played and no history.
    pub(crate) fn new(tiles: Vec<TileView>, cover: Cover) -> Self {
        Self {
            free: tally(free_among(&tiles).map(|(.., face)| face)).map(|count| count as u16),
            tiles,
            cover,
            elapsed_millis: 0,
            helped: false,
            can_undo: false,
            can_redo: false,
        }
    }

    /// Makes `slot` show this tile or none, and tells of the change if it is one.
    pub(crate) fn show(&mut self, slot: Slot, now: Option<TileView>) -> Option<Event> {
        let found = (self.tiles).binary_search_by_key(&slot.depth(), |tile| tile.slot.depth());
        let before = found.ok().map(|at| self.tiles[at]);
        for (tile, change) in [(before, -1), (now, 1)] {
            if let Some(TileView {
                free: true,
                face: Some(face),
                ..
            }) = tile
            {
                let count = &mut self.free[usize::from(face.group())];
                *count = count.wrapping_add_signed(change);
            }
        }
        match (found, now) {
            (Ok(at), None) => Some(Event::Removed(self.tiles.remove(at))),
            (Ok(at), Some(tile)) if now != before => {
                self.tiles[at] = tile;
                Some(Event::Changed(tile))
            }
            (Err(at), Some(tile)) => {
                self.tiles.insert(at, tile);
                Some(Event::Restored(tile))
            }
            _ => None,
        }
    }

    /// The tiles on the table, in drawing order: from back to front, for tiles that show their
    /// right and bottom sides. So the last one under a pointer is the one that it points at.
    pub fn tiles(&self) -> &[TileView] {
        &self.tiles
    }

    /// The tile with this id, if it is on the table.
    pub fn tile(&self, id: u16) -> Option<TileView> {
        self.tiles.iter().copied().find(|tile| tile.id == id)
    }

    /// The number of pairs still to remove.
    pub fn pairs_left(&self) -> u32 {
        self.tiles.len() as u32 / 2
    }

    /// Every pair that can be removed now.
    pub fn moves(&self) -> impl Iterator<Item = Pair> {
        free_among(&self.tiles).flat_map(move |(at, id, face)| {
            let later = free_among(&self.tiles[at + 1..]);
            later.filter_map(move |(_, other, its)| face.matches(its).then_some(Pair(id, other)))
        })
    }

    /// The number of [`moves`](Self::moves).
    pub fn moves_open(&self) -> u32 {
        let counts = self.free.iter().map(|&count| u32::from(count));
        counts.map(|n| n * n.saturating_sub(1) / 2).sum()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        match self.moves_open() {
            0 if self.tiles.is_empty() => Status::Won,
            0 => Status::Stuck,
            _ => Status::Playing,
        }
    }

    /// The time played.
    pub fn elapsed_millis(&self) -> u64 {
        self.elapsed_millis
    }

    /// Whether the player has undone a move, shuffled, or had other help.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        self.can_undo
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        self.can_redo
    }
}

/// The index, id and face of each free tile.
fn free_among(tiles: &[TileView]) -> impl Iterator<Item = (usize, u16, Face)> {
    let free = tiles.iter().enumerate().filter(|(_, tile)| tile.free);
    free.filter_map(|(at, tile)| Some((at, tile.id, tile.face?)))
}
