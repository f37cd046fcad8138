//! The game IDs of Simon Tatham's Mines.
//!
//! An ID is `WxH` and other parameters, a colon, an optional first click `x,y,`, and the mines as a
//! bitmap in hexadecimal: after `u` plain, and after `m` masked by two Feistel rounds of SHA-1.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use data_encoding::{HEXLOWER, HEXLOWER_PERMISSIVE};
use mines_core::{Board, BoardError, Pos};
use sha1::{Digest, Sha1};

use crate::bitmap;

/// A board and its first click, as the text that Tatham's Mines takes under Game, Specific.
///
/// It is also read from the end of a link to his web version.
///
/// ```
/// use mines_core::Pos;
/// use mines_video::GameId;
///
/// let id: GameId = "9x9:7,8,mc0d6254bc6da9d1f40490".parse()?;
/// assert_eq!((id.board.bbbv(), id.start), (14, Some(Pos::new(7, 8))));
/// assert_eq!(id.to_string(), "9x9:7,8,mc0d6254bc6da9d1f40490");
/// # Ok::<(), mines_video::GameIdError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GameId {
    /// Where the mines are.
    pub board: Board,
    /// The cell that is open from the start.
    pub start: Option<Pos>,
}

/// Why a text is not a [`GameId`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GameIdError {
    /// It does not have the form of one.
    #[error(
        "a game ID is a size, a colon, a first click, then m or u and hexadecimal digits, as in 9x9:7,8,mc0d6…"
    )]
    Form,
    /// It is a random seed, or a game before its first click.
    #[error(
        "this ID holds only a seed for Tatham's generator: make the first click there, then copy the ID under Game, Specific"
    )]
    NoBoard,
    /// The bitmap does not fit the size.
    #[error("the game ID has {found} hexadecimal digits, and a board of its size has {expected}")]
    Length {
        /// The digits that it has.
        found: usize,
        /// The digits that it needs.
        expected: usize,
    },
    /// The first click is off the board or a mine.
    #[error("the game ID is mistyped: its first click, {0}, is not a safe cell")]
    Start(Pos),
    /// The size or the mines make no board.
    #[error(transparent)]
    Board(#[from] BoardError),
}

impl GameId {
    /// Whether a line of text begins as a game ID does, valid or not.
    pub fn is_like(text: &str) -> bool {
        let text = bare(text);
        text.starts_with(|it: char| it.is_ascii_digit()) && text.contains([':', '#'])
    }
}

/// The ID without the link or the spaces around it.
fn bare(text: &str) -> &str {
    text.split_once("html#").map_or(text, |it| it.1).trim()
}

impl FromStr for GameId {
    type Err = GameIdError;

    fn from_str(text: &str) -> Result<Self, GameIdError> {
        let text = bare(text);
        let is_seed = text.contains('#') || text.contains("%23");
        let lacks = if is_seed {
            GameIdError::NoBoard
        } else {
            GameIdError::Form
        };
        let (parameters, description) = text.split_once(':').ok_or(lacks)?;
        if description.starts_with('r') {
            return Err(GameIdError::NoBoard);
        }
        let number = |text: &str| crate::reader::number(text.as_bytes()).ok_or(GameIdError::Form);
        let width: u16 = number(parameters)?;
        let height = (parameters.split_once('x')).map_or(Ok(width), |(_, rest)| number(rest))?;
        Board::new(width, height, [])?;

        let (start, mines) = match Vec::from_iter(description.splitn(3, ','))[..] {
            [x, y, mines] => (Some(Pos::new(number(x)?, number(y)?)), mines),
            _ => (None, description),
        };
        let digits = mines.strip_prefix(['m', 'u']).unwrap_or(mines);
        let cells = usize::from(width) * usize::from(height);
        let (found, expected) = (digits.len(), cells.div_ceil(4));
        let padded = format!("{digits}{}", "0".repeat(found % 2));
        let bytes = HEXLOWER_PERMISSIVE.decode(padded.as_bytes());
        let mut bytes = bytes.map_err(|_| GameIdError::Form)?;
        if found != expected {
            return Err(GameIdError::Length { found, expected });
        }
        if mines.starts_with('m') {
            mask(&mut bytes, cells, [Half::Second, Half::First]);
        }
        let board = bitmap::unpack(width, height, &bytes)?;
        match start {
            Some(at) if !at.is_within(width, height) || board.is_mine(at) => {
                Err(GameIdError::Start(at))
            }
            _ => Ok(Self { board, start }),
        }
    }
}

/// The mines are masked, so that the text gives nothing away.
impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (width, height) = (self.board.width(), self.board.height());
        let cells = usize::from(width) * usize::from(height);
        let mut bytes = bitmap::pack(&self.board);
        mask(&mut bytes, cells, [Half::First, Half::Second]);
        write!(f, "{width}x{height}:")?;
        self.start.iter().try_for_each(|at| write!(f, "{at},"))?;
        write!(f, "m{}", &HEXLOWER.encode(&bytes)[..cells.div_ceil(4)])
    }
}

enum Half {
    First,
    Second,
}

/// XORs each half in turn with SHA-1 of the other followed by "0", then by "1", and so on.
fn mask(bytes: &mut [u8], bits: usize, order: [Half; 2]) {
    let (middle, padding) = (bytes.len() / 2, 8 * bytes.len() - bits);
    for half in order {
        let (first, second) = bytes.split_at_mut(middle);
        let (target, key) = match half {
            Half::First => (first, second),
            Half::Second => (second, first),
        };
        let keyed = Sha1::new_with_prefix(key);
        let stream =
            (0_u32..).flat_map(|count| keyed.clone().chain_update(count.to_string()).finalize());
        (target.iter_mut().zip(stream)).for_each(|(byte, mask)| *byte ^= mask);
        bytes[bytes.len() - 1] &= u8::MAX << padding;
    }
}
