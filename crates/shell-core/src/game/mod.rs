//! A game in play.

mod state;

use crate::{Action, ActionError, Config, ConfigError, Events, Hint, Round, Status, View};
#[cfg(feature = "serde")]
pub(crate) use state::Stage;
pub(crate) use state::State;

/// A shell game: [`apply`](Self::apply) actions to it, and draw its [`view`](Self::view).
///
/// ```
/// use shell_core::{Action, Config, Game, Phase};
///
/// let mut game = Game::new(Config::default(), 7)?;
/// assert!(game.apply(Action::Pick(0)).is_err()); // The boxes have not moved yet.
/// while game.view().phase() != Phase::Pick {
///     game.apply(Action::Tick { millis: 16 })?;
/// }
/// game.apply(Action::Pick(0))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Saving
///
/// With the `serde` feature a game is saved whole, even in the middle of a swap. A save shows
/// where the puppy is, so send players the [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) state: State,
    view: View,
}

impl Game {
    /// The game that `config` and `seed` stand for. It goes on until the lives are gone.
    ///
    /// # Errors
    ///
    /// If the config is not valid.
    pub fn new(config: Config, seed: u64) -> Result<Self, ConfigError> {
        let round = Round::generate(&config, seed)?;
        Ok(Self::at(State::new(config, Some(seed), round)))
    }

    /// A game of just this round, at the speed of the config's level. The number of boxes is the
    /// round's, whatever `config` says.
    ///
    /// # Errors
    ///
    /// If the config is not valid.
    pub fn from_round(config: Config, round: Round) -> Result<Self, ConfigError> {
        let config = config.boxes(round.boxes);
        config.check()?;
        Ok(Self::at(State::new(config, None, round)))
    }

    /// The same game from its start.
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    pub fn retry(&self) -> Self {
        let (config, seed) = (*self.config(), self.seed());
        let first = seed.and_then(|seed| Round::generate(&config, seed).ok());
        let round = first.unwrap_or_else(|| self.round().clone());
        Self::at(State::new(config, seed, round))
    }

    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If a pick comes at the wrong time, or is of no box. Nothing has then changed.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        let mut events = Events::default();
        match action {
            Action::Tick { millis } => self.state.tick(millis, &mut events),
            Action::Pick(place) => self.state.pick(place, &mut events)?,
            Action::MarkHelped => self.state.helped = true,
        }
        self.view = self.state.view();
        Ok(events)
    }

    /// Short for [`View::hint`].
    pub fn hint(&self) -> Option<Hint> {
        self.view.hint()
    }

    /// How the game stands.
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// What the player may know.
    pub fn view(&self) -> &View {
        &self.view
    }

    /// The config that the game is played by.
    pub fn config(&self) -> &Config {
        &self.state.config
    }

    /// The seed, or `None` for a game [from a round](Self::from_round).
    pub fn seed(&self) -> Option<u64> {
        self.state.seed
    }

    /// The round that is under way. This is not for the player's eyes.
    pub fn round(&self) -> &Round {
        &self.state.round
    }

    pub(crate) fn at(state: State) -> Self {
        Self {
            view: state.view(),
            state,
        }
    }
}
