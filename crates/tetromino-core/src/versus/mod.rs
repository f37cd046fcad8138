//! A match between two or more players: their games in step, with garbage sent among them.
//!
//! A [`Match`] is a value like a game, and implements [`parlour_game::Game`], so it is recorded,
//! replayed, checked and rolled back in the same way.
//!
//! ```
//! use tetromino_core::versus::{Action, Config, Match, Status};
//! use tetromino_core::{Buttons, Table};
//!
//! let mut game = Match::new(Config::default(), 42)?;
//! // One player drops every piece where it spawns, and the other does nothing.
//! for down in [Buttons::HARD_DROP, Buttons::NONE].repeat(20) {
//!     if !game.status().is_over() {
//!         game.apply(Action::Frame(Table::of([down, Buttons::NONE])))?;
//!     }
//! }
//! assert_eq!(game.status(), Status::Won(1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod action;
mod config;
mod interface;
#[cfg(feature = "serde")]
mod save;
mod view;

use arrayvec::ArrayVec;
use parlour_seed::{Bookmark, Stream};

use crate::{ConfigError, Game};
pub use action::{Action, ActionError, Event, Events, Hint};
pub use config::{Config, Handling, MAX_PLAYERS, Targeting};
pub use view::{Status, View};

/// Why [`Match::new`] gave no match.
pub type GenerateError = ConfigError;

/// A game takes the lanes before these.
const TARGETS_LANE: u32 = 2;
const SEEDS_LANE: u32 = 3;

/// A match: [`apply`](Self::apply) actions to it, and draw its [`view`](Self::view). Players count
/// from 0.
///
/// It needs no allocator, so it always has room for [`MAX_PLAYERS`], about 15 KB. To roll back, keep
/// a clone.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Match {
    config: Config,
    seed: u64,
    games: ArrayVec<Game, MAX_PLAYERS>,
    /// Draws the targets of [`Targeting::Random`].
    targets: Bookmark,
    /// A copy of each game's view, since a view that held the games would hold their secrets.
    view: View,
}

impl Match {
    /// The match that `config` and `seed` stand for.
    ///
    /// # Errors
    ///
    /// If the config is not valid.
    pub fn new(config: Config, seed: u64) -> Result<Self, ConfigError> {
        config.check()?;
        let games = (0..config.players).zip(config.seeds(seed));
        let games = games.map(|(player, seed)| Game::new(config.rules_of(player), seed));
        let targets = Bookmark::lane(seed, TARGETS_LANE);
        Ok(Self::of(
            config,
            seed,
            games.collect::<Result<_, _>>()?,
            targets,
        ))
    }

    fn of(
        config: Config,
        seed: u64,
        games: ArrayVec<Game, MAX_PLAYERS>,
        targets: Bookmark,
    ) -> Self {
        let players = games.iter().map(|game| game.view().clone()).collect();
        Self {
            config,
            seed,
            games,
            targets,
            view: View { players },
        }
    }

    /// A fresh match with the same pieces.
    #[must_use = "this makes a new match, and leaves the old one as it is"]
    pub fn retry(&self) -> Self {
        let games = self.games.iter().map(Game::retry).collect();
        let targets = Bookmark::lane(self.seed, TARGETS_LANE);
        Self::of(self.config, self.seed, games, targets)
    }

    /// Carries out `action`, and tells what came of it.
    ///
    /// # Errors
    ///
    /// If the rules do not allow the action now. Nothing has then changed.
    pub fn apply(&mut self, action: Action) -> Result<Events, ActionError> {
        let mut events = Events::default();
        match action {
            Action::MarkHelped => self.games[0].view.helped = true,
            _ if self.status().is_over() => return Err(ActionError::MatchOver),
            Action::Frame(buttons) if buttons.len() != self.games.len() => {
                let (given, players) = (buttons.len() as u8, self.config.players);
                return Err(ActionError::Buttons { given, players });
            }
            Action::Frame(buttons) => {
                for (player, &down) in (0..).zip(buttons.iter()) {
                    let _ignored_once_out =
                        self.play(player, crate::Action::Frame(down), &mut events);
                }
            }
            Action::Step { player, input } => {
                self.play(player, crate::Action::Step(input), &mut events)?;
            }
            Action::Place { player, placement } => {
                self.play(player, placement.into(), &mut events)?;
            }
            Action::Forfeit { player } => self.act(player, Game::forfeit, &mut events)?,
        }
        self.send_garbage(&mut events);
        for (shown, game) in self.view.players.iter_mut().zip(&self.games) {
            shown.clone_from(game.view());
        }
        match self.status() {
            _ if action == Action::MarkHelped => {}
            Status::Playing => {}
            Status::Won(player) => events.push(Event::Won(player)),
            Status::Drawn => events.push(Event::Drawn),
        }
        Ok(events)
    }

    /// Whether the match goes on, and who won it.
    pub fn status(&self) -> Status {
        self.view.status()
    }

    /// What an onlooker sees. Send a player [`View::seen_by`].
    pub const fn view(&self) -> &View {
        &self.view
    }

    /// Each player's game, such as a [`Pilot`](crate::Pilot) needs. A game holds the pieces to come.
    pub fn games(&self) -> &[Game] {
        &self.games
    }

    /// The rules.
    pub const fn config(&self) -> &Config {
        &self.config
    }

    /// The seed of the pieces, the holes and the targets.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// [`parlour_game::Game::checksum`]: a digest of the whole match, to compare with another
    /// machine's.
    pub fn checksum(&self) -> u64 {
        parlour_game::Game::checksum(self)
    }

    /// Short for [`View::hint`].
    pub fn hint(&self) -> Option<Hint> {
        self.view.hint()
    }

    fn play(
        &mut self,
        player: u8,
        action: crate::Action,
        events: &mut Events,
    ) -> Result<(), ActionError> {
        self.act(player, |game| game.apply(action), events)
    }

    fn act(
        &mut self,
        player: u8,
        act: impl FnOnce(&mut Game) -> Result<crate::Events, crate::ActionError>,
        events: &mut Events,
    ) -> Result<(), ActionError> {
        let last = self.config.players - 1;
        let game = self.games.get_mut(usize::from(player));
        let game = game.ok_or(ActionError::NoPlayer { player, last })?;
        for event in act(game).map_err(|cause| ActionError::Refused { player, cause })? {
            events.push(Event::Played { player, event });
        }
        Ok(())
    }

    /// Sends the attacks among `events`. All have moved by now, so no player's number gives an edge.
    fn send_garbage(&mut self, events: &mut Events) {
        for index in 0..events.len() {
            if let Event::Played {
                player: from,
                event,
            } = events[index]
                && let crate::Event::Attacked {
                    sent: rows @ 1.., ..
                } = event
            {
                for to in self.targets_of(from) {
                    self.games[usize::from(to)].receive(rows);
                    events.push(Event::Sent { from, to, rows });
                }
            }
        }
    }

    fn targets_of(&mut self, attacker: u8) -> ArrayVec<u8, MAX_PLAYERS> {
        let others = (1..self.config.players).map(|step| (attacker + step) % self.config.players);
        let is_in = |&player: &u8| !self.games[usize::from(player)].status().is_over();
        let others: ArrayVec<_, MAX_PLAYERS> = others.filter(is_in).collect();
        let target = match self.config.targeting {
            Targeting::All => return others,
            Targeting::Next => others.first(),
            Targeting::Random => {
                let mut stream = Stream::from(self.targets);
                let target = stream.choose(&others);
                self.targets = stream.bookmark();
                target
            }
        };
        target.into_iter().copied().collect()
    }
}
