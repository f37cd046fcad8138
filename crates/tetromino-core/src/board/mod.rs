//! Which cells are filled.

mod text;

use crate::Placement;

/// The fewest columns, and the fewest rows.
pub const MIN_SIDE: u8 = 4;
/// The most columns.
pub const MAX_WIDTH: u8 = 16;
/// The most rows of a [`Board`], which holds the field and the buffer above it.
pub const MAX_ROWS: u8 = 44;

/// With four spare rows, any four in a run can be read as one word.
pub(crate) const STORED_ROWS: usize = MAX_ROWS as usize + 4;

/// A grid of filled and empty cells, with walls, a floor and a ceiling. Row 0 is at the floor.
///
/// As text it is the rows from the top of the stack down, joined by `/` or line ends, with `#`
/// filled and `.` empty. A board read from text is 40 rows high, or as high as the text.
///
/// ```
/// let board: tetromino_core::Board = "#...../##.###".parse()?;
/// assert!(board.is_filled(0, 1) && !board.is_filled(2, 0));
/// # Ok::<(), tetromino_core::BoardError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// Bit x of row y.
    rows: [u16; STORED_ROWS],
    width: u8,
    height: u8,
    stack_height: u8,
    /// Without one, only the rows that a piece touches can need clearing.
    has_full_row: bool,
}

/// Why there is no such [`Board`]. Rows and columns of text count from 1 at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum BoardError {
    /// There are too few columns, or too many.
    #[error("a board is {MIN_SIDE} to {MAX_WIDTH} cells wide, and not {0}")]
    Width(usize),
    /// There are too few rows, or too many.
    #[error("a board is {MIN_SIDE} to {MAX_ROWS} rows high, and not {0}")]
    Height(usize),
    /// The text has only blank lines.
    #[error("the board has no rows")]
    Empty,
    /// The rows of the text differ in length.
    #[error("row {row} has {found} cells, but the board is {expected} wide")]
    Ragged {
        /// The row.
        row: usize,
        /// The cells in this row.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// The text has a character that is no cell.
    #[error("row {row}, column {column} is {symbol:?}, and not `#` or `.`")]
    Symbol {
        /// The row.
        row: usize,
        /// The column.
        column: usize,
        /// The character.
        symbol: char,
    },
    /// The board has no such cell.
    #[error("cell ({x}, {y}) is off the board")]
    Outside {
        /// Its column, from 0.
        x: u8,
        /// Its row, from 0 at the floor.
        y: u8,
    },
}

impl Board {
    /// An empty board.
    ///
    /// # Errors
    ///
    /// If a side is too short or too long.
    pub fn new(width: u8, height: u8) -> Result<Self, BoardError> {
        Self::sized(width.into(), height.into())
    }

    fn sized(width: usize, height: usize) -> Result<Self, BoardError> {
        if !(MIN_SIDE.into()..=MAX_WIDTH.into()).contains(&width) {
            Err(BoardError::Width(width))
        } else if !(MIN_SIDE.into()..=MAX_ROWS.into()).contains(&height) {
            Err(BoardError::Height(height))
        } else {
            Ok(Self::blank(width as u8, height as u8))
        }
    }

    pub(crate) const fn blank(width: u8, height: u8) -> Self {
        Self {
            rows: [0; STORED_ROWS],
            width,
            height,
            stack_height: 0,
            has_full_row: false,
        }
    }

    /// The number of columns.
    #[inline]
    pub const fn width(&self) -> u8 {
        self.width
    }

    /// The number of rows under the ceiling.
    #[inline]
    pub const fn height(&self) -> u8 {
        self.height
    }

    /// The number of rows up to the highest filled cell.
    #[inline]
    pub const fn stack_height(&self) -> u8 {
        self.stack_height
    }

    /// Whether a cell is filled. The walls, floor and ceiling are.
    #[inline]
    pub fn is_filled(&self, x: i8, y: i8) -> bool {
        let (x, y) = (x as u8, y as u8);
        x >= self.width || y >= self.height || self.rows[usize::from(y)] >> x & 1 == 1
    }

    /// Fills or empties a cell. It clears no row.
    ///
    /// # Errors
    ///
    /// If the cell is off the board.
    pub fn set(&mut self, x: u8, y: u8, filled: bool) -> Result<(), BoardError> {
        if x >= self.width || y >= self.height {
            return Err(BoardError::Outside { x, y });
        }
        let row = &mut self.rows[usize::from(y)];
        *row = *row & !(1 << x) | u16::from(filled) << x;
        self.survey();
        Ok(())
    }

    /// Whether the piece is on the board and on no filled cell.
    #[inline(always)]
    pub fn fits(&self, placement: Placement) -> bool {
        let (shape, (x, y)) = (placement.shape(), placement.corner());
        let right = i32::from(self.width) - shape.width - x;
        let above = i32::from(self.height) - shape.height - y;
        (x | y | right | above) >= 0 && self.four_rows(y as usize) & shape.mask << x == 0
    }

