//! Runs the game at a fixed step, and turns input into its actions.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use tetromino_core::{Action, Clear, FRAMES_PER_SECOND, Game, Placement, View};

use super::id;
use super::mode::{Bests, GOALS, Mode, RULES};
use super::pad::{self, Pad};
use super::pilot::Pilot;
use crate::records::Records;
use crate::ui::{Canvas, Id, Rect};
use crate::{Context, Document, Event, FRAME, Key, Launch, Opened, Screen, Store, fresh_seed};

/// A longer gap between events means that the machine slept, and pauses the game.
const LONGEST_GAP: Duration = Duration::from_secs(5);
const SECOND: Duration = Duration::from_secs(1);

#[derive(Serialize, Deserialize)]
struct Save {
    game: Game,
}

impl Document for Save {
    const VERSION: u32 = 1;
}

/// The latest clear, kept for its flash and its name.
pub(super) struct Feat {
    pub clear: Clear,
    /// The view before the lock, and the piece that locked.
    pub before: View,
    pub locked: Placement,
    /// The frame that it happened in.
    pub frame: u32,
}

/// One game, with all that ends when the next begins.
pub(super) struct Round {
    pub game: Game,
    pub paused: bool,
    pub hint: Option<Placement>,
    pub feat: Option<Feat>,
    pub pilot: Option<Pilot>,
    pub is_record: bool,
    /// Whether the player has had a hand in it, so that it is worth saving.
    touched: bool,
    pad: Pad,
    /// The time towards the next frame, times the frames in a second, so that no rounding adds up.
    owed: Duration,
}

impl Round {
    fn new(game: Game) -> Self {
        Self {
            game,
            paused: false,
            hint: None,
            feat: None,
            pilot: None,
            is_record: false,
            touched: false,
            pad: Pad::default(),
            owed: Duration::ZERO,
        }
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.game.status().is_over()
    }

    fn frame(&mut self) {
        if let Some(step) = self
            .pilot
            .as_mut()
            .and_then(|pilot| pilot.steer(&self.game))
        {
            self.apply(step);
        }
        let buttons = self.pad.next_frame();
        self.apply(
            self.pilot
                .as_ref()
                .map_or(Action::Frame(buttons), |pilot| pilot.pass(&self.game)),
        );
    }

    fn apply(&mut self, action: Action) {
        use tetromino_core::Event::{Cleared, Held, Locked};
        let (before, mut locked) = (self.game.view().clone(), None);
        for event in self.game.apply(action).into_iter().flatten() {
            match event {
                Held(piece) => self.hint = self.hint.filter(|hint| hint.piece != piece),
                Locked(at) => (locked, self.hint) = (Some(at), None),
                Cleared(clear) => {
                    let (before, frame) = (before.clone(), self.game.view().frames());
                    self.feat = locked.map(|locked| Feat {
                        clear,
                        before,
                        locked,
                        frame,
                    });
                }
                _ => {}
            }
        }
    }
}

pub(super) struct Blocks {
    pub round: Round,
    pub records: Records<Bests>,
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
        let until_next = SECOND.saturating_sub(self.round.owed) / FRAMES_PER_SECOND;
        self.round
            .is_running()
            .then_some(until_next.clamp(Duration::from_millis(1), FRAME))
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
        round.owed += time * FRAMES_PER_SECOND;
        while round.is_running() && round.owed >= SECOND {
            round.owed -= SECOND;
            round.frame();
        }
        let is_over = round.game.status().is_over();
        if round.touched && (is_over || round.game.view().pieces() != pieces) {
            cx.changed();
        }
        let (mode, view) = (self.mode(), self.round.game.view());
        if is_over && let Some(result) = mode.result(view) {
            self.round.is_record = self.records.table().is_beaten_by(mode, result);
            self.records.add((mode, result), cx.store);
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
