//! A player.

mod features;
mod search;

use crate::game::check_fit;
use crate::{Config, FromPositionError, Game, MAX_PREVIEWS, Piece, Placement, Position, View};

/// The effort of a default [`Bot`].
pub const DEFAULT_EFFORT: u32 = 800;

/// Picks placements from a [`View`], under any rules.
///
/// It keeps a beam of the best stacks through the previews, with and without the hold. With no
/// previews and a high stack, it tries each of the seven pieces that may come. Later releases may
/// pick differently.
///
/// ```
/// use tetromino_core::{Bot, Config, Game};
///
/// let mut game = Game::new(Config::guideline(), 7)?;
/// let placement = Bot::default().effort(5_000).pick(game.view()).unwrap();
/// game.apply(placement.into())?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Bot {
    /// The most stacks that it judges in looking ahead. It always judges every first move, so with
    /// 0 it looks no further.
    pub effort: u32,
}

impl Default for Bot {
    fn default() -> Self {
        Self {
            effort: DEFAULT_EFFORT,
        }
    }
}

impl View {
    /// What the default [`Bot`] would play, or `None` if no piece is falling. It converts into the
    /// [`Action`](crate::Action) that follows it.
    pub fn hint(&self) -> Option<Placement> {
        self.hint_within(DEFAULT_EFFORT)
    }

    /// [`View::hint`], with an effort of your own.
    pub fn hint_within(&self, effort: u32) -> Option<Placement> {
        Bot::default().effort(effort).pick(self)
    }
}

impl Bot {
    /// Sets the most stacks to judge in looking ahead.
    #[must_use]
    pub const fn effort(self, effort: u32) -> Self {
        Self { effort }
    }

    /// A placement for [`Action::Place`](crate::Action::Place), or `None` if no piece is falling.
    /// If it is of another piece than the falling one, it comes after a hold.
    pub fn pick(&self, view: &View) -> Option<Placement> {
        search::Search::new(view, self.effort).run()
    }

    /// The same for another program's game: a position, and a queue that begins with the piece in
    /// play. Full rows stay until the next lock, as some games leave them.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or the position does not fit it.
    pub fn pick_in(
        &self,
        config: Config,
        position: Position,
        queue: &[Piece],
    ) -> Result<Option<Placement>, FromPositionError> {
        config.check()?;
        check_fit(&config, &position)?;
        let known = &queue[..queue.len().min(usize::from(MAX_PREVIEWS) + 1)];
        let Some(previews) = known.len().checked_sub(1) else {
            return Ok(None);
        };
        let game = Game::from_fitting(config.previews(previews as u8), 0, position, known)?;
        Ok(self.pick(game.view()))
    }
}
