//! The rules of a match.

use parlour_seed::Stream;

use crate::config::check::within;
use crate::{ConfigError, Table};

/// The most players in a match. With no allocator, each one more adds 3.4 KB to every match.
pub const MAX_PLAYERS: usize = 4;

/// The rules of a match. The default is two players under the guideline, with the same pieces.
///
/// Each field has a chained setter of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The rules of each player's game. A player who reaches their goal wins the match.
    pub rules: crate::Config,
    /// 2 to [`MAX_PLAYERS`].
    pub players: u8,
    /// Who gets an attack.
    pub targeting: Targeting,
    /// Whether all get the same pieces, and holes from the same stream.
    pub same_pieces: bool,
    /// The handling of the first players, in order. The rest have that of the rules.
    pub handling: Option<Table<Handling, MAX_PLAYERS>>,
}

/// Which of the opponents who are still in get an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Targeting {
    /// The next by number, where the first follows the last.
    Next,
    /// One of them, drawn for each attack.
    Random,
    /// Each gets all of it.
    All,
}

/// The rules that each player may set to taste: the game's [`Config`](crate::Config) describes them.
///
/// Each field has a chained setter of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
#[expect(missing_docs, reason = "they are the fields of a config")]
pub struct Handling {
    pub shift_delay: u8,
    pub shift_repeat: u8,
    pub shift_pause: u8,
    pub soft_drop: u16,
}

impl Handling {
    /// That of some rules.
    pub const fn of(rules: &crate::Config) -> Self {
        Self {
            shift_delay: rules.shift_delay,
            shift_repeat: rules.shift_repeat,
            shift_pause: rules.shift_pause,
            soft_drop: rules.soft_drop,
        }
    }

    /// `rules`, with this handling.
    pub const fn applied_to(self, rules: crate::Config) -> crate::Config {
        (rules.shift_delay(self.shift_delay))
            .shift_repeat(self.shift_repeat)
            .shift_pause(self.shift_pause)
            .soft_drop(self.soft_drop)
    }

    crate::config::setters! {
        shift_delay: u8,
        shift_repeat: u8,
        shift_pause: u8,
        soft_drop: u16,
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self::of(&crate::Config::guideline())
    }
}

impl Config {
    /// Two players under `rules`, with the same pieces.
    pub const fn new(rules: crate::Config) -> Self {
        Self {
            rules,
            players: 2,
            targeting: Targeting::Next,
            same_pieces: true,
            handling: None,
        }
    }

    crate::config::setters! {
        rules: crate::Config,
        players: u8,
        targeting: Targeting,
        same_pieces: bool,
        handling: Option<Table<Handling, MAX_PLAYERS>>,
    }

    /// Checks the number of players, and each one's rules.
    ///
    /// # Errors
    ///
    /// If a number is out of range, or two rules cannot go together.
    pub fn check(&self) -> Result<(), ConfigError> {
        within("number of players", self.players, 2, MAX_PLAYERS as u8)?;
        if let Some(handling) = &self.handling {
            within("number of handlings", handling.len() as u8, 1, self.players)?;
        }
        self.rules.check()?;
        (0..self.players).try_for_each(|player| self.rules_of(player).check())
    }

    pub(super) fn rules_of(&self, player: u8) -> crate::Config {
        let own = (self.handling.as_deref()).and_then(|all| all.get(usize::from(player)));
        own.map_or(self.rules, |own| own.applied_to(self.rules))
    }

    /// The seeds of the players' games.
    pub(super) fn seeds(&self, seed: u64) -> impl Iterator<Item = u64> {
        let mut stream = Stream::lane(seed, super::SEEDS_LANE);
        core::iter::repeat_with(move || {
            if self.same_pieces {
                seed
            } else {
                stream.next_u64()
            }
        })
    }
}

impl Default for Config {
    fn default() -> Self {
        Self::new(crate::Config::guideline())
    }
}
