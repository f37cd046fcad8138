//! What a player does, what comes of it, and why it may be refused.

use alloc::vec::Vec;

use crate::{Cell, GenerateError, Pos};

/// Something that a player does. Give it to [`Game::apply`](crate::Game::apply).
///
/// An action that is allowed but has nothing to do, such as flagging a flag, gives no events and
/// leaves nothing to undo.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Action {
    /// Opens a cell that has no flag. If no mine touches it, its neighbours open too, and so on
    /// outward. Flags stay shut.
    Reveal(Pos),
    /// Reveals the neighbours of an open number that has exactly that many flags around it.
    Chord(Pos),
    /// The right click: no mark, a flag, a question mark if the config has them, no mark again.
    CycleMark(Pos),
    /// Puts a flag on a cell that is not open.
    Flag(Pos),
    /// Puts a question mark on a cell that is not open.
    Question(Pos),
    /// Takes the flag or question mark off a cell that is not open.
    Unmark(Pos),
    /// Lets time pass. It is never refused, and counts only while the game is under way.
    Tick {
        /// Milliseconds since the last tick.
        millis: u32,
    },
    /// Takes back the last move, even one that ended the game. The game then counts as helped.
    Undo,
    /// Makes the last undone move again.
    Redo,
    /// Records that the player had help from outside, such as a hint.
    MarkHelped,
    /// Records a click that the rules refused, or that missed the board. It changes nothing, but
    /// keeps the [`Statistics`](crate::Statistics) of a replay true.
    WastedClick(Click),
}

/// A kind of click, as players count them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Click {
    /// To reveal.
    Left,
    /// To mark.
    Right,
    /// Both buttons, or the middle one.
    Chord,
}

impl Action {
    /// The click that it counts as, if any.
    pub fn click(self) -> Option<Click> {
        match self {
            Self::Reveal(_) => Some(Click::Left),
            Self::Chord(_) => Some(Click::Chord),
            Self::CycleMark(_) | Self::Flag(_) | Self::Question(_) | Self::Unmark(_) => {
                Some(Click::Right)
            }
            Self::WastedClick(click) => Some(click),
            Self::Tick { .. } | Self::Undo | Self::Redo | Self::MarkHelped => None,
        }
    }
}

/// Something that an [`Action`] brought about.
///
/// Changes come first, and an opening's cells in the order in which it spread. A change of
/// [`Status`](crate::Status) comes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Event {
    /// A cell looks different. No action changes a cell twice.
    Changed {
        /// The cell.
        pos: Pos,
        /// What it showed.
        from: Cell,
        /// What it shows now.
        to: Cell,
    },
    /// The last safe cell was opened.
    Won,
    /// A mine was opened.
    Lost,
    /// A win or a loss was undone.
    Resumed,
}

/// The events of one action, in order.
pub type Events = Vec<Event>;

/// Why an [`Action`] was refused. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ActionError {
    /// The board has no such cell.
    #[error("cell {pos} is off the {width}x{height} board")]
    OffBoard {
        /// The cell that was asked for.
        pos: Pos,
        /// The board's columns.
        width: u16,
        /// The board's rows.
        height: u16,
    },
    /// The game is won or lost.
    #[error("the game is over")]
    GameOver,
    /// The board was dealt for another first click.
    #[error("this board starts at cell {start}")]
    NotTheStart {
        /// The cell to reveal first.
        start: Pos,
    },
    /// An open cell cannot be revealed or marked.
    #[error("cell {0} is already open")]
    AlreadyOpen(Pos),
    /// A flag guards its cell from being revealed.
    #[error("cell {0} has a flag on it")]
    Flagged(Pos),
    /// Only an open cell can be chorded.
    #[error("cell {0} is not open, so it cannot be chorded")]
    NotOpen(Pos),
    /// A chord needs as many flags around the cell as its number.
    #[error("cell {pos} shows {number}, but the flags around it count {flags}")]
    FlagsDiffer {
        /// The cell that was chorded.
        pos: Pos,
        /// The number that it shows.
        number: u8,
        /// The flags around it.
        flags: u8,
    },
    /// The config has no question marks.
    #[error("question marks are turned off")]
    NoQuestionMarks,
    /// No move has been made, or the history keeps no more.
    #[error("there is no move to undo")]
    NothingToUndo,
    /// No move has been undone since the last one was made.
    #[error("there is no move to redo")]
    NothingToRedo,
    /// The first reveal found no board that keeps the config's promises. Another cell may.
    #[error(transparent)]
    Deal(#[from] GenerateError),
}
