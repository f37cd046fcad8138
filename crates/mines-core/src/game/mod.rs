//! A game in play.

mod flood;
mod history;
mod rules;

use alloc::vec::Vec;

use crate::field::Field;
use crate::{
    Action, ActionError, Board, Config, ConfigError, Event, FirstClick, GenerateError, Generator,
    Logic, Pos, RateError, Status, View,
};
use history::History;

/// A game of Minesweeper: [`apply`](Self::apply) actions to it, and draw its [`view`](Self::view).
///
/// ```
/// use mines_core::{Action, Config, Event, Game, Pos, Status};
///
/// let mut game = Game::new(Config::beginner(), 7)?;
/// game.apply(Action::Reveal(Pos::new(4, 4)))?;
///
/// let mine = game.board().and_then(|board| board.mines().next()).unwrap();
/// assert_eq!(game.apply(Action::Reveal(mine))?.last(), Some(&Event::Lost));
///
/// game.undo()?;
/// assert_eq!(game.status(), Status::Playing);
/// assert!(game.view().is_helped());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Saving
///
/// With the `serde` feature a game is saved whole, with its undo and redo history. A save shows
/// the mines, so send players the [`View`]. Loading gives a game that keeps every rule, or an error
/// that names the fault (in formats that keep a message: postcard does not).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) config: Config,
    /// There is always a seed, a board, or both.
    pub(crate) seed: Option<u64>,
    pub(crate) board: Option<Board>,
    pub(crate) view: View,
    pub(crate) history: History,
}

/// Why a game cannot be played on a given board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum FromBoardError {
    /// The config does not fit the board: its start is off it, say.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// The first click would lose.
    #[error("the start, cell {0}, is a mine")]
    StartIsMine(Pos),
    /// The config asks for a no-guess board, and this is not one.
    #[error("from cell {start} the board needs a guess (hardest logic allowed: {allowed})")]
    NeedsGuess {
        /// The first click.
        start: Pos,
        /// The hardest logic that the config allows.
        allowed: Logic,
    },
    /// The config asks for a no-guess board, and its effort was too little to tell.
    #[error(transparent)]
    Rate(#[from] RateError),
    /// The config asks for a floor of logic, and easier logic finishes the board.
    #[error("from cell {start} the board does not need {needs}")]
    TooEasy {
        /// The first click.
        start: Pos,
        /// The floor.
        needs: Logic,
    },
    /// The board's 3BV, which this gives, is outside the config's range.
    #[error("the board's 3BV is {0}, which is outside the config's range")]
    Bbbv(u32),
}

impl Game {
    /// The game that `config` and `seed` stand for.
    ///
    /// If the config fixes the start, the board is dealt now. Otherwise the first
    /// [`Reveal`](Action::Reveal) deals it, around the cell that was chosen.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or it fixes the start and no board is found.
    pub fn new(config: Config, seed: u64) -> Result<Self, GenerateError> {
        config.check()?;
        let board = config.start.map(|_| Board::generate(&config, seed));
        Ok(Self::set_up(config, Some(seed), board.transpose()?))
    }

    /// A game on a board of your own.
    ///
    /// The size and the mines are the board's, whatever `config` says, and [`FirstClick::Opening`]
    /// is kept only if the start is one. With a start, the first reveal must be there. A no-guess
    /// config that names none starts at the centre, as [`Board::generate`] does. Otherwise the board
    /// is played as it lies, and the first reveal can be a mine.
    ///
    /// # Errors
    ///
    /// If the start is not a safe cell, or the board lacks the logic or the 3BV that the config asks for.
    pub fn from_board(mut config: Config, board: Board) -> Result<Self, FromBoardError> {
        config.width = board.width();
        config.height = board.height();
        config.mines = board.mine_count();
        config.start = config
            .start
            .or(config.hardest_logic().map(|_| config.centre()));
        config.first_click(FirstClick::Safe).check()?;
        if !config.start.is_some_and(|start| is_opening(&board, start)) {
            config.first_click = FirstClick::Safe;
        }
        check_promises(&board, config.start, &config)?;
        Ok(Self::set_up(config, None, Some(board)))
    }

