//! What kind of game to deal.

use core::fmt;
use core::ops::RangeInclusive;

use crate::Pos;

/// The effort of a default [`Config`], in steps of a few nanoseconds. It is enough
/// for every board that the crate's page promises.
pub const DEFAULT_EFFORT: u32 = 200_000_000;

/// The greatest width, and the greatest height, of a board.
pub const MAX_SIDE: u16 = 1024;

/// The size of the board and the rules of the deal. The default is [`Config::beginner`].
///
/// Each field has a chained setter of the same name.
///
/// ```
/// use mines_core::{Board, Config, Logic};
///
/// let config = Config::custom(20, 10, 40).no_guess().needs(Logic::Pairs);
/// println!("{}", Board::generate(&config, 7)?);
/// assert!(Config::custom(3, 3, 9).check().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// Columns, from 1 to [`MAX_SIDE`].
    pub width: u16,
    /// Rows, from 1 to [`MAX_SIDE`].
    pub height: u16,
    /// Mines, from 0 to [`Config::max_mines`].
    pub mines: u32,
    /// What the first click is sure to find. The default is an opening.
    pub first_click: FirstClick,
    /// Where the first click must be. With a start, the board is dealt at once, and so is the same
    /// for everyone who has the seed.
    pub start: Option<Pos>,
    /// The hardest logic that the board may need. With `None`, the default, it may need a guess,
    /// unless `needs` is set: then that is the hardest too.
    pub logic: Option<Logic>,
    /// Whether a cell can be marked with a question mark. The default is no.
    pub question_marks: bool,
    /// How long the search for a no-guess board may go on, in steps of a few nanoseconds. More
    /// effort may turn an error into a board, but never gives another board.
    pub effort: u32,
    /// How many moves can be undone. The default is 1,000.
    pub history: u32,
    /// A floor: the board needs no guess, and no easier logic than this finishes it.
    pub needs: Option<Logic>,
    /// The least and the most 3BV that the board may have.
    pub bbbv: Option<(u32, u32)>,
}

/// One of the three standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Level {
    /// 9x9 with 10 mines.
    Beginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

/// What the first click is sure to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum FirstClick {
    /// No mine on the cell.
    Safe,
    /// No mine on the cell or beside it.
    #[default]
    Opening,
}

/// Kinds of reasoning, easiest first. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Logic {
    /// One number at a time.
    Singles,
    /// Two numbers whose cells overlap.
    Pairs,
    /// Any set of numbers taken together.
    Groups,
    /// The numbers and the total of mines: all that a player can know.
    Total,
}

/// Why no game can have this [`Config`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ConfigError {
    /// A side is 0 or above [`MAX_SIDE`], or there is only one cell.
    #[error(
        "a board cannot be {width}x{height}: each side is from 1 to {MAX_SIDE}, with two cells or more in all"
    )]
    Size {
        /// The columns that were asked for.
        width: u16,
        /// The rows that were asked for.
        height: u16,
    },
    /// The mines leave no room for the first click.
    #[error("too many mines: {mines}, where at most {max} leave room for the first click{}", if *.opening { " to be an opening (a merely safe one needs less room)" } else { "" })]
    TooManyMines {
        /// The mines that were asked for.
        mines: u32,
        /// The most that fit.
        max: u32,
        /// Whether the first click must be an opening.
        opening: bool,
    },
    /// The start is not a cell of the board.
    #[error("the start {start} is off the {width}x{height} board")]
    StartOffBoard {
        /// The first click.
        start: Pos,
        /// The board's columns.
        width: u16,
        /// The board's rows.
        height: u16,
    },
    /// The floor of logic is above its ceiling.
    #[error("a board cannot need {needs} if the hardest logic allowed is {allowed}")]
    NeedsTooMuch {
        /// The floor.
        needs: Logic,
        /// The ceiling.
        allowed: Logic,
    },
    /// The range of 3BV is empty, or beyond every board.
    #[error("no board has a 3BV {}: {}", if *.most == u32::MAX { alloc::format!("of {least} or more") } else { alloc::format!("from {least} to {most}") }, if .least > .most { "give the lower number first".into() } else { alloc::format!("it is at least 1, and at most the {safe} safe cells") })]
    Bbbv {
        /// The least that was asked for.
        least: u32,
        /// The most that was asked for.
        most: u32,
        /// The safe cells.
        safe: u32,
    },
}

