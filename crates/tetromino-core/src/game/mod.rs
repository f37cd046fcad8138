//! A game in play.

pub(crate) mod controller;
pub(crate) mod dealer;
pub(crate) mod frame;
pub(crate) mod garbage;
mod lock;
mod spawn;
mod turn;

use arrayvec::ArrayVec;

use crate::paint::Paint;
use crate::{
    Action, ActionError, Board, Config, ConfigError, Events, Piece, Placement, Position,
    Randomizer, Status, View,
};
use controller::Controller;
use dealer::Dealer;
use frame::{Contacts, Tally, Timers};
use garbage::HolePicker;
use turn::Pace;

/// The most pieces that [`Game::from_position`] takes.
pub const MAX_QUEUE: usize = 128;

/// A game: [`apply`](Self::apply) actions to it, and draw its [`view`](Self::view).
///
/// It is at most 2 KB, and holds no pointer and no history. To roll back, keep a clone.
///
/// ```
/// use tetromino_core::{Action, Buttons, Config, Game};
///
/// let mut game = Game::new(Config::guideline(), 7)?;
/// let mut kept = game.clone();
/// game.apply(Action::Frame(Buttons::HARD_DROP))?;
/// assert_eq!((game.view().pieces(), kept.view().pieces()), (1, 0));
/// kept.apply(Action::Frame(Buttons::HARD_DROP))?;
/// assert_eq!(kept.checksum(), game.checksum());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Saving
///
/// With the `serde` feature a game is saved whole, to the frame. A save shows the pieces to come,
/// so send players the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) origin: Origin,
    pub(crate) view: View,
    pub(crate) dealer: Dealer,
    pub(crate) hole_picker: HolePicker,
    pub(crate) controller: Controller,
    pub(crate) timers: Timers,
    pub(crate) tally: Tally,
    pub(crate) contacts: Contacts,
}

/// What the game began with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Origin {
    pub seed: u64,
    pub position: Position,
    pub queue: ArrayVec<Piece, MAX_QUEUE>,
}

/// Why a game cannot start from a given position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum FromPositionError {
    /// No game has this config.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// The board is not as wide as the field.
    #[error("the board is {board} wide, but the rules' field is {field}")]
    Width {
        /// The board's width.
        board: u8,
        /// The config's.
        field: u8,
    },
    /// The stack is too high.
    #[error("the stack is {stack} rows high, but the rules allow {limit}")]
    Height {
        /// The stack's height.
        stack: u8,
        /// The most that it may be.
        limit: u8,
    },
    /// A row would have been cleared already.
    #[error("the board has a full row")]
    FullRow,
    /// A piece is held against the rules.
    #[error("a piece is held, but the rules have no hold")]
    Hold,
    /// The queue is too long.
    #[error("the queue has at most {MAX_QUEUE} pieces, and not {0}")]
    Queue(usize),
}

impl Game {
    /// The game that `config` and `seed` stand for, with its first piece in play.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or its randomizer is off.
    pub fn new(config: Config, seed: u64) -> Result<Self, ConfigError> {
        config.check()?;
        if matches!(config.randomizer, Randomizer::Off) {
            return Err(ConfigError::NoPieces);
        }
        let position = Position::new(Board::blank(config.width, config.rows()));
        Ok(Self::set_up(
            config,
            Origin {
                seed,
                position,
                queue: ArrayVec::new(),
            },
        ))
    }

    /// A game from your own position. It deals the pieces of `queue` and then those of `seed`.
    /// The board gets the config's height. If the first piece is blocked, the game starts lost.
    ///
    /// With [`Randomizer::Off`] and a goal, it is a puzzle:
    ///
    /// ```
    /// use tetromino_core::{Action, Config, Game, Goal, Input, Piece, Position, Randomizer, Status};
    ///
    /// let config = Config::guideline().randomizer(Randomizer::Off).goal(Goal::PerfectClear);
    /// let position = Position::new("####..####/####..####".parse()?);
    /// let mut game = Game::from_position(config, 0, position, &[Piece::T, Piece::O])?;
    /// game.apply(Action::Step(Input::Hold))?;
    /// game.apply(Action::Step(Input::HardDrop))?;
    /// assert_eq!(game.status(), Status::Won);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the config is not valid, the position cannot arise under it, or the queue is too long.
    pub fn from_position(
        config: Config,
        seed: u64,
        position: Position,
        queue: &[Piece],
    ) -> Result<Self, FromPositionError> {
        config.check()?;
        check_position(&config, &position)?;
        Self::from_fitting(config, seed, position, queue)
    }

