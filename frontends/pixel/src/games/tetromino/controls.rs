//! What each key does, and the fixed step at which the game runs.

use std::time::Duration;

use tetromino_core::{Action, Config, FRAMES_PER_SECOND, Game, Goal};

use super::draw;
use super::input::{InputQueue, button};
use super::model::{Blocks, CLEAR_FRAMES, GOAL_NAMES, GOALS, RULE_NAMES, RULES, mode};
use crate::{Category, Draw, Driver, Event, Fallible, Key, Launch, Measure, Model, Screen};

const SECOND: Duration = Duration::from_secs(1);

impl Screen for Blocks {
    type Game = Game;
    type Settings = ();
    const TIP: &str = "← → move, ↑ turns, ↓ and Space drop, C holds.";
    const DRAW: Draw<Self> = draw::screen;
    const REAL_TIME: bool = true;

    fn config((): &(), last: Option<&Game>) -> Config {
        let (rules, goal) = last.map_or((0, 0), |last| mode(last.config()));
        RULES[rules].goal(GOALS[goal])
    }

    fn launch(launch: &Launch, (): &mut (), last: Option<&Game>) -> Fallible<Config> {
        let (rules, goal) = mode(&Self::config(&(), last));
        let rules = launch.choice("rules", &RULE_NAMES).unwrap_or(rules);
        Ok(RULES[rules].goal(GOALS[launch.choice("goal", &GOAL_NAMES).unwrap_or(goal)]))
    }

    fn category(game: &Game) -> Option<Category> {
        let (rules, goal) = mode(game.config());
        let key = format!("{} {}", RULE_NAMES[rules], GOAL_NAMES[goal]);
        Some(match GOALS[goal] {
            Goal::SPRINT => Category(key, Measure::Time),
            _ => Category(key, Measure::Score),
        })
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        let config = driver.config();
        let modes = RULES.map(|rules| rules.goal(config.goal)).into_iter();
        match (
            key,
            key.choice(modes.chain(GOALS.map(|it| config.goal(it)))),
        ) {
            (_, Some(chosen)) if chosen != config => driver.deal(chosen),
            (Key::Enter, _) if driver.is_over() => driver.deal(config),
            (Key::Enter | Key::Char('p'), _) => driver.toggle_pause(),
            (Key::Space, _) if driver.paused => driver.toggle_pause(),
            (Key::Char('h'), _) => driver.give_hint(),
            (Key::Char('b'), _) => driver.toggle_autoplay(),
            _ if driver.is_running() && button(key).is_some() => {
                driver.screen.input.press(key);
                driver.autoplay = false;
                driver.touch();
            }
            _ => {}
        }
    }

    fn event(driver: &mut Driver<Self>, event: Event) {
        match event {
            _ if !driver.is_running() => driver.screen.input = InputQueue::default(),
            Event::KeyUp(key) => driver.screen.input.release(key),
            Event::Elapsed(time) => driver.screen.owed += time * FRAMES_PER_SECOND,
            _ => {}
        }
        while driver.is_running() && driver.screen.owed >= SECOND {
            driver.screen.owed -= SECOND;
            let mut frame = Action::Frame(driver.screen.input.next_frame());
            if driver.autoplay {
                let game = driver.game().clone();
                if let Some(step) = driver.screen.bot.step(&game) {
                    driver.play(step);
                }
                frame = driver.screen.bot.frame(driver.game());
            }
            driver.apply(frame);
        }
    }

    fn observe(model: &mut Model<Self>, events: &[tetromino_core::Event], _: Duration) {
        use tetromino_core::Event::{Cleared, Held, Locked};
        let now = model.view().frames();
        (model.screen.clear).take_if(|(_, frame)| now - *frame >= CLEAR_FRAMES);
        for event in events {
            match *event {
                Held(piece) => model.hint = model.hint.filter(|hint| hint.piece != piece),
                Locked(_) => model.hint = None,
                Cleared(clear) => model.screen.clear = Some((clear, now)),
                _ => {}
            }
        }
    }

    fn is_timed(_: &Model<Self>) -> bool {
        true
    }

    /// How long the picture stays the same if no key changes, found by playing a copy ahead.
    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        let (screen, mut frames) = (model.is_running().then_some(&model.screen)?, 1);
        if let (Some(buttons), None, false) = (screen.input.steady(), screen.clear, model.autoplay)
        {
            let mut later = model.game().clone();
            while later
                .apply(Action::Frame(buttons))
                .is_ok_and(|it| it.is_empty())
                && !later.view().frames().is_multiple_of(FRAMES_PER_SECOND)
                && frames < FRAMES_PER_SECOND
            {
                frames += 1;
            }
        }
        let nanos = (SECOND * frames).saturating_sub(screen.owed).as_nanos() as u64;
        Some(Duration::from_nanos(
            nanos.div_ceil(FRAMES_PER_SECOND.into()),
        ))
    }
}