impl Config {
    /// 9x9 with 10 mines.
    pub const fn beginner() -> Self {
        Self::custom(9, 9, 10)
    }

    /// 8x8 with 10 mines: the beginner board of the world rankings.
    pub const fn beginner_8x8() -> Self {
        Self::custom(8, 8, 10)
    }

    /// 16x16 with 40 mines.
    pub const fn intermediate() -> Self {
        Self::custom(16, 16, 40)
    }

    /// 30x16 with 99 mines.
    pub const fn expert() -> Self {
        Self::custom(30, 16, 99)
    }

    /// Any board from 1x2 to 1024x1024.
    pub const fn custom(width: u16, height: u16, mines: u32) -> Self {
        Self {
            width,
            height,
            mines,
            first_click: FirstClick::Opening,
            start: None,
            logic: None,
            question_marks: false,
            effort: DEFAULT_EFFORT,
            history: 1000,
            needs: None,
            bbbv: None,
        }
    }

    /// Deals only boards that logic alone finishes. It is short for `logic(Logic::Total)`.
    #[must_use]
    pub const fn no_guess(self) -> Self {
        self.logic(Logic::Total)
    }

    /// Deals only boards that this logic finishes.
    #[must_use]
    pub const fn logic(mut self, logic: Logic) -> Self {
        self.logic = Some(logic);
        self
    }

