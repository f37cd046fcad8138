//! Where the mines are.

use core::fmt;

use crate::bits::Bits;
use crate::config::is_valid_size;
use crate::{MAX_SIDE, Pos};

/// Where the mines are: what the player must find out.
///
/// It is read and written as a grid of `*` and `.` (by [`FromStr`](core::str::FromStr) and
/// [`Display`](fmt::Display)) and as `.mbf`. With `serde` it is saved as the rows of that grid.
///
/// ```
/// use mines_core::{Board, Pos};
///
/// let board: Board = "..*..".parse()?;
/// assert_eq!((board.mine_count(), board.adjacent_mines(Pos::new(1, 0)), board.bbbv()), (1, 1, 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) mines: Bits,
    pub(crate) mine_count: u32,
}

/// Why these mines make no [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0 or above [`MAX_SIDE`], or there is only one cell.
    #[error(
        "a board cannot be {width}x{height}: each side is from 1 to {MAX_SIDE}, with two cells or more in all"
    )]
    Size {
        /// The columns that were asked for.
        width: usize,
        /// The rows that were asked for.
        height: usize,
    },
    /// A mine is not on a cell of the board.
    #[error("the mine at {pos} is off the {width}x{height} board")]
    MineOffBoard {
        /// The mine.
        pos: Pos,
        /// The board's columns.
        width: u16,
        /// The board's rows.
        height: u16,
    },
    /// Two mines are on one cell.
    #[error("the mine at {0} is given twice")]
    MineTwice(Pos),
    /// There is nothing to open.
    #[error("too many mines: no cell is left safe")]
    NoSafeCell,
}

impl Board {
    /// A board of this size with mines on these cells.
    ///
    /// # Errors
    ///
    /// If the size is impossible, a mine is off the board or given twice, or no cell is safe.
    pub fn new(
        width: u16,
        height: u16,
        mines: impl IntoIterator<Item = Pos>,
    ) -> Result<Self, BoardError> {
        check_size(width.into(), height.into())?;
        let mut board = Self {
            mines: Bits::empty(width, height),
            mine_count: 0,
        };
        for pos in mines {
            if !pos.is_within(width, height) {
                return Err(BoardError::MineOffBoard { pos, width, height });
            }
            if board.mines.contains(pos) {
                return Err(BoardError::MineTwice(pos));
            }
            board.mines.insert(pos);
            board.mine_count += 1;
        }
        if board.mine_count == u32::from(width) * u32::from(height) {
            return Err(BoardError::NoSafeCell);
        }
        Ok(board)
    }

    /// Columns.
    pub fn width(&self) -> u16 {
        self.mines.width()
    }

    /// Rows.
    pub fn height(&self) -> u16 {
        self.mines.height()
    }

    /// How many mines there are.
    pub fn mine_count(&self) -> u32 {
        self.mine_count
    }

    /// The mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.mines.iter()
    }

    /// Whether there is a mine at `pos`. There is none off the board.
    #[inline]
    pub fn is_mine(&self, pos: Pos) -> bool {
        pos.is_within(self.width(), self.height()) && self.mines.contains(pos)
    }

    /// How many mines touch `pos`: the number that it shows when opened. Off the board it is 0.
    #[inline]
    pub fn adjacent_mines(&self, pos: Pos) -> u8 {
        if pos.is_within(self.width(), self.height()) {
            self.mines.around(pos).count() - u8::from(self.mines.contains(pos))
        } else {
            0
        }
    }
}

/// The size as the sides of a board.
pub(crate) fn check_size(width: usize, height: usize) -> Result<(u16, u16), BoardError> {
    if is_valid_size(width, height) {
        Ok((width as u16, height as u16))
    } else {
        Err(BoardError::Size { width, height })
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.rows()).finish()
    }
}
