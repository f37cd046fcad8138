//! mah's JSON: boards whose `map` is layers `[z, rows]` of rows `[y, cells]`.
//!
//! The cells are one x, or a list of which each item is an x or a run `[x, count]`.

use alloc::vec::Vec;

use serde_json::Value;

use super::{MAX_LAYOUTS, ReadError, ReadFault, Slots};
use crate::Layout;

pub(super) fn read(text: &str, default_name: &str) -> Result<Vec<Layout>, ReadError> {
    let json: Value = serde_json::from_str(text)
        .map_err(|error| ReadFault::syntax(format_args!("this is not valid JSON: {error}")))?;
    let boards = match json.get("boards").unwrap_or(&json) {
        Value::Array(boards) => boards.as_slice(),
        board if board.get("map").is_some() => core::slice::from_ref(board),
        _ => return Err(ReadFault::NoLayout.into()),
    };
    if boards.len() > MAX_LAYOUTS {
        return Err(ReadFault::TooManyLayouts.into());
    }
    let layouts = boards.iter().map(|board| {
        let name = board["name"].as_str().map_or(default_name, str::trim);
        let layout = slots(&board["map"]).and_then(|slots| slots.named(name));
        layout.map_err(|fault| ReadError::from(fault).within(name))
    });
    layouts.collect()
}

fn slots(map: &Value) -> Result<Slots, ReadFault> {
    let mut slots = Slots::default();
    for layer in list(map, "the map")? {
        let (z, rows) = numbered(layer, "a layer")?;
        for row in list(rows, "a layer's rows")? {
            let (y, cells) = numbered(row, "a row")?;
            let cells = (cells.as_array()).map_or(core::slice::from_ref(cells), Vec::as_slice);
            for cell in cells {
                let (x, count) = match cell {
                    Value::Array(_) => {
                        numbered(cell, "a run").and_then(|(x, count)| Ok((x, integer(count)?)))?
                    }
                    _ => (integer(cell)?, 1),
                };
                if count < 0 {
                    return Err(ReadFault::syntax("a run cannot have a negative count"));
                }
                (0..count).try_for_each(|step| slots.place(x + 2 * step, y, z))?;
            }
        }
    }
    Ok(slots)
}

fn list<'a>(value: &'a Value, what: &str) -> Result<&'a Vec<Value>, ReadFault> {
    (value.as_array()).ok_or_else(|| ReadFault::syntax(format_args!("{what} must be a list")))
}

/// `[number, anything]`.
fn numbered<'a>(value: &'a Value, what: &str) -> Result<(i64, &'a Value), ReadFault> {
    match list(value, what)?.as_slice() {
        [number, rest] => Ok((integer(number)?, rest)),
        _ => Err(ReadFault::syntax(format_args!(
            "{what} must have two items"
        ))),
    }
}

fn integer(value: &Value) -> Result<i64, ReadFault> {
    (value.as_i64()).ok_or_else(|| ReadFault::syntax("places and counts must be whole numbers"))
}
