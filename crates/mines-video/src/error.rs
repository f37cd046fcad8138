//! Why a video is not read or not made.

use mines_core::BoardError;
use parlour_game::ReplayError;

use crate::{Format, MAX_VIDEO_BYTES};

const READ: &str = "EVF 3 and 4, AVF, and RMV 1 and 2";

/// Why some bytes make no [`Video`](crate::Video).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VideoError {
    /// They begin as no known format does.
    #[error("this is not a video, or its start is damaged; the formats that are read are {READ}")]
    NotAVideo,
    /// The format is known, but not read.
    #[error("this is a video in {0}, which is not read; the formats that are read are {READ}")]
    Unsupported(Format),
    /// The game has recursive chords or flags, or other rules of its own.
    #[error("the video is of game mode {0}, whose chords or flags follow other rules")]
    OtherRules(u16),
    /// There are more than [`MAX_VIDEO_BYTES`].
    #[error("the video is too large: the limit is {} MiB", MAX_VIDEO_BYTES >> 20)]
    TooLarge,
    /// The data ends within this part.
    #[error("the video is cut off or damaged: it ends within its {0}")]
    CutOff(&'static str),
    /// A field has a value that the format does not allow.
    #[error("the video is damaged: its {field} cannot be {value}")]
    Invalid {
        /// What the field is.
        field: &'static str,
        /// What it holds.
        value: u32,
    },
    /// The board is not the one that the file describes.
    #[error("the video is damaged: its {figure} is given as {stated}, but its board has {found}")]
    BoardDiffers {
        /// The mine count or the 3BV.
        figure: &'static str,
        /// What the file says.
        stated: u32,
        /// What the board has.
        found: u32,
    },
    /// The file says that the game was won, and its clicks do not win.
    #[error("the video is damaged: it claims a win, but its clicks do not clear the board")]
    NotWon,
    /// The mines make no board.
    #[error("the video is damaged: {0}")]
    Board(#[from] BoardError),
    /// It has more clicks than a replay can hold.
    #[error(transparent)]
    Replay(#[from] ReplayError),
}

/// Why a replay makes no [`Video`](crate::Video).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// No cell was ever revealed.
    #[error("the game has no board, since no cell was revealed")]
    NoBoard,
    /// Recording began in mid-game.
    #[error("the replay starts in the middle of the game, which a video cannot")]
    Partial,
    /// A move was taken back.
    #[error("the game has an undo, which a video cannot hold")]
    Undo,
    /// A side is above 255.
    #[error("a {width}x{height} board does not fit a video, whose sides end at 255")]
    TooLarge {
        /// The board's columns.
        width: u16,
        /// The board's rows.
        height: u16,
    },
    /// The time does not fit 32 bits of milliseconds.
    #[error("the game is too long for a video, which ends at 49 days")]
    TooLong,
    /// The replay does not play.
    #[error(transparent)]
    Replay(#[from] ReplayError),
}
