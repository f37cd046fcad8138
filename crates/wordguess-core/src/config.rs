//! What kind of game to play.

use crate::{Mode, WordList};

/// The words and the rules. The default is six tries at [`WordList::english_2`], in normal mode.
///
/// Each field has a chained setter of the same name.
///
/// ```
/// use wordguess_core::{Config, Game, Mode};
///
/// let game = Game::new(Config::default().tries(8).mode(Mode::Hard), 7)?;
/// assert_eq!(game.view().tries(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The answers and the allowed guesses.
    pub words: WordList,
    /// How many guesses the player has: 1 or more.
    pub tries: u32,
    /// What earlier marks demand of a guess.
    pub mode: Mode,
    /// A server's secret, which gives the [daily](crate::Word::daily) words another order: 0 for the
    /// public one. A save and a replay hold it, so keep those on the server. A salted game has no
    /// share code.
    pub salt: u64,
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
    /// `tries` is 0.
    #[error("a game has at least 1 try, and not 0")]
    NoTries,
}

/// Why [`Game::new`](crate::Game::new) gave no game. Any valid config gives one.
pub type GenerateError = ConfigError;

impl Config {
    /// Six tries at these words, in normal mode.
    pub const fn custom(words: WordList) -> Self {
        Self {
            words,
            tries: 6,
            mode: Mode::Normal,
            salt: 0,
        }
    }

    /// Sets the words.
    #[must_use]
    pub fn words(self, words: WordList) -> Self {
        Self { words, ..self }
    }

    /// Sets the number of guesses.
    #[must_use]
    pub fn tries(self, tries: u32) -> Self {
        Self { tries, ..self }
    }

    /// Sets what earlier marks demand of a guess.
    #[must_use]
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Sets the secret that orders the daily words.
    #[must_use]
    pub fn salt(self, salt: u64) -> Self {
        Self { salt, ..self }
    }

    /// Checks what [`Game::new`](crate::Game::new) checks.
    ///
    /// # Errors
    ///
    /// If there are no tries.
    pub fn check(&self) -> Result<(), ConfigError> {
        if self.tries == 0 {
            Err(ConfigError::NoTries)
        } else {
            Ok(())
        }
    }
}

#[cfg(feature = "english")]
impl Default for Config {
    fn default() -> Self {
        Self::custom(WordList::english_2())
    }
}
