//! Share codes.
//!
//! A code is the game's name, a hyphen, and bytes in Crockford's base 32. The bytes are in
//! postcard: the seed, how many bytes at the start and at the end of the config are those of the
//! default config, and the bytes between. Last comes a CRC-16 of the name, the seed and the whole
//! config, so that neither a slip nor a later default gives another puzzle unnoticed.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use crc::{CRC_16_IBM_3740, Crc, NoTable};
use serde::{Deserialize, Serialize};

use crate::{Game, Portable, base_32};

const CRC: Crc<u16, NoTable> = Crc::<u16, NoTable>::new(&CRC_16_IBM_3740);

/// A short text that gives another player the same puzzle. It holds the game, the config and the
/// seed, and for Minesweeper the first click. A word list or layout of your own makes it long.
///
/// Reading ignores case, spaces and further hyphens, and takes `O` for `0`, and `I` or `L` for `1`.
///
/// ```
/// use mines_core::{Action, Config, Game, Pos};
/// use parlour_game::ShareCode;
///
/// let mut mine = Game::new(Config::expert(), 42)?;
/// mine.apply(Action::Reveal(Pos::new(3, 3)))?;
/// let text = ShareCode::of(&mine).unwrap().to_string();
///
/// let yours = text.parse::<ShareCode<Game>>()?.deal()?;
/// assert_eq!(yours.board(), mine.board());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShareCode<G: Game> {
    config: G::Config,
    seed: u64,
}

/// Why a text is not a [`ShareCode`] of a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ShareCodeError {
    /// It does not begin with this name and a hyphen.
    #[error("a share code of this game begins with \"{0}-\"")]
    OtherGame(String),
    /// Its checksum does not match.
    #[error("the share code is mistyped or cut short, or is of another release")]
    Mistyped,
}

impl<G: Portable> ShareCode<G> {
    /// The code of a config and a seed, such as the [`origin`](Game::origin) of a game that you have dealt.
    pub fn new(config: G::Config, seed: u64) -> Self {
        Self { config, seed }
    }

    /// The code of a game. There is none for a deal of your own, nor while the deal still hangs on
    /// the first click. It deals again, since an older release's seed may give another game.
    pub fn of(game: &G) -> Option<Self> {
        let (config, seed) = game.origin().filter(|_| game.is_from_seed())?;
        Some(Self { config, seed })
    }

    /// The config. It comes from a stranger, and its effort decides how long a deal may take.
    pub fn config(&self) -> &G::Config {
        &self.config
    }

    /// The seed.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// A fresh game of the code.
    ///
    /// # Errors
    ///
    /// Those of [`Game::new`].
    pub fn deal(&self) -> Result<G, G::GenerateError> {
        G::new(self.config.clone(), self.seed)
    }

    fn encode(&self) -> Option<Vec<u8>> {
        let (config, usual) = (bytes_of(&self.config)?, bytes_of(&G::Config::default())?);
        let head = shared_length(config.iter(), usual.iter());
        let tail = shared_length(config[head..].iter().rev(), usual[head..].iter().rev());
        let numbers = bytes_of(&(self.seed, head, tail))?;
        let between = &config[head..config.len() - tail];
        Some([&numbers, between, &Self::crc(self.seed, &config)].concat())
    }

    fn decode(bytes: &[u8]) -> Option<Self> {
        let (bytes, crc) = bytes.split_last_chunk()?;
        let ((seed, head, tail), between): ((_, usize, usize), _) =
            postcard::take_from_bytes(bytes).ok()?;
        let usual = bytes_of(&G::Config::default())?;
        let end = &usual[usual.len().checked_sub(tail)?..];
        let config = [usual.get(..head)?, between, end].concat();
        let config = (Self::crc(seed, &config) == *crc).then(|| postcard::from_bytes(&config))?;
        config.ok().map(|config| Self { config, seed })
    }

    fn crc(seed: u64, config: &[u8]) -> [u8; 2] {
        let all = [G::NAME.as_bytes(), &seed.to_le_bytes(), config].concat();
        CRC.checksum(&all).to_le_bytes()
    }
}

fn bytes_of(value: &impl Serialize) -> Option<Vec<u8>> {
    postcard::to_allocvec(value).ok()
}

fn shared_length<'a>(a: impl Iterator<Item = &'a u8>, b: impl Iterator<Item = &'a u8>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

impl<G: Portable> fmt::Display for ShareCode<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bytes = self.encode().ok_or(fmt::Error)?;
        write!(f, "{}-{}", G::NAME, base_32::encode(&bytes))
    }
}

impl<G: Portable> FromStr for ShareCode<G> {
    type Err = ShareCodeError;

    fn from_str(text: &str) -> Result<Self, ShareCodeError> {
        let (_, digits) = (text.trim().split_once('-'))
            .filter(|(name, _)| name.eq_ignore_ascii_case(G::NAME))
            .ok_or_else(|| ShareCodeError::OtherGame(G::NAME.into()))?;
        let read = || Self::decode(&base_32::decode(digits)?);
        read().ok_or(ShareCodeError::Mistyped)
    }
}
