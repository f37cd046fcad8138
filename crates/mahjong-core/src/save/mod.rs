//! The saved forms of a [`Game`] and a [`View`].
//!
//! Each is read into a plain struct that promises nothing, and becomes the real type only by
//! passing every check. A game's history is saved as the faces before the oldest kept move, and the
//! moves since, which loading plays by the ordinary rules. The deal is never dealt again.

mod config;
mod format_1;
mod format_2;

use alloc::borrow::Cow;
use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::{self, Version};
use parlour_game::saved_as;
use serde::{Deserialize, Serialize, Serializer, de};

use crate::face::unpaired;
use crate::layout::sort_and_check;
use crate::{
    Action, ActionError, Cover, Face, Game, LayoutError, MAX_TILES, Status, TileView, View,
};
use format_2::Game as SavedGame;

/// What is wrong with a save or a view. It reaches the caller as the deserializer's message.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Layout(#[from] LayoutError),
    #[error("the layout has no tiles, and no built-in one is called {0:?}")]
    NoSlots(String),
    #[error("the layout has {slots} slots, but the save has {faces} faces for them")]
    FaceCount { slots: usize, faces: usize },
    #[error("an odd number of tiles match the {0}")]
    Unpaired(Face),
    #[error("the table has the {0} more often than the deal had")]
    NotDealt(Face),
    #[error("the save has {moves} moves, but the config keeps at most {limit}")]
    TooManyMoves { moves: usize, limit: u32 },
    #[error("the save has {undone} moves undone, out of {moves}")]
    TooManyUndone { undone: u32, moves: usize },
    #[error("move {0} is not a move that the history would keep")]
    IdleMove(usize),
    #[error("move {0} is not allowed: {1}")]
    RefusedMove(usize, ActionError),
    #[error("a move is undone or a shuffle made, but the game is not marked as helped")]
    NotHelped,
    #[error("the view's tiles {0}")]
    Tiles(&'static str),
}

saved_as!(Game, by Game::save, |from| {
    let saved = format::load::<format_1::Game, SavedGame, _>(from)?;
    saved.load().map_err(de::Error::custom)
});
saved_as!(View, SavedView, SavedView::of, SavedView::load);

impl Game {
    fn save<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (mut table, mut moves) = (self.table.clone(), self.future.clone());
        for mut step in self.past.iter().rev().cloned() {
            table.make(&mut step);
            moves.push(step);
        }
        let saved = SavedGame {
            version: Version,
            config: self.config.saved(&to),
            seed: self.seed,
            dealt: Cow::Borrowed(&self.dealt),
            elapsed_millis: self.view.elapsed_millis,
            helped: self.view.helped,
            base: table.faces,
            moves: moves
                .into_iter()
                .rev()
                .map(|step| step.into_action())
                .collect(),
            undone: self.future.len() as u32,
        };
        saved.serialize(to)
    }
}

impl SavedGame<'_> {
    fn load(self) -> Result<Game, Fault> {
        let config = self.config.load()?;
        self.check_faces(config.layout.slots().len())?;
        let (moves, limit, undone) = (self.moves.len(), config.history, self.undone);
        if moves as u64 > limit.into() {
            return Err(Fault::TooManyMoves { moves, limit });
        }
        let mut game = Game::set_up(config, self.seed, self.dealt.into_owned(), self.base);
        for (number, action) in (1..).zip(self.moves) {
            let is_move = matches!(action, Action::Remove(_) | Action::Shuffle(_));
            let events = game
                .apply(action)
                .map_err(|cause| Fault::RefusedMove(number, cause))?;
            if events.is_empty() || !is_move {
                return Err(Fault::IdleMove(number));
            }
        }
        for _ in 0..undone {
            game.undo()
                .map_err(|_| Fault::TooManyUndone { undone, moves })?;
        }
        if game.view.helped && !self.helped {
            return Err(Fault::NotHelped);
        }
        game.view.helped = self.helped;
        game.view.elapsed_millis = self.elapsed_millis;

        Ok(game)
    }

    fn check_faces(&self, slots: usize) -> Result<(), Fault> {
        let counts = [self.dealt.len(), self.base.len()];
        if let Some(faces) = counts.into_iter().find(|&faces| faces != slots) {
            return Err(Fault::FaceCount { slots, faces });
        }
        let (dealt, base) = (self.dealt.iter(), self.base.iter().flatten());
        if let Some(face) = unpaired(dealt.clone().copied()).or(unpaired(base.clone().copied())) {
            return Err(Fault::Unpaired(face));
        }
        let is_extra = |face: &Face| {
            base.clone().filter(|&it| it == face).count()
                > dealt.clone().filter(|&it| it == face).count()
        };
        Face::all()
            .find(is_extra)
            .map_or(Ok(()), |face| Err(Fault::NotDealt(face)))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct SavedView<'a> {
    tiles: Cow<'a, [TileView]>,
    #[serde(default)]
    cover: Cover,
    #[serde(with = "parlour_seed::portable")]
    elapsed_millis: u64,
    helped: bool,
    can_undo: bool,
    can_redo: bool,
    /// For clients that have no `View` to ask. Loading works it out from the tiles.
    #[serde(default)]
    status: Option<Status>,
}

impl<'a> SavedView<'a> {
    fn of(view: &'a View) -> Self {
        Self {
            tiles: Cow::Borrowed(view.tiles()),
            cover: view.cover,
            elapsed_millis: view.elapsed_millis,
            helped: view.helped,
            can_undo: view.can_undo,
            can_redo: view.can_redo,
            status: Some(view.status()),
        }
    }

    fn load(self) -> Result<View, Fault> {
        check_tiles(&self.tiles)?;
        let mut view = View::new(self.tiles.into_owned(), self.cover);
        (view.elapsed_millis, view.helped) = (self.elapsed_millis, self.helped);
        (view.can_undo, view.can_redo) = (self.can_undo, self.can_redo);
        Ok(view)
    }
}

fn check_tiles(tiles: &[TileView]) -> Result<(), Fault> {
    sort_and_check(&mut tiles.iter().map(|tile| tile.slot).collect::<Vec<_>>())?;
    let mut by_slot = tiles.to_vec();
    by_slot.sort_unstable_by_key(|tile| tile.slot);
    let numbered = by_slot.is_sorted_by(|a, b| a.id < b.id)
        && tiles.iter().all(|tile| usize::from(tile.id) < MAX_TILES);
    let fault = if tiles.len() % 2 == 1 {
        "are an odd number"
    } else if !numbered {
        "are not numbered as in a layout"
    } else if !tiles.is_sorted_by_key(|tile| tile.slot.depth()) {
        "are not in drawing order"
    } else if tiles.iter().any(|tile| tile.free && tile.face.is_none()) {
        "include a free one without a face"
    } else {
        return Ok(());
    };
    Err(Fault::Tiles(fault))
}
