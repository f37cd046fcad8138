//! Cells from rows of text, and the checks that need no board.

use alloc::string::String;

use super::Fault;
use crate::field::Field;
use crate::{Cell, Config, Pos, Status};

/// The field that `rows` show, in a game of `config` that began at `start`.
pub(super) fn read(rows: &[String], config: Config, start: Option<Pos>) -> Result<Field, Fault> {
    let mut checked = config;
    checked.start = start;
    checked.check()?;

    let Config { width, height, .. } = config;
    let fits = |row: &String| row.chars().count() == usize::from(width);
    if rows.len() != usize::from(height) || !rows.iter().all(fits) {
        return Err(Fault::Shape { width, height });
    }
    let mut field = Field::new(width, height, config.mines);
    let symbols = rows.iter().flat_map(|row| row.chars());
    for (pos, symbol) in field.positions().zip(symbols) {
        let cell = Cell::from_symbol(symbol).ok_or(Fault::Symbol { pos, symbol })?;
        field.set(pos, cell);
    }

    if let Some(start) = start
        && field.is_started()
        && !field.at(start).is_open()
    {
        return Err(Fault::StartShut(start));
    }
    let status = field.status();
    check_cells(
        &field,
        "in a game that stands as this one does",
        |_, cell| match cell {
            Cell::Hidden | Cell::Question => status != Status::Won,
            Cell::Mine | Cell::Exploded | Cell::WrongFlag => status == Status::Lost,
            Cell::Flag | Cell::Open(_) => true,
        },
    )?;
    Ok(field)
}

/// Finds the first cell that is not `possible`. `because` ends the sentence that says so.
pub(super) fn check_cells(
    field: &Field,
    because: &'static str,
    possible: impl Fn(Pos, Cell) -> bool,
) -> Result<(), Fault> {
    match field.cells().find(|&(pos, cell)| !possible(pos, cell)) {
        Some((pos, cell)) => Err(Fault::Cell { pos, cell, because }),
        None => Ok(()),
    }
}
