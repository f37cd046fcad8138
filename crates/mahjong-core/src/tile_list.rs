//! A list of tiles for the hot loops.

use alloc::vec;
use alloc::vec::Vec;

/// A list of tiles with room for all of them, which grows without a branch.
#[derive(Clone, Debug)]
pub(crate) struct TileList {
    tiles: Vec<u16>,
    len: usize,
}

impl TileList {
    pub fn new(tiles: usize) -> Self {
        Self {
            tiles: vec![0; tiles + 3],
            len: 0,
        }
    }

    #[inline(always)]
    pub fn push_if(&mut self, tile: u16, wanted: bool) {
        self.tiles[self.len] = tile;
        self.len += usize::from(wanted);
    }

    /// [`Self::push_if`] three times, with one check of the bounds.
    #[inline(always)]
    pub fn push_three_if(&mut self, tiles: [(u16, bool); 3]) {
        let (room, mut count) = (&mut self.tiles[self.len..][..3], 0);
        for (tile, wanted) in tiles {
            room[count] = tile;
            count += usize::from(wanted);
        }
        self.len += count;
    }

    #[inline]
    pub fn pop(&mut self) -> Option<u16> {
        self.len = self.len.checked_sub(1)?;
        Some(self.tiles[self.len])
    }

    #[inline]
    pub fn swap_remove(&mut self, index: usize) -> u16 {
        self.len -= 1;
        let last = self.tiles[self.len];
        core::mem::replace(&mut self.tiles[index], last)
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }

    pub fn as_slice(&self) -> &[u16] {
        &self.tiles[..self.len]
    }
}
