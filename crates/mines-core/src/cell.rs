//! A cell as the player sees it.

use core::fmt::{self, Write};

/// What a cell shows.
///
/// It is displayed, and written in the rows of a saved [`View`](crate::View), as one character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Cell {
    /// `#`: shut, with no mark.
    Hidden,
    /// `F`: shut, with a flag. Once the game is over, it is known to be on a mine.
    Flag,
    /// `?`: shut, with a question mark, which guards nothing.
    Question,
    /// `0` to `8`: open, and touching this many mines.
    Open(u8),
    /// `*`: after a loss, a mine that had no flag.
    Mine,
    /// `X`: after a loss, a mine that was opened. A chord can open several.
    Exploded,
    /// `!`: after a loss, a flag that had no mine.
    WrongFlag,
}

impl Cell {
    /// Whether it shows a number.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Open(_))
    }

    /// Whether it is shut and has no flag, so that a reveal, a chord or an opening would open it.
    pub fn can_reveal(self) -> bool {
        matches!(self, Self::Hidden | Self::Question)
    }

    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Hidden => '#',
            Self::Flag => 'F',
            Self::Question => '?',
            Self::Open(mines) => {
                char::from_digit(mines.into(), 9).unwrap_or(char::REPLACEMENT_CHARACTER)
            }
            Self::Mine => '*',
            Self::Exploded => 'X',
            Self::WrongFlag => '!',
        }
    }

    #[cfg(feature = "serde")]
    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            '#' => Self::Hidden,
            'F' => Self::Flag,
            '?' => Self::Question,
            '0'..='8' => Self::Open(symbol as u8 - b'0'),
            '*' => Self::Mine,
            'X' => Self::Exploded,
            '!' => Self::WrongFlag,
            _ => return None,
        })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.symbol())
    }
}
