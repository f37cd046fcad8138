//! The single-point and pair rules on bitboards, for up to 31x16 cells at once.
//!
//! The solver knows the true board, so it need not count. A number has all its mines exactly when
//! no unknown mine touches it, and needs all its cells exactly when no unknown safe cell does.
//! Both are a few shifts for the whole tile, and they decide just what a counting player would.

use crate::tile::Tile;

/// A tile in play.
pub(crate) struct Patch {
    /// The unknown mines, and the unknown safe cells.
    pub mines: Tile,
    pub safe: Tile,
    /// The safe cells, known or not, whose neighbours all lie in the tile.
    pub numbers: Tile,
}

impl Patch {
    /// The open numbers that touch both kinds of unknown cell.
    #[cfg_attr(hot_functions, optimize(speed))]
    pub fn stuck(&self) -> Tile {
        self.numbers & !self.safe & self.mines.spread() & self.safe.spread()
    }

    /// Decides all that single numbers can, and with `pairs` all that two side by side can.
    /// Gives the number of rounds.
    #[cfg_attr(hot_functions, optimize(speed))]
    pub fn deduce(&mut self, pairs: bool) -> usize {
        for round in 1.. {
            let before = self.mines | self.safe;
            // Single numbers are the cheaper rule, and decide the most.
            self.deduce_singles();
            self.deduce_singles();
            if pairs {
                self.deduce_pairs();
            }
            if (before & !(self.mines | self.safe)).is_empty() {
                return round;
            }
        }
        0
    }

    // Inlined together, the two rules run out of registers.
    #[inline(never)]
    #[cfg_attr(hot_functions, optimize(speed))]
    fn deduce_singles(&mut self) {
        let satisfied = self.numbers & !self.safe & !self.mines.spread();
        self.safe = self.safe & !satisfied.spread();
        let crowded = self.numbers & !self.safe & !self.safe.spread();
        self.mines = self.mines & !crowded.spread();
    }

    /// Two numbers side by side each have three cells of their own, at the far ends. If one end has
    /// no unknown mine and the other no unknown safe cell, the difference of the numbers shows it.
    #[inline(never)]
    #[cfg_attr(hot_functions, optimize(speed))]
    fn deduce_pairs(&mut self) {
        let open = self.numbers & !self.safe;

        let (mines, safe) = (self.mines.heighten(), self.safe.heighten());
        let blocked = (mines.right() | safe.left().left()) & (safe.right() | mines.left().left());
        let pairs = open & open.left() & !blocked;
        let across = (pairs.left() | pairs.right().right()).heighten();

        let (mines, safe) = (self.mines.widen(), self.safe.widen());
        let blocked = (mines.down() | safe.up().up()) & (safe.down() | mines.up().up());
        let pairs = open & open.up() & !blocked;
        let upright = (pairs.up() | pairs.down().down()).widen();

        let decided = across | upright;
        self.mines = self.mines & !decided;
        self.safe = self.safe & !decided;
    }
}

/// Whether a board that fills one tile has mines that can change places with safe cells unseen by
/// any number: a pair whose two ends are walled in, or a chequered square with walled corners.
/// Half of all expert boards do, and no logic finishes them. `hidden` is `safe` less the start.
#[cfg_attr(hot_functions, optimize(speed))]
pub(crate) fn has_forced_guess(mines: Tile, safe: Tile, hidden: Tile) -> bool {
    let (tall, wide) = (safe.heighten(), safe.widen());
    let (mine_first, mine_second) = (mines & hidden.left(), hidden & mines.left());
    let across = (mine_first | mine_second) & !(tall.right() | tall.left().left());
    let upright = (mines & hidden.up() | hidden & mines.up()) & !(wide.down() | wide.up().up());

    let corners = safe.right() | safe.left().left();
    let chequered = mine_first & mine_second.up() | mine_second & mine_first.up();
    let square = chequered & !(corners.down() | corners.up().up());
    !(across | upright | square).is_empty()
}
