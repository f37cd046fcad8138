//! Boards as text: a line for each row, `*` for a mine and `.` for a safe cell.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::board::check_size;
use crate::{Board, BoardError, MAX_SIDE, Pos};

/// Why a text is no grid of `*` and `.`. Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum GridError {
    /// There are only blank lines.
    #[error("the grid has no cells")]
    Empty,
    /// A character is not `*`, `.` or a space.
    #[error(
        "line {line}, column {column}: {found:?} is neither '*' (a mine) nor '.' (a safe cell)"
    )]
    Character {
        /// The line.
        line: usize,
        /// The column.
        column: usize,
        /// The character.
        found: char,
    },
    /// The rows differ in length.
    #[error("line {line}: the row has {found} cells, but the first row has {expected}")]
    Ragged {
        /// The line.
        line: usize,
        /// The cells in this row.
        found: usize,
        /// The cells in the first row.
        expected: usize,
    },
    /// There are more than [`MAX_SIDE`] rows.
    #[error("the grid has more than {MAX_SIDE} rows")]
    TooManyRows,
    /// The grid is well formed, but makes no board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

/// The lines that are not blank, each with its number, whatever the line ends.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.trim_start_matches('\u{feff}').lines();
    let lines = lines.flat_map(|line| line.split('\r'));
    (1..).zip(lines).filter(|(_, line)| !line.trim().is_empty())
}

/// The characters of a row that are not spaces.
pub(super) fn symbols(row: &str) -> impl Iterator<Item = char> {
    row.chars().filter(|symbol| !symbol.is_whitespace())
}

fn parse<'a>(rows: impl Iterator<Item = (usize, &'a str)> + Clone) -> Result<Board, GridError> {
    let (_, first) = rows.clone().next().ok_or(GridError::Empty)?;
    let expected = symbols(first).count();
    let row_count = rows.clone().take(usize::from(MAX_SIDE) + 1).count();
    if row_count > MAX_SIDE.into() {
        return Err(GridError::TooManyRows);
    }
    let size = check_size(expected, row_count);
    // Rows that are too wide are not read. In any other grid, a fault in a row is named first.
    if expected > MAX_SIDE.into() {
        size?;
    }
    for (line, row) in rows.clone() {
        let is_stray = |symbol: char| !matches!(symbol, '*' | '.') && !symbol.is_whitespace();
        if let Some((column, found)) = (1..).zip(row.chars()).find(|&(_, c)| is_stray(c)) {
            return Err(GridError::Character {
                line,
                column,
                found,
            });
        }
        let found = symbols(row).count();
        if found != expected {
            return Err(GridError::Ragged {
                line,
                found,
                expected,
            });
        }
    }
    let (width, height) = size?;
    let mines = (0..height).zip(rows).flat_map(|(y, (_, row))| {
        let cells = (0..width).zip(symbols(row));
        cells.filter_map(move |(x, symbol)| (symbol == '*').then_some(Pos::new(x, y)))
    });
    Ok(Board::new(width, height, mines)?)
}

impl Board {
    /// The rows from the top, each with `*` for a mine and `.` for a safe cell.
    pub fn rows(&self) -> impl Iterator<Item = String> {
        (0..self.height()).map(|y| self.row(y))
    }

    #[cfg_attr(hot_functions, optimize(speed), inline(never))]
    fn row(&self, y: u16) -> String {
        let mut symbols = alloc::vec![0; self.width().into()];
        for (x, symbol) in (0..self.width()).zip(&mut symbols) {
            *symbol = b".*"[usize::from(self.mines.contains(Pos::new(x, y)))];
        }
        String::from_utf8(symbols).unwrap_or_default()
    }
}

/// Reads a grid. Any line ends, blank lines, spaces and a BOM are passed over.
impl FromStr for Board {
    type Err = GridError;

    fn from_str(text: &str) -> Result<Self, GridError> {
        parse(lines(text))
    }
}

/// Writes a grid, with a newline after each row.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| writeln!(f, "{row}"))
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Board {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = deserializer.deserialize_seq(Rows)?;
        parse((1..).zip(rows.iter().map(String::as_str))).map_err(serde::de::Error::custom)
    }
}

/// Reads a list of rows, and stops at the first one too many.
#[cfg(feature = "serde")]
struct Rows;

#[cfg(feature = "serde")]
impl<'de> serde::de::Visitor<'de> for Rows {
    type Value = alloc::vec::Vec<String>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of rows")
    }

    fn visit_seq<A: serde::de::SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut rows = Self::Value::new();
        while let Some(row) = list.next_element()? {
            if rows.len() == MAX_SIDE.into() {
                return Err(serde::de::Error::custom(GridError::TooManyRows));
            }
            rows.push(row);
        }
        Ok(rows)
    }
}
