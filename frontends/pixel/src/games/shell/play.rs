//! Turns input and time into the core's actions.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use shell_core::{Action, Config, Game, Phase};

use super::id;
use crate::records::{Better, Records, Score, Scores};
use crate::ui::{Canvas, Id, Rect, sentence};
use crate::{
    Clock, Context, Document, Event, FRAME, Key, Launch, Opened, Screen, Store, fresh_seed,
};

#[derive(Clone, Serialize, Deserialize)]
struct Save {
    /// The game at the last moment when the player had nothing to remember: nobody can take up a
    /// shuffle in the middle.
    game: Game,
    /// Whether these rounds have been seen before.
    retried: bool,
}

impl Document for Save {
    const VERSION: u32 = 1;
}

pub(super) struct Shell {
    pub game: Game,
    pub paused: bool,
    /// What the pick came to, for as long as it is shown.
    pub verdict: Option<shell_core::Event>,
    /// Seconds of play, for the wagging tail.
    pub age: f32,
    save: Save,
    records: Records<Scores>,
    clock: Clock,
}

pub(super) fn open(launch: &Launch, cx: &mut Context) -> Opened {
    let save = match cx.store.load::<Save>() {
        Some(save) if launch.seed.is_none() && !save.game.status().is_over() => save,
        save => {
            let config = save.map_or_else(Config::default, |save| *save.game.config());
            let game = Game::new(config, launch.seed.unwrap_or_else(fresh_seed));
            Save {
                game: game.map_err(|error| error.to_string())?,
                retried: false,
            }
        }
    };
    Ok(Box::new(Shell {
        game: save.game.clone(),
        paused: true,
        verdict: None,
        age: 0.0,
        save,
        records: Records::open(cx.store),
        clock: Clock::default(),
    }))
}

impl Screen for Shell {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match (event, event.pressed()) {
            (Event::Elapsed(time), _) if self.is_moving() => {
                self.age = (self.age + time.as_secs_f32()) % 3600.0;
                let millis = self.clock.millis(time);
                self.apply(Action::Tick { millis }, cx);
            }
            (Event::FocusLost, _) => self.paused |= self.is_moving(),
            (Event::Clicked(control), _) => self.control(control, cx),
            (_, Some(Key::Space | Key::Enter)) => self.control(id::GO, cx),
            (_, Some(Key::Left)) => self.control(id::FEWER, cx),
            (_, Some(Key::Right)) => self.control(id::MORE, cx),
            (_, Some(Key::Char(digit @ '1'..='9'))) => {
                self.apply(Action::Pick(digit as u8 - b'1'), cx);
            }
            _ => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        super::draw::screen(self, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        self.is_moving().then_some(FRAME)
    }

    fn seed(&self) -> Option<u64> {
        self.game.seed()
    }

    fn new_game(&mut self, seed: u64, cx: &mut Context) {
        self.deal(*self.game.config(), seed, cx);
    }

    fn retry(&mut self, _: &mut Context) {
        let retried = self.save.retried || self.game != self.game.retry();
        self.begin(self.game.retry(), retried);
    }

    fn save(&mut self, store: &mut Store) {
        self.records.sync(store);
        store.save(&self.save);
    }
}

impl Shell {
    /// The best score with this many boxes.
    pub fn best(&self) -> u64 {
        self.records.table().best(&self.kind()).unwrap_or(0)
    }

    /// Whether the number of boxes can change without losing a game under way.
    pub fn is_between_games(&self) -> bool {
        self.game.status().is_over() || (self.paused && self.game.view().score() == 0)
    }

    /// Whether the game does anything without the player.
    pub fn is_moving(&self) -> bool {
        !self.paused && !matches!(self.game.view().phase(), Phase::Pick | Phase::GameOver)
    }

    fn kind(&self) -> String {
        format!("{} boxes", self.game.config().boxes)
    }

    fn begin(&mut self, game: Game, retried: bool) {
        (self.game, self.paused, self.verdict, self.age) = (game.clone(), true, None, 0.0);
        self.save = Save { game, retried };
    }

    fn deal(&mut self, config: Config, seed: u64, cx: &mut Context) {
        match Game::new(config, seed) {
            Ok(game) => self.begin(game, false),
            Err(error) => return cx.toast(sentence(&error)),
        }
        cx.changed();
    }

    fn control(&mut self, control: Id, cx: &mut Context) {
        let config = *self.game.config();
        match control {
            id::GO if self.game.status().is_over() => {
                self.deal(config, fresh_seed(), cx);
                self.paused = false;
            }
            id::GO => self.paused = self.is_moving(),
            id::FEWER if self.is_between_games() => {
                self.deal(config.boxes(config.boxes - 1), fresh_seed(), cx);
            }
            id::MORE if self.is_between_games() => {
                self.deal(config.boxes(config.boxes + 1), fresh_seed(), cx);
            }
            _ => {
                if let Some(place) = id::PLACES.iter().position(|&name| name == control) {
                    self.apply(Action::Pick(place as u8), cx);
                }
            }
        }
    }

    fn apply(&mut self, action: Action, cx: &mut Context) {
        use shell_core::Event::{Began, Found, Missed};
        // A pick during the shuffle needs no words.
        for event in self.game.apply(action).unwrap_or_default() {
            match event {
                Began(Phase::Show | Phase::Reveal | Phase::GameOver) => {
                    self.verdict = None;
                    self.save.game = self.game.clone();
                    cx.changed();
                }
                Found { .. } | Missed => self.verdict = Some(event),
                _ => {}
            }
            let value = self.game.view().score().into();
            if value > self.best() && !self.save.retried {
                let (kind, better) = (self.kind(), Better::Higher);
                self.records.add(
                    Score {
                        kind,
                        value,
                        better,
                    },
                    cx.store,
                );
            }
        }
    }
}
