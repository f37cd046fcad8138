//! The saved forms of a [`Game`](crate::Game) and a [`View`](crate::View).
//!
//! Each is read into a plain struct that promises nothing, and becomes the real type only by
//! passing every check.

mod field;
mod format_1;
mod format_2;
mod game;
mod view;

use crate::{Action, ActionError, Cell, ConfigError, FromBoardError, Pos};

/// What is wrong with a save or a view. It reaches the caller as the deserializer's message.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Start(FromBoardError),
    #[error("the save has no board, but has {0}")]
    NoBoard(&'static str),
    #[error("the board's size or mine count is not the config's")]
    BoardDiffers,
    #[error("the start is missing, or is not the config's")]
    StartDiffers,
    #[error("the config promises an opening, and the start is not one")]
    NoOpening,
    #[error("cells are open, but the start, cell {0}, is not")]
    StartShut(Pos),
    #[error("the cells are not {height} rows of {width}")]
    Shape { width: u16, height: u16 },
    #[error("cell {pos} is {symbol:?}, which is none of # F ? * X ! and 0 to 8")]
    Symbol { pos: Pos, symbol: char },
    #[error("cell {pos} cannot show `{cell}` {because}")]
    Cell {
        pos: Pos,
        cell: Cell,
        because: &'static str,
    },
    #[error("the view's {0} does not agree with its cells")]
    Summary(&'static str),
    #[error("the save has {moves} moves, but the config keeps at most {limit}")]
    TooManyMoves { moves: usize, limit: u32 },
    #[error("the save has {undone} moves undone, out of {moves}")]
    TooManyUndone { undone: u32, moves: usize },
    #[error("a move is undone, but the game is not marked as helped")]
    NotHelped,
    #[error("move {number}, {action:?}, is not a move that the history would keep")]
    IdleMove { number: usize, action: Action },
    #[error("move {number} is not allowed: {cause}")]
    RefusedMove { number: usize, cause: ActionError },
}
