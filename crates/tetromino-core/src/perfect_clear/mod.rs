//! Finds perfect clears, by a depth-first search with a transposition table.
//!
//! The hold is dealt with first: it gives the orders in which a queue can be played. A search then
//! follows an order up to its last two pieces, and learns every pair that can finish. Each clear that
//! it finds is tried in its other orders too, so the queues of a pattern share nearly all their work.
//! A field is given up when it has a sealed part whose cells are no multiple of four.

mod field;
mod hand;
mod pattern;
mod search;
mod tiling;

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use crate::{Board, Generator, Piece, Placement};
use field::Field;
use hand::Hand;
pub use pattern::{MAX_PATTERN, Pattern, PatternError};
pub use search::Memo;
use search::Search;

/// The most pieces in a perfect clear.
pub const MAX_CLEAR_PIECES: usize = 20;
/// The most rows that they may fill.
pub const MAX_CLEAR_ROWS: u8 = field::ROWS;

type Order = ArrayVec<Piece, MAX_CLEAR_PIECES>;

/// Why there is no such [`PerfectClear`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PerfectClearError {
    /// The board is too wide.
    #[error("a perfect clear is sought in at most 10 columns, and not {0}")]
    Width(u8),
    /// There are too many rows, or none.
    #[error("a perfect clear is sought in 1 to {MAX_CLEAR_ROWS} rows, and not {0}")]
    Rows(u8),
    /// The stack is higher than the rows.
    #[error("the stack is {stack} rows high, which is more than the {rows} to clear")]
    Stack {
        /// The stack's height.
        stack: u8,
        /// The rows that were asked for.
        rows: u8,
    },
    /// A row is full already.
    #[error("a row is full; leave it out")]
    FullRow,
    /// No number of pieces fills the rows.
    #[error(
        "the rows have {0} empty cells, and pieces fill a multiple of 4; add an empty row, or leave one out"
    )]
    Cells(u8),
    /// It would take too many pieces.
    #[error("a perfect clear has at most {MAX_CLEAR_PIECES} pieces, and this one needs {0}")]
    Pieces(u8),
}

/// The perfect clears of one board, for any number of queues. Every piece stays within the rows
/// that are given, and rows clear as they fill. A clear of fewer rows counts too.
///
/// `B` is its table: an array, a `Vec` or a slice. Any size gives the same answers. About 100,000
/// entries are quick for six pieces, and a million for ten.
///
/// ```
/// use parlour_game::Effort;
/// use tetromino_core::{Generator, Memo, Pattern, PerfectClear};
///
/// let board = "#####....#/######...#/#######..#/######...#".parse()?;
/// let mut solver = PerfectClear::new(Generator::default(), board, 4, [Memo::default(); 500])?;
/// let (mut solved, mut effort) = (0, Effort(1_000_000));
/// for queue in "*p4".parse::<Pattern>()?.queues() {
///     solved += u32::from(solver.is_solved_by(&queue, &mut effort)?);
/// }
/// assert_eq!(solved, 514);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct PerfectClear<B> {
    generator: Generator,
    board: Board,
    /// The field for each number of rows that pieces can fill, lowest first.
    fields: ArrayVec<Field, { MAX_CLEAR_ROWS as usize }>,
    hold: bool,
    table: B,
}

impl<B: AsMut<[Memo]>> PerfectClear<B> {
    /// A solver for the lowest `rows` of `board`, with a hold.
    ///
    /// # Errors
    ///
    /// If those are too large, lower than the stack, have a full one, or cannot be filled by any number of pieces.
    pub fn new(
        generator: Generator,
        board: Board,
        rows: u8,
        mut table: B,
    ) -> Result<Self, PerfectClearError> {
        let stack = board.stack_height();
        if board.width() > 10 {
            return Err(PerfectClearError::Width(board.width()));
        } else if !(1..=MAX_CLEAR_ROWS.min(board.height())).contains(&rows) {
            return Err(PerfectClearError::Rows(rows));
        } else if stack > rows {
            return Err(PerfectClearError::Stack { stack, rows });
        } else if board.has_full_row() {
            return Err(PerfectClearError::FullRow);
        }
        let fields = (stack.max(1)..=rows).map(|rows| Field::new(&board, rows));
        let fields: ArrayVec<_, _> = fields
            .filter(|field| field.cells() > 0 && field.cells() % 4 == 0)
            .collect();
        match fields.last().map(|field| field.pieces()) {
            None => return Err(PerfectClearError::Cells(Field::new(&board, rows).cells())),
            Some(pieces) if pieces > MAX_CLEAR_PIECES => {
                return Err(PerfectClearError::Pieces(pieces as u8));
            }
            Some(_) => table.as_mut().fill(Memo::default()),
        }
        Ok(Self {
            generator,
            board,
            fields,
            hold: true,
            table,
        })
    }

    /// Sets whether there is a hold. It starts empty, so put a held piece at the front of the
    /// queue. A piece that is left in it may be played last.
    #[must_use]
    pub fn hold(self, hold: bool) -> Self {
        Self { hold, ..self }
    }

    /// The fewest pieces that a perfect clear would take.
    pub fn pieces(&self) -> usize {
        self.fields[0].pieces()
    }

    /// Whether `queue` has a perfect clear. `effort` counts the placements that are tried. What is
    /// learnt stays in the table, so a search that runs out can be taken up again.
    ///
    /// # Errors
    ///
    /// If the effort runs out.
    pub fn is_solved_by(
        &mut self,
        queue: &[Piece],
        effort: &mut Effort,
    ) -> Result<bool, OutOfEffort> {
        Ok(self.order(queue, effort)?.is_some())
    }

    /// The placements of a perfect clear, if there is one. Each is on the board as the one before
    /// leaves it, and comes after a hold if it is not of the current piece.
    ///
    /// # Errors
    ///
    /// If the effort runs out.
    pub fn solve(
        &mut self,
        queue: &[Piece],
        effort: &mut Effort,
    ) -> Result<Option<impl core::ops::Deref<Target = [Placement]> + use<B>>, OutOfEffort> {
        let Some((field, order)) = self.order(queue, effort)? else {
            return Ok(None);
        };
        let mut search = Search::new(&self.generator, self.table.as_mut(), effort);
        search.placements(field, self.board, &order).map(Some)
    }

    /// A field that `queue` clears, and the order of the pieces that does it.
    fn order(
        &mut self,
        queue: &[Piece],
        effort: &mut Effort,
    ) -> Result<Option<(Field, Order)>, OutOfEffort> {
        let mut search = Search::new(&self.generator, self.table.as_mut(), effort);
        let hand = Hand::new(queue, self.hold);
        for &field in self
            .fields
            .iter()
            .filter(|field| field.pieces() <= queue.len())
        {
            // One order may take long to refute, where another is known to clear the field.
            for is_recalled in [true, false] {
                let mut order = Order::new();
                if search.find_order(field, &self.board, hand, is_recalled, &mut order)? {
                    if !is_recalled {
                        search.learn_from(field, self.board, &order)?;
                    }
                    return Ok(Some((field, order)));
                }
            }
        }
        Ok(None)
    }
}