    /// Deals only boards that need this logic. They need nothing harder either, unless
    /// [`logic`](Self::logic()) allows it.
    ///
    /// ```
    /// use mines_core::{Board, Config, Logic};
    ///
    /// let config = Config::expert().needs(Logic::Groups).bbbv(150..=170);
    /// let board = Board::generate(&config, 7)?;
    /// assert_eq!(board.rate(config.centre())?, Some(Logic::Groups));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn needs(mut self, needs: Logic) -> Self {
        self.needs = Some(needs);
        self
    }

    /// Deals only boards whose 3BV is in this range.
    #[must_use]
    pub const fn bbbv(mut self, range: RangeInclusive<u32>) -> Self {
        self.bbbv = Some((*range.start(), *range.end()));
        self
    }

    /// Sets the number of columns.
    #[must_use]
    pub const fn width(self, width: u16) -> Self {
        Self { width, ..self }
    }

    /// Sets the number of rows.
    #[must_use]
    pub const fn height(self, height: u16) -> Self {
        Self { height, ..self }
    }

    /// Sets the number of mines.
    #[must_use]
    pub const fn mines(self, mines: u32) -> Self {
        Self { mines, ..self }
    }

    /// Sets what the first click is sure to find.
    #[must_use]
    pub const fn first_click(mut self, first_click: FirstClick) -> Self {
        self.first_click = first_click;
        self
    }

    /// Fixes the cell of the first click.
    #[must_use]
    pub const fn start(mut self, start: Pos) -> Self {
        self.start = Some(start);
        self
    }

    /// Allows or forbids question marks.
    #[must_use]
    pub const fn question_marks(mut self, question_marks: bool) -> Self {
        self.question_marks = question_marks;
        self
    }

    /// Sets how long the search for a no-guess board may go on.
    #[must_use]
    pub const fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// Sets how many moves can be undone.
    #[must_use]
    pub const fn history(self, history: u32) -> Self {
        Self { history, ..self }
    }

    /// The standard level with this size and these mines, if there is one.
    pub fn level(&self) -> Option<Level> {
        Level::ALL.into_iter().find(|&level| {
            let other = Self::from(level);
            (self.width, self.height, self.mines) == (other.width, other.height, other.mines)
        })
    }

    /// The hardest logic that a board may need, or `None` if it may need a guess.
    pub fn hardest_logic(&self) -> Option<Logic> {
        self.logic.or(self.needs)
    }

    /// The middle cell.
    pub const fn centre(&self) -> Pos {
        Pos::new(self.width / 2, self.height / 2)
    }

    /// The most mines that leave room for the first click: at the start if that is fixed, and
    /// otherwise wherever it falls.
    pub fn max_mines(&self) -> u32 {
        let kept_clear = self.clear_cells(self.start.unwrap_or(self.centre()));
        self.cells().saturating_sub(kept_clear.count() as u32)
    }

    /// Checks what [`Board::generate`](crate::Board::generate) checks before it deals.
    ///
    /// # Errors
    ///
    /// If the size, the start, the number of mines, the logic or the 3BV is impossible.
    pub fn check(&self) -> Result<(), ConfigError> {
        let (width, height, mines) = (self.width, self.height, self.mines);
        if !is_valid_size(width.into(), height.into()) {
            return Err(ConfigError::Size { width, height });
        }
        if let Some(start) = self.start.filter(|start| !start.is_within(width, height)) {
            return Err(ConfigError::StartOffBoard {
                start,
                width,
                height,
            });
        }
        let max = self.max_mines();
        if mines > max {
            return Err(ConfigError::TooManyMines {
                mines,
                max,
                opening: self.first_click == FirstClick::Opening,
            });
        }
        let safe = self.cells() - mines;
        match (self.needs.zip(self.logic), self.bbbv) {
            (Some((needs, allowed)), _) if needs > allowed => {
                Err(ConfigError::NeedsTooMuch { needs, allowed })
            }
            (_, Some((least, most))) if least.max(1) > most.min(safe) => {
                Err(ConfigError::Bbbv { least, most, safe })
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn has_floor_or_range(&self) -> bool {
        self.needs.is_some() || self.bbbv.is_some()
    }

    pub(crate) fn bbbv_range(&self) -> RangeInclusive<u32> {
        (self.bbbv).map_or(0..=u32::MAX, |(least, most)| least..=most)
    }

    pub(crate) fn cells(&self) -> u32 {
        u32::from(self.width) * u32::from(self.height)
    }

    /// The cells that hold no mine when the first click is on `start`.
    pub(crate) fn clear_cells(&self, start: Pos) -> impl Iterator<Item = Pos> + use<> {
        let reach = u16::from(self.first_click == FirstClick::Opening);
        let span = |at: u16, end| at.saturating_sub(reach)..at.saturating_add(reach + 1).min(end);
        let (columns, rows) = (span(start.x, self.width), span(start.y, self.height));
        rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
    }
}

pub(crate) fn is_valid_size(width: usize, height: usize) -> bool {
    let side = 1..=usize::from(MAX_SIDE);
    side.contains(&width) && side.contains(&height) && width * height >= 2
}

impl Default for Config {
    fn default() -> Self {
        Self::beginner()
    }
}

impl From<Level> for Config {
    fn from(level: Level) -> Self {
        match level {
            Level::Beginner => Self::beginner(),
            Level::Intermediate => Self::intermediate(),
            Level::Expert => Self::expert(),
        }
    }
}

impl Logic {
    /// Every kind, easiest first.
    pub const ALL: [Self; 4] = [Self::Singles, Self::Pairs, Self::Groups, Self::Total];
}

impl Level {
    /// The three levels, easiest first.
    pub const ALL: [Self; 3] = [Self::Beginner, Self::Intermediate, Self::Expert];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Beginner => "beginner",
            Self::Intermediate => "intermediate",
            Self::Expert => "expert",
        })
    }
}

impl fmt::Display for Logic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Singles => "single numbers",
            Self::Pairs => "overlapping pairs",
            Self::Groups => "groups of numbers",
            Self::Total => "the mine total",
        })
    }
}
