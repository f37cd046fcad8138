//! Kyodai's `.lay`: a version line, a title, and a fixed grid with `1` at each top left corner.

use super::{ReadError, ReadFault, Slots, lines};
use crate::Layout;

const WIDTH: u64 = 34;
const HEIGHT: u64 = 20;
const CELLS: u64 = WIDTH * HEIGHT * 5;

pub(super) fn read(text: &str, default_name: &str) -> Result<Layout, ReadError> {
    let mut lines = lines(text).skip(1).peekable();
    let is_grid = |line: &str| {
        line.len() >= WIDTH as usize && line.bytes().all(|byte| matches!(byte, b'0' | b'1'))
    };
    let title = lines.next_if(|(_, line)| !is_grid(line));
    let (mut slots, mut cells) = (Slots::default(), 0);
    for (number, line) in lines {
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            match symbol {
                '0' => Ok(()),
                '1' => slots.place_in_grid(cells, WIDTH, HEIGHT),
                _ => Err(ReadFault::syntax(format_args!(
                    "a Kyodai grid has only 0 and 1, not {symbol:?}"
                ))),
            }
            .map_err(|fault| fault.at(number))?;
            cells += 1;
        }
    }
    if cells != CELLS {
        let message = format_args!("a Kyodai grid has {CELLS} cells, and this has {cells}");
        return Err(ReadFault::syntax(message).into());
    }
    // By convention, a title is `Name by Author :: Category`.
    let name = title
        .and_then(|(_, title)| title.split("::").next())
        .map(str::trim);
    Ok(slots.named(name.filter(|name| !name.is_empty()).unwrap_or(default_name))?)
}
