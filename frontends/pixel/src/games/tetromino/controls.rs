//! What each key does, and the fixed step at which the game runs.

use std::time::Duration;

use tetromino_core::{Action, Bot, Buttons, FRAMES_PER_SECOND, Pilot, Slot};

use super::draw;
use super::input::InputQueue;
use super::model::{BEAT, Blocks, CLEAR_FRAMES, Mode, OTHER_MODE};
use super::page::{Outcome, Page, SETTINGS};
use super::settings::{Controls, Settings};
use crate::{Category, Draw, Driver, Event, Fallible, Key, Launch, Model, Records, Screen};

const SECOND: Duration = Duration::from_secs(1);
/// Autoplay goes at a pace that can be followed.
const AUTOPLAY_LEVEL: u8 = 8;

impl<M: Mode> Screen for Blocks<M> {
    type Game = M;
    type Settings = Settings;
    const TIP: &str = "← → move, ↑ turns, ↓ and Space drop, C holds.";
    const DRAW: Draw<Self> = draw::screen;
    const REAL_TIME: bool = true;

    fn tip(model: &Model<Self>) -> &'static str {
        let rules = model.game().seats()[0].config();
        match model.settings.controls.keys == Controls::default().keys {
            true if !rules.hard_drop => "← → move, ↑ turns, ↓ drops.",
            true if !rules.hold => "← → move, ↑ turns, ↓ and Space drop.",
            true => Self::TIP,
            false => "Your keys are in Settings.",
        }
    }

    fn recall(records: &Records, settings: &mut Settings) {
        settings.controls = records.controls.clone().unwrap_or_default();
    }

    fn config(settings: &Settings, last: Option<&M>) -> M::Config {
        M::configure(&Launch::default(), &mut settings.clone(), last)
    }

    fn launch(launch: &Launch, settings: &mut Settings, last: Option<&M>) -> Fallible<M::Config> {
        Ok(M::configure(launch, settings, last))
    }

    fn category(game: &M) -> Option<Category> {
        game.category()
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        if driver.screen.page.is_some() {
            return page_key(driver, key);
        }
        let model = &mut **driver;
        if let Some(config) = model.attempt.game().choose(key, &mut model.settings) {
            return driver.deal(config);
        }
        match (key, driver.settings.controls.button(key)) {
            (Key::Enter, _) if driver.is_over() => driver.deal(driver.config()),
            (Key::Enter | Key::Char('p'), _) => driver.toggle_pause(),
            (Key::Space, _) if driver.paused => driver.toggle_pause(),
            (Key::Char('h'), _) => give_hint(driver),
            (Key::Char('b'), _) => {
                driver.screen.hint = None;
                driver.toggle_autoplay();
            }
            (OTHER_MODE, _) => driver.go_to(M::OTHER),
            (SETTINGS, _) => {
                driver.paused |= driver.is_running() && driver.screen.countdown.is_zero();
                driver.screen.page = Some(Page::default());
            }
            (_, Some(button)) if driver.is_running() => {
                driver.screen.input.press(key, button);
                driver.autoplay = false;
                driver.touch();
            }
            _ => {}
        }
    }

    fn event(driver: &mut Driver<Self>, event: Event) {
        let (is_running, screen) = (driver.is_running(), &mut driver.screen);
        match event {
            _ if !is_running => screen.input = InputQueue::default(),
            Event::KeyUp(key) => screen.input.release(key),
            Event::Elapsed(time) => {
                if !screen.countdown.is_zero() {
                    screen.input.forget_taps();
                }
                screen.owed += time.saturating_sub(screen.countdown) * FRAMES_PER_SECOND;
                screen.countdown = screen.countdown.saturating_sub(time);
            }
            _ => {}
        }
        while driver.is_running() && driver.screen.owed >= SECOND {
            driver.screen.owed -= SECOND;
            let down = next_buttons(driver);
            driver.apply(M::frame(&down));
        }
    }

    fn start(model: &mut Model<Self>) {
        if model.playback.is_none() && model.game().seats()[0].view().frames() == 0 {
            model.screen.countdown = 3 * BEAT;
        }
    }

    fn observe(model: &mut Model<Self>, events: &[M::Event], _: Duration) {
        use tetromino_core::Event::{Cleared, Held, Locked};
        let times = Vec::from_iter(model.game().seats().iter().map(|game| game.view().frames()));
        let screen = &mut model.screen;
        for (seat, now) in screen.seats.iter_mut().zip(&times) {
            seat.clear
                .take_if(|(_, frame)| now - *frame >= CLEAR_FRAMES);
        }
        for event in events.iter().filter_map(M::in_seat) {
            match event {
                (0, Held(piece)) => screen.hint = screen.hint.filter(|hint| hint.piece != piece),
                (0, Locked(_)) => screen.hint = None,
                (seat, Cleared(clear)) => screen.seats[seat].clear = Some((clear, times[seat])),
                _ => {}
            }
        }
    }

    fn is_timed(_: &Model<Self>) -> bool {
        true
    }

    fn is_covered(&self) -> bool {
        self.page.is_some()
    }

    /// How long the picture stays the same if no key changes, found by playing a copy ahead.
    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        let (screen, mut frames) = (model.is_running().then_some(&model.screen)?, 1);
        if let Some(nanos) = screen.countdown.as_nanos().checked_sub(1) {
            return Some(Duration::from_nanos((nanos % BEAT.as_nanos()) as u64 + 1));
        }
        let is_still = screen.seats[0].clear.is_none() && !model.autoplay;
        if let ([game], Some(buttons), true) =
            (model.game().seats(), screen.input.steady(), is_still)
        {
            let mut later = game.clone();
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

/// Each seat's buttons for the next frame.
fn next_buttons<M: Mode>(model: &mut Model<Blocks<M>>) -> Vec<Buttons> {
    let keys = model.screen.input.next_frame();
    let seats = model
        .attempt
        .game()
        .seats()
        .iter()
        .zip(&mut model.screen.seats);
    Vec::from_iter(seats.enumerate().map(|(index, (game, seat))| {
        let bot = match index {
            0 if !model.autoplay => return keys,
            0 => Bot::level(AUTOPLAY_LEVEL),
            _ => Bot::level(model.settings.level),
        };
        let pilot = || Pilot::new(bot, vec![Slot::default(); bot.slots()]);
        seat.pilot.get_or_insert_with(pilot).buttons(game)
    }))
}

fn give_hint<M: Mode>(driver: &mut Driver<Blocks<M>>) {
    driver.screen.hint = (driver.game().seats()[0].hint()).filter(|_| !driver.is_over());
    if driver.screen.hint.is_some() {
        driver.accept_help();
    }
}

fn page_key<M: Mode>(driver: &mut Driver<Blocks<M>>, key: Key) {
    let model = &mut **driver;
    let (before, controls) = (
        model.settings.controls.clone(),
        &mut model.settings.controls,
    );
    let Some(page) = &mut model.screen.page else {
        return;
    };
    let outcome = page.key(key, controls);
    page.has_changed_rules |=
        (controls.handling, controls.half_turns) != (before.handling, before.half_turns);
    let has_changed_rules = page.has_changed_rules;
    if *controls != before {
        let controls = Some(controls.clone());
        driver.record(move |records| records.controls.clone_from(&controls));
        driver.changed();
    }
    match outcome {
        Outcome::Refused => driver.toast("That key has another use here. Choose another."),
        Outcome::Closed => {
            driver.screen.page = None;
            let (game, config) = (driver.game(), driver.config());
            if has_changed_rules && game.config() != Some(&config) && !game.is_over() {
                let seed = game.seed().filter(|_| game.seats()[0].view().frames() == 0);
                driver.change_rules(seed.and_then(|seed| M::new(config, seed).ok()));
            }
        }
        Outcome::Stays => {}
    }
}
