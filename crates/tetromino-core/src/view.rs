//! What the player may know.

use core::fmt::{self, Write};

use arrayvec::ArrayVec;

use crate::paint::Paint;
use crate::{
    Board, Config, Entry, FRAMES_PER_SECOND, Generator, Inputs, MAX_PREVIEWS, Piece, Placement,
    Position,
};

/// The most attacks that can wait to rise.
pub const MAX_ATTACKS: usize = 48;

/// Whether the game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// It does.
    Playing,
    /// The goal was reached.
    Won,
    /// Play ended short of the goal.
    Lost(TopOut),
}

impl Status {
    /// Whether the game is won or lost.
    #[inline]
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

/// How a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum TopOut {
    /// A new piece overlapped the stack.
    BlockOut,
    /// A piece locked above the field.
    LockOut,
    /// Garbage pushed the stack past the top.
    PushOut,
    /// The last piece of a finite queue locked short of the goal.
    OutOfPieces,
    /// The player left a [match](crate::versus).
    Forfeit,
}

/// What is in a cell of the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Cell {
    /// Nothing.
    Empty,
    /// A part of a locked piece.
    Piece(Piece),
    /// Garbage, or a cell of the board that the game began with.
    Garbage,
}

/// An attack that waits to rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Attack {
    pub lines: u8,
    /// The column of its hole, or 255 for the rules to choose. An `Option` would take a game past 2 KB.
    hole: u8,
    /// The frames until it may rise.
    pub wait: u8,
}

impl Attack {
    pub fn new(lines: u8, hole: Option<u8>, wait: u8) -> Self {
        let hole = hole.unwrap_or(u8::MAX);
        Self { lines, hole, wait }
    }

    pub fn hole(self) -> Option<u8> {
        Some(self.hole).filter(|&hole| hole != u8::MAX)
    }
}

/// All that the player sees, and nothing of the pieces beyond the previews. Clone it to keep it.
///
/// It displays as the field, with the falling piece in small letters.
///
/// ```
/// use tetromino_core::{Config, Game};
///
/// let game = Game::new(Config::guideline(), 7)?;
/// let (view, config) = (game.view(), game.config());
/// for y in 0..config.height {
///     for x in 0..config.width {
///         println!("{x},{y}: {:?}", view.cell(x, y)); // draw the stack
///     }
/// }
/// for piece in view.ghost().into_iter().chain(view.falling()) {
///     println!("{:?}", piece.cells()); // and these over it
/// }
/// assert_eq!(view.next().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) config: Config,
    pub(crate) status: Status,
    pub(crate) position: Position,
    pub(crate) paint: Paint,
    pub(crate) falling: Option<Placement>,
    pub(crate) next: ArrayVec<Piece, { MAX_PREVIEWS as usize }>,
    pub(crate) hold_used: bool,
    pub(crate) garbage: ArrayVec<Attack, MAX_ATTACKS>,
    pub(crate) score: u64,
    pub(crate) level: u8,
    pub(crate) lines: u32,
    pub(crate) pieces: u32,
    pub(crate) frames: u32,
    pub(crate) helped: bool,
    pub(crate) internal_level: u16,
    pub(crate) left: Option<u8>,
    pub(crate) attack: u32,
    pub(crate) faults: u32,
}

impl View {
    /// The rules.
    pub const fn config(&self) -> &Config {
        &self.config
    }

    /// Whether the game goes on.
    #[inline]
    pub const fn status(&self) -> Status {
        self.status
    }

    /// The stack, in the field and the buffer, without the falling piece.
    #[inline]
    pub const fn board(&self) -> &Board {
        &self.position.board
    }

    /// The board, with the held piece and the chains of clears.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The cell of the stack in column `x` and row `y`, or `None` off the board.
    pub fn cell(&self, x: u8, y: u8) -> Option<Cell> {
        let board = self.board();
        (x < board.width() && y < board.height()).then(|| {
            match self.paint.get(x.into(), y.into()) {
                Some(piece) => Cell::Piece(piece),
                None if board.is_filled(x as i8, y as i8) => Cell::Garbage,
                None => Cell::Empty,
            }
        })
    }

    /// The falling piece. There is none in the delay after a lock, or once the game is over.
    pub const fn falling(&self) -> Option<Placement> {
        self.falling
    }

    /// Where the falling piece would land, if the rules show that.
    pub fn ghost(&self) -> Option<Placement> {
        self.board()
            .landing(self.falling.filter(|_| self.config.ghost)?)
    }

    /// The previews, soonest first.
    pub fn next(&self) -> &[Piece] {
        &self.next
    }

