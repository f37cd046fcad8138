//! What stands on the solver and the dealer: hints, the way back, and shuffles.

use alloc::vec::Vec;

use parlour_seed::Stream;

use super::table::Table;
use crate::deal::{Blank, lay};
use crate::face::GROUPS;
use crate::graph::Graph;
use crate::meter::{Meter, finish};
use crate::solve::solve;
use crate::{
    Action, ConfigError, DEFAULT_EFFORT, Dealer, Event, Face, Game, Pair, Position, Verdict, View,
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
        let seen = self.tiles().iter();
        let seen = seen.map(|tile| Some((tile.id, tile.slot, tile.face?.group().into())));
        let tiles = seen
            .collect::<Option<_>>()
            .filter(|_| !self.status().is_over());
        let position = tiles.map(|tiles| Position::of_checked(tiles, self.cover));
        self.hint_from(position.map_or(Verdict::Unknown, |it| it.solve_within(effort)))
    }

    fn hint_from(&self, verdict: Verdict) -> Option<Hint> {
        let (pair, outlook) = match verdict {
            Verdict::Solvable(moves) => (*moves.first()?, Outlook::Winnable),
            Verdict::Unsolvable => (self.moves().next()?, Outlook::Lost),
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
        finish(self.find_verdict())
    }

    /// A move that keeps the game winnable, if it is. There is none if the game is over.
    ///
    /// If having asked should count as help, apply [`Action::MarkHelped`].
    pub fn hint(&self) -> Option<Hint> {
        finish(self.find_hint())
    }

    /// How many moves must be undone to reach the last winnable position: 0 if this is one.
    ///
    /// # Errors
    ///
    /// If the history has no winnable position, or the effort runs out.
    pub fn way_back(&self) -> Result<u32, WayBackError> {
        finish(self.find_way_back())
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
        finish(self.find_shuffle(seed))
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

    pub(crate) async fn find_verdict(&self) -> Verdict {
        let (known, mut meter) = (self.dealt_solution().await, Meter::new(self.config.effort));
        self.judge(&self.table, &known, &mut meter).await
    }

    pub(crate) async fn find_hint(&self) -> Option<Hint> {
        if self.status().is_over() {
            return None;
        }
        self.view.hint_from(self.find_verdict().await)
    }

    pub(crate) async fn find_way_back(&self) -> Result<u32, WayBackError> {
        let (mut table, mut meter) = (self.table.clone(), Meter::new(self.config.effort));
        let mut steps = self.past.iter().rev().cloned();
        let (known, mut undone) = (self.dealt_solution().await, 0);
        loop {
            match self.judge(&table, &known, &mut meter).await {
                Verdict::Solvable(_) => return Ok(undone),
                Verdict::Unknown => return Err(WayBackError::OutOfEffort),
                Verdict::Unsolvable => {}
            }
            table.make(&mut steps.next().ok_or(WayBackError::NoneWinnable)?);
            undone += 1;
        }
    }

    pub(crate) async fn find_shuffle(&self, seed: u64) -> Result<Action, ShuffleError> {
        let (slots, mut faces): (Vec<_>, Vec<Face>) = (self.table.remaining())
            .map(|(id, face)| (self.table.slot(id), face))
            .unzip();
        if slots.is_empty() {
            return Err(ShuffleError::NoTiles);
        }
        let mut dice = Stream::lane(seed, 2);
        let graph = Graph::new(&slots, self.config.cover);
        let blank = Blank::new(slots, graph, &self.config);
        let order = blank.order(&mut dice).await.map_err(|error| match error {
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

    /// On a large layout the search can be long, so the dealer's way is tried first.
    async fn dealt_solution(&self) -> Vec<Pair> {
        let seed = self.seed.filter(|_| self.dealt.len() > 4 * GROUPS);
        let Some((seed, Ok(dealer))) = seed.map(|seed| (seed, Dealer::new(&self.config))) else {
            return Vec::new();
        };
        (dealer.recall_solution(seed, &self.dealt).await).unwrap_or_default()
    }

    async fn judge(&self, table: &Table, known: &[Pair], meter: &mut Meter) -> Verdict {
        if let Some(moves) = table.adapt_solution(known) {
            return Verdict::Solvable(moves);
        }
        let position = table.position(&self.config);
        match meter.spend(16 * position.graph.cost()).await {
            Ok(()) => solve(&position, meter).await,
            Err(_) => Verdict::Unknown,
        }
    }
}
