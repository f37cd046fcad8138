//! Boards and their paint are saved as rows of text, written and read with no allocator.

use core::fmt::{self, Display, Write};
use core::marker::PhantomData;
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Fault, require};
use crate::paint::Paint;
use crate::{Board, MAX_ROWS, MAX_WIDTH, Piece};

/// A value that is saved as the text that it displays.
pub(super) struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser(PhantomData)).map(Self)
    }
}

struct Parser<T>(PhantomData<T>);

impl<T: FromStr<Err: Display>> de::Visitor<'_> for Parser<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("rows joined by `/`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board")]
struct SavedBoard {
    height: u8,
    rows: Text<Board>,
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        SavedBoard {
            height: self.height(),
            rows: Text(*self),
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let SavedBoard {
            height,
            rows: Text(board),
        } = SavedBoard::deserialize(deserializer)?;
        Self::new(board.width(), height).map_err(de::Error::custom)?;
        require(
            board.stack_height() <= height,
            "the stack is higher than its board",
        )
        .map_err(de::Error::custom)?;
        Ok(board.with_height(height))
    }
}

/// Paint as text: the rows from the top down, with a piece's letter or `.` for each cell up to the
/// last painted one.
pub(super) struct Letters(pub Paint);

impl Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(paint) = self;
        let top = paint.0.iter().rposition(|&row| row != 0).unwrap_or(0);
        for y in (0..=top).rev() {
            for x in 0..(64 - paint.0[y].leading_zeros()).div_ceil(4) {
                f.write_char(paint.get(x as usize, y).map_or('.', Piece::letter))?;
            }
            f.write_str(if y > 0 { "/" } else { "" })?;
        }
        Ok(())
    }
}

impl FromStr for Letters {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let mut paint = Paint::BLANK;
        for (y, row) in text.rsplit('/').enumerate() {
            require(
                y < MAX_ROWS.into() && row.len() <= MAX_WIDTH.into(),
                "the paint is larger than any board",
            )?;
            for (x, letter) in row.chars().enumerate().filter(|&(_, letter)| letter != '.') {
                let unknown = |_| Fault::Broken("the paint has a letter that names no piece");
                paint.set(x, y, letter.try_into().map_err(unknown)?);
            }
        }
        Ok(Self(paint))
    }
}
