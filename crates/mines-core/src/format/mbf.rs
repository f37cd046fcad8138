//! The `.mbf` format: a byte each for width and height, the mine count in two big-endian bytes,
//! then an x byte and a y byte for each mine.

use alloc::vec;
use alloc::vec::Vec;

use crate::{Board, BoardError, Pos};

const HEADER: usize = 4;

/// Why a board cannot be read or written as `.mbf`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum MbfError {
    /// The data ends early.
    #[error("the .mbf data is cut off: it has {found} bytes and needs {expected}")]
    CutOff {
        /// The bytes that it has.
        found: usize,
        /// The bytes that it needs.
        expected: usize,
    },
    /// The data goes on after the last mine.
    #[error("the .mbf data has {found} bytes, but its mines end after {expected}")]
    TooLong {
        /// The bytes that it has.
        found: usize,
        /// The bytes that it needs.
        expected: usize,
    },
    /// The format cannot hold the board.
    #[error("a {width}x{height} board does not fit .mbf, whose sides end at 255")]
    TooLarge {
        /// The board's columns.
        width: u16,
        /// The board's rows.
        height: u16,
    },
    /// The data is well formed, but makes no board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl Board {
    /// Reads the bytes of an `.mbf` file.
    ///
    /// # Errors
    ///
    /// If their length does not match the mine count, or the mines make no board.
    pub fn from_mbf(bytes: &[u8]) -> Result<Self, MbfError> {
        let found = bytes.len();
        let Some((&[width, height, high, low], mines)) = bytes.split_first_chunk() else {
            let expected = HEADER;
            return Err(MbfError::CutOff { found, expected });
        };
        let expected = HEADER + 2 * usize::from(u16::from_be_bytes([high, low]));
        if found < expected {
            return Err(MbfError::CutOff { found, expected });
        }
        if found > expected {
            return Err(MbfError::TooLong { found, expected });
        }
        let mines = mines.chunks_exact(2);
        let mines = mines.map(|mine| Pos::new(mine[0].into(), mine[1].into()));
        Ok(Self::new(width.into(), height.into(), mines)?)
    }

    /// The bytes of an `.mbf` file.
    ///
    /// # Errors
    ///
    /// If a side is above 255.
    pub fn to_mbf(&self) -> Result<Vec<u8>, MbfError> {
        let (width, height) = (self.width(), self.height());
        let (Ok(columns), Ok(rows)) = (u8::try_from(width), u8::try_from(height)) else {
            return Err(MbfError::TooLarge { width, height });
        };
        let mut bytes = vec![columns, rows];
        bytes.extend((self.mine_count as u16).to_be_bytes());
        bytes.extend(self.mines().flat_map(|pos| [pos.x as u8, pos.y as u8]));
        Ok(bytes)
    }
}
