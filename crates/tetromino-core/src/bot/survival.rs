//! A linear evaluation function for staying alive, on a field of any size.
//!
//! The features are Dellacherie's, with Thiery and Scherrer's depth of holes and rows with holes,
//! and the diversity of Gabillon, Ghavamzadeh and Scherrer. Each is counted for the whole stack at
//! once, by shifts of a plane.

use crate::plane::{Plane, Whole};
use crate::{Board, Placement};

/// The weight of each feature, in hundredths.
#[derive(Debug)]
pub(super) struct Survival {
    landing_height: i32,
    eroded_cells: i32,
    row_transitions: i32,
    column_transitions: i32,
    holes: i32,
    wells: i32,
    hole_depth: i32,
    rows_with_holes: i32,
    diversity: i32,
}

impl Survival {
    /// The published controller DT-10, for low fields.
    pub const LOW: Self = Self::new([-218, 242, -217, -331, 95, -222, -81, -965, 127]);
    /// The published controller DT-20, for high ones.
    pub const HIGH: Self = Self::new([-268, 138, -241, -632, 203, -271, -43, -948, 89]);

    const fn new(weights: [i32; 9]) -> Self {
        let [
            landing_height,
            eroded_cells,
            row_transitions,
            column_transitions,
            holes,
            wells,
            hole_depth,
            rows_with_holes,
            diversity,
        ] = weights;
        Self {
            landing_height,
            eroded_cells,
            row_transitions,
            column_transitions,
            holes,
            wells,
            hole_depth,
            rows_with_holes,
            diversity,
        }
    }

    /// The value of a lock that cleared row y for each bit y of `cleared`.
    #[inline]
    pub fn of_lock(&self, at: Placement, cleared: u64) -> i32 {
        let landing = self.landing_height * (2 * at.corner().1 + at.shape().height - 1) / 2;
        if cleared == 0 {
            return landing;
        }
        let cells = at.shape().cells.into_iter();
        let eroded = cells
            .filter(|(_, y)| cleared >> (at.y + y) & 1 == 1)
            .count() as u32;
        landing + self.eroded_cells * (eroded * cleared.count_ones()) as i32
    }

    /// The value of a stack.
    #[inline]
    pub fn of_stack(&self, board: &Board) -> i32 {
        let width = board.width();
        // The plane must have a free row on top.
        match (width, board.stack_height()) {
            (..=10, ..11) => self.of_plane(Plane::<1, 10>::filled(board), width.into()),
            (_, ..21) => self.of_plane(Plane::<3, 16>::filled(board), width.into()),
            _ => self.of_plane(Whole::filled(board), width.into()),
        }
    }

    #[inline]
    fn of_plane<const VECTORS: usize, const STRIDE: usize>(
        &self,
        filled: Plane<VECTORS, STRIDE>,
        width: i32,
    ) -> i32 {
        let field = Plane::columns(width);
        let empty = field - filled;
        let shadow = filled.and_below();
        let holes = shadow - filled;

        // Transitions come in pairs, one at each end of a run of empty cells. The run that every
        // row has, and the open top of every column, are the same for all stacks and left out.
        let run_starts = empty - empty.moved(1, 0);
        let mut value =
            self.row_transitions * 2 * (run_starts.count() - Plane::<VECTORS, STRIDE>::ROWS as i32);
        if !holes.is_empty() {
            value += self.column_transitions * 2 * (filled & holes.moved(0, 1)).count()
                + self.holes * holes.count()
                + self.hole_depth * (filled & holes.and_above()).count()
                + self.rows_with_holes * holes.one_a_row().count();
        }

        // A cell of a well counts once for itself, and once for each empty cell straight under it.
        let mut wells = run_starts - empty.moved(-1, 0);
        while !wells.is_empty() {
            value += self.wells * wells.count();
            wells = wells.moved(0, -1) & empty;
        }

        let open = field - shadow;
        let surface = open - open.moved(0, 1);
        for step in -2..=2 {
            value += self.diversity * i32::from(!(surface & surface.moved(1, step)).is_empty());
        }
        value
    }
}
