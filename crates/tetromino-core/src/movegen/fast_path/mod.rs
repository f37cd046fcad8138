//! The [flood](super::flood) for the usual case: SRS or SRS+, and at most ten columns.
//!
//! Each piece has its own copy, in which every shift and mask is a constant and the whole stack is
//! one or two vectors. It starts from every straight drop, tucks and turns in place with no branch,
//! and stops as soon as every resting place is reached, which on a tidy stack is before the first
//! kick. Only a stack with a place for a T-spin needs the whole flood.

/// An array of `$body` for each value of a constant. Unlike a loop, it is sure to be unrolled.
macro_rules! each {
    ($name:ident in $($value:literal)+ => $body:expr) => {
        [$({ const $name: usize = $value; $body }),+]
    };
}

mod moves;

use super::spins::Corners;
use super::{Placements, open_to};
use crate::{Board, Facing, Generator, Movement, Piece, Placement, Spin, Spins};
use moves::{Flood, Places, SpinPlaces, any};

/// The copies are over 400 KB of WebAssembly, which has to be downloaded. So it does without them.
const HAS_COPIES: bool = !cfg!(target_family = "wasm");

/// It adds the placements, or returns false if the piece may have climbed out of the plane.
type Search = fn(&Board, Task, &mut Placements) -> bool;

/// By piece, and by the vectors of a plane. As a static, it is compiled once, in this crate.
static SEARCHES: [[Search; 2]; 7] = each!(PIECE in 0 1 2 3 4 5 6 => {
    each!(VECTORS in 1 2 => Flood::<PIECE, VECTORS>::search)
});

/// What a search needs to know besides the board.
#[derive(Clone, Copy)]
struct Task {
    is_plus: bool,
    has_spins: bool,
    /// The piece's facing and corner, if the sky is not open.
    start: Option<(Facing, u8, u8)>,
    /// Whether the plane lacks some rows that the piece might climb to.
    is_short: bool,
}

/// What the rules, the start and the size of the board decide, whatever the stack is.
#[derive(Clone, Copy)]
pub(super) struct Plan {
    task: Task,
    /// How far a turn can lower the corner: one row, or two for the I.
    reach: i32,
    /// The highest stack that leaves the sky open.
    open_to: i32,
    start: Placement,
}

impl Plan {
    /// `None` if the case is one for the general flood.
    #[inline(always)]
    pub fn new(rules: &Generator, board: &Board, start: Placement) -> Option<Self> {
        let is_plus = matches!(rules.movement, Movement::SrsPlus);
        let has_spins = rules.spins.apply_to(start.piece);
        let reach = 1 + i32::from(start.piece == Piece::I);
        let applies = (is_plus || matches!(rules.movement, Movement::Srs))
            && (!has_spins || start.piece == Piece::T)
            && board.width() <= 10;
        applies.then(|| Self {
            task: Task {
                is_plus,
                has_spins,
                start: None,
                is_short: false,
            },
            reach,
            open_to: open_to(board, start, reach),
            start,
        })
    }

    /// Adds the placements to `found`, or returns false if the stack is too high.
    #[inline(always)]
    pub fn search(&self, board: &Board, found: &mut Placements) -> bool {
        let (stack, mut task) = (i32::from(board.stack_height()), self.task);
        let rows = if stack <= self.open_to {
            // A turn whose first kicks land above the plane must not go on to one that lands within
            // the stack. One row over the stack is enough for that, or three for the I.
            stack + 2 * self.reach - 1
        } else {
            // The plane must have every row that a corner can climb to.
            let (start, (x, y)) = (self.start, self.start.corner());
            let rows = (stack + 1).max(y) + self.reach + 1;
            if rows + 4 > board.height().into() || start.spin != Spin::None || !board.fits(start) {
                return false;
            }
            task.start = Some((start.facing, x as u8, y as u8));
            // Only the I often climbs that far, so for the rest a plane that holds the stack is worth a try.
            let low = Places::<1>::ROWS as i32;
            task.is_short = start.piece != Piece::I && rows > low && stack.max(y) < low;
            if task.is_short { low } else { rows }
        };
        let last_vector = (rows - 1) as usize / Places::<1>::ROWS;
        if last_vector > 1 {
            return false;
        }
        if !(HAS_COPIES && SEARCHES[self.start.piece as usize][last_vector](board, task, found)) {
            self.search_without_copies(board, last_vector + 1, found);
        }
        true
    }

