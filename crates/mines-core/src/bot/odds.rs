//! The exact chances of a position in which no cell is certain.

use alloc::vec::Vec;

use parlour_game::Effort;

use crate::Pos;
use crate::analysis::Reasoner;
use crate::bits::Bits;
use crate::count::{Weight, Wide};

/// Chances that differ by less than this are equal but for rounding.
pub(super) const ROUNDING: f64 = 1e-9;

pub(super) struct Odds {
    /// The chance of a mine in each cell, in reading order.
    pub chances: Vec<f64>,
    pub layouts: Wide,
    /// The unknown cells that touch no number.
    pub interior: Bits,
}

impl Odds {
    /// Reads the reasoner's frontier, and counts it if that can be done.
    pub fn of(reasoner: &mut Reasoner, effort: &mut Effort) -> Option<Self> {
        reasoner.read_frontier(None);
        let tally = reasoner.count(effort).ok()??;
        Some(Self {
            chances: reasoner.probabilities(&tally),
            layouts: tally.layouts,
            interior: reasoner.interior(),
        })
    }

    #[inline]
    pub fn mine(&self, pos: Pos) -> f64 {
        self.chances[self.interior.index_of(pos)]
    }

    pub fn has_more_layouts_than(&self, count: f64) -> bool {
        self.layouts.share_of(Wide::from(count)) > 1.0
    }
}

/// The unknown cells that touch a number.
pub(super) fn frontier_cells(reasoner: &Reasoner) -> impl Iterator<Item = Pos> {
    (reasoner.frontier.groups.iter()).flat_map(|group| group.cells.iter().copied())
}

pub(super) fn touches(a: Pos, b: Pos) -> bool {
    a.x.abs_diff(b.x) <= 1 && a.y.abs_diff(b.y) <= 1
}
