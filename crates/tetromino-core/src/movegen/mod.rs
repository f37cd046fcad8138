//! Move generation: a flood fill on bitboards finds the placements, and a breadth-first search the
//! inputs for one.

mod fast_path;
mod finesse;
mod flood;
mod inputs;
mod perft;
mod placements;
mod spins;

pub use finesse::Key;
pub use inputs::Inputs;
pub(crate) use inputs::{PLACES, place_number};
pub use perft::{MAX_PERFT_DEPTH, PerftError};
pub use placements::Placements;

use crate::plane::Plane;
use crate::{Board, Movement, Piece, Placement, Spins};
use flood::Flood;

/// Finds every place where a piece can come to rest, and the inputs that lead there.
///
/// It takes no account of gravity or lock delay. The default follows the rules of published perft
/// counts. [`View::generator`](crate::View::generator) gives the one for a game.
///
/// Each field has a chained setter of the same name.
///
/// ```
/// use tetromino_core::{Board, Generator, Piece};
///
/// let placements = Generator::default().placements(&Board::default(), Piece::O);
/// assert_eq!(placements.len(), 9);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Generator {
    /// How pieces move. The default is [`Movement::Srs`].
    pub movement: Movement,
    /// Which spins to tell apart. The default is none, which is fastest.
    pub spins: Spins,
    /// The row that spawns count from: in SRS, that of a new piece's lowest cells, or the highest
    /// that the board has room for. The default is 19.
    pub spawn_row: u8,
}

impl Default for Generator {
    fn default() -> Self {
        Self {
            movement: Movement::Srs,
            spins: Spins::Off,
            spawn_row: 19,
        }
    }
}

impl Generator {
    crate::config::setters! {
        movement: Movement,
        spins: Spins,
        spawn_row: u8,
    }

    /// Where `piece` starts: in SRS facing north, in the middle or just left of it. It may not fit
    /// there.
    #[inline]
    pub fn spawn(&self, board: &Board, piece: Piece) -> Placement {
        (self.movement.system()).spawn_on(board, piece, self.spawn_row)
    }

    /// The resting places of a new piece. If its spawn is blocked, there are none.
    #[inline(always)]
    pub fn placements(&self, board: &Board, piece: Piece) -> Placements {
        self.placements_from(board, self.spawn(board, piece))
    }

    /// The resting places of a piece that is at `start`. If it does not fit there, there are none.
    #[inline(always)]
    pub fn placements_from(&self, board: &Board, start: Placement) -> Placements {
        self.planned(
            board,
            start,
            fast_path::Plan::new(self, board, start).as_ref(),
        )
    }

    #[inline(always)]
    fn planned(
        &self,
        board: &Board,
        start: Placement,
        plan: Option<&fast_path::Plan>,
    ) -> Placements {
        let mut found = Placements::none(start.piece);
        if !plan.is_some_and(|plan| plan.search(board, &mut found)) {
            self.search_any(board, start, &mut found);
        }
        found
    }

    fn search_any(&self, board: &Board, start: Placement, found: &mut Placements) {
        if !board.fits(start) {
            return;
        }
        if self.movement.is_straight()
            && board.width() <= 10
            && fast_path::straight(board, start.piece, found)
        {
            return;
        }
        // A user's table may leave out a facing, or kick further than the sky is deep.
        let is_preset = !matches!(self.movement, Movement::Custom(_));
        let from_sky = self.movement.is_straight()
            || is_preset && i32::from(board.stack_height()) <= open_to(board, start, 4);
        // No kick into the stack starts or is tried more than four rows over it.
        let is_low = usize::from(board.stack_height()) + 4 <= Plane::<2, 10>::ROWS;
        if from_sky && is_low && board.width() <= 10 {
            self.flood::<2, 10>(board, start, from_sky, found);
        } else {
            self.flood::<7, 16>(board, start, from_sky, found);
        }
    }

    fn flood<const VECTORS: usize, const STRIDE: usize>(
        &self,
        board: &Board,
        start: Placement,
        from_sky: bool,
        found: &mut Placements,
    ) {
        let mut flood = Flood::<VECTORS, STRIDE>::new(
            board,
            start.piece,
            self.movement.system(),
            (!from_sky).then_some(start),
        );
        if self.movement.is_straight() {
            found.add(start.piece, flood.resting());
        } else if self.spins.apply_to(start.piece) {
            while flood.spread() {}
            for planes in spins::sort(&flood, board, start) {
                found.add(start.piece, planes);
            }
        } else {
            while !flood.has_every_resting_place() && flood.spread() {}
            found.add(start.piece, flood.resting());
        }
    }
}

/// The highest stack that leaves the sky open, which is negative if none does. The piece then has
/// the `clearance` to take every facing in every column over the stack, and no kick that starts near
/// the stack can meet the ceiling.
#[inline(always)]
fn open_to(board: &Board, start: Placement, clearance: i32) -> i32 {
    let (shape, (x, y)) = (start.shape(), start.corner());
    let (right, ceiling) = (
        i32::from(board.width()) - shape.width,
        i32::from(board.height()),
    );
    let is_on_board = y + shape.height <= ceiling && (0..=right).contains(&x);
    if is_on_board {
        (y - clearance).min(ceiling - 8)
    } else {
        -1
    }
}
