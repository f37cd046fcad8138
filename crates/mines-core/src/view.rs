//! What the player may know.

use core::fmt;

use crate::field::Field;
use crate::{Cell, Pos, Status};

/// All that the player may know of a game, and nothing more: no hidden mine, and no seed.
///
/// [`Game::view`](crate::Game::view) lends it at no cost. Clone it to keep it, or serialize it for
/// a client, which loads it as a `View` again. It is displayed as rows of [`Cell`]s.
///
/// ```
/// use mines_core::{Action, Cell, Config, Game, Pos};
///
/// let mut game = Game::from_board(Config::default(), "...*\n....\n...*".parse()?)?;
/// game.apply(Action::Reveal(Pos::new(0, 0)))?;
/// game.apply(Action::Flag(Pos::new(3, 0)))?;
///
/// let view = game.view();
/// assert_eq!(view.cell(Pos::new(2, 1)), Some(Cell::Open(2)));
/// assert_eq!(view.mines_left(), 1);
/// assert_eq!(view.to_string(), "001F\n002#\n001#\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) field: Field,
    pub(crate) start: Option<Pos>,
    pub(crate) elapsed_millis: u64,
    pub(crate) helped: bool,
    pub(crate) can_undo: bool,
    pub(crate) can_redo: bool,
}

impl View {
    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.field.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.field.height
    }

    /// The number of mines on the board.
    pub fn mine_count(&self) -> u32 {
        self.field.mines
    }

    /// The mine counter: mines less flags. Too many flags make it negative.
    pub fn mines_left(&self) -> i32 {
        self.field.mines.cast_signed() - self.field.flags().cast_signed()
    }

    /// What the cell at `pos` shows, or `None` off the board.
    pub fn cell(&self, pos: Pos) -> Option<Cell> {
        self.field.get(pos)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Pos, Cell)> {
        self.field.cells()
    }

    /// The rows of cells, from the top.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = &[Cell]> {
        self.field.rows()
    }

    /// The cells that touch `pos`, in reading order. There are none if it is off the board.
    pub fn neighbours(&self, pos: Pos) -> impl Iterator<Item = (Pos, Cell)> {
        let around = self.cell(pos).map(|_| self.field.neighbours(pos));
        around
            .into_iter()
            .flatten()
            .map(|near| (near, self.field.at(near)))
    }

    /// How the game stands. A win gives every mine a flag, and a loss shows the mines and the wrong
    /// flags.
    pub fn status(&self) -> Status {
        self.field.status()
    }

    /// Whether any cell has been revealed.
    pub fn is_started(&self) -> bool {
        self.field.is_started()
    }

    /// The cell that the board was dealt for. Until the game [is started](Self::is_started), it is
    /// the only one that may be revealed, so point it out to the player.
    ///
    /// With `None`, the first reveal may be anywhere.
    pub fn start(&self) -> Option<Pos> {
        self.start
    }

    /// The sum of the [ticks](crate::Action::Tick) between the first reveal and the end. Undoing
    /// does not take time back.
    pub fn elapsed_millis(&self) -> u64 {
        self.elapsed_millis
    }

    /// Whether a move was ever undone, or [other help](crate::Action::MarkHelped) recorded.
    pub fn is_helped(&self) -> bool {
        self.helped
    }

    /// Whether there is a move to undo.
    pub fn can_undo(&self) -> bool {
        self.can_undo
    }

    /// Whether there is a move to redo.
    pub fn can_redo(&self) -> bool {
        self.can_redo
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rows().try_for_each(|row| {
            row.iter().try_for_each(|cell| cell.fmt(f))?;
            f.write_str("\n")
        })
    }
}