    /// Where the piece lands if it falls straight down, or `None` if it does not fit.
    pub fn landing(&self, placement: Placement) -> Option<Placement> {
        self.fits(placement).then(|| self.dropped(placement))
    }

    /// Adds a piece and clears the full rows. Returns those rows, as bit y for row y, or `None`
    /// if the piece does not fit.
    #[inline]
    pub fn place(&mut self, placement: Placement) -> Option<u64> {
        self.fits(placement).then(|| self.put_and_clear(placement))
    }

    /// Whether a piece that fits is blocked to the left, to the right and below.
    #[inline(always)]
    pub(crate) fn contacts(&self, placement: Placement) -> [bool; 3] {
        let (shape, (x, y)) = (placement.shape(), placement.corner());
        let (mask, y) = (shape.mask << x, y as usize);
        let (here, lower) = (self.four_rows(y), self.four_rows(y.saturating_sub(1)));
        [
            (x == 0) | (here & mask >> 1 != 0),
            (x + shape.width == self.width.into()) | (here & mask << 1 != 0),
            (y == 0) | (lower & mask != 0),
        ]
    }

    /// The landing of a piece that fits.
    #[inline]
    pub(crate) fn dropped(&self, placement: Placement) -> Placement {
        let (x, start) = placement.corner();
        let mask = placement.shape().mask << x;
        let mut y = (start as usize).min(self.stack_height.into());
        while y > 0 && self.four_rows(y - 1) & mask == 0 {
            y -= 1;
        }
        match y as i32 - start {
            0 => placement,
            up => placement.moved(0, up as i8),
        }
    }

    /// Adds a piece that fits.
    #[inline(always)]
    pub(crate) fn put(&mut self, placement: Placement) {
        let (shape, (x, y)) = (placement.shape(), placement.corner());
        let rows = self.four_rows(y as usize) | shape.mask << x;
        for (index, row) in self.rows[y as usize..][..4].iter_mut().enumerate() {
            *row = (rows >> (16 * index)) as u16;
        }
        self.stack_height = self.stack_height.max((y + shape.height) as u8);
        self.has_full_row |= self.is_any_full(rows);
    }

    /// Whether a piece that fits would complete a row.
    #[inline(always)]
    pub(crate) fn fills_a_row(&self, placement: Placement) -> bool {
        let (x, y) = placement.corner();
        self.is_any_full(self.four_rows(y as usize) | placement.shape().mask << x)
    }

    #[inline(always)]
    fn is_any_full(&self, four_rows: u64) -> bool {
        const LOW_BITS: u64 = 0x0001_0001_0001_0001;
        // Taking 1 from a row with no gaps is the only way to set its top bit anew.
        let gaps = four_rows ^ (u64::from(self.full_row()) * LOW_BITS);
        gaps.wrapping_sub(LOW_BITS) & !gaps & LOW_BITS << 15 != 0
    }

    #[inline(always)]
    pub(crate) fn put_and_clear(&mut self, placement: Placement) -> u64 {
        self.put(placement);
        if self.has_full_row {
            self.clear_full_rows()
        } else {
            0
        }
    }

    fn clear_full_rows(&mut self) -> u64 {
        let (mut cleared, mut kept) = (0, 0);
        for y in 0..usize::from(self.stack_height) {
            let row = core::mem::take(&mut self.rows[y]);
            if row == self.full_row() {
                cleared |= 1 << y;
            } else {
                self.rows[kept] = row;
                kept += 1;
            }
        }
        let highest = self.rows[..kept].iter().rposition(|&row| row != 0);
        self.stack_height = highest.map_or(0, |y| y as u8 + 1);
        self.has_full_row = false;
        cleared
    }

    /// Pushes the stack up by a row with one hole. The top row must be empty.
    pub(crate) fn raise(&mut self, hole: u8) {
        self.rows.copy_within(..usize::from(self.stack_height), 1);
        self.rows[0] = self.full_row() & !(1 << hole);
        self.stack_height += 1;
    }

    /// The same stack under another ceiling, which it must fit under.
    pub(crate) fn with_height(self, height: u8) -> Self {
        Self { height, ..self }
    }

    pub(crate) fn has_full_row(&self) -> bool {
        self.has_full_row
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> &[u16; STORED_ROWS] {
        &self.rows
    }

    #[inline(always)]
    pub(crate) fn four_rows(&self, y: usize) -> u64 {
        let row = |index: usize| u64::from(self.rows[y..][..4][index]) << (16 * index);
        row(0) | row(1) | row(2) | row(3)
    }

    #[inline(always)]
    fn full_row(&self) -> u16 {
        u16::MAX >> (16 - self.width)
    }

    fn survey(&mut self) {
        let highest = self.rows.iter().rposition(|&row| row != 0);
        self.stack_height = highest.map_or(0, |y| y as u8 + 1);
        self.has_full_row = self.rows.contains(&self.full_row());
    }
}

/// The guideline's board: empty, 10 wide and 40 high.
impl Default for Board {
    fn default() -> Self {
        Self::blank(10, 40)
    }
}
