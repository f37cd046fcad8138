//! Constraint propagation on a board of any size, by a worklist of overlapping tiles.
//!
//! Tiles overlap by three cells, so each pair of numbers lies wholly in some tile with all its
//! neighbours. A tile is played again only when a cell in it has changed.

use alloc::vec;
use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use super::patch::{Patch, has_forced_guess};
use crate::Pos;
use crate::bits::Bits;
use crate::tile::{self, Tile};

/// Two numbers side by side span four cells with their neighbours, so this is the least that will do.
const OVERLAP: u16 = 3;
const STEP: Pos = Pos::new(tile::WIDTH - OVERLAP, tile::HEIGHT - OVERLAP);

/// A known board, part played.
pub(crate) struct Propagator {
    pub mines: Bits,
    /// The cells that logic has not yet decided. The other safe cells are open.
    pub unknown: Bits,
    /// Tiles across and down.
    grid: Pos,
    tiles: Vec<Place>,
    queue: Vec<u32>,
}

#[derive(Clone, Copy)]
struct Place {
    corner: Pos,
    /// The cells whose neighbours all lie in the tile.
    inner: Tile,
    queued: bool,
}

impl Propagator {
    /// A board with no mines yet.
    pub fn new(width: u16, height: u16) -> Self {
        let count = |side: u16, step| side.saturating_sub(OVERLAP).div_ceil(step).max(1);
        let grid = Pos::new(count(width, STEP.x), count(height, STEP.y));
        let mut tiles = Vec::with_capacity(usize::from(grid.x * grid.y));
        for (x, y) in (0..grid.y).flat_map(|y| (0..grid.x).map(move |x| (x, y))) {
            let corner = Pos::new(x * STEP.x, y * STEP.y);
            let end = |left: u16, size| if left > size { size - 1 } else { left };
            let first = Pos::new((x > 0).into(), (y > 0).into());
            let end = Pos::new(
                end(width - corner.x, tile::WIDTH),
                end(height - corner.y, tile::HEIGHT),
            );
            let inner = Tile::rectangle(first, end);
            tiles.push(Place {
                corner,
                inner,
                queued: false,
            });
        }
        Self {
            mines: Bits::empty(width, height),
            unknown: Bits::empty(width, height),
            grid,
            tiles,
            queue: vec![],
        }
    }

    /// Hides everything but `start`.
    #[cfg_attr(hot_functions, optimize(speed))]
    pub fn restart(&mut self, start: Pos) {
        self.unknown.fill_with(|_| !0);
        self.decide(start);
    }

    /// Shows everything but `cells`.
    pub fn hide_only(&mut self, cells: &[Pos]) {
        self.unknown.fill_with(|_| 0);
        cells.iter().for_each(|&pos| self.unknown.insert(pos));
        self.enqueue_all();
    }

    /// Opens or flags a cell.
    pub fn decide(&mut self, pos: Pos) {
        self.unknown.remove(pos);
        self.enqueue(pos, pos);
    }

    /// Whether every safe cell is open.
    #[cfg_attr(hot_functions, optimize(speed))]
    pub fn is_finished(&self) -> bool {
        let mut words = self.unknown.words().iter().zip(self.mines.words());
        words.all(|(unknown, mines)| unknown & !mines == 0)
    }

    /// Whether a quick look shows that no logic can finish the board from `start`.
    #[cfg_attr(hot_functions, optimize(speed), inline(never))]
    pub fn needs_guess(&self, start: Pos) -> bool {
        let [only] = &self.tiles[..] else {
            return false;
        };
        let mines = Tile::read(&self.mines, only.corner);
        let safe = only.inner & !mines;
        let start = Tile::rectangle(start, Pos::new(start.x + 1, start.y + 1));
        has_forced_guess(mines, safe, safe & !start)
    }

    pub fn tile_count(&self) -> usize {
        self.tiles.len()
    }

    /// One tile, and its top left cell.
    #[inline]
    #[cfg_attr(hot_functions, optimize(speed))]
    pub fn patch(&self, index: usize) -> (Patch, Pos) {
        let Place { corner, inner, .. } = self.tiles[index];
        let (mines, unknown) = (
            Tile::read(&self.mines, corner),
            Tile::read(&self.unknown, corner),
        );
        let patch = Patch {
            mines: unknown & mines,
            safe: unknown & !mines,
            numbers: inner & !mines,
        };
        (patch, corner)
    }

    pub fn enqueue_all(&mut self) {
        let last = Pos::new(self.mines.width() - 1, self.mines.height() - 1);
        self.enqueue(Pos::new(0, 0), last);
    }

    /// Queues the tiles that have a cell in the rectangle from `first` to `last`.
    pub fn enqueue(&mut self, first: Pos, last: Pos) {
        let span = |first: u16, last: u16, step: u16, count: u16| {
            (first.saturating_sub(OVERLAP) / step).min(count - 1)..(last / step + 1).min(count)
        };
        for y in span(first.y, last.y, STEP.y, self.grid.y) {
            for x in span(first.x, last.x, STEP.x, self.grid.x) {
                let index = y * self.grid.x + x;
                if !core::mem::replace(&mut self.tiles[usize::from(index)].queued, true) {
                    self.queue.push(index.into());
                }
            }
        }
    }

    /// Plays the queued tiles until single numbers, and with `pairs` those side by side, decide
    /// nothing more.
    #[cfg_attr(hot_functions, optimize(speed), inline(never))]
    pub fn propagate(&mut self, pairs: bool, effort: &mut Effort) -> Result<(), OutOfEffort> {
        while let Some(index) = self.queue.pop() {
            let (mut patch, corner) = self.patch(index as usize);
            let before = patch.mines | patch.safe;
            let rounds = patch.deduce(pairs);
            self.record(before & !(patch.mines | patch.safe), corner);
            self.tiles[index as usize].queued = false;
            effort.spend(16 + 12 * rounds)?;
        }
        Ok(())
    }

    #[cfg_attr(hot_functions, optimize(speed))]
    fn record(&mut self, decided: Tile, corner: Pos) {
        let (mut columns, mut rows) = (0, 0_u32);
        for y in 0..tile::HEIGHT.min(self.unknown.height() - corner.y) {
            let row = decided.row(y);
            self.unknown
                .remove_span(Pos::new(corner.x, corner.y + y), row);
            columns |= row;
            rows |= u32::from(row != 0) << y;
        }
        if rows != 0 {
            let at = |x: u32, y: u32| Pos::new(corner.x + x as u16, corner.y + y as u16);
            let first = at(columns.trailing_zeros(), rows.trailing_zeros());
            self.enqueue(first, at(columns.ilog2(), rows.ilog2()));
        }
    }
}
