//! The rules of a game, as data.

mod choices;

use crate::{Generator, Gravity, MAX_WIDTH, MIN_SIDE, Movement, Placement, Scoring, Spins};
pub use choices::{Goal, Holes, LockDown, LockOut, Randomizer};

/// The frames in a second of play.
pub const FRAMES_PER_SECOND: u32 = 60;
/// The most rows in the field.
pub const MAX_HEIGHT: u8 = 24;
/// The most rows in the buffer above the field.
pub const MAX_BUFFER: u8 = 20;
/// The most pieces shown in advance.
pub const MAX_PREVIEWS: u8 = 7;
/// The highest level.
pub const MAX_LEVEL: u8 = 99;

/// Makes a chained setter for each field.
macro_rules! setters {
    ($($field:ident: $type:ty,)+) => {$(
        #[doc = concat!("Sets [`", stringify!($field), "`](#structfield.", stringify!($field), ").")]
        #[must_use]
        pub const fn $field(self, $field: $type) -> Self {
            Self { $field, ..self }
        }
    )+};
}
pub(crate) use setters;

/// The rules. Start from a preset; the default is [`guideline`](Self::guideline).
///
/// Each field has a chained setter of the same name. Times are in frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The columns: [`MIN_SIDE`] to [`MAX_WIDTH`].
    pub width: u8,
    /// The rows of the field: [`MIN_SIDE`] to [`MAX_HEIGHT`].
    pub height: u8,
    /// The rows above the field: up to [`MAX_BUFFER`]. With two or more, a piece spawns just above
    /// the field and drops a row at once if it can. With fewer, it spawns in the top two rows.
    pub buffer: u8,
    /// How pieces move.
    pub movement: Movement,
    /// Which turns count as spins.
    pub spins: Spins,
    /// How the pieces are drawn.
    pub randomizer: Randomizer,
    /// The pieces shown in advance: up to [`MAX_PREVIEWS`].
    pub previews: u8,
    /// Whether a piece may be put by, once between locks.
    pub hold: bool,
    /// Whether the view shows where the piece would land.
    pub ghost: bool,
    /// How fast pieces fall.
    pub gravity: Gravity,
    /// How many times as fast a soft drop is: 1 or more. Its first frame moves one row.
    pub soft_drop: u16,
    /// The time from pressing left or right to the first repeat (DAS): 1 or more.
    pub shift_delay: u8,
    /// The time between repeats (ARR). With 0, the piece goes all the way.
    pub shift_repeat: u8,
    /// What puts off the lock of a piece that has landed.
    pub lock_down: LockDown,
    /// The time from landing to locking.
    pub lock_delay: u8,
    /// The time from a lock to the next piece (ARE).
    pub entry_delay: u8,
    /// The time added to that when rows are cleared.
    pub clear_delay: u8,
    /// Which locks above the field end the game.
    pub lock_out: LockOut,
    /// What earns points.
    pub scoring: Scoring,
    /// The first level: 1 to [`MAX_LEVEL`].
    pub level: u8,
    /// The lines to each next level. With 0, the level stays.
    pub level_lines: u8,
    /// Where the holes in garbage go.
    pub holes: Holes,
    /// The most rows of garbage that rise after one lock: 1 or more.
    pub garbage_cap: u8,
    /// What wins the game.
    pub goal: Goal,
}

/// Why no game can have this [`Config`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ConfigError {
    /// A number is too small or too large.
    #[error("the {name} must be {least} to {most}, and not {value}")]
    Range {
        /// What the number is.
        name: &'static str,
        /// What it was set to.
        value: u32,
        /// The least that it may be.
        least: u32,
        /// The most that it may be.
        most: u32,
    },
    /// [`Movement::Straight`] has no clear space above the field to move in.
    #[error("straight drops need a buffer of at least 4 rows, and the partial lock-out")]
    NoRoomAbove,
}

/// Why [`Game::new`](crate::Game::new) gave no game. Any valid config gives one.
pub type GenerateError = ConfigError;

impl Config {
    /// The modern game, endless: 10 by 20, SRS, a 7-bag, five previews, hold and T-spins.
    pub const fn guideline() -> Self {
        Self {
            width: 10,
            height: 20,
            buffer: 20,
            movement: Movement::Srs,
            spins: Spins::T,
            randomizer: Randomizer::SevenBag,
            previews: 5,
            hold: true,
            ghost: true,
            gravity: Gravity::Curve,
            soft_drop: 20,
            shift_delay: 10,
            shift_repeat: 2,
            lock_down: LockDown::Extended,
            lock_delay: 30,
            entry_delay: 0,
            clear_delay: 15,
            lock_out: LockOut::Whole,
            scoring: Scoring::Guideline,
            level: 1,
            level_lines: 10,
            holes: Holes::EachAttack,
            garbage_cap: 10,
            goal: Goal::Endless,
        }
    }

