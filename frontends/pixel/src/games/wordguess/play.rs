//! Turns input into the core's actions.

use std::time::Duration;

use chrono::{Datelike, Local};
use serde::{Deserialize, Serialize};
use wordguess_core::{Action, Config, Date, Game, Mode, Statistics, Status, View};

use super::id;
use super::motion::{Kind, Motion};
use crate::records::{Records, Table};
use crate::ui::{Canvas, Id, Rect, sentence};
use crate::{Context, Document, Event, FRAME, Key, Launch, Opened, Screen, Store, fresh_seed};

#[derive(Serialize, Deserialize)]
struct Save {
    game: Game,
    /// The daily game while a random one is played, and the other way round.
    aside: Option<Game>,
    hard: bool,
}

impl Document for Save {
    const VERSION: u32 = 1;
}

#[derive(Default, Serialize, Deserialize)]
struct Results {
    statistics: Statistics,
}

impl Document for Results {
    const VERSION: u32 = 1;
}

impl Table for Results {
    type Result = View;

    fn add(&mut self, finished: &View) {
        self.statistics.record(finished);
    }
}

pub(super) struct WordGuess {
    pub game: Game,
    aside: Option<Game>,
    pub hard: bool,
    pub typed: String,
    pub notice: Option<String>,
    pub motion: Option<Motion>,
    /// The view before the last guess, and the statistics as of the last flip that has ended.
    pub before: Option<View>,
    pub shown: Statistics,
    records: Records<Results>,
}

pub(super) fn open(launch: &Launch, cx: &mut Context) -> Opened {
    let (saved, aside, hard) = match cx.store.load::<Save>() {
        Some(save) => (Some(save.game), save.aside, save.hard),
        None => (None, None, false),
    };
    let records = Records::<Results>::open(cx.store);
    let fresh = Game::new(config(hard), launch.seed.unwrap_or_else(fresh_seed))
        .map_err(|error| error.to_string())?;
    let mut state = WordGuess {
        game: saved.unwrap_or_else(|| fresh.clone()),
        aside,
        hard,
        typed: String::new(),
        notice: None,
        motion: None,
        before: None,
        shown: records.table().statistics.clone(),
        records,
    };
    if launch.seed.is_some() || state.game.status().is_over() {
        state.begin(fresh);
    }
    Ok(Box::new(state))
}

fn config(hard: bool) -> Config {
    Config::default().mode(if hard { Mode::Hard } else { Mode::Normal })
}

fn today() -> Option<Date> {
    let now = Local::now();
    Date::new(
        now.year().try_into().ok()?,
        now.month() as u8,
        now.day() as u8,
    )
    .ok()
}

impl Screen for WordGuess {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Elapsed(time) => {
                self.motion = self.motion.and_then(|motion| motion.after(time));
                if !self.motion.is_some_and(Motion::is_revealing) {
                    self.shown.clone_from(&self.records.table().statistics);
                }
            }
            Event::Typed(letter) if letter.is_ascii_alphabetic() => self.type_letter(letter),
            Event::KeyDown {
                key: Key::Backspace,
                ..
            } => self.control(id::ERASE, cx),
            Event::Clicked(control) => self.control(control, cx),
            _ => match event.pressed() {
                Some(Key::Enter) => self.control(id::ENTER, cx),
                Some(Key::Space) => self.control(id::HINT, cx),
                Some(Key::Char('1')) => self.control(id::DAILY, cx),
                Some(Key::Char('2')) => self.control(id::RANDOM, cx),
                Some(Key::Char('3')) => self.control(id::HARD, cx),
                Some(Key::Char('4')) => self.control(id::SHARE, cx),
                _ => {}
            },
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        super::draw::screen(self, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        self.motion.map(|_| FRAME)
    }

    fn seed(&self) -> Option<u64> {
        self.game.seed()
    }

    fn new_game(&mut self, seed: u64, cx: &mut Context) {
        Game::new(config(self.hard), seed)
            .into_iter()
            .for_each(|game| self.begin(game));
        cx.changed();
    }

    fn retry(&mut self, cx: &mut Context) {
        let seen = !self.game.view().rows().is_empty() || self.game.view().is_helped();
        self.begin(self.game.retry());
        if seen {
            self.mark_helped(cx);
        }
    }

    fn save(&mut self, store: &mut Store) {
        self.records.sync(store);
        store.save(&Save {
            game: self.game.clone(),
            aside: self.aside.clone(),
            hard: self.hard,
        });
    }
}

