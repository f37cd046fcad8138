//! What each key does, and what is counted.

use std::convert::Infallible;
use std::time::Duration;

use chrono::{Datelike, Local};
use wordguess_core::{
    Action, Config, Date, Event, FRAME_EFFORT, Game, Mode, Solver, Statistics, Status,
};

use super::motion::{Kind, Motion};
use super::{WordGuess, draw, list};
use crate::ui::sentence;
use crate::{Draw, Driver, FRAME, Fallible, Key, Launch, Model, Records, Screen, Streak};

impl Screen for WordGuess {
    type Game = Game;
    /// Whether hard mode is on.
    type Settings = bool;
    const TIP: &str = "Type a word, and press Enter.";
    const DRAW: Draw<Self> = draw::screen;
    const STREAK: Option<Streak<Game>> = Some(Streak {
        give_up: Action::GiveUp,
        tally,
        is_kept: is_todays,
    });

    fn config(&hard: &bool, last: Option<&Game>) -> Config {
        let usual = Config::default().mode(if hard { Mode::Hard } else { Mode::Normal });
        let own = last
            .filter(|game| list::is_own(game))
            .map(|game| game.config().words.clone());
        own.into_iter().fold(usual, Config::words)
    }

    fn launch(launch: &Launch, hard: &mut bool, last: Option<&Game>) -> Fallible<Config> {
        // A list of the player's own lasts from one launch to the next only in an unfinished game.
        let resumed = last.filter(|it| launch.seed.is_none() && !it.status().is_over());
        Ok((list::read(launch)?.into_iter()).fold(Self::config(hard, resumed), Config::words))
    }

    fn check(_: &bool, game: &Game) -> Result<(), String> {
        list::check(game)
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        let row = driver.view().rows().len();
        let (game, is_over) = (driver.game(), driver.is_over());
        match key {
            Key::Char(_) if driver.screen.is_key_spent => {}
            Key::Char('1') if !is_todays(game) => driver.play_daily(),
            Key::Char('2') if is_over || game.date().is_some() => {
                let is_waiting = |game: &Game| game.date().is_none() && !game.status().is_over();
                if !driver.go_back_to(is_waiting) {
                    driver.deal(driver.config());
                }
            }
            Key::Char('3') => {
                driver.settings ^= true;
                let (config, game) = (driver.config(), driver.game());
                driver.change_rules(match (game.seed(), game.date()) {
                    _ if driver.is_begun() => None,
                    (Some(seed), _) => Game::new(config, seed).ok(),
                    (_, date) => date.and_then(|date| Game::daily(config, date).ok()),
                });
            }
            Key::Char('4') if is_over => driver.share(),
            Key::Char('5') if is_over => driver.review(),
            Key::Char('6') if list::is_own(game) => {
                driver.deal(Self::config(&driver.settings, None));
            }
            Key::Space => driver.give_hint(),
            Key::Backspace => drop(driver.screen.typed.pop()),
            Key::Enter if !is_over => {
                let refusal = driver.play(Action::Guess(driver.screen.typed.clone()));
                if let Some(refusal) = refusal {
                    (driver.screen.refusal, driver.hint) = (Some(sentence(refusal)), None);
                    driver.screen.motion = Some(Motion::new(Kind::Shake, row));
                }
            }
            Key::Char(letter @ 'a'..='z') if !driver.screen.is_other_script => {
                driver.type_letter(&letter.to_string());
            }
            Key::Item(index) => {
                if let Some(letter) = driver.screen.more_keys.get(index).cloned() {
                    driver.type_letter(&letter);
                }
            }
            _ => {}
        }
    }

    fn event(driver: &mut Driver<Self>, event: crate::Event) {
        match event {
            crate::Event::Typed(sign)
                if sign.is_alphabetic()
                    && !sign.is_ascii()
                    && !driver.screen.more_keys.is_empty() =>
            {
                let letter = driver.view().language().lower_case(&sign.to_string());
                driver.type_letter(&letter);
                driver.screen.is_key_spent = true;
            }
            crate::Event::Elapsed(_) => {}
            _ => driver.screen.is_key_spent = false,
        }
    }