    /// The bare game: 13 by 24, uniform pieces, one turn with no kicks, two rows a second, and a
    /// point a line. It has no preview, hold, ghost or lock delay.
    pub const fn classic() -> Self {
        Self {
            width: 13,
            height: 24,
            buffer: 0,
            movement: Movement::Classic,
            spins: Spins::Off,
            randomizer: Randomizer::Uniform,
            previews: 0,
            hold: false,
            ghost: false,
            gravity: Gravity::Steady { frames: 30 },
            soft_drop: 10,
            lock_down: LockDown::Off,
            scoring: Scoring::Lines,
            level_lines: 0,
            ..Self::guideline()
        }
    }

    /// The rules of published bot results, on their small field of 10 by 10: uniform pieces,
    /// straight drops, no preview and no hold. A piece that sticks out of the top loses.
    pub const fn research() -> Self {
        Self {
            width: 10,
            height: 10,
            buffer: 4,
            movement: Movement::Straight,
            ghost: true,
            gravity: Gravity::Off,
            lock_out: LockOut::Partial,
            ..Self::classic()
        }
    }

    /// Sets the field's width and height.
    #[must_use]
    pub const fn size(self, width: u8, height: u8) -> Self {
        self.width(width).height(height)
    }

    setters! {
        width: u8,
        height: u8,
        buffer: u8,
        movement: Movement,
        spins: Spins,
        randomizer: Randomizer,
        previews: u8,
        hold: bool,
        ghost: bool,
        gravity: Gravity,
        soft_drop: u16,
        shift_delay: u8,
        shift_repeat: u8,
        lock_down: LockDown,
        lock_delay: u8,
        entry_delay: u8,
        clear_delay: u8,
        lock_out: LockOut,
        scoring: Scoring,
        level: u8,
        level_lines: u8,
        holes: Holes,
        garbage_cap: u8,
        goal: Goal,
    }

    /// Checks what [`Game::new`](crate::Game::new) checks.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or two rules cannot go together.
    pub fn check(&self) -> Result<(), ConfigError> {
        within("width", self.width, MIN_SIDE, MAX_WIDTH)?;
        within("height", self.height, MIN_SIDE, MAX_HEIGHT)?;
        within("buffer", self.buffer, 0, MAX_BUFFER)?;
        within("number of previews", self.previews, 0, MAX_PREVIEWS)?;
        within("soft drop factor", self.soft_drop, 1, u16::MAX)?;
        within("shift delay", self.shift_delay, 1, u8::MAX)?;
        within("level", self.level, 1, MAX_LEVEL)?;
        within("garbage cap", self.garbage_cap, 1, u8::MAX)?;
        if let Gravity::Steady { frames } = self.gravity {
            within("frames for a row to fall", frames, 1, u8::MAX)?;
        }
        match self.holes {
            Holes::EachAttack => {}
            Holes::Every { rows } => within("rows between changes of hole", rows, 1, u8::MAX)?,
            Holes::Chance { percent } => within("chance of a change of hole", percent, 0, 100)?,
        }
        if let Goal::Lines(count) | Goal::Frames(count) = self.goal {
            within("goal", count, 1, u32::MAX)?;
        }
        let has_room_above = self.buffer >= 4 && self.lock_out == LockOut::Partial;
        if self.movement == Movement::Straight && !has_room_above {
            return Err(ConfigError::NoRoomAbove);
        }
        Ok(())
    }

    /// The rows of the board.
    pub(crate) fn rows(&self) -> u8 {
        self.height + self.buffer
    }

    /// The highest that the stack may be while the game goes on.
    pub(crate) fn stack_limit(&self) -> u8 {
        match self.lock_out {
            LockOut::Whole => self.rows(),
            LockOut::Partial => self.height,
        }
    }

    #[inline]
    pub(crate) fn locks_out(&self, placement: Placement) -> bool {
        let above = match self.lock_out {
            LockOut::Whole => 0,
            LockOut::Partial => placement.shape().height - 1,
        };
        placement.corner().1 + above >= self.height.into()
    }

    #[inline]
    pub(crate) fn generator(&self) -> Generator {
        // A piece that turns reaches two rows under its spawn.
        let clearance = if self.movement == Movement::Straight {
            2
        } else {
            0
        };
        Generator {
            movement: self.movement,
            spins: self.spins,
            spawn_row: self.height + clearance,
        }
    }

    pub(crate) fn level_after(&self, lines: u32) -> u8 {
        let gained = lines.checked_div(self.level_lines.into()).unwrap_or(0);
        gained
            .saturating_add(self.level.into())
            .min(MAX_LEVEL.into()) as u8
    }
}

fn within<T: Into<u32>>(
    name: &'static str,
    value: T,
    least: T,
    most: T,
) -> Result<(), ConfigError> {
    let (value, least, most) = (value.into(), least.into(), most.into());
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(ConfigError::Range {
            name,
            value,
            least,
            most,
        })
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::guideline()
    }
}