    /// Gives what a copy would, and in its order, since that breaks a bot's ties.
    #[cold]
    fn search_without_copies(&self, board: &Board, vectors: usize, found: &mut Placements) {
        let Task {
            is_plus, has_spins, ..
        } = self.task;
        let rules = Generator::default()
            .movement(if is_plus {
                Movement::SrsPlus
            } else {
                Movement::Srs
            })
            .spins(if has_spins { Spins::T } else { Spins::Off });
        rules.search_any(board, self.start, found);
        *found = found.repacked(vectors, 10);
    }
}

/// Adds the [straight drops](crate::Movement::Straight), which need no flood, or returns false if the
/// stack is too high.
#[inline]
pub(super) fn straight(board: &Board, piece: Piece, found: &mut Placements) -> bool {
    static DROPS: [fn(&Board, &mut Placements); 7] =
        each!(PIECE in 0 1 2 3 4 5 6 => Flood::<PIECE, 1>::straight);
    let stack = board.stack_height();
    let is_low = usize::from(stack) < Places::<1>::ROWS && stack + 4 <= board.height();
    is_low
        .then(|| DROPS[piece as usize](board, found))
        .is_some()
}

impl<const PIECE: usize, const VECTORS: usize> Flood<PIECE, VECTORS> {
    fn search(board: &Board, task: Task, found: &mut Placements) -> bool {
        let filled = Places::filled(board);
        let mut flood = Self::from_sky(filled, board.width());
        if let Some((facing, x, y)) = task.start {
            flood = flood.restarted(facing, Places::cell((x.into(), y.into())));
        }
        flood.tuck();
        let mut resting = flood.resting();
        if Self::IS_T && task.has_spins {
            let field = Places::columns(board.width().into());
            let corners = each!(FACING in 0 1 2 3 => Corners::of(Facing::ALL[FACING], resting[FACING], field, filled));
            if any(corners.map(|corners| corners.three)) {
                return flood.add_by_spin(task, &resting, &corners, found);
            }
        }
        if !flood.has_all(&resting) {
            let (mut flood, mut watched) = (flood, SpinPlaces::new([Places::EMPTY; 4]));
            while flood.spread(task.is_plus, &mut watched) && !flood.has_all(&resting) {}
            if task.is_short && flood.may_climb_out() {
                return false;
            }
            resting = flood.reached_of(&resting);
        }
        found.add(Self::PIECE, resting);
        true
    }

    /// Floods to the end, to learn every way in which a T can arrive between `corners`.
    #[inline(always)]
    fn add_by_spin(
        mut self,
        task: Task,
        resting: &[Places<VECTORS>; 4],
        corners: &[Corners<VECTORS, 10>; 4],
        found: &mut Placements,
    ) -> bool {
        let mut watched = SpinPlaces::new(corners.map(|corners| corners.three));
        while self.spread(task.is_plus, &mut watched) {}
        if task.is_short && self.may_climb_out() {
            return false;
        }
        let mut slid = each!(FACING in 0 1 2 3 => self.stepped::<FACING>());
        if let Some((facing, x, y)) = task.start {
            slid[facing as usize] |= Places::cell((x.into(), y.into()));
        }
        let resting = self.reached_of(resting);
        let sorted = each!(FACING in 0 1 2 3 => {
            corners[FACING].sort(resting[FACING], slid[FACING], watched.arrivals[FACING])
        });
        let [plain, mini, full] = each!(SPIN in 0 1 2 => sorted.map(|planes| planes[SPIN]));
        found.add(Self::PIECE, plain);
        found.add(Self::PIECE, mini);
        if any(full) {
            found.add(Self::PIECE, full);
        }
        true
    }

    fn straight(board: &Board, found: &mut Placements) {
        let open = Self::clear_of(Places::filled(board).and_below(), board.width());
        found.add(Self::PIECE, open.map(|open| open - open.wrapped(0, 1)));
    }
}
