//! The game on screen: opening, timing, playing and saving it.

use std::borrow::Cow;
use std::time::Duration;

use mines_core::{Action, ActionError, Cell, Config, Game, Pos, Status};
use serde::{Deserialize, Serialize};

use super::coach::Coach;
use super::gesture::{Gesture, Intent};
use super::settings::{self, Switches};
use super::{Layout, id};
use crate::records::BestTimes;
use crate::ui::{Canvas, Id, Point, Rect, sentence};
use crate::{Clock, Context, Document, Event, Launch, Opened, Screen, Store, fresh_seed};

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
    pub records: BestTimes,
    pub coach: Coach,
    pub gesture: Gesture,
    pub pointer: Option<Point>,
    pub cursor: Pos,
    /// Whether the keyboard was used last, and so the cursor shows.
    pub keyboard: bool,
    pub scroll: Pos,
    clock: Clock,
}

pub(super) fn open(launch: &Launch, cx: &mut Context) -> Opened {
    let level = launch.option("level").and_then(settings::parse_level);
    let save = cx.store.load::<Save>();
    let switches = save.as_ref().map(|save| save.switches).unwrap_or_default();
    let saved = save.map(|save| save.game.into_owned());
    let board = level
        .map(Config::from)
        .or(saved.as_ref().map(|game| *game.config()));
    let game = match saved {
        Some(game) if launch.seed.is_none() && level.is_none() && !game.status().is_over() => game,
        _ => {
            let config = switches.config(board.unwrap_or(Config::beginner()));
            Game::new(config, launch.seed.unwrap_or_else(fresh_seed)).map_err(|e| e.to_string())?
        }
    };
    let mut mines = Mines {
        game: game.clone(),
        switches,
        records: BestTimes::open(cx.store),
        coach: Coach::default(),
        gesture: Gesture::default(),
        pointer: None,
        cursor: Pos::new(0, 0),
        keyboard: false,
        scroll: Pos::new(0, 0),
        clock: Clock::default(),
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
                self.scroll = self.layout(cx.area).grid.scrolled(right, down);
            }
            Event::FocusLost => (self.gesture, self.pointer) = (Gesture::default(), None),
            Event::KeyUp(_) | Event::Typed(_) => {}
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        super::draw::screen(self, canvas, area);
    }

    fn wake_after(&self) -> Option<Duration> {
        let played = self.game.view().elapsed_millis();
        let clock = self
            .is_running()
            .then(|| Clock::wake_after(played, self.switches.timer));
        self.coach.next_move.or(clock)
    }

    fn answer(&mut self, dialog: Id, fields: &[&str], cx: &mut Context) -> Result<(), String> {
        self.records.answer(dialog, fields, cx.store);
        if let (id::CUSTOM, [width, height, mines]) = (dialog, fields) {
            let board = settings::parse_custom(width, height, mines)?;
            self.deal(board, fresh_seed(), cx)?;
        }
        Ok(())
    }

    fn seed(&self) -> Option<u64> {
        self.game.seed()
    }

    fn new_game(&mut self, seed: u64, cx: &mut Context) {
        self.deal_or_tell(*self.game.config(), seed, cx);
    }

    fn retry(&mut self, cx: &mut Context) {
        self.begin(self.game.retry(), cx);
        if self.game.board().is_some() {
            self.apply(Action::MarkHelped, cx);
        }
    }

    fn save(&mut self, store: &mut Store) {
        self.records.sync(store);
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
        self.layout(area).grid.cell_at(self.pointer?)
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
        self.coach = Coach::default();
        self.scroll = self.layout(cx.area).grid.centred_on(self.cursor);
    }

    fn deal(&mut self, board: Config, seed: u64, cx: &mut Context) -> Result<(), String> {
        let game = Game::new(self.switches.config(board), seed);
        self.begin(game.map_err(|error| sentence(&error))?, cx);
        cx.changed();
        Ok(())
    }

    pub fn deal_or_tell(&mut self, board: Config, seed: u64, cx: &mut Context) {
        if let Err(error) = self.deal(board, seed, cx) {
            cx.toast(error);
        }
    }

    fn is_running(&self) -> bool {
        self.game.view().is_started() && self.game.status() == Status::Playing
    }

    fn tick(&mut self, time: Duration, cx: &mut Context) {
        if self.is_running() {
            let millis = self.clock.run(time, self.game.view().elapsed_millis(), cx);
            let _never_refused = self.game.apply(Action::Tick { millis });
        }
        if let Some(action) = self.coach.due(time, self.game.view()) {
            if let Action::Reveal(pos) = action {
                self.scroll = self.layout(cx.area).grid.revealing(pos);
            }
            self.apply(action, cx);
        }
    }

    pub fn apply(&mut self, action: Action, cx: &mut Context) {
        match self.game.apply(action) {
            Ok(events) => {
                self.coach.follow(self.game.view());
                cx.changed();
                if events.contains(&mines_core::Event::Won) {
                    self.record_win(cx);
                }
            }
            Err(ActionError::NotTheStart { start }) => {
                self.cursor = start;
                self.scroll = self.layout(cx.area).grid.revealing(start);
                cx.toast("This board starts at the cell with the dot.");
            }
            Err(ActionError::Deal(_)) => cx.toast(NO_BOARD),
            // A click on a flag, an early chord and the like: the board speaks for itself.
            Err(_) => {}
        }
    }

    fn record_win(&mut self, cx: &mut Context) {
        let view = self.game.view();
        let Some(level) = self.game.config().level().filter(|_| !view.is_helped()) else {
            return;
        };
        let (millis, feat) = (view.elapsed_millis(), format!("cleared the {level} board"));
        self.records.win(&level.to_string(), millis, &feat, cx);
    }
}