impl WordGuess {
    /// Switches to `game`, and sets the present one aside if it is of the other kind.
    fn begin(&mut self, game: Game) {
        let old = std::mem::replace(&mut self.game, game);
        if old.date().is_some() != self.game.date().is_some() {
            self.aside = Some(old);
        }
        self.typed.clear();
        (self.notice, self.motion) = (None, None);
    }

    fn control(&mut self, control: Id, cx: &mut Context) {
        let over = self.game.status().is_over();
        match control {
            id::DAILY => self.play_daily(cx),
            id::RANDOM => match self
                .aside
                .clone()
                .filter(|game| game.date().is_none() && !game.status().is_over())
            {
                Some(game) => {
                    self.begin(game);
                    cx.changed();
                }
                None if over || self.game.date().is_some() => self.new_game(fresh_seed(), cx),
                None => {}
            },
            id::HARD => self.switch_mode(cx),
            id::SHARE if over => self.share(cx),
            id::HINT => self.hint(cx),
            id::ENTER if !over => self.guess(cx),
            id::ERASE => {
                self.typed.pop();
            }
            key if key.len() == 1 => key.chars().for_each(|letter| self.type_letter(letter)),
            _ => {}
        }
    }

    fn type_letter(&mut self, letter: char) {
        let (view, column) = (self.game.view(), self.typed.len());
        if column < view.length() && !view.status().is_over() {
            self.typed.push(letter.to_ascii_lowercase());
            if !self.motion.is_some_and(Motion::is_revealing) {
                self.motion = Some(Motion::new(Kind::Pop { column }, view.rows().len()));
            }
        }
    }

    fn guess(&mut self, cx: &mut Context) {
        let before = self.game.view().clone();
        let row = before.rows().len();
        if let Err(error) = self.game.apply(Action::Guess(self.typed.clone())) {
            self.notice = Some(sentence(&error));
            self.motion = Some(Motion::new(Kind::Shake, row));
            return;
        }
        let view = self.game.view();
        self.motion = Some(Motion::new(
            Kind::Flip {
                won: view.status() == Status::Won,
            },
            row,
        ));
        (self.before, self.notice) = (Some(before), None);
        self.typed.clear();
        if view.status().is_over() && !view.is_helped() {
            self.records.add(view.clone(), cx.store);
            // At once, or a kill could let the same game be finished and counted again.
            self.save(cx.store);
        }
        cx.changed();
    }

    fn hint(&mut self, cx: &mut Context) {
        let Some(hint) = self.game.hint() else { return };
        let best = hint.best.as_str().to_uppercase();
        self.notice = Some(match hint.remaining.len() {
            1 => format!("Only {best} fits."),
            count => format!("{count} words fit. {best} narrows them down best."),
        });
        self.mark_helped(cx);
    }

    fn mark_helped(&mut self, cx: &mut Context) {
        if self.game.apply(Action::MarkHelped).is_ok() {
            cx.changed();
        }
    }

    fn play_daily(&mut self, cx: &mut Context) {
        let Some(date) = today().filter(|&date| self.game.date() != Some(date)) else {
            return;
        };
        let begun = self.aside.clone().filter(|game| game.date() == Some(date));
        if let Some(game) = begun.or_else(|| Game::daily(config(self.hard), date).ok()) {
            self.begin(game);
            cx.changed();
        }
    }

    fn switch_mode(&mut self, cx: &mut Context) {
        self.hard ^= true;
        cx.changed();
        let untouched = self.game.view().rows().is_empty() && !self.game.view().is_helped();
        let again = match (self.game.seed(), self.game.date()) {
            (Some(seed), _) if untouched => Game::new(config(self.hard), seed),
            (_, Some(date)) if untouched => Game::daily(config(self.hard), date),
            _ => return cx.toast("This applies from the next new game."),
        };
        again.into_iter().for_each(|game| self.game = game);
    }

    fn share(&self, cx: &mut Context) {
        let name = match (self.game.date(), self.game.seed()) {
            (Some(date), _) => format!("{date} "),
            (_, Some(seed)) => format!("seed {seed} "),
            _ => String::new(),
        };
        let text = format!("Parlour word guess {name}{}\n", self.game.view().share());
        cx.toast(match cx.store.export("result.txt", text.as_bytes()) {
            Ok(path) => format!("The result is in {}", path.display()),
            Err(error) => error,
        });
    }
}
