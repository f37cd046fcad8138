//! Turns input into the round's buttons and controls, and keeps the save and the records.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tetromino_core::{Action, Game};

use super::id;
use super::mode::{GOALS, Mode, RULES};
use super::pad::{self, Pad};
use super::pilot::Pilot;
use super::round::Round;
use crate::records::{Records, Scores};
use crate::ui::{Canvas, Id, Rect};
use crate::{Context, Document, Event, Key, Launch, Opened, Screen, Store, fresh_seed};

/// A longer gap between events means that the machine slept, and pauses the game.
const LONGEST_GAP: Duration = Duration::from_secs(5);

#[derive(Serialize, Deserialize)]
struct Save {
    game: Game,
}

impl Document for Save {
    const VERSION: u32 = 1;
}

pub(super) struct Blocks {
    pub round: Round,
    pub records: Records<Scores>,
}

pub(super) fn open(launch: &Launch, cx: &mut Context) -> Opened {
    let saved = cx.store.load::<Save>().map(|save| save.game);
    let asked =
        ["rules", "goal"].map(|option| launch.option(option).and_then(|name| name.to_str()));
    let last = saved
        .as_ref()
        .map_or(Mode::default(), |game| Mode::of(game.config()));
    let mode = asked.into_iter().flatten().fold(last, Mode::with);
    let round = match saved {
        Some(game) if launch.seed.is_none() && mode == last && !game.status().is_over() => Round {
            paused: true,
            ..Round::new(game)
        },
        _ => {
            let game = Game::new(mode.config(), launch.seed.unwrap_or_else(fresh_seed));
            Round::new(game.map_err(|error| error.to_string())?)
        }
    };
    Ok(Box::new(Blocks {
        round,
        records: Records::open(cx.store),
    }))
}

impl Screen for Blocks {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match (event, event.pressed()) {
            (Event::Elapsed(time), _) if time <= LONGEST_GAP => self.advance(time, cx),
            (Event::Elapsed(_) | Event::FocusLost, _) => self.pause(cx),
            (Event::KeyUp(key), _) => self.round.pad.release(key),
            (Event::Clicked(control), _) => self.control(control, cx),
            (_, Some(key)) => self.press(key, cx),
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        super::draw::screen(self, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        self.round.is_running().then(|| self.round.until_change())
    }

    fn seed(&self) -> Option<u64> {
        Some(self.round.game.seed())
    }

    fn new_game(&mut self, seed: u64, cx: &mut Context) {
        self.begin(self.mode(), seed, cx);
    }

    fn retry(&mut self, _: &mut Context) {
        self.round = Round::new(self.round.game.retry());
    }

    fn save(&mut self, store: &mut Store) {
        self.records.sync(store);
        store.save(&Save {
            game: self.round.game.clone(),
        });
    }
}

impl Blocks {
    pub fn mode(&self) -> Mode {
        Mode::of(self.round.game.config())
    }

    fn begin(&mut self, mode: Mode, seed: u64, cx: &mut Context) {
        if let Ok(game) = Game::new(mode.config(), seed) {
            self.round = Round::new(game);
            cx.changed();
        }
    }

    fn advance(&mut self, time: Duration, cx: &mut Context) {
        let round = &mut self.round;
        if !round.is_running() {
            return;
        }
        let pieces = round.game.view().pieces();
        if time >= round.until_change() {
            cx.redraw();
        }
        round.advance(time);
        let is_over = round.game.status().is_over();
        if round.touched && (is_over || round.game.view().pieces() != pieces) {
            cx.changed();
        }
        let (mode, view) = (self.mode(), self.round.game.view());
        if is_over && let Some(result) = mode.result(view) {
            self.round.is_record = self.records.table().is_beaten_by(&result);
            self.records.add(result, cx.store);
        }
    }

    fn pause(&mut self, cx: &mut Context) {
        self.round.pad = Pad::default();
        if self.round.is_running() {
            self.round.paused = true;
            cx.redraw();
            if self.round.touched {
                cx.changed();
            }
        }
    }

    fn press(&mut self, key: Key, cx: &mut Context) {
        let is_over = self.round.game.status().is_over();
        match key {
            Key::Enter if is_over => self.control(id::AGAIN, cx),
            Key::Enter | Key::Char('p') => self.control(id::PAUSE, cx),
            Key::Char('h') => self.control(id::HINT, cx),
            Key::Char('b') => self.control(id::AUTOPLAY, cx),
            Key::Char(digit @ '1'..='3') => {
                self.control(RULES[digit as usize - '1' as usize].0, cx);
            }
            Key::Char(digit @ '4'..='7') => {
                self.control(GOALS[digit as usize - '4' as usize].0, cx);
            }
            Key::Space if self.round.paused => self.control(id::RESUME, cx),
            _ if self.round.is_running() && pad::button(key).is_some() => {
                self.round.pad.press(key);
                self.round.pilot = None;
                self.touch(cx);
            }
            _ => {}
        }
    }

    fn touch(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.round.touched, true) {
            cx.changed();
        }
    }

    fn control(&mut self, control: Id, cx: &mut Context) {
        let (mode, is_over) = (self.mode(), self.round.game.status().is_over());
        match control {
            id::AGAIN => self.new_game(fresh_seed(), cx),
            id::PAUSE if !self.round.paused => self.pause(cx),
            id::PAUSE | id::RESUME => {
                self.round.paused = false;
                self.touch(cx);
            }
            id::HINT if !is_over => {
                self.round.hint = self.round.game.hint();
                if self.round.hint.is_some() {
                    self.accept_help(cx);
                }
            }
            id::AUTOPLAY if !is_over => {
                self.round.pilot = self.round.pilot.is_none().then(Pilot::default);
                self.round.hint = None;
                self.accept_help(cx);
            }
            name if mode.with(name) != mode => self.begin(mode.with(name), fresh_seed(), cx),
            _ => {}
        }
    }

    fn accept_help(&mut self, cx: &mut Context) {
        self.round.apply(Action::MarkHelped);
        (self.round.paused, self.round.touched) = (false, true);
        cx.changed();
    }
}