    /// The same from a position that [fits](check_fit) a valid config.
    pub(crate) fn from_fitting(
        config: Config,
        seed: u64,
        mut position: Position,
        queue: &[Piece],
    ) -> Result<Self, FromPositionError> {
        position.board = position.board.with_height(config.rows());
        let queue = queue
            .try_into()
            .map_err(|_| FromPositionError::Queue(queue.len()))?;
        Ok(Self::set_up(
            config,
            Origin {
                seed,
                position,
                queue,
            },
        ))
    }

    fn set_up(config: Config, origin: Origin) -> Self {
        let mut dealer = Dealer::new(origin.seed);
        let next =
            (0..config.previews).map_while(|_| dealer.deal(&config.randomizer, &origin.queue));
        let is_finite = matches!(config.randomizer, Randomizer::Off);
        let mut game = Self {
            view: View {
                config,
                status: Status::Playing,
                position: origin.position,
                paint: Paint::BLANK,
                falling: None,
                next: next.collect(),
                hold_used: false,
                garbage: ArrayVec::new(),
                score: 0,
                level: config.level,
                lines: 0,
                pieces: 0,
                frames: 0,
                helped: false,
                internal_level: config.internal_level_at(0),
                left: is_finite.then_some(origin.queue.len() as u8),
                attack: 0,
                faults: 0,
            },
            dealer,
            hole_picker: HolePicker::new(origin.seed),
            controller: Controller::default(),
            timers: Timers::default(),
            tally: Tally::default(),
            contacts: Contacts::default(),
            origin,
        };
        game.spawn_next(Pace::Untimed, &mut Events::default());
        game.tally.hang = config.first_delay;
        game
    }

    /// A fresh game with the same start and the same pieces. It does not count as helped.
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    pub fn retry(&self) -> Self {
        Self::set_up(self.view.config, self.origin.clone())
    }

    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the action now. Nothing has then changed. A frame is refused only
    /// when the game is over.
    #[cfg_attr(not(debug_assertions), inline(always))]
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        let mut events = Events::default();
        match action {
            Action::MarkHelped => self.view.helped = true,
            _ if self.status().is_over() => return Err(ActionError::GameOver),
            Action::Frame(buttons) => self.frame(buttons, &mut events),
            Action::Step(input) => self.step(input, &mut events)?,
            Action::Place(placement) => self.place(placement, &mut events)?,
            Action::Garbage { lines, hole } => self.queue_garbage(lines, hole)?,
        }
        // Most frames have no events, and are spared a copy of the room for them.
        if events.is_empty() {
            return Ok(Events::default());
        }
        Ok(events)
    }

    /// Whether the game goes on.
    #[inline]
    pub const fn status(&self) -> Status {
        self.view.status
    }

    /// What the player sees.
    #[inline]
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// The rules.
    pub const fn config(&self) -> &Config {
        &self.view.config
    }

    /// The seed of the pieces and the garbage.
    pub const fn seed(&self) -> u64 {
        self.origin.seed
    }

    /// [`parlour_game::Game::checksum`]: a digest of the whole game, down to the timers and the
    /// pieces to come, to compare with another machine's.
    pub fn checksum(&self) -> u64 {
        parlour_game::Game::checksum(self)
    }

    /// Short for [`View::hint`].
    pub fn hint(&self) -> Option<Placement> {
        self.view.hint()
    }
}

/// Checks that play can go on from `position`.
pub(crate) fn check_position(
    config: &Config,
    position: &Position,
) -> Result<(), FromPositionError> {
    check_fit(config, position)?;
    if position.board.has_full_row() {
        return Err(FromPositionError::FullRow);
    }
    Ok(())
}

/// Checks that `position` fits the field and the rules.
pub(crate) fn check_fit(config: &Config, position: &Position) -> Result<(), FromPositionError> {
    let (board, field) = (position.board.width(), config.width);
    let (stack, limit) = (position.board.stack_height(), config.stack_limit());
    if board != field {
        Err(FromPositionError::Width { board, field })
    } else if stack > limit {
        Err(FromPositionError::Height { stack, limit })
    } else if position.hold.is_some() && !config.hold {
        Err(FromPositionError::Hold)
    } else {
        Ok(())
    }
}
