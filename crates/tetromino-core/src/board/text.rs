//! Boards as rows of `#` and `.`.

use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Board, BoardError};

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let lines = text.trim_start_matches('\u{feff}').split(['/', '\n', '\r']);
        let lines = lines.map(str::trim).filter(|line| !line.is_empty());
        let expected = lines
            .clone()
            .next()
            .ok_or(BoardError::Empty)?
            .chars()
            .count();
        let count = lines.clone().count();
        let mut board = Self::sized(expected, count.max(40))?;
        for (row, line) in (1..).zip(lines) {
            let found = line.chars().count();
            if found != expected {
                return Err(BoardError::Ragged {
                    row,
                    found,
                    expected,
                });
            }
            for (column, symbol) in (1..).zip(line.chars()) {
                match symbol {
                    '#' => board.rows[count - row] |= 1 << (column - 1),
                    '.' => {}
                    _ => {
                        return Err(BoardError::Symbol {
                            row,
                            column,
                            symbol,
                        });
                    }
                }
            }
        }
        board.survey();
        Ok(board)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in (0..self.stack_height.max(1) as i8).rev() {
            for x in 0..self.width as i8 {
                f.write_char(if self.is_filled(x, y) { '#' } else { '.' })?;
            }
            f.write_str(if y > 0 { "/" } else { "" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({}x{}, {self})", self.width, self.height)
    }
}
