//! Turns input into the core's actions.

use std::borrow::Cow;
use std::time::Duration;

use mines_core::{Action, ActionError, Cell, Config, Game, Pos, Status};
use serde::{Deserialize, Serialize};

use super::gesture::{Gesture, Intent};
use super::records::Records;
use super::settings::{self, LEVELS, Switches};
use super::{Layout, id};
use crate::ui::{Canvas, Id, Point, Rect};
use crate::{Context, Document, Event, Key, Launch, Opened, Screen, Store, fresh_seed};

/// While the player only thinks, the clock is saved this often.
const CLOCK_SAVE_MILLIS: u64 = 15_000;
/// Cells scrolled by a notch of the wheel.
const SCROLL_STEP: i32 = 3;
const NO_BOARD: &str = "Found no board that logic alone can finish from this cell. \
                        Try fewer mines, or turn No guessing off.";

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    game: Cow<'a, Game>,
    switches: Switches,
}

impl Document for Save<'_> {
    const VERSION: u32 = 1;
}

pub(super) struct Mines {
    pub game: Game,
    pub switches: Switches,
    pub records: Records,
    pub gesture: Gesture,
    pub pointer: Option<Point>,
    pub cursor: Pos,
    /// Whether the keyboard was used last, and so the cursor shows.
    pub keyboard: bool,
    scroll: Pos,
    /// Time short of a whole millisecond, carried to the next tick.
    spare: Duration,
}

pub(super) fn open(launch: &Launch, cx: &mut Context) -> Opened {
    let level = launch.option("level").and_then(settings::parse_level);
    let save = cx.store.load::<Save>();
    let switches = save.as_ref().map(|save| save.switches).unwrap_or_default();
    let saved = save.map(|save| save.game.into_owned());
    let board = level.map(Config::from).or(saved.as_ref().map(Game::config));
    let game = match saved {
        Some(game) if launch.seed.is_none() && level.is_none() && !game.status().is_over() => game,
        _ => {
            let config = switches.config(board.unwrap_or(Config::beginner()));
            Game::new(config, launch.seed.unwrap_or_else(fresh_seed)).map_err(|e| e.to_string())?
        }
    };
    let mut records = Records::default();
    records.refresh(cx.store);
    let mut mines = Mines {
        game: game.clone(),
        switches,
        records,
        gesture: Gesture::default(),
        pointer: None,
        cursor: Pos::new(0, 0),
        keyboard: false,
        scroll: Pos::new(0, 0),
        spare: Duration::ZERO,
    };
    mines.begin(game, cx);
    Ok(Box::new(mines))
}

