//! Dealing boards from a seed.

mod deal;
mod no_guess;
mod repair;

use parlour_seed::Stream;

use crate::bits::Bits;
use crate::{Board, Config, ConfigError};
use deal::Dealer;

/// Why no board was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum GenerateError {
    /// No board at all has this config.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// Every board was tried, and each needs a guess or harder logic than the config allows.
    #[error("no no-guess board exists with this size, these mines and this start")]
    NoneExists,
    /// The search stopped. A board may still exist.
    #[error(
        "no no-guess board was found within an effort of {effort}: try fewer mines or more effort"
    )]
    OutOfEffort {
        /// The config's effort.
        effort: u32,
    },
}

impl Board {
    /// Deals the board of this config and seed, for a first click on the config's start, or on
    /// the centre if it has none.
    ///
    /// # Errors
    ///
    /// If the config is impossible, or asks for a no-guess board and none is found.
    pub fn generate(config: &Config, seed: u64) -> Result<Self, GenerateError> {
        config.check()?;
        let start = config.start.unwrap_or(config.centre());
        let mut stream = Stream::new(seed);
        let mut dealer = Dealer::new(config, start);
        let mines = if let Some(logic) = config.logic {
            no_guess::generate(config, start, logic, dealer, &mut stream)?
        } else {
            let mut mines = Bits::empty(config.width, config.height);
            dealer.deal(&mut stream, &mut mines);
            mines
        };
        let mine_count = config.mines;
        Ok(Self { mines, mine_count })
    }
}
