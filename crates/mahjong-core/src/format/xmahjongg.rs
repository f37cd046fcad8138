//! xmahjongg's files: a line a tile, `row column level`. Other lines are ignored.

use super::{ReadError, ReadFault, Slots, lines};
use crate::Layout;

pub(super) fn read(text: &str, name: &str) -> Result<Layout, ReadError> {
    let mut slots = Slots::default();
    for (number, line) in lines(text) {
        let before_comment = line.split('#').next().unwrap_or_default();
        let mut words = before_comment.split_whitespace();
        let mut integer = || integer(words.next()?);
        if let (Some(y), Some(x), Some(z)) = (integer(), integer(), integer()) {
            slots.place(x, y, z).map_err(|fault| fault.at(number))?;
        }
    }
    if slots.0.is_empty() {
        return Err(ReadFault::NoLayout.into());
    }
    Ok(slots.named(name)?)
}

/// A number too long to hold is still a number, so that its tile is refused and not skipped.
fn integer(word: &str) -> Option<i64> {
    use core::num::IntErrorKind::{NegOverflow, PosOverflow};
    word.parse().map_or_else(
        |error: core::num::ParseIntError| match error.kind() {
            PosOverflow => Some(i64::MAX),
            NegOverflow => Some(i64::MIN),
            _ => None,
        },
        Some,
    )
}