impl Screen for Mines {
    fn event(&mut self, event: Event, cx: &mut Context) {
        match event {
            Event::Elapsed(time) => self.tick(time, cx),
            Event::Clicked(control) => self.control(control, cx),
            Event::KeyDown {
                key,
                repeat,
                control,
                ..
            } => self.key(key, repeat || control, cx),
            Event::Move(point) => {
                let before = self.hovered(cx.area);
                self.pointer = Some(point);
                if self.hovered(cx.area) != before {
                    cx.redraw();
                }
            }
            Event::Press(button, point) => {
                let intent = self.gesture.press(button);
                self.point(intent, point, cx);
            }
            Event::Release(button, point) => {
                let intent = self.gesture.release(button);
                self.point(intent, point, cx);
            }
            Event::Scroll(right, down) => {
                let first = self.layout(cx.area).first;
                self.scroll = self.stepped(first, right * SCROLL_STEP, down * SCROLL_STEP);
            }
            Event::FocusLost => (self.gesture, self.pointer) = (Gesture::default(), None),
            Event::KeyUp(_) | Event::Typed(_) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        super::draw::screen(self, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        let view = self.game.view();
        let period = if self.switches.timer {
            1000
        } else {
            CLOCK_SAVE_MILLIS
        };
        let running = view.is_started() && view.status() == Status::Playing;
        running.then(|| Duration::from_millis(period - view.elapsed_millis() % period))
    }

    fn answer(&mut self, dialog: Id, fields: &[&str], cx: &mut Context) -> Result<(), String> {
        match (dialog, fields) {
            (id::NAME, [name]) => self.records.name(name, cx.store),
            (id::CUSTOM, [width, height, mines]) => {
                self.deal(
                    settings::parse_custom(width, height, mines)?,
                    fresh_seed(),
                    cx,
                )?;
            }
            _ => {}
        }
        Ok(())
    }

    fn seed(&self) -> Option<u64> {
        self.game.seed()
    }

    fn new_game(&mut self, seed: u64, cx: &mut Context) {
        self.deal_or_tell(self.game.config(), seed, cx);
    }

    fn retry(&mut self, cx: &mut Context) {
        self.begin(self.game.retry(), cx);
        if self.game.board().is_some() {
            self.apply(Action::MarkHelped, cx);
        }
    }

    fn save(&mut self, store: &mut Store) {
        self.records.write(store);
        store.save(&Save {
            game: Cow::Borrowed(&self.game),
            switches: self.switches,
        });
    }
}

impl Mines {
    pub fn layout(&self, area: Rect) -> Layout {
        Layout::new(
            area,
            self.game.view().width(),
            self.game.view().height(),
            self.scroll,
        )
    }

    /// The cell under the pointer.
    pub fn hovered(&self, area: Rect) -> Option<Pos> {
        self.layout(area).cell_at(self.pointer?)
    }

    /// The action for an intent on a cell. Opening a number chords it.
    pub fn action(&self, intent: Intent, pos: Pos) -> Action {
        match intent {
            Intent::Mark => Action::CycleMark(pos),
            Intent::Open if !self.game.view().cell(pos).is_some_and(Cell::is_open) => {
                Action::Reveal(pos)
            }
            Intent::Open | Intent::Chord => Action::Chord(pos),
        }
    }

    fn begin(&mut self, game: Game, cx: &Context) {
        self.cursor = game.view().start().unwrap_or(game.config().centre());
        self.game = game;
        // Puts the cursor in the middle of a board that scrolls.
        let (columns, rows) = self.layout(cx.area).shown;
        self.scroll = self.stepped(self.cursor, -i32::from(columns / 2), -i32::from(rows / 2));
    }

    fn deal(&mut self, board: Config, seed: u64, cx: &mut Context) -> Result<(), String> {
        let game = Game::new(self.switches.config(board), seed);
        self.begin(game.map_err(|error| sentence(&error))?, cx);
        cx.changed();
        Ok(())
    }

    fn deal_or_tell(&mut self, board: Config, seed: u64, cx: &mut Context) {
        if let Err(error) = self.deal(board, seed, cx) {
            cx.toast(error);
        }
    }

    fn tick(&mut self, time: Duration, cx: &mut Context) {
        let time = time + self.spare;
        self.spare = Duration::from_nanos((time.subsec_nanos() % 1_000_000).into());
        let saves = |game: &Game| game.view().elapsed_millis() / CLOCK_SAVE_MILLIS;
        let before = saves(&self.game);
        let millis = time.as_millis().try_into().unwrap_or(u32::MAX);
        if self.game.apply(Action::Tick { millis }).is_ok() && saves(&self.game) != before {
            cx.changed();
        }
    }

    fn point(&mut self, intent: Option<Intent>, point: Point, cx: &mut Context) {
        (self.pointer, self.keyboard) = (Some(point), false);
        if let Some((intent, pos)) = intent.zip(self.hovered(cx.area)) {
            self.cursor = pos;
            self.apply(self.action(intent, pos), cx);
        }
    }

    /// A key that is repeating, or held with Control, may only move the cursor, undo or redo.
    fn key(&mut self, key: Key, limited: bool, cx: &mut Context) {
        match key {
            Key::Left => self.move_cursor(-1, 0, cx),
            Key::Right => self.move_cursor(1, 0, cx),
            Key::Up => self.move_cursor(0, -1, cx),
            Key::Down => self.move_cursor(0, 1, cx),
            Key::Char('u' | 'z') => self.control(id::UNDO, cx),
            Key::Char('y') => self.control(id::REDO, cx),
            _ if limited => {}
            Key::Space | Key::Enter => self.act_at_cursor(Intent::Open, cx),
            Key::Char('f') => self.act_at_cursor(Intent::Mark, cx),
            Key::Char('1') => self.control(id::BEGINNER, cx),
            Key::Char('2') => self.control(id::INTERMEDIATE, cx),
            Key::Char('3') => self.control(id::EXPERT, cx),
            Key::Char('c') => self.control(id::CUSTOM, cx),
            Key::Char('b') => self.control(id::BEST, cx),
            Key::Char('g') => self.control(id::NO_GUESS, cx),
            Key::Char('q') => self.control(id::QUESTIONS, cx),
            Key::Char('t') => self.control(id::TIMER, cx),
            _ => {}
        }
    }

    fn move_cursor(&mut self, right: i32, down: i32, cx: &Context) {
        self.cursor = self.stepped(self.cursor, right, down);
        self.scroll = self.layout(cx.area).scrolled_to(self.cursor);
        self.keyboard = true;
    }

    fn act_at_cursor(&mut self, intent: Intent, cx: &mut Context) {
        self.move_cursor(0, 0, cx);
        self.apply(self.action(intent, self.cursor), cx);
    }

    /// `from`, moved but kept on the board.
    fn stepped(&self, from: Pos, right: i32, down: i32) -> Pos {
        let step = |at, by: i32, side| (i32::from(at) + by).clamp(0, i32::from(side) - 1) as u16;
        let view = self.game.view();
        Pos::new(
            step(from.x, right, view.width()),
            step(from.y, down, view.height()),
        )
    }

    fn control(&mut self, control: Id, cx: &mut Context) {
        match control {
            id::FACE => self.new_game(fresh_seed(), cx),
            id::UNDO => self.apply(Action::Undo, cx),
            id::REDO => self.apply(Action::Redo, cx),
            id::CUSTOM => cx.open(settings::custom_dialog(self.game.config())),
            id::BEST => {
                self.records.refresh(cx.store);
                cx.open(self.records.dialog());
            }
            id::TIMER => {
                self.switches.timer ^= true;
                cx.changed();
            }
            id::NO_GUESS => {
                self.switches.no_guess ^= true;
                self.rules_changed(cx);
            }
            id::QUESTIONS => {
                self.switches.question_marks ^= true;
                self.rules_changed(cx);
            }
            _ => {
                if let Some(&(level, ..)) = LEVELS.iter().find(|(_, id, _)| *id == control) {
                    self.deal_or_tell(level.into(), fresh_seed(), cx);
                }
            }
        }
    }

    /// A board that is already dealt keeps its rules.
    fn rules_changed(&mut self, cx: &mut Context) {
        cx.changed();
        match self.game.seed() {
            Some(seed) if self.game.board().is_none() => self.new_game(seed, cx),
            _ => cx.toast("This applies from the next new game."),
        }
    }

    fn apply(&mut self, action: Action, cx: &mut Context) {
        match self.game.apply(action) {
            Ok(events) => {
                cx.changed();
                if events.contains(&mines_core::Event::Won) {
                    self.record_win(cx);
                }
            }
            Err(ActionError::NotTheStart { start }) => {
                self.cursor = start;
                self.scroll = self.layout(cx.area).scrolled_to(start);
                cx.toast("This board starts at the cell with the dot.");
            }
            Err(ActionError::Deal(_)) => cx.toast(NO_BOARD),
            // A click on a flag, an early chord and the like: the board speaks for itself.
            Err(_) => {}
        }
    }

    fn record_win(&mut self, cx: &mut Context) {
        let view = self.game.view();
        if let Some(level) = self.game.config().level().filter(|_| !view.is_helped())
            && let Some(dialog) = self.records.win(level, view.elapsed_millis(), cx.store)
        {
            cx.open(dialog);
        }
    }
}

/// An error with a capital and a full stop.
fn sentence(error: &impl ToString) -> String {
    let mut text = error.to_string() + ".";
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