    fn start(model: &mut Model<Self>) {
        if list::is_own(model.game()) {
            let mut letters = model.game().config().words.letters();
            let is_plain =
                |letter: &String| letter.len() == 1 && letter.starts_with(char::is_alphabetic);
            model.screen.is_other_script = !letters.iter().any(is_plain);
            letters.retain(|letter| !is_plain(letter));
            model.screen.more_keys = letters;
        }
        Self::observe(model, &[], Duration::ZERO);
    }

    fn observe(model: &mut Model<Self>, events: &[Event], time: Duration) {
        model.screen.motion = model.screen.motion.and_then(|motion| motion.after(time));
        if events.iter().any(|event| matches!(event, Event::Marked(_))) {
            let (won, row) = (events.contains(&Event::Won), model.view().rows().len() - 1);
            model.screen.motion = Some(Motion::new(Kind::Flip { won }, row));
            (model.screen.typed, model.screen.refusal, model.hint) = (String::new(), None, None);
        }
        if !model.screen.is_revealing() {
            let statistics = statistics_of(model.game(), &mut model.records.clone()).clone();
            model.screen.revealed = Some((model.view().clone(), statistics));
        }
    }

    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        model.screen.motion.map(|_| FRAME)
    }
}

impl Driver<WordGuess> {
    fn type_letter(&mut self, letter: &str) {
        let typed = format!("{}{letter}", self.screen.typed);
        let (row, length) = (
            self.view().rows().len(),
            self.view().language().split(&typed).count(),
        );
        if !self.is_over() && length <= self.view().length() {
            self.screen.typed = typed;
            if !self.screen.is_revealing() {
                let column = length.saturating_sub(1);
                self.screen.motion = Some(Motion::new(Kind::Pop { column }, row));
            }
        }
    }

    /// Today's word is everybody's, so it never comes from the player's own list.
    fn play_daily(&mut self) {
        let config = WordGuess::config(&self.settings, None);
        if !self.go_back_to(is_todays)
            && let Some(game) = today().and_then(|date| Game::daily(config, date).ok())
        {
            self.begin(game, self.records.last_daily < today());
        }
    }

    fn review(&mut self) {
        /// With this, six guesses are reviewed in the blink of an eye.
        const EFFORT: u32 = 4 * FRAME_EFFORT;
        let solver = Solver::new(self.game().config()).effort(EFFORT);
        match solver.review(self.game()) {
            Ok(turns) => self.show(draw::review(&turns, self.view().language())),
            Err(error) => self.toast(sentence(error)),
        }
    }

    fn share(&mut self) {
        let game = self.game();
        let seed = game.seed().map(|seed| format!("seed {seed}"));
        let name = (game.date().map(|date| date.to_string()).or(seed)).unwrap_or_default();
        let practice = if self.is_practice() {
            " (practice)"
        } else {
            ""
        };
        let text = format!(
            "Parlour word guess {name}{practice} {}\n",
            game.view().share()
        );
        self.copy(text.clone());
        self.export("The result", "result.txt", Ok::<_, Infallible>(text.into()));
    }
}

/// Each day counts once. A win with a hint is left out, but a hint does not excuse a loss.
/// Words of the player's own list are not counted.
fn tally(game: &Game, records: &mut Records) {
    let is_new = game.date().is_none() || game.date() > records.last_daily;
    records.last_daily = records.last_daily.max(game.date());
    if is_new && !list::is_own(game) && (game.status() == Status::Lost || !game.view().is_helped())
    {
        statistics_of(game, records).record(game.view());
    }
}

/// Daily and random words are counted apart.
fn statistics_of<'a>(game: &Game, records: &'a mut Records) -> &'a mut Statistics {
    match game.date() {
        Some(_) => records.daily_statistics.get_or_insert_default(),
        None => records.statistics.get_or_insert_default(),
    }
}

fn is_todays(game: &Game) -> bool {
    game.date().is_some() && game.date() == today()
}

fn today() -> Option<Date> {
    let now = Local::now();
    Date::new(now.year() as u16, now.month() as u8, now.day() as u8).ok()
}
