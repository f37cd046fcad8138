//! Which game is in play: new, retried, from a seed, resumed, or one that was left before.

use std::hash::{BuildHasher, RandomState};
use std::task::Poll;
use std::time::Duration;

use parlour_game::{Game, Replay, ShareCode};

use super::{Attempt, Driver, Save, Session};
use crate::screen::Config;
use crate::ui::{Dialog, Point, Rect, sentence};
use crate::{Event, Fallible, Key, Launch, Model, Screen, Store};

/// How many games wait to be gone back to. Each is written again with every save.
const MOST_PREVIOUS: usize = 10;
pub(super) const GIVE_UP_DIALOG: Key = Key::Item(1);

/// A random seed below 2^32, short enough to read out.
pub fn fresh_seed() -> u64 {
    RandomState::new().hash_one(()) >> 32
}

/// Only a seed that the window draws gives a ranked game.
fn is_ranked(chosen_seed: Option<u64>) -> bool {
    chosen_seed.is_none()
}

impl<S: Screen> Driver<S> {
    /// Resumes the saved game that the launch asks for, or else deals one.
    pub fn open(launch: &Launch, mut store: Store, area: Rect) -> Fallible<Box<dyn Session>> {
        let (mut settings, mut saved, mut last) = (S::Settings::default(), Vec::new(), None);
        if let Some(save) = store.load::<Save<S::Game, S::Settings>>() {
            (settings, saved, last) = (save.settings, save.previous, save.last);
            saved.extend(save.aside.map(|game| Attempt::new(*game, false)));
            saved
                .iter_mut()
                .for_each(|it| (it.untouched, it.is_loaded) = (false, true));
            saved.push(save.current);
        }
        S::recall(&store.records, &mut settings);
        let config = S::launch(launch, &mut settings, saved.last().map(Attempt::game))?;
        let is_wanted = |(index, it): (usize, &Attempt<S::Game>)| {
            (index + 1 == saved.len() || !launch.options.is_empty() || Self::is_at_stake(it))
                && launch.seed.is_none()
                && !S::is_finished(it.game())
                && (launch.options.is_empty() || S::config(&settings, Some(it.game())) == config)
                && S::check(&settings, it.game()).is_ok()
        };
        let resumed = saved.iter().enumerate().rposition(is_wanted);
        let attempt = match resumed {
            Some(index) => saved.remove(index),
            None => {
                let game = S::Game::new(config, launch.seed.unwrap_or_else(fresh_seed));
                let game = game.map_err(|error| launch.blame(error))?;
                Attempt::new(game, is_ranked(launch.seed))
            }
        };
        S::check(&settings, attempt.game()).map_err(|error| launch.blame(error))?;
        let stand_in = || Attempt::new(attempt.game().clone(), false);
        let model = Model {
            screen: S::default(),
            settings,
            records: store.records.clone(),
            area,
            pointer: Point::new(-1.0, -1.0),
            hint: None,
            paused: false,
            autoplay: false,
            is_record: false,
            playback: None,
            attempt: saved.pop().unwrap_or_else(stand_in),
        };
        let mut driver = Self {
            model,
            save_in: store.is_dirty().then_some(Duration::ZERO),
            store,
            previous: saved,
            last,
            viewer: None,
            offered: None,
            dealing: None,
            checkpoint: None,
            untold: Duration::ZERO,
            spare: Duration::ZERO,
            requests: Vec::new(),
        };
        driver.start();
        match resumed {
            Some(_) => driver.switch(attempt),
            None => driver.offer(attempt),
        }
        S::event(&mut driver, Event::Elapsed(Duration::ZERO));
        if let Some((path, bytes)) = &launch.replay {
            let replay = Replay::from_bytes(bytes).map_err(|error| error.to_string());
            let watched = replay.and_then(|replay| driver.watch(replay));
            watched.map_err(|error| format!("{}: {error}", parlour_files::display_name(path)))?;
        }
        Ok(Box::new(driver))
    }

    /// The config for another game like this one.
    pub fn config(&self) -> Config<S> {
        S::config(&self.settings, Some(self.game()))
    }

    /// Starts a new game, or tells the player why not.
    pub fn deal(&mut self, config: Config<S>) {
        if let Err(error) = self.try_deal(config, None) {
            self.toast(error);
        }
    }

    /// Starts a new game, from the player's own seed if there is one.
    pub fn try_deal(&mut self, config: Config<S>, seed: Option<u64>) -> Result<(), String> {
        let dealer = S::dealer(config, seed.unwrap_or_else(fresh_seed));
        self.dealing = Some((dealer, is_ranked(seed)));
        self.deal_on()?;
        if self.dealing.is_some() {
            self.toast("Dealing…");
        }
        Ok(())
    }

    /// Searches a little for the game that was asked for, and starts it if that finds it.
    pub(super) fn deal_on(&mut self) -> Result<(), String> {
        let Some((mut dealer, ranked)) = self.dealing.take() else {
            return Ok(());
        };
        match dealer().map_err(sentence)? {
            Poll::Pending => self.dealing = Some((dealer, ranked)),
            Poll::Ready(game) => {
                S::check(&self.settings, &game).map_err(sentence)?;
                self.begin(game, ranked);
                self.redraw();
            }
        }
        Ok(())
    }

    /// Starts a game that is already dealt.
    pub fn begin(&mut self, game: S::Game, ranked: bool) {
        self.offer(Attempt::new(game, ranked));
        self.changed();
    }

