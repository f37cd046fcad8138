//! What stands on the solver and the dealer: hints, the way back, and shuffles.

use alloc::vec::Vec;

use parlour_game::Effort;
use parlour_seed::Stream;

use super::table::Table;
use crate::deal::{Blank, lay};
use crate::graph::Graph;
use crate::solve::solve;
use crate::{
    Action, ConfigError, DEFAULT_EFFORT, Deal, Event, Face, Game, Pair, Position, Verdict, View,
};

/// A move to make. It converts into the [`Action`] that follows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// Two free tiles that match.
    pub pair: Pair,
    /// What is known of the game once they are taken.
    pub outlook: Outlook,
}

impl From<Hint> for Action {
    fn from(hint: Hint) -> Self {
        Self::Remove(hint.pair)
    }
}

/// Whether a game can still be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Outlook {
    /// It can.
    Winnable,
    /// It cannot, whichever pair is taken.
    Lost,
    /// The effort ran out before either was proved, or the view hides a face.
    Unproven,
}

/// Why there is no winnable position to go back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum WayBackError {
    /// The deal could never be won, or the history does not reach back far enough.
    #[error("no position that undo can reach can be won")]
    NoneWinnable,
    /// The effort ran out.
    #[error("the effort ran out before a winnable position was found")]
    OutOfEffort,
}

/// Why there is no shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum ShuffleError {
    /// The game is won.
    #[error("no tiles are left to shuffle")]
    NoTiles,
    /// The remaining places cannot be cleared with any faces: two tiles in a stack, say.
    #[error("no shuffle can help: the remaining tiles cannot be cleared, whatever their faces")]
    CannotHelp,
    /// The effort ran out.
    #[error("the effort ran out before a winnable shuffle was found")]
    OutOfEffort,
}

impl View {
    /// A move to make, or `None` if the game is over. It is proved once every face can be seen.
    /// Until then it is the highest pair, which uncovers most; [`Game::hint`] sees more.
    pub fn hint(&self) -> Option<Hint> {
        self.hint_within(DEFAULT_EFFORT)
    }

    /// [`View::hint`], with an effort of your own.
    pub fn hint_within(&self, effort: u32) -> Option<Hint> {
        self.hint_by(|| {
            let seen = self.tiles().iter();
            let seen = seen.map(|tile| Some((tile.id, tile.slot, tile.face?.group().into())));
            seen.collect::<Option<_>>()
                .map_or(Verdict::Unknown, |tiles| {
                    Position::of_checked(tiles, self.cover).solve_within(effort)
                })
        })
    }

    fn hint_by(&self, solve: impl FnOnce() -> Verdict) -> Option<Hint> {
        let any = self.moves().next()?;
        let (pair, outlook) = match solve() {
            Verdict::Solvable(moves) => (*moves.first()?, Outlook::Winnable),
            Verdict::Unsolvable => (any, Outlook::Lost),
            Verdict::Unknown => (self.highest_move()?, Outlook::Unproven),
        };
        Some(Hint { pair, outlook })
    }

    fn highest_move(&self) -> Option<Pair> {
        let layer = |id| self.tile(id).map_or(0, |tile| tile.slot.z);
        self.moves()
            .max_by_key(|pair| layer(pair.0) + layer(pair.1))
    }
}

impl Game {
    /// The tiles as the solver sees them, covered faces too. They keep their ids.
    pub fn position(&self) -> Position {
        self.table.position(&self.config)
    }

    /// Whether the game can still be won, and how. The solver sees covered faces.
    pub fn solve(&self) -> Verdict {
        self.judge(
            &self.table,
            &self.dealt_solution(),
            &mut Effort(self.config.effort),
        )
    }

    /// A move that keeps the game winnable, if it is. There is none if the game is over.
    ///
    /// If having asked should count as help, apply [`Action::MarkHelped`].
    pub fn hint(&self) -> Option<Hint> {
        self.view.hint_by(|| self.solve())
    }

    /// How many moves must be undone to reach the last winnable position: 0 if this is one.
    ///
    /// # Errors
    ///
    /// If the history has no winnable position, or the effort runs out.
    pub fn way_back(&self) -> Result<u32, WayBackError> {
        let (mut table, mut effort) = (self.table.clone(), Effort(self.config.effort));
        let mut steps = self.past.iter().rev().cloned();
        let (known, mut undone) = (self.dealt_solution(), 0);
        loop {
            match self.judge(&table, &known, &mut effort) {
                Verdict::Solvable(_) => return Ok(undone),
                Verdict::Unknown => return Err(WayBackError::OutOfEffort),
                Verdict::Unsolvable => {}
            }
            table.make(&mut steps.next().ok_or(WayBackError::NoneWinnable)?);
            undone += 1;
        }
    }

    /// Applies [`Action::Undo`] as often as [`way_back`](Self::way_back) says.
    ///
    /// # Errors
    ///
    /// Those of `way_back`. The game is then unchanged.
    pub fn undo_to_winnable(&mut self) -> Result<Vec<Event>, WayBackError> {
        let undos = 0..self.way_back()?;
        Ok(undos.flat_map(|_| self.undo()).flatten().collect())
    }

    /// An [`Action::Shuffle`] after which the game can be won. `seed` picks among them.
    ///
    /// # Errors
    ///
    /// If the game is won, no shuffle can help, or the effort runs out.
    pub fn plan_shuffle(&self, seed: u64) -> Result<Action, ShuffleError> {
        let (slots, mut faces): (Vec<_>, Vec<Face>) = (self.table.remaining())
            .map(|(id, face)| (self.table.slot(id), face))
            .unzip();
        if slots.is_empty() {
            return Err(ShuffleError::NoTiles);
        }
        let mut dice = Stream::lane(seed, 2);
        let graph = Graph::new(&slots, self.config.cover);
        let blank = Blank::new(slots, graph, &self.config);
        let order = blank.order(&mut dice).map_err(|error| match error {
            ConfigError::OutOfEffort { .. } => ShuffleError::OutOfEffort,
            _ => ShuffleError::CannotHelp,
        })?;
        dice.shuffle(&mut faces);
        faces.sort_by_key(|face| face.group());
        let tiles = lay(
            &blank.slots,
            &order,
            faces.as_chunks().0.to_vec(),
            &mut dice,
        );
        Ok(Action::Shuffle(
            tiles.iter().map(|tile| tile.face).collect(),
        ))
    }

    /// Applies what [`plan_shuffle`](Self::plan_shuffle) gives.
    ///
    /// # Errors
    ///
    /// Those of `plan_shuffle`. The game is then unchanged.
    pub fn shuffle(&mut self, seed: u64) -> Result<Vec<Event>, ShuffleError> {
        let shuffle = self.plan_shuffle(seed)?;
        Ok(self.apply(shuffle).unwrap_or_default())
    }

    /// With more than one set of tiles the search can be long, so the dealer's way is tried first.
    fn dealt_solution(&self) -> Vec<Pair> {
        let seed = self
            .seed
            .filter(|_| self.dealt.len() > 4 * self.config.tile_set.groups());
        let deal = seed.and_then(|seed| Deal::generate(&self.config, seed).ok());
        deal.map_or(Vec::new(), |deal| deal.solution().to_vec())
    }

    fn judge(&self, table: &Table, known: &[Pair], effort: &mut Effort) -> Verdict {
        if let Some(moves) = table.adapt_solution(known) {
            return Verdict::Solvable(moves);
        }
        let position = table.position(&self.config);
        let paid = effort.spend(16 * position.graph.cost());
        paid.map_or(Verdict::Unknown, |()| solve(&position, effort))
    }
}
