//! Reads boards in every form that `generate` writes.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use mines_core::{Board, GridError, MAX_SIDE};
use parlour_files::{Decoding, has_extension, parse_bytes};
use serde::Deserialize;

use super::generate::HEADING;

/// The part of `generate`'s JSON that is read.
#[derive(Deserialize)]
struct Dealt {
    rows: Board,
}

/// The boards in a file; at least one.
pub fn load(path: &Path, decoding: Decoding) -> Result<Vec<Board>> {
    let named_mbf = has_extension(path, "mbf");
    Ok(parse_bytes(path, |bytes| {
        parse(&bytes, named_mbf, decoding)
    })?)
}

/// The boards in some bytes; at least one.
///
/// The content decides, since standard input has no name. The name only picks the error to report.
///
/// # Errors
/// If they are in no known form, or make no board.
pub fn parse(bytes: &[u8], named_mbf: bool, decoding: Decoding) -> Result<Vec<Board>> {
    let from_text = decoding
        .decode(bytes)
        .map(|text| match text.trim_start().chars().next() {
            Some('{') => json_lines(&text),
            Some('[') => json_array(&text),
            _ => grids(&text),
        });
    if let Ok(Ok(boards)) = from_text {
        return Ok(boards);
    }
    match (Board::from_mbf(bytes), from_text) {
        (Ok(board), _) => Ok(vec![board]),
        (Err(error), _) if named_mbf => Err(error.into()),
        (Err(error), Err(not_text)) => Err(error).context(format!("{not_text}; read as .mbf")),
        (Err(_), Ok(refused)) => refused,
    }
}

fn json_lines(text: &str) -> Result<Vec<Board>> {
    let records = serde_json::Deserializer::from_str(text).into_iter::<Dealt>();
    records.map(|record| Ok(record?.rows)).collect()
}

fn json_array(text: &str) -> Result<Vec<Board>> {
    let records: Vec<Dealt> = serde_json::from_str(text)?;
    ensure!(!records.is_empty(), "the list has no boards");
    Ok(records.into_iter().map(|record| record.rows).collect())
}

/// One grid, or several with a heading above each.
fn grids(text: &str) -> Result<Vec<Board>> {
    let mut boards = Vec::new();
    let (mut rows, mut filled, mut heading_line) = (String::new(), 0, 0);
    for (number, line) in (1..).zip(text.lines()) {
        if line.trim_start().starts_with(HEADING) {
            if heading_line > 0 || !rows.trim().is_empty() {
                boards.push(grid(&rows, heading_line)?);
            }
            rows.clear();
            filled = 0;
            heading_line = number;
        } else {
            rows.extend([line, "\n"]);
            filled += usize::from(!line.trim().is_empty());
            if filled > MAX_SIDE.into() {
                break;
            }
        }
    }
    boards.push(grid(&rows, heading_line)?);
    Ok(boards)
}

/// Errors count lines from the top of the file, not from the heading.
fn grid(rows: &str, heading_line: usize) -> Result<Board> {
    rows.parse().map_err(|mut error| match &mut error {
        GridError::Character { line, .. } | GridError::Ragged { line, .. } => {
            *line += heading_line;
            error.into()
        }
        _ if heading_line > 0 => anyhow::Error::new(error).context(format!("line {heading_line}")),
        _ => error.into(),
    })
}