    /// The search that a first reveal of `start` would make, for a game that runs it a little at a
    /// time. It is `None` if that reveal would deal no board.
    pub fn generator(&self, start: Pos) -> Option<Generator> {
        let can_reveal = self.view.cell(start)?.can_reveal();
        let seed = self.seed.filter(|_| can_reveal && self.board.is_none())?;
        Generator::new(&self.config.start(start), seed).ok()
    }

    /// Takes the board that its [`generator`](Self::generator) has found, and with it that start.
    /// Gives `false`, and does nothing, if the generator has found none for this game.
    pub fn take_board(&mut self, generator: &Generator) -> bool {
        let seed = self.seed.filter(|_| self.board.is_none());
        let Some((start, board)) = seed.and_then(|seed| generator.found_for(&self.config, seed))
        else {
            return false;
        };
        (self.view.start, self.board) = (Some(start), Some(board));
        true
    }

    /// A fresh game on the same board, from the same start.
    ///
    /// It does not count as helped. If knowing the board should, apply [`Action::MarkHelped`].
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    pub fn retry(&self) -> Self {
        let mut config = self.config;
        config.start = self.view.start;
        Self::set_up(config, self.seed, self.board.clone())
    }

    /// Short for applying [`Action::Undo`].
    ///
    /// Undoing the first reveal keeps the board, and so also the start.
    ///
    /// # Errors
    ///
    /// If there is no move to undo.
    pub fn undo(&mut self) -> Result<Vec<Event>, ActionError> {
        self.apply(Action::Undo)
    }

    /// Short for applying [`Action::Redo`].
    ///
    /// # Errors
    ///
    /// If there is no move to redo.
    pub fn redo(&mut self) -> Result<Vec<Event>, ActionError> {
        self.apply(Action::Redo)
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// What the player may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The config that the game is played by.
    pub fn config(&self) -> &Config {
        &self.config
    }

    /// The seed, or `None` for a game [from a board](Self::from_board).
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    /// Where the mines are, once they are dealt. This is not for the player's eyes.
    pub fn board(&self) -> Option<&Board> {
        self.board.as_ref()
    }

    /// A game with no move made, from parts that have been checked.
    pub(crate) fn set_up(config: Config, seed: Option<u64>, board: Option<Board>) -> Self {
        let view = View {
            field: Field::new(config.width, config.height, config.mines),
            start: config.start,
            elapsed_millis: 0,
            helped: false,
            can_undo: false,
            can_redo: false,
        };
        Self {
            config,
            seed,
            board,
            view,
            history: History::default(),
        }
    }
}

pub(crate) fn is_opening(board: &Board, pos: Pos) -> bool {
    !board.is_mine(pos) && board.adjacent_mines(pos) == 0
}

/// Checks the board's 3BV, and that `start` is safe and the config's logic fits from there.
pub(crate) fn check_promises(
    board: &Board,
    start: Option<Pos>,
    config: &Config,
) -> Result<(), FromBoardError> {
    if config.bbbv.is_some() && !config.bbbv_range().contains(&board.bbbv()) {
        return Err(FromBoardError::Bbbv(board.bbbv()));
    }
    let Some(start) = start else { return Ok(()) };
    if board.is_mine(start) {
        return Err(FromBoardError::StartIsMine(start));
    }
    let Some(allowed) = config.hardest_logic() else {
        return Ok(());
    };
    let needs = config.needs.unwrap_or(Logic::Singles);
    match board.rate_within(start, config.effort)? {
        Some(needed) if needed < needs => Err(FromBoardError::TooEasy { start, needs }),
        Some(needed) if needed <= allowed => Ok(()),
        _ => Err(FromBoardError::NeedsGuess { start, allowed }),
    }
}