    /// Starts the game in play afresh, as practice.
    pub(super) fn retry(&mut self) {
        let mut attempt = Attempt::new(self.game().retry(), false);
        attempt.is_loaded = self.attempt.is_loaded;
        self.offer(attempt);
        self.changed();
    }

    /// After a change of rules, swaps the game for `again`, which is `None` if it is too late.
    pub fn change_rules(&mut self, again: Option<S::Game>) {
        match again {
            Some(game) => self.attempt = Attempt::new(game, self.attempt.ranked),
            None => self.toast("This applies from the next new game."),
        }
        self.changed();
    }

    /// Goes back to the earliest previous game that `is_wanted`, and tells whether there was one.
    pub fn go_back_to(&mut self, is_wanted: impl Fn(&S::Game) -> bool) -> bool {
        let index = self.previous.iter().position(|it| is_wanted(it.game()));
        index.map(|index| self.go_back(index)).is_some()
    }

    /// The game in play goes to the far end, so that going back again and again visits them all.
    pub(super) fn go_back(&mut self, index: usize) {
        if let Err(error) = S::check(&self.settings, self.previous[index].game()) {
            self.previous.rotate_right(1);
            return self.toast(sentence(error));
        }
        let (attempt, count) = (self.previous.remove(index), self.previous.len());
        self.switch(attempt);
        let added = self.previous.len().saturating_sub(count);
        self.previous.rotate_right(added);
        self.changed();
    }

    /// Starts the game of a seed or a share code.
    pub(super) fn enter(&mut self, text: &str) -> Result<(), String> {
        if !text.starts_with(char::is_alphabetic) {
            let wrong = |_| format!("A seed is a whole number from 0 to {}.", u64::MAX);
            return self.try_deal(self.config(), Some(text.parse().map_err(wrong)?));
        }
        let code: ShareCode<S::Game> = text.parse().map_err(sentence)?;
        self.try_deal(code.config().clone(), Some(code.seed()))
    }

    fn is_unfinished(attempt: &Attempt<S::Game>) -> bool {
        !attempt.untouched && !S::is_finished(attempt.game())
    }

    /// Whether leaving it for good would end a streak.
    fn is_at_stake(attempt: &Attempt<S::Game>) -> bool {
        S::STREAK.is_some() && attempt.ranked && Self::is_unfinished(attempt)
    }

    /// Whether `new` would show the deal of `old`, or would take its place in a streak.
    fn spoils(new: &Attempt<S::Game>, old: &Attempt<S::Game>) -> bool {
        let seeds = [new, old].map(|it| it.game().seed());
        let is_rival = Self::is_at_stake(old) && seeds[0].is_some() == seeds[1].is_some();
        old.ranked
            && Self::is_unfinished(old)
            && if new.ranked {
                is_rival
            } else {
                seeds[0] == seeds[1]
            }
    }

    /// Begins `new`, but asks first if that gives up a game.
    fn offer(&mut self, new: Attempt<S::Game>) {
        let is_lost = |old| Self::is_at_stake(old) && Self::spoils(&new, old);
        if !self.previous.iter().any(is_lost) && !is_lost(&self.attempt) {
            return self.accept(new);
        }
        self.offered = Some(new);
        let text = "The game that you have begun will count as lost, and end your streak.";
        self.show(Dialog::new("Give up?", text).ask(GIVE_UP_DIALOG, "Give up", []));
    }

    pub(super) fn accept(&mut self, new: Attempt<S::Game>) {
        let mut is_any_spoilt = false;
        for old in self.previous.iter_mut().chain([&mut self.model.attempt]) {
            if Self::spoils(&new, old) {
                if let Some(streak) = S::STREAK
                    && old.recorder.apply(streak.give_up).is_ok()
                {
                    Self::tally(old, &mut self.store);
                } else {
                    old.ranked = false;
                }
                is_any_spoilt = true;
            }
        }
        if Self::is_unfinished(&self.attempt) {
            self.toast("Your unfinished game is kept: Previous, or Ctrl+B, goes back to it.");
        }
        self.switch(new);
        if is_any_spoilt {
            self.save();
        }
    }

    /// Puts `new` in play, and keeps the game that it replaces if that is worth going back to.
    fn switch(&mut self, new: Attempt<S::Game>) {
        self.previous.push(self.as_saved());
        self.attempt = new;
        let is_kept =
            |it: &Attempt<S::Game>| S::STREAK.is_some_and(|streak| (streak.is_kept)(it.game()));
        (self.previous).retain(|it| Self::is_unfinished(it) || !it.untouched && is_kept(it));
        let is_spare = |it| !Self::is_at_stake(it) && !is_kept(it);
        let oldest = self.previous.iter().position(is_spare);
        if let Some(index) = oldest.filter(|_| self.previous.len() > MOST_PREVIOUS) {
            self.previous.remove(index);
            self.toast("Previous holds ten games, so the oldest is gone.");
        }
        self.start();
    }

    fn start(&mut self) {
        (self.checkpoint, self.dealing) = (None, None);
        self.keep_checkpoint();
        self.reset_screen();
    }

    pub(super) fn reset_screen(&mut self) {
        (self.screen, self.hint, self.autoplay, self.is_record) =
            (S::default(), None, false, false);
        self.paused = S::REAL_TIME && Self::is_unfinished(&self.attempt);
        S::start(self);
    }
}
