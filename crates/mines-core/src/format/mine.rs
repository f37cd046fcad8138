//! The `.mine` format: a line `WxHxM`, then the rows. `0` to `8` is open, `F` or `O` is a flag,
//! and anything else is hidden. Some programs sign their name below the rows.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::grid::{lines, symbols};
use crate::board::check_size;
use crate::{BoardError, Cell, MAX_SIDE, Pos, Position};

/// Why a text is no `.mine` position. Lines count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PositionError {
    /// The first line is missing or has another form.
    #[error("line {line}: a position begins with its width, height and mines, such as 30x16x99")]
    Header {
        /// The line.
        line: usize,
    },
    /// A row has the wrong length.
    #[error("line {line}: the row has {found} cells, but the width is {expected}")]
    RowLength {
        /// The line.
        line: usize,
        /// The cells in this row.
        found: usize,
        /// The width in the first line.
        expected: u16,
    },
    /// There are too few rows, or too many.
    #[error("there are {found} rows, but the height is {expected}")]
    RowCount {
        /// The rows that it has.
        found: usize,
        /// The height in the first line.
        expected: u16,
    },
    /// There are more than [`MAX_SIDE`] rows.
    #[error("the position has more than {MAX_SIDE} rows")]
    TooManyRows,
    /// No board has this size or so many mines.
    #[error(transparent)]
    Board(#[from] BoardError),
}

fn header(line: &str) -> Option<(usize, usize, u32)> {
    let mut fields = line.split(['x', 'X', '×']).map(str::trim);
    let (width, height, mines) = (fields.next()?, fields.next()?, fields.next()?);
    fields.next().is_none().then_some((
        width.parse().ok()?,
        height.parse().ok()?,
        mines.parse().ok()?,
    ))
}

/// Whether a line after the last row is another, which shows that the height is wrong.
fn is_row(line: &str, width: u16) -> bool {
    let is_cell = |symbol: char| !symbol.is_alphabetic() || "HFOMXhfomx".contains(symbol);
    let is_rule = symbols(line).all(|symbol| "-=".contains(symbol));
    symbols(line).count() == width.into() && symbols(line).all(is_cell) && !is_rule
}

/// Reads a `.mine` file. Any line ends, blank lines, stray spaces, a BOM and any text after the
/// board are passed over.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut lines = lines(text);
        let (line, first) = lines.next().unwrap_or((1, ""));
        let (width, height, mines) = header(first).ok_or(PositionError::Header { line })?;
        let (width, height) = check_size(width, height)?;
        if mines >= u32::from(width) * u32::from(height) {
            return Err(BoardError::NoSafeCell.into());
        }
        for (line, row) in lines.clone().take(height.into()) {
            let found = symbols(row).count();
            if found != width.into() {
                return Err(PositionError::RowLength {
                    line,
                    found,
                    expected: width,
                });
            }
        }
        let lines = lines
            .enumerate()
            .take_while(|&(y, (_, line))| y < height.into() || is_row(line, width));
        let lines = lines.map(|(_, line)| line);
        if lines.clone().nth(MAX_SIDE.into()).is_some() {
            return Err(PositionError::TooManyRows);
        }
        let found = lines.clone().count();
        if found != height.into() {
            return Err(PositionError::RowCount {
                found,
                expected: height,
            });
        }

        let mut position = Self::hidden(width, height, mines);
        for (y, (_, row)) in (0..).zip(lines) {
            for (x, symbol) in (0..).zip(symbols(row)) {
                let cell = match symbol {
                    '0'..='8' => Cell::Open(symbol as u8 - b'0'),
                    'F' | 'O' | 'f' | 'o' => Cell::Flag,
                    _ => Cell::Hidden,
                };
                position.show(Pos::new(x, y), cell);
            }
        }
        Ok(position)
    }
}

/// Writes a `.mine` file.
impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(
            f,
            "{}x{}x{}",
            self.width(),
            self.height(),
            self.mine_count()
        )?;
        for y in 0..self.height() {
            for cell in (0..self.width()).filter_map(|x| self.cell(Pos::new(x, y))) {
                f.write_char(if cell == Cell::Hidden {
                    'H'
                } else {
                    cell.symbol()
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
