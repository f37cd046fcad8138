//! Which rules can make a game.

use super::{
    AutoShift, Config, Goal, Gravity, Holes, LockOut, MAX_BUFFER, MAX_HEIGHT, MAX_PREVIEWS,
    Randomizer, SoftDrop,
};
use crate::{MAX_WIDTH, MIN_SIDE, Spins};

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
    /// [`Movement::Straight`](crate::Movement::Straight) has no clear space above the field.
    #[error("straight drops need a buffer of at least 4 rows, and the partial lock-out")]
    NoRoomAbove,
    /// [`Movement::Straight`](crate::Movement::Straight) has no hard drop to end it.
    #[error("straight drops need the hard drop")]
    NoWayDown,
    /// A gravity table has this level before that one.
    #[error("the levels of a gravity table must rise, but {0} is followed by {1}")]
    GravityOrder(u16, u16),
    /// [`Randomizer::Off`] has no queue to deal.
    #[error("with the randomizer off, a game needs a position and a queue to start from")]
    NoPieces,
    /// [`Goal::TSpin`] cannot be reached with [`Spins::Off`].
    #[error("the goal is a T-spin, but spins are off")]
    NoSpins,
}

/// Why [`Game::new`](crate::Game::new) gave no game.
pub type GenerateError = ConfigError;

impl Config {
    /// Checks the rules, as every way to start a game does.
    ///
    /// # Errors
    ///
    /// If a number is out of range, a table is out of order, or two rules cannot go together.
    pub fn check(&self) -> Result<(), ConfigError> {
        within("width", self.width, MIN_SIDE, MAX_WIDTH)?;
        within("height", self.height, MIN_SIDE, MAX_HEIGHT)?;
        within("buffer", self.buffer, 0, MAX_BUFFER)?;
        within("number of previews", self.previews, 0, MAX_PREVIEWS)?;
        let (least, most) = self.first_levels();
        within("level", self.level, least, most)?;
        within("alignment of a clear", self.clear_alignment, 1, u8::MAX)?;
        if let Randomizer::History { rolls, .. } = self.randomizer {
            within("number of rolls", rolls, 1, u8::MAX)?;
        }
        self.check_handling()?;
        self.check_gravity()?;
        self.check_garbage()?;
        match self.goal {
            Goal::Lines(count) | Goal::Frames(count) | Goal::Attack(count) => {
                within("goal", count, 1, u32::MAX)?;
            }
            Goal::Level(level) => within("level to reach", level, 1, self.last_internal_level())?,
            Goal::TSpin { .. } if self.spins == Spins::Off => return Err(ConfigError::NoSpins),
            Goal::TSpin { lines } => within("lines of the T-spin to make", lines, 0, 3)?,
            Goal::Endless | Goal::PerfectClear | Goal::Dig => {}
        }
        let has_room_above = self.buffer >= 4 && self.lock_out == LockOut::Partial;
        if self.movement.is_straight() && !has_room_above {
            return Err(ConfigError::NoRoomAbove);
        }
        if self.movement.is_straight() && !self.hard_drop {
            return Err(ConfigError::NoWayDown);
        }
        Ok(())
    }

    fn check_handling(&self) -> Result<(), ConfigError> {
        within("soft drop factor", self.soft_drop, 1, u16::MAX)?;
        within("shift delay", self.shift_delay, 1, u8::MAX)?;
        if self.auto_shift == AutoShift::Counter {
            within(
                "repeat of a counted shift",
                self.shift_repeat,
                1,
                self.shift_delay,
            )?;
        }
        if let SoftDrop::Timed { delay, repeat, .. } = self.soft_drop_pace {
            within("delay of a soft drop", delay, 1, u8::MAX)?;
            within("repeat of a soft drop", repeat, 1, u8::MAX)?;
        }
        Ok(())
    }

    fn check_gravity(&self) -> Result<(), ConfigError> {
        match &self.gravity {
            Gravity::Steady { frames } => within("frames for a row to fall", *frames, 1, u8::MAX),
            Gravity::Table(speeds) => {
                for speed in speeds.iter() {
                    within("rows of a speed", speed.rows, 1, u16::MAX)?;
                    within("frames of a speed", speed.frames, 1, u16::MAX)?;
                }
                match speeds
                    .windows(2)
                    .find(|pair| pair[0].level >= pair[1].level)
                {
                    Some(pair) => Err(ConfigError::GravityOrder(pair[0].level, pair[1].level)),
                    None => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }

    fn check_garbage(&self) -> Result<(), ConfigError> {
        within("garbage cap", self.garbage_cap, 1, u8::MAX)?;
        let chance = |percent: u8| within("chance of a change of hole", percent, 0, 100);
        match self.holes {
            Holes::EachAttack => Ok(()),
            Holes::Every { rows } => within("rows between changes of hole", rows, 1, u8::MAX),
            Holes::Chance { percent } => chance(percent),
            Holes::Messy { between, within } => chance(between.max(within)),
        }
    }
}

pub(crate) fn within<T: Into<u32>>(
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
