//! What every format holds: a board, and the mouse's events over it.

use alloc::string::String;
use alloc::vec::Vec;

use mines_core::{Board, Pos};

use crate::Credits;
use crate::reader::{Result, invalid};

/// Turns a name in an unstated code page into text.
pub(crate) type Decode<'a> = &'a dyn Fn(&[u8]) -> String;

/// A file as it was read, before it is played.
pub(crate) struct Recording {
    pub credits: Credits,
    pub board: Board,
    pub track: Track,
    /// EVF's number for the kind of game.
    pub mode: u16,
    pub question_marks: QuestionMarks,
    /// It is 0 where the file does not tell.
    pub stated_bbbv: u32,
    pub claims_win: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum QuestionMarks {
    Off,
    On,
    /// They are on only if the game does not reach its end without them.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Track {
    /// A cell's side in pixels. It is not 0.
    pub cell_size: u8,
    pub events: Vec<MouseEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MouseEvent {
    pub millis: u32,
    pub kind: Kind,
    /// In pixels from the board's corner. A place left of it or above it wraps round.
    pub at: Pos,
}

/// The numbers are EVF's, and the first seven are RMV's too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Move = 1,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// A flag that was put down before recording began.
    EarlyFlag,
    BothDown,
    LeftToggle,
    RightToggle,
    MiddleToggle,
}

impl Kind {
    pub fn numbered(number: u8) -> Option<Self> {
        use Kind::*;
        let all = [
            Move,
            LeftDown,
            LeftUp,
            RightDown,
            RightUp,
            MiddleDown,
            MiddleUp,
            EarlyFlag,
            BothDown,
            LeftToggle,
            RightToggle,
            MiddleToggle,
        ];
        all.get(usize::from(number).checked_sub(1)?).copied()
    }
}

impl Track {
    /// The cell under a pixel, if that is on the board.
    pub fn cell(&self, at: Pos, board: &Board) -> Option<Pos> {
        let size = u16::from(self.cell_size);
        Some(Pos::new(at.x / size, at.y / size))
            .filter(|it| it.is_within(board.width(), board.height()))
    }

    /// The pixel in the middle of a cell whose column and row are below 256.
    pub fn middle(&self, cell: Pos) -> Pos {
        let size = u16::from(self.cell_size);
        Pos::new(cell.x * size + size / 2, cell.y * size + size / 2)
    }

    /// Irons out the jitter of a clock. A longer step back is damage.
    pub fn keep_time_rising(&mut self) -> Result<()> {
        const JITTER_MILLIS: u32 = 100;
        let mut latest = 0;
        for event in &mut self.events {
            latest = event.millis.max(latest);
            if latest - event.millis > JITTER_MILLIS {
                return Err(invalid("time in milliseconds", latest));
            }
            event.millis = latest;
        }
        Ok(())
    }

    pub fn push(&mut self, millis: u32, kind: Kind, at: Pos) {
        self.events.push(MouseEvent { millis, kind, at });
    }
}
