//! Spreadsheets: xlsx, ods, xls and xlsb.

use std::io::Cursor;

use calamine::{Data, Range, Reader, SheetType, SheetVisible, open_workbook_auto_from_rs};

use super::ListError;
use super::names::is_about;
use super::notes::{Notes, quote};
use super::table::{MAX_CELLS, Row, Table};

/// Whether the bytes start as a zip archive or an old Office file, as every spreadsheet does.
pub fn is_container(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0")
}

/// The wanted sheet, or else the only one that is shown and filled, but for a `Read me`.
pub fn table(bytes: &[u8], wanted: Option<&str>, notes: &mut Notes) -> Result<Table, ListError> {
    let mut book = open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|_| {
        ListError::Document("no spreadsheet that opens: a document, or a damaged or locked file")
    })?;
    let sheets = book.sheets_metadata().to_vec();
    let wanted_at = wanted.and_then(|wanted| {
        let is_named = |name: &str| name.trim().to_lowercase() == wanted.to_lowercase();
        let named = sheets.iter().position(|sheet| is_named(&sheet.name));
        named.or_else(|| wanted.parse::<usize>().ok()?.checked_sub(1))
    });
    let mut filled = Vec::new();
    for (at, sheet) in sheets.iter().enumerate() {
        let is_wanted = wanted_at == Some(at);
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible && !is_wanted
        {
            continue;
        }
        let range = (book.worksheet_range(&sheet.name))
            .map_err(|error| ListError::Spreadsheet(error.to_string()))?;
        if range.used_cells().next().is_some() {
            filled.push((at, &sheet.name, range));
        }
    }
    let found = Vec::from_iter(filled.iter().map(|(_, name, _)| quote(name))).join(", ");
    let is_sole = filled.len() == 1;
    let picked = filled.iter().filter(|&&(at, name, _)| match wanted {
        Some(_) => wanted_at == Some(at),
        None => is_sole || !is_about(name),
    });
    match (&Vec::from_iter(picked)[..], wanted) {
        _ if filled.is_empty() => Err(ListError::Empty),
        ([(_, name, range)], _) => {
            if wanted.is_none() && !is_sole {
                notes.add(format!(
                    "of the sheets {found}, only {} is read; --sheet picks another",
                    quote(name)
                ));
            }
            cells(range)
        }
        (_, None) => Err(ListError::WhichSheet(found)),
        (_, Some(wanted)) => Err(ListError::NoSuchSheet {
            wanted: wanted.into(),
            found,
        }),
    }
}

/// Rows and columns count as the spreadsheet shows them, wherever the first filled cell is.
fn cells(range: &Range<Data>) -> Result<Table, ListError> {
    let (top, left) = range.start().unwrap_or_default();
    let (mut rows, mut count) = (Vec::<Row>::new(), 0);
    for (y, x, value) in range.used_cells() {
        let (line, column) = (top as usize + y + 1, left as usize + x);
        let mut row = (rows.pop_if(|row| row.line == line)).unwrap_or(Row::new(line, Vec::new()));
        count += column + 1 - row.cells.len();
        if count > MAX_CELLS {
            return Err(ListError::TooLarge);
        }
        row.cells.resize(column, String::new());
        row.cells.push(value.to_string());
        rows.push(row);
    }
    // A whole list may have been pasted into one cell.
    if let [row] = &rows[..]
        && row.width() == 1
    {
        return super::text::table(row.first(), None);
    }
    Ok(Table::of_cells(rows))
}
