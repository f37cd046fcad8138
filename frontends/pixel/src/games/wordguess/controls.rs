//! What each key does, and what is counted.

use std::convert::Infallible;
use std::time::Duration;

use chrono::{Datelike, Local};
use wordguess_core::{
    Action, Config, Date, Event, FRAME_EFFORT, Game, Mode, Solver, Statistics, Status,
};

use super::motion::{Kind, Motion};
use super::{WordGuess, draw};
use crate::ui::sentence;
use crate::{Draw, Driver, FRAME, Key, Model, Records, Screen, Streak};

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

    fn config(&hard: &bool, _: Option<&Game>) -> Config {
        Config::default().mode(if hard { Mode::Hard } else { Mode::Normal })
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        let (row, column) = (driver.view().rows().len(), driver.screen.typed.len());
        let (game, is_over) = (driver.game(), driver.is_over());
        match key {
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
            Key::Space => driver.give_hint(),
            Key::Backspace => drop(driver.screen.typed.pop()),
            Key::Enter if !is_over => {
                let refusal = driver.play(Action::Guess(driver.screen.typed.clone()));
                if let Some(refusal) = refusal {
                    (driver.screen.refusal, driver.hint) = (Some(sentence(refusal)), None);
                    driver.screen.motion = Some(Motion::new(Kind::Shake, row));
                }
            }
            Key::Char(letter @ 'a'..='z') if !is_over && column < game.view().length() => {
                driver.screen.typed.push(letter);
                if !driver.screen.is_revealing() {
                    driver.screen.motion = Some(Motion::new(Kind::Pop { column }, row));
                }
            }
            _ => {}
        }
    }

    fn start(model: &mut Model<Self>) {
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
    fn play_daily(&mut self) {
        if !self.go_back_to(is_todays)
            && let Some(game) = today().and_then(|date| Game::daily(self.config(), date).ok())
        {
            self.begin(game, self.records.last_daily < today());
        }
    }

    fn review(&mut self) {
        /// With this, six guesses are reviewed in the blink of an eye.
        const EFFORT: u32 = 4 * FRAME_EFFORT;
        let solver = Solver::new(self.game().config()).effort(EFFORT);
        match solver.review(self.game()) {
            Ok(turns) => self.show(draw::review(&turns)),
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
fn tally(game: &Game, records: &mut Records) {
    let is_new = game.date().is_none() || game.date() > records.last_daily;
    records.last_daily = records.last_daily.max(game.date());
    if is_new && (game.status() == Status::Lost || !game.view().is_helped()) {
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
