//! A player.

mod attack;
mod beam;
mod evaluator;
mod search;
mod stack;
mod survival;
mod t_slot;
mod weights;

pub use beam::Slot;
pub use search::Search;
pub use weights::Weights;

use crate::game::check_fit;
use crate::{Config, FromPositionError, Game, MAX_PREVIEWS, Piece, Placement, Position, View};

/// The effort of a default [`Bot`].
pub const DEFAULT_EFFORT: u32 = 800;

/// The buffer of [`Bot::pick`], since the crate has no allocator.
const SLOTS_ON_THE_STACK: usize = 24;
/// Four layers of a beam cost about this much for each of its slots.
const EFFORT_A_SLOT: usize = 160;
/// About 20 MB, or a second's thought.
const MOST_SLOTS: usize = 1 << 16;

/// Effort, noise and frames a piece. The first three clear rows as they come, the next build
/// for quads and spins with some slips, and from there on it is mostly the pace that grows.
const LEVELS: [(u32, u16, u16); 10] = [
    (0, 2500, 150),
    (0, 1200, 110),
    (0, 0, 80),
    (200, 600, 65),
    (800, 300, 52),
    (2500, 0, 42),
    (5000, 0, 34),
    (12_000, 0, 27),
    (30_000, 0, 21),
    (80_000, 0, 16),
];

/// Picks placements from a [`View`], under any rules.
///
/// It keeps a beam of the best stacks through the previews, with and without the hold. On a field of
/// the usual size it plays for attack: spins, back-to-back, combos and perfect clears, less what
/// waiting garbage would cost. Otherwise, or if it sees too little for that, it plays to survive.
/// Later releases may pick differently.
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
    /// About how many stacks it judges in looking ahead. It always judges every first move, so with
    /// 0 it looks no further.
    pub effort: u32,
    /// How far it may misjudge a first move. 0, the default, is not at all, and 1,000 about a hole.
    pub noise: u16,
    /// The pace for a game in real time: how many frames to take over each piece. The default is 0,
    /// for no waiting.
    pub frames_per_piece: u16,
    /// What it values when it plays for attack.
    pub weights: Weights,
}

impl Default for Bot {
    fn default() -> Self {
        Self {
            effort: DEFAULT_EFFORT,
            noise: 0,
            frames_per_piece: 0,
            weights: Weights::TUNED,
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
    /// The level of the strongest opponent.
    pub const MAX_LEVEL: u8 = LEVELS.len() as u8;

    /// An opponent, from 1 for a beginner up to [`MAX_LEVEL`](Self::MAX_LEVEL). Any other number
    /// counts as the nearest of those.
    pub fn level(level: u8) -> Self {
        let (effort, noise, frames) = LEVELS[usize::from(level.clamp(1, Self::MAX_LEVEL) - 1)];
        Self::default()
            .effort(effort)
            .noise(noise)
            .frames_per_piece(frames)
    }

    crate::config::setters! {
        effort: u32,
        noise: u16,
        frames_per_piece: u16,
        weights: Weights,
    }

    /// The most [`Slot`]s that a search at this effort has use for.
    pub fn slots(&self) -> usize {
        (self.effort as usize / EFFORT_A_SLOT).clamp(SLOTS_ON_THE_STACK, MOST_SLOTS)
    }

    /// Begins a search in `buffer`, for you to run a share at a time.
    pub fn search<B: AsMut<[Slot]>>(&self, view: &View, buffer: B) -> Search<B> {
        Search::new(self, view, buffer)
    }

    /// A placement for [`Action::Place`](crate::Action::Place), or `None` if no piece is falling.
    /// If it is of another piece than the falling one, it comes after a hold.
    ///
    /// Its buffer is small and on the stack. For an effort over 10,000, [`pick_with`](Self::pick_with)
    /// plays better.
    pub fn pick(&self, view: &View) -> Option<Placement> {
        self.pick_with(view, &mut [Slot::default(); SLOTS_ON_THE_STACK])
    }

    /// The same in a buffer of your own, of up to [`slots`](Self::slots).
    pub fn pick_with(&self, view: &View, buffer: &mut [Slot]) -> Option<Placement> {
        let mut search = self.search(view, buffer);
        search.think(u32::MAX);
        search.best()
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
        Ok(game_from(config, position, queue)?.and_then(|game| self.pick(game.view())))
    }

    /// [`search`](Self::search), for a game as [`pick_in`](Self::pick_in) takes it. There is none
    /// if the queue is empty.
    ///
    /// # Errors
    ///
    /// If the config is not valid, or the position does not fit it.
    pub fn search_in<B: AsMut<[Slot]>>(
        &self,
        config: Config,
        position: Position,
        queue: &[Piece],
        buffer: B,
    ) -> Result<Option<Search<B>>, FromPositionError> {
        Ok(game_from(config, position, queue)?.map(|game| self.search(game.view(), buffer)))
    }
}

/// A game that shows as much of `queue` as it can, and nothing after it.
fn game_from(
    config: Config,
    position: Position,
    queue: &[Piece],
) -> Result<Option<Game>, FromPositionError> {
    config.check()?;
    check_fit(&config, &position)?;
    let known = &queue[..queue.len().min(usize::from(MAX_PREVIEWS) + 1)];
    let game = |previews| Game::from_fitting(config.previews(previews as u8), 0, position, known);
    known.len().checked_sub(1).map(game).transpose()
}
