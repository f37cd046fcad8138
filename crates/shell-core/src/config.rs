//! What kind of game to play, and how it gets harder.

/// The fewest boxes in a game.
pub const MIN_BOXES: u8 = 2;
/// The most boxes in a game.
pub const MAX_BOXES: u8 = 9;
/// The level stops rising here.
pub const MAX_LEVEL: u16 = 999;
/// A [`Curve`] stops adding swaps here.
pub const MAX_SWAPS: u8 = 40;
/// The quickest swap of two neighbours. At 60 frames a second, no box then moves half its width
/// in a frame, so the eye can follow it.
pub const MIN_SWAP_MILLIS: u16 = 240;

/// The boxes, the lives and the difficulty. The default is three boxes and three lives.
///
/// Each field has a chained setter of the same name.
///
/// ```
/// use shell_core::{Config, Game};
///
/// let game = Game::new(Config::default().boxes(5).lives(1), 7)?;
/// assert!(Config::default().boxes(1).check().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// From [`MIN_BOXES`] to [`MAX_BOXES`].
    pub boxes: u8,
    /// How many wrong picks end the game: 1 or more.
    pub lives: u8,
    /// The first round's level, from 1 to [`MAX_LEVEL`].
    pub level: u16,
    /// What each level is like.
    pub curve: Curve,
}

/// How rounds get longer and faster.
///
/// Each field has a chained setter of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Curve {
    /// Swaps at level 1, up to [`MAX_SWAPS`]. The default is 3. A fair shuffle needs at least one
    /// fewer than there are boxes, and half the time one more than planned, and gets them.
    pub swaps: u8,
    /// Swaps that each level adds. The default is 1.
    pub more_swaps: u8,
    /// How long two neighbours take to swap at level 1: [`MIN_SWAP_MILLIS`] or more. Each box
    /// between the two adds half as much again. The default is 800.
    pub swap_millis: u16,
    /// How much of the way down to [`MIN_SWAP_MILLIS`] each level goes, in percent. The default
    /// is 12.
    pub speed_up: u8,
    /// The first level at which some swaps turn back. The default is 5.
    pub feints_from: u16,
    /// The first level at which separate pairs may swap at once. The default is 7.
    pub pairs_from: u16,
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
    /// Too few boxes, or too many.
    #[error("a game has from {MIN_BOXES} to {MAX_BOXES} boxes, and not {0}")]
    Boxes(u8),
    /// `lives` is 0.
    #[error("a game has at least 1 life, and not 0")]
    NoLives,
    /// There is no such level.
    #[error("a level is from 1 to {MAX_LEVEL}, and not {0}")]
    Level(u16),
    /// The curve starts with too many swaps.
    #[error("level 1 has at most {MAX_SWAPS} swaps, and not {0}")]
    Swaps(u8),
    /// The curve starts faster than the eye can follow.
    #[error("a swap takes at least {MIN_SWAP_MILLIS} ms, and not {0}")]
    TooFast(u16),
    /// `speed_up` is not a percentage.
    #[error("the speed-up is at most 100 percent, and not {0}")]
    SpeedUp(u8),
}

/// Why [`Game::new`](crate::Game::new) gave no game. Any valid config gives one.
pub type GenerateError = ConfigError;

impl Config {
    /// Sets the number of boxes.
    #[must_use]
    pub const fn boxes(self, boxes: u8) -> Self {
        Self { boxes, ..self }
    }

    /// Sets the number of lives.
    #[must_use]
    pub const fn lives(self, lives: u8) -> Self {
        Self { lives, ..self }
    }

    /// Sets the first round's level.
    #[must_use]
    pub const fn level(self, level: u16) -> Self {
        Self { level, ..self }
    }

    /// Sets what each level is like.
    #[must_use]
    pub const fn curve(self, curve: Curve) -> Self {
        Self { curve, ..self }
    }

    /// Checks what [`Game::new`](crate::Game::new) checks.
    ///
    /// # Errors
    ///
    /// If a field is outside its limits.
    pub fn check(&self) -> Result<(), ConfigError> {
        let curve = self.curve;
        if !(MIN_BOXES..=MAX_BOXES).contains(&self.boxes) {
            Err(ConfigError::Boxes(self.boxes))
        } else if self.lives == 0 {
            Err(ConfigError::NoLives)
        } else if !(1..=MAX_LEVEL).contains(&self.level) {
            Err(ConfigError::Level(self.level))
        } else if curve.swaps > MAX_SWAPS {
            Err(ConfigError::Swaps(curve.swaps))
        } else if curve.swap_millis < MIN_SWAP_MILLIS {
            Err(ConfigError::TooFast(curve.swap_millis))
        } else if curve.speed_up > 100 {
            Err(ConfigError::SpeedUp(curve.speed_up))
        } else {
            Ok(())
        }
    }

    /// The swaps that are planned at this config's level.
    pub(crate) fn planned_swaps(&self) -> u8 {
        let first = u32::from(self.curve.swaps.max(self.boxes - 1));
        let added = u32::from(self.curve.more_swaps) * u32::from(self.level - 1);
        (first + added).min(MAX_SWAPS.into()) as u8
    }

    /// How long two neighbours take to swap at this config's level.
    pub(crate) fn swap_millis(&self) -> u32 {
        let kept = 100 - u32::from(self.curve.speed_up);
        let mut spare = u32::from(self.curve.swap_millis - MIN_SWAP_MILLIS);
        for _ in 1..self.level {
            match spare * kept / 100 {
                less if less < spare => spare = less,
                _ => break,
            }
        }
        u32::from(MIN_SWAP_MILLIS) + spare
    }
}

impl Curve {
    /// Sets the swaps at level 1.
    #[must_use]
    pub const fn swaps(self, swaps: u8) -> Self {
        Self { swaps, ..self }
    }

    /// Sets the swaps that each level adds.
    #[must_use]
    pub const fn more_swaps(self, more_swaps: u8) -> Self {
        Self { more_swaps, ..self }
    }

    /// Sets how long a swap takes at level 1.
    #[must_use]
    pub const fn swap_millis(mut self, swap_millis: u16) -> Self {
        self.swap_millis = swap_millis;
        self
    }

    /// Sets how much faster each level is.
    #[must_use]
    pub const fn speed_up(self, speed_up: u8) -> Self {
        Self { speed_up, ..self }
    }

    /// Sets the first level with feints. Above [`MAX_LEVEL`], there are none.
    #[must_use]
    pub const fn feints_from(mut self, level: u16) -> Self {
        self.feints_from = level;
        self
    }

    /// Sets the first level at which pairs swap at once. Above [`MAX_LEVEL`], they never do.
    #[must_use]
    pub const fn pairs_from(mut self, level: u16) -> Self {
        self.pairs_from = level;
        self
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            boxes: 3,
            lives: 3,
            level: 1,
            curve: Curve::default(),
        }
    }
}

impl Default for Curve {
    fn default() -> Self {
        Self {
            swaps: 3,
            more_swaps: 1,
            swap_millis: 800,
            speed_up: 12,
            feints_from: 5,
            pairs_from: 7,
        }
    }
}
