//! Letters: how they are read from text, and how they are numbered.

mod alphabet;
mod spelled;
mod spelling;

pub(crate) use alphabet::Alphabet;
pub(crate) use spelled::Spelled;
pub use spelling::Casing;
pub(crate) use spelling::Spelling;

/// The most different letters in the words of one puzzle.
pub const MAX_ALPHABET: usize = 10_000;
/// No script needs more for one letter.
pub(crate) const MAX_LETTER_BYTES: usize = 48;

/// A letter's number in an [`Alphabet`]. A to Z are always 1 to 26.
pub(crate) type Letter = u16;
/// In place of a letter: an empty cell, or one outside the shape.
pub(crate) const BLANK: Letter = 0;
const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
pub(crate) const LAST_LATIN: Letter = LATIN.len() as Letter;

/// The number of an ASCII letter in either case.
pub(crate) const fn latin(byte: u8) -> Option<Letter> {
    if byte.is_ascii_alphabetic() {
        Some((byte & 31) as Letter)
    } else {
        None
    }
}
