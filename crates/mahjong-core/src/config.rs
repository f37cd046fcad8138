//! What kind of game to deal.

use core::fmt;

use crate::{Dealer, Layout, TileSet};

/// The effort of a default [`Config`]: about a second of search at most.
pub const DEFAULT_EFFORT: u32 = 100_000_000;

/// The layout and the rules of the deal. The default is [`Config::turtle`].
///
/// Each field has a chained setter of the same name.
///
/// ```
/// use mahjong_core::{Config, Difficulty, Game, TileSet};
///
/// let config = Config::turtle().difficulty(Difficulty::Easy).tile_set(TileSet::NoBonus);
/// assert_eq!(Game::new(config, 7)?.view().tiles().len(), 144);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// Where the tiles lie.
    pub layout: Layout,
    /// Which layers cover a tile. The default is every higher one.
    pub cover: Cover,
    /// Whether to pick out an easy or a hard deal. The default is neither.
    pub difficulty: Difficulty,
    /// How long one search may go on, in steps of a few nanoseconds. More effort may turn an error
    /// or an unknown into an answer, but never gives another deal.
    pub effort: u32,
    /// How many moves can be undone. The default is 1,000.
    pub history: u32,
    /// The faces that are dealt. The default is all of them.
    pub tile_set: TileSet,
}

/// Which tiles count as covering one that they lie over. The two differ only where a layout has a
/// gap between layers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Cover {
    /// Those of the next layer up, as in KMahjongg.
    NextLayer,
    /// Those of every higher layer, as in GNOME Mahjongg, so that what looks covered is.
    #[default]
    AnyAbove,
}

/// How forgiving a deal is, beside others on its layout. Every one can be won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Difficulty {
    /// Of 16 deals, the one that careless play wins most often.
    Easy,
    /// The first deal, whatever it is like.
    #[default]
    Normal,
    /// Of 16 deals, the one that careless play wins least often.
    Hard,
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
    /// The layout has this odd number of tiles.
    #[error("the layout has an odd number of tiles, {0}, so one would be left over")]
    OddCount(usize),
    /// No faces would make the layout winnable.
    #[error(
        "the layout can never be cleared: in whatever order its tiles are taken, only one is free at some point"
    )]
    Unclearable,
    /// The effort was too little to find a way to clear the layout, or to rule one out.
    #[error("an effort of {effort} was too little to tell whether the layout can be cleared")]
    OutOfEffort {
        /// The config's effort.
        effort: u32,
    },
}

impl Config {
    /// The classic layout of 144 tiles.
    pub fn turtle() -> Self {
        Self::custom(Layout::turtle())
    }

    /// A stepped pyramid of 144 tiles.
    pub fn pyramid() -> Self {
        Self::custom(Layout::pyramid())
    }

    /// Any layout.
    pub const fn custom(layout: Layout) -> Self {
        Self {
            layout,
            cover: Cover::AnyAbove,
            difficulty: Difficulty::Normal,
            effort: DEFAULT_EFFORT,
            history: 1000,
            tile_set: TileSet::Standard,
        }
    }

    /// Sets where the tiles lie.
    #[must_use]
    pub fn layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// Sets which layers cover a tile.
    #[must_use]
    pub fn cover(self, cover: Cover) -> Self {
        Self { cover, ..self }
    }

    /// Asks for an easy or a hard deal.
    #[must_use]
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Sets which faces are dealt.
    #[must_use]
    pub fn tile_set(self, tile_set: TileSet) -> Self {
        Self { tile_set, ..self }
    }

    /// Sets how long one search may go on.
    #[must_use]
    pub fn effort(self, effort: u32) -> Self {
        Self { effort, ..self }
    }

    /// Sets how many moves can be undone.
    #[must_use]
    pub fn history(self, history: u32) -> Self {
        Self { history, ..self }
    }

    /// Checks that the layout can be dealt.
    ///
    /// # Errors
    ///
    /// If it has an odd number of tiles, or a shape that can never be cleared.
    pub fn check(&self) -> Result<(), ConfigError> {
        Dealer::new(self)?.check()
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::turtle()
    }
}

impl Difficulty {
    /// The three, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Easy => "easy",
            Self::Normal => "normal",
            Self::Hard => "hard",
        })
    }
}
