//! Recording.

use super::{Replay, ReplayError};
use crate::{Action, Game};

/// A game that records the actions that it accepts.
///
/// ```
/// use mines_core::{Action, Config, Game, Pos};
/// use parlour_game::Recorder;
///
/// let mut recorder = Recorder::new(Game::new(Config::beginner(), 7)?);
/// recorder.apply(Action::Reveal(Pos::new(4, 4)))?;
/// assert_eq!(&recorder.replay().play()?, recorder.game());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder<G: Game> {
    game: G,
    replay: Replay<G>,
    /// Whether recording began before the game's first action.
    is_whole: bool,
}

impl<G: Game> Recorder<G> {
    /// Begins to record. If `game` is under way already, the replay starts from here and is not
    /// ranked.
    pub fn new(game: G) -> Self {
        Self::after(Replay::new(game.clone(), []), game)
    }

    /// Goes on from the end of a replay.
    ///
    /// # Errors
    ///
    /// Those of [`Replay::play`].
    pub fn resume(replay: Replay<G>) -> Result<Self, ReplayError> {
        let game = replay.play()?;
        Ok(Self::after(replay, game))
    }

    /// Applies `action` to the game, and records it.
    ///
    /// # Errors
    ///
    /// If the game refuses it. It is then not recorded.
    pub fn apply(&mut self, action: G::Action) -> Result<G::Events, G::ActionError> {
        let is_idle = (action.as_tick()).is_some_and(|millis| millis == 0 || self.game.is_over());
        let events = self.game.apply(action.clone())?;
        if !is_idle {
            self.replay.push(action);
        }
        Ok(events)
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// A copy of all that has been recorded.
    pub fn replay(&self) -> Replay<G> {
        let mut replay = self.replay.clone();
        if self.is_whole {
            replay.start = self.game.as_dealt();
        }
        replay
    }

    fn after(replay: Replay<G>, game: G) -> Self {
        Self {
            is_whole: replay.is_whole(),
            game,
            replay,
        }
    }
}
