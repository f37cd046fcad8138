//! Dealing boards from a seed.

mod deal;
mod enumerate;
mod generator;
mod harden;
mod repair;
mod steer;

use core::task::Poll;

use parlour_seed::Stream;

use crate::bits::Bits;
use crate::{Board, Config, ConfigError, Pos};
use deal::Dealer;
pub use generator::Generator;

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
    /// Every board was tried, and none has the logic and the 3BV that the config asks for.
    #[error(
        "no board of this size, with these mines and this start, has the logic or the 3BV that was asked for"
    )]
    NoneFits,
    /// The search for a floor of logic or a range of 3BV stopped. A board may still exist.
    #[error(
        "no board with the logic or the 3BV that was asked for was found within an effort of {effort}, and there may be none: \
         try other logic, a wider range of 3BV or more effort"
    )]
    NoneFound {
        /// The config's effort.
        effort: u32,
    },
}

impl GenerateError {
    fn none_exists(config: &Config) -> Self {
        match config.has_floor_or_range() {
            true => Self::NoneFits,
            false => Self::NoneExists,
        }
    }

    fn out_of_effort(config: &Config) -> Self {
        let effort = config.effort;
        match config.has_floor_or_range() {
            true => Self::NoneFound { effort },
            false => Self::OutOfEffort { effort },
        }
    }
}

impl Board {
    /// Deals the board of this config and seed, for a first click on the config's start, or on
    /// the centre if it has none. A [`Generator`] does so a little at a time.
    ///
    /// # Errors
    ///
    /// If the config is impossible, or no board is found that keeps its promises.
    pub fn generate(config: &Config, seed: u64) -> Result<Self, GenerateError> {
        if config.logic.is_some() || config.has_floor_or_range() {
            let mut generator = Generator::new(config, seed)?;
            loop {
                if let Poll::Ready(board) = generator.advance(u32::MAX)? {
                    return Ok(board);
                }
            }
        }
        config.check()?;
        let mut mines = Bits::empty(config.width, config.height);
        Dealer::new(config, config.start.unwrap_or(config.centre()))
            .deal(&mut Stream::new(seed), &mut mines);
        let mine_count = config.mines;
        Ok(Self { mines, mine_count })
    }
}

fn random_cell(board: &Bits, stream: &mut Stream) -> Pos {
    let x = stream.below(board.width().into()) as u16;
    Pos::new(x, stream.below(board.height().into()) as u16)
}
