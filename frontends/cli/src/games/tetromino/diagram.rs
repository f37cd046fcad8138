//! Reads a board from a fumen diagram.
//!
//! The `fumen` crate names no cause for a fault, and panics on some. So the first page's field is
//! measured and checked here, and the crate is given that field alone.

use fumen::{CellColor, Fumen};
use percent_encoding::percent_decode_str;
use tetromino_core::Board;

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The cells of a page: 23 rows of 10, and a row that waits to rise.
const CELLS: usize = 240;
/// The code of a run of cells that are as they were, which on the first page is empty.
const UNCHANGED: usize = 8;
/// What follows the field on a page with no piece and no comment.
const PLAIN_ENDING: &str = "AgH";

/// What is wrong with a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum DiagramError {
    #[error("a diagram starts with v115@; older versions are not read")]
    Version,
    #[error("{0:?} cannot be part of a diagram")]
    Symbol(char),
    #[error("the diagram is cut off within its first page")]
    CutOff,
    #[error("the diagram's first page has a cell of no known colour, or too many cells")]
    Field,
}

/// The board on the first page of a v115 diagram, or of a link to one, without that page's piece.
///
/// # Errors
/// If the text is no such diagram.
pub fn read_fumen(text: &str) -> Result<Board, DiagramError> {
    let text = percent_decode_str(text).decode_utf8_lossy();
    let (_, data) = text.split_once("115@").ok_or(DiagramError::Version)?;
    let mut data = data.split(['#', '&']).next().unwrap_or(data).to_owned();
    data.retain(|symbol| symbol != '?' && !symbol.is_whitespace());
    let digit = |symbol| DIGITS.find(symbol).ok_or(DiagramError::Symbol(symbol));
    let digits = data.chars().map(digit).collect::<Result<Vec<_>, _>>()?;

    let field = &data[..field_length(&digits)?];
    let fumen =
        Fumen::decode(&format!("v115@{field}{PLAIN_ENDING}")).map_err(|_| DiagramError::Field)?;
    let mut board = Board::default();
    for (y, row) in (0..).zip(fumen.pages.first().ok_or(DiagramError::CutOff)?.field) {
        for (x, colour) in (0..).zip(row) {
            board
                .set(x, y, colour != CellColor::Empty)
                .map_err(|_| DiagramError::Field)?;
        }
    }
    Ok(board)
}

/// The digits of the first field: two for each run of cells, and one more if all are empty.
fn field_length(digits: &[usize]) -> Result<usize, DiagramError> {
    let (mut length, mut cells, mut is_empty) = (0, 0, true);
    while cells < CELLS {
        let Some(&[low, high]) = digits.get(length..length + 2) else {
            return Err(DiagramError::CutOff);
        };
        let (code, run) = ((low + 64 * high) / CELLS, (low + 64 * high) % CELLS + 1);
        (length, cells) = (length + 2, cells + run);
        is_empty &= code == UNCHANGED;
        if cells > CELLS || !(UNCHANGED..=2 * UNCHANGED).contains(&code) {
            return Err(DiagramError::Field);
        }
    }
    length += usize::from(is_empty);
    if digits.len() < length + PLAIN_ENDING.len() {
        return Err(DiagramError::CutOff);
    }
    Ok(length)
}
