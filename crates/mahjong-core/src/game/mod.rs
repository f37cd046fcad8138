//! A game in play.

mod advice;
mod rules;
mod table;

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::face::unpaired;
use crate::meter::finish;
use crate::{
    Action, ActionError, Config, ConfigError, Dealer, Event, Face, GenerateError, Layout,
    LayoutError, MAX_TILES, Status, Tile, View,
};
pub use advice::{Hint, Outlook, ShuffleError, WayBackError};
use table::{Move, Table};

/// A game of Mahjong solitaire: [`apply`](Self::apply) actions to it, and draw its
/// [`view`](Self::view).
///
/// ```
/// use mahjong_core::{Action, Config, Game};
///
/// let mut game = Game::new(Config::turtle(), 7)?;
/// game.apply(game.hint().unwrap().into())?; // or the pair that the player clicks
/// game.apply(Action::Undo)?;
/// assert!(game.view().is_helped());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Saving
///
/// With the `serde` feature a game is saved whole, with its undo and redo history. A save shows
/// covered faces, so send players the [`View`]. Loading gives a game that keeps every rule, or an
/// error that names the fault (in formats that keep a message: postcard does not).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) config: Config,
    pub(crate) seed: Option<u64>,
    /// The faces before the first move.
    pub(crate) dealt: Vec<Face>,
    pub(crate) table: Table,
    pub(crate) view: View,
    /// What undoes each kept move, the latest last.
    pub(crate) past: VecDeque<Move>,
    /// What redoes each undone move, the next last.
    pub(crate) future: Vec<Move>,
}

/// Why a game cannot be played on given tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum FromTilesError {
    /// The slots are not a layout.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// The layout cannot be played.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// An odd number of tiles match this face.
    #[error("an odd number of tiles match the {0}, so one would be left over")]
    Unpaired(Face),
}

impl Game {
    /// The game that `config` and `seed` stand for. It can be won.
    ///
    /// # Errors
    ///
    /// If the layout has an odd number of tiles, or a shape that can never be cleared.
    pub fn new(config: Config, seed: u64) -> Result<Self, GenerateError> {
        finish(Self::find_new(config, seed))
    }

    pub(crate) async fn find_new(config: Config, seed: u64) -> Result<Self, GenerateError> {
        let deal = Dealer::new(&config)?.find_deal(seed).await?;
        let dealt = deal.tiles().iter().map(|tile| tile.face).collect();
        Ok(Self::start(config, Some(seed), dealt))
    }

    /// A game on tiles of your own, a [`Deal`](crate::Deal)'s or a plain shuffle's. [`solve`](Self::solve)
    /// tells whether it can be won.
    ///
    /// If their slots are not those of the config's layout, they become a layout without a name.
    /// Ids follow the layout's order, whatever the order of `tiles`.
    ///
    /// # Errors
    ///
    /// If the slots cannot be played, or the faces do not pair up.
    pub fn from_tiles(mut config: Config, tiles: &[Tile]) -> Result<Self, FromTilesError> {
        let mut tiles: Vec<Tile> = tiles.iter().copied().take(MAX_TILES + 1).collect();
        tiles.sort_unstable_by_key(|tile| tile.slot);
        let layout = Layout::new("", tiles.iter().map(|tile| tile.slot))?;
        if layout.slots() != config.layout.slots() {
            config.layout = layout;
        }
        config.check()?;
        let dealt: Vec<Face> = tiles.iter().map(|tile| tile.face).collect();
        match unpaired(dealt.iter().copied()) {
            Some(face) => Err(FromTilesError::Unpaired(face)),
            None => Ok(Self::start(config, None, dealt)),
        }
    }

    /// A fresh game on the same deal.
    ///
    /// It does not count as helped. If knowing the deal should, apply [`Action::MarkHelped`].
    #[must_use = "this makes a new game, and leaves the old one as it is"]
    pub fn retry(&self) -> Self {
        Self::start(self.config.clone(), self.seed, self.dealt.clone())
    }

    /// Short for applying [`Action::Undo`].
    ///
    /// # Errors
    ///
    /// If there is no move to undo.
    pub fn undo(&mut self) -> Result<Vec<Event>, ActionError> {
        self.apply(Action::Undo)
    }

    /// Short for applying [`Action::Redo`].
    ///
    /// # Errors
    ///
    /// If there is no move to redo.
    pub fn redo(&mut self) -> Result<Vec<Event>, ActionError> {
        self.apply(Action::Redo)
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
        &self.config
    }

    /// The seed, or `None` for a game [from tiles](Self::from_tiles).
    pub fn seed(&self) -> Option<u64> {
        self.seed
    }

    fn start(config: Config, seed: Option<u64>, dealt: Vec<Face>) -> Self {
        let faces = dealt.iter().copied().map(Some).collect();
        Self::set_up(config, seed, dealt, faces)
    }

    /// A game with no history, from parts that have been checked.
    pub(crate) fn set_up(
        config: Config,
        seed: Option<u64>,
        dealt: Vec<Face>,
        faces: Vec<Option<Face>>,
    ) -> Self {
        let table = Table::new(&config, faces);
        let ids = table.all_ids().into_iter();
        Self {
            view: View::new(
                ids.filter_map(|id| table.look_at(id)).collect(),
                config.cover,
            ),
            table,
            config,
            seed,
            dealt,
            past: VecDeque::new(),
            future: Vec::new(),
        }
    }
}
