//! The linear evaluation of a guess: its terms, and the weight of each in each phase of a game.
//!
//! The weights are a least-squares fit to paired rollouts. In 594,610 positions from expert games,
//! each candidate was opened on the same true board and played to the end, and the differences in
//! result were regressed on the differences in these terms. The terms overlap, so no weight means
//! much alone, and a change to one term needs a new fit of all.

use super::odds::Odds;
use crate::analysis::Reasoner;

/// A weight for each [`Phase`].
pub(super) type Weights = [f64; 3];

#[derive(Clone, Copy)]
pub(super) enum Phase {
    /// Fewer than 40 cells are decided.
    Opening,
    Middle,
    /// At most 10^12 layouts are left.
    Ending,
}

impl Phase {
    pub fn of(reasoner: &Reasoner, odds: &Odds) -> Self {
        if !odds.has_more_layouts_than(1e12) {
            Self::Ending
        } else if odds.chances.len() - (reasoner.unknown.count() as usize) < 40 {
            Self::Opening
        } else {
            Self::Middle
        }
    }

    #[inline]
    pub fn weigh<const N: usize>(self, terms: [(Weights, f64); N]) -> f64 {
        (terms
            .iter()
            .map(|(weights, term)| weights[self as usize] * term))
        .sum()
    }
}

// Of the cell itself. All but the first count only if it is safe.

/// The chance that it is a mine in or beside a 50/50.
pub(super) const INFLUENCE: Weights = [0.668, 0.6827, 0.5981];
pub(super) const SURVIVAL: Weights = [1.0942, 0.9081, 0.8602];
/// It can show only one number.
pub(super) const DEAD: Weights = [-0.0297, -0.02, -0.0277];
/// Its unknown neighbours.
pub(super) const NEIGHBOURS: Weights = [-0.0041, -0.0022, -0.0023];
/// The chance that those in the interior are all safe.
pub(super) const CLEAR_BEYOND: Weights = [-0.1262, -0.0428, -0.0344];
/// Where it lies. A corner is also on the edge.
pub(super) const INTERIOR: Weights = [0.0107, 0.0, -0.005];
pub(super) const EDGE: Weights = [-0.0073, -0.0063, -0.0085];
pub(super) const CORNER: Weights = [-0.0085, -0.0061, -0.001];

// Of the position after each number that it can show. A *lead* is a cell that is then safe, and
// has an uncertain neighbour.

/// The chance of this number, if the cell is safe.
pub(super) const LIKELIHOOD: Weights = [0.0967, 0.0326, 0.0252];
/// With no lead: the square of the lowest chance of a mine, and the next two chances.
pub(super) const NEXT_RISKS: [Weights; 3] = [
    [-0.27, 1.6426, 0.9798],
    [-0.19, -0.2866, -0.2872],
    [-0.2534, -0.185, -0.1986],
];
/// There is exactly one lead.
pub(super) const ONE_LEAD: Weights = [-0.0386, -0.0145, -0.0162];
/// The neighbours that leads have in the interior, up to 10.
pub(super) const REACH: Weights = [0.0013, 0.0021, 0.0017];
/// Three estimates of the chance that no lead goes further.
pub(super) const STALLS: [Weights; 3] = [
    [-0.0454, -0.0336, -0.0407],
    [0.1346, 0.1532, 0.2292],
    [-0.096, -0.1171, -0.1831],
];
/// The second of those, times the lowest chance of a mine.
pub(super) const STALL_RISK: Weights = [-0.6122, -0.7434, -0.5656];
/// A cell is safe, but is no lead.
pub(super) const DEAD_END: Weights = [0.0203, -0.0077, -0.0037];
/// The mines that are found, up to 4.
pub(super) const MINES_FOUND: Weights = [-0.0114, -0.0041, -0.0009];
/// The change in variance, the sum of p(1 - p), over the cells that were on the frontier.
pub(super) const OLD_VARIANCE: Weights = [-0.0717, -0.0339, -0.0217];
/// The variance of the cells that join it.
pub(super) const NEW_VARIANCE: Weights = [-0.053, -0.0115, -0.0133];
