//! What each click and key does.

use std::time::Duration;

use shell_core::{Action, Config, Event, Game, MAX_BOXES, MIN_BOXES, Phase};

use super::{Shell, draw};
use crate::{Category, Draw, Driver, FRAME, Key, Measure, Model, Screen};

impl Screen for Shell {
    type Game = Game;
    type Settings = ();
    const TIP: &str = "Click a box, or press its number.";
    const DRAW: Draw<Self> = draw::screen;
    const REAL_TIME: bool = true;

    fn config((): &(), last: Option<&Game>) -> Config {
        let usual = Config::default();
        last.map_or(usual, |last| usual.boxes(last.config().boxes))
    }

    fn category(game: &Game) -> Option<Category> {
        let key = format!("{} boxes", game.config().boxes);
        Some(Category(key, Measure::Score))
    }

    /// Nobody can take up a shuffle in the middle.
    fn rewinds(game: &Game) -> bool {
        !matches!(game.view().phase(), Phase::Reveal | Phase::GameOver)
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        let (config, is_free) = (driver.config(), driver.is_between_games());
        match key {
            Key::Space | Key::Enter => {
                if driver.is_over() {
                    driver.deal(config);
                }
                driver.toggle_pause();
            }
            Key::Left if is_free && config.boxes > MIN_BOXES => {
                driver.deal(config.boxes(config.boxes - 1));
            }
            Key::Right if is_free && config.boxes < MAX_BOXES => {
                driver.deal(config.boxes(config.boxes + 1));
            }
            // A pick during the shuffle needs no words.
            _ => drop(
                key.choice(0..)
                    .and_then(|place| driver.play(Action::Pick(place))),
            ),
        }
    }

    fn start(model: &mut Model<Self>) {
        model.paused = true;
    }

    fn observe(model: &mut Model<Self>, events: &[Event], _: Duration) {
        for &event in events {
            match event {
                Event::Began(_) => model.screen.verdict = None,
                Event::Found { .. } | Event::Missed => model.screen.verdict = Some(event),
                _ => {}
            }
        }
    }

    fn is_timed(model: &Model<Self>) -> bool {
        model.view().phase() != Phase::Pick
    }

    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        model.is_running().then_some(FRAME)
    }
}
