//! A board as one bit a cell: row by row, high bit first, and padded only at the end.

use alloc::vec;
use alloc::vec::Vec;

use mines_core::{Board, BoardError, Pos};

/// `bytes` has a bit for every cell.
pub(crate) fn unpack(width: u16, height: u16, bytes: &[u8]) -> Result<Board, BoardError> {
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
    let mines = (cells.enumerate()).filter(|(at, _)| bytes[at / 8] & 0x80 >> (at % 8) != 0);
    Board::new(width, height, mines.map(|(_, pos)| pos))
}

pub(crate) fn pack(board: &Board) -> Vec<u8> {
    let width = usize::from(board.width());
    let mut bytes = vec![0; (width * usize::from(board.height())).div_ceil(8)];
    for pos in board.mines() {
        let at = usize::from(pos.y) * width + usize::from(pos.x);
        bytes[at / 8] |= 0x80 >> (at % 8);
    }
    bytes
}