    /// How many pieces are still to come, the previews among them, if the queue is finite.
    pub const fn pieces_left(&self) -> Option<u8> {
        self.left
    }

    /// The held piece.
    pub const fn hold(&self) -> Option<Piece> {
        self.position.hold
    }

    /// Whether the rules have a hold, it has not been used since the last lock, and it has a piece
    /// to bring out.
    #[inline]
    pub const fn can_hold(&self) -> bool {
        let has_piece = self.position.hold.is_some() || !matches!(self.left, Some(0));
        self.config.hold && !self.hold_used && has_piece
    }

    /// The rows of garbage that wait to rise.
    pub fn garbage(&self) -> u32 {
        self.garbage
            .iter()
            .map(|attack| u32::from(attack.lines))
            .sum()
    }

    /// The points so far.
    pub const fn score(&self) -> u64 {
        self.score
    }

    /// The level.
    pub const fn level(&self) -> u8 {
        self.level
    }

    /// What gravity goes by: the count from 0 to 999 under [`Levels::Pieces`](crate::Levels::Pieces),
    /// and otherwise the level.
    pub const fn internal_level(&self) -> u16 {
        self.internal_level
    }

    /// The rows of garbage that clears have made so far, sent or spent on cancelling.
    pub const fn attack(&self) -> u32 {
        self.attack
    }

    /// The pieces that took more presses of shifts and turns than [`Generator::finesse`] needs, if
    /// the config's [`finesse`](Config::finesse) has them counted.
    pub const fn faults(&self) -> u32 {
        self.faults
    }

    /// The rows cleared so far.
    pub const fn lines(&self) -> u32 {
        self.lines
    }

    /// The pieces locked so far.
    pub const fn pieces(&self) -> u32 {
        self.pieces
    }

    /// The frames played so far.
    pub const fn frames(&self) -> u32 {
        self.frames
    }

    /// The time that those frames stand for.
    pub const fn elapsed_millis(&self) -> u64 {
        self.frames as u64 * 1000 / FRAMES_PER_SECOND as u64
    }

    /// Whether [`Action::MarkHelped`](crate::Action::MarkHelped) was applied.
    pub const fn is_helped(&self) -> bool {
        self.helped
    }

    /// The move generator for these rules. Start it from [`falling`](Self::falling).
    pub fn generator(&self) -> Generator {
        self.config.generator()
    }

    /// The fewest inputs that do what [`Action::Place`](crate::Action::Place) would, starting with
    /// a hold if one is needed, or `None` if there is no way.
    pub fn inputs(&self, target: Placement) -> Option<Inputs> {
        let start = self.start_of(target.piece)?;
        let inputs = self.generator().inputs(self.board(), start, target)?;
        Some(if Some(start) == self.falling {
            inputs
        } else {
            inputs.after_hold()
        })
    }

    /// Where `piece` is, or would be after a hold, if it is in play.
    pub(crate) fn start_of(&self, piece: Piece) -> Option<Placement> {
        let falling = self.falling?;
        if piece == falling.piece {
            Some(falling)
        } else if self.can_hold() && self.hold().or(self.next.first().copied()) == Some(piece) {
            self.entry(self.board(), piece)
        } else {
            None
        }
    }

    /// Where a new piece comes into play on `board`, unless it is blocked out.
    #[inline]
    pub(crate) fn entry(&self, board: &Board, piece: Piece) -> Option<Placement> {
        self.entry_from(board, self.config.spawn(board, piece))
    }

    #[inline]
    pub(crate) fn entry_from(&self, board: &Board, spawn: Placement) -> Option<Placement> {
        let config = &self.config;
        let rows = match config.entry {
            _ if config.movement.is_straight() => 0,
            Entry::DropsARow => (config.buffer >= 2).into(),
            Entry::Stays => 0,
            Entry::Falls => config.gravity.rate(self.internal_level).rows_a_frame(),
        };
        let mut at = Some(spawn).filter(|&at| board.fits(at))?;
        while ((spawn.y - at.y) as u32) < rows && board.fits(at.moved(0, -1)) {
            at = at.moved(0, -1);
        }
        Some(at)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in (0..self.config.height).rev() {
            for x in 0..self.config.width {
                let falling = self
                    .falling
                    .filter(|at| at.cells().contains(&(x as i8, y as i8)));
                f.write_char(match (falling, self.cell(x, y)) {
                    (Some(at), _) => at.piece.letter().to_ascii_lowercase(),
                    (_, Some(Cell::Piece(piece))) => piece.letter(),
                    (_, Some(Cell::Garbage)) => '#',
                    _ => '.',
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
