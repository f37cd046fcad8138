//! How the level rises.

use super::{Config, MAX_LEVEL};

/// Where the count of [`Levels::Pieces`] ends.
pub(crate) const LAST_COUNT: u16 = 999;

/// How the level rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Levels {
    /// With each [`level_lines`](Config::level_lines) lines.
    Lines,
    /// The same from level 0, but as on the NES a high start waits longer for its first rise. With
    /// 10 lines a level and a start at s, that comes at min(10s + 10, max(100, 10s − 50)) lines.
    CatchUp,
    /// As in TGM, each piece and each line adds 1 to the [internal level](crate::View::internal_level), up
    /// to 999, and only a line passes a hundred or reaches the end. The level is its hundreds.
    Pieces,
}

impl Config {
    /// The least and the most that the first level may be.
    pub(super) fn first_levels(&self) -> (u8, u8) {
        match self.levels {
            Levels::Lines => (1, MAX_LEVEL),
            Levels::CatchUp => (0, MAX_LEVEL),
            Levels::Pieces => (0, self.level_of(LAST_COUNT)),
        }
    }

    /// The highest internal level that a game can reach.
    pub(super) fn last_internal_level(&self) -> u16 {
        match self.levels {
            Levels::Pieces => LAST_COUNT,
            _ => self.internal_level_at(u32::MAX),
        }
    }

    /// The internal level after a lock that cleared `cleared` of all the `lines`.
    #[inline]
    pub(crate) fn internal_level_after(&self, before: u16, lines: u32, cleared: u8) -> u16 {
        if self.levels == Levels::Pieces {
            let count = (before + u16::from(cleared)).min(LAST_COUNT);
            count + u16::from(count % 100 < 99 && count < LAST_COUNT - 1)
        } else if cleared == 0 {
            before
        } else {
            self.internal_level_at(lines)
        }
    }

    /// The internal level that so many lines give. If pieces count too, it is the first.
    pub(crate) fn internal_level_at(&self, lines: u32) -> u16 {
        let start = u32::from(self.level);
        let waited = match self.levels {
            Levels::Lines => 0,
            Levels::CatchUp => start.min(start.saturating_sub(6).max(9)),
            Levels::Pieces => return 100 * start as u16,
        };
        let steps = lines.checked_div(self.level_lines.into()).unwrap_or(0);
        let level = steps.saturating_sub(waited).saturating_add(start);
        level.min(MAX_LEVEL.into()) as u16
    }

    #[inline]
    pub(crate) fn level_of(&self, internal_level: u16) -> u8 {
        match self.levels {
            Levels::Pieces => (internal_level / 100) as u8,
            _ => internal_level as u8,
        }
    }
}
