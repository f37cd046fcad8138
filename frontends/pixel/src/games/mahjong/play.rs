//! The game on screen: opening, timing, playing and saving it.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::path::Path;
use std::time::Duration;

use mahjong_core::{Action, ActionError, Config, Cover, Difficulty, Game, Hint, Layout, Status};
use parlour_files::{parse_text, title};
use serde::{Deserialize, Serialize};

use super::advisor::Advisor;
use super::picker::Picker;
use super::{Placement, heading};
use crate::records::BestTimes;
use crate::ui::{Canvas, Id, Point, Rect, sentence};
use crate::{
    Clock, Context, Document, Event, FRAME, Launch, Mouse, Opened, Screen, Store, fresh_seed,
};

#[derive(Serialize, Deserialize)]
struct Save<'a> {
    game: Cow<'a, Game>,
    light: bool,
}

impl Document for Save<'_> {
    const VERSION: u32 = 1;
}

pub(super) struct Mahjong {
    pub game: Game,
    /// Whether the "can still be won" light is on.
    pub light: bool,
    pub records: BestTimes,
    pub advisor: Advisor,
    /// The control that waits for advice.
    pub asked: Option<Id>,
    pub hint: Option<Hint>,
    pub picker: Picker,
    pub selected: Option<u16>,
    pub pointer: Option<Point>,
    /// The tile that the arrow keys are on, if they were used last.
    pub cursor: Option<u16>,
    /// The clock waits for the first tile to be picked.
    pub is_started: bool,
    clock: Clock,
}

pub(super) fn open(launch: &Launch, cx: &mut Context) -> Opened {
    let named = launch.option("layout").map(read_layouts).transpose()?;
    let save = cx.store.load::<Save>();
    let light = save.as_ref().is_some_and(|save| save.light);
    let is_fresh = launch.seed.is_some() || named.is_some();
    let game = match save.map(|save| save.game.into_owned()) {
        Some(game) if !is_fresh && game.status() != Status::Won => game,
        saved => {
            // On screen, a tile that looks covered is covered.
            let usual = Config::default().cover(Cover::AnyAbove);
            let mut config = saved.map_or(usual, |game| game.config().clone());
            if let Some(first) = named.iter().flatten().next() {
                config.layout = first.clone();
            }
            let name = config.layout.name().to_owned();
            let game = Game::new(config, launch.seed.unwrap_or_else(fresh_seed));
            game.map_err(|error| format!("{name}: {error}"))?
        }
    };
    let mut mahjong = Mahjong {
        picker: Picker::new(named.unwrap_or_default(), &game.config().layout),
        is_started: game.view().elapsed_millis() > 0 || game.view().can_undo(),
        game,
        light,
        records: BestTimes::open(cx.store),
        advisor: Advisor::default(),
        asked: None,
        hint: None,
        selected: None,
        pointer: None,
        cursor: None,
        clock: Clock::default(),
    };
    mahjong.follow_advice(cx);
    Ok(Box::new(mahjong))
}

fn read_layouts(option: &OsStr) -> Result<Vec<Layout>, String> {
    if let Some(layout) = option.to_str().and_then(Layout::named) {
        return Ok(vec![layout]);
    }
    let path = Path::new(option);
    parse_text(path, |text| Layout::read(text, &title(path))).map_err(|error| error.to_string())
}

/// What the best times call a kind of game. Two files may share a name, so the shape counts too.
pub(super) fn kind(layout: &Layout, difficulty: Difficulty) -> String {
    let slots: String = layout.slots().iter().map(|it| format!("{it};")).collect();
    let shape = parlour_seed::from_text(&slots) as u32;
    format!("{} {shape:08x} {difficulty}", layout.name())
}

impl Screen for Mahjong {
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
            Event::Press(Mouse::Left, point) if !self.picker.is_open => {
                (self.pointer, self.cursor) = (Some(point), None);
                self.pick(self.hovered(cx.area), cx);
            }
            Event::Press(..) => self.selected = None,
            Event::FocusLost => self.pointer = None,
            _ => {}
        }
        self.follow_advice(cx);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        if self.picker.is_open {
            (self.picker).draw(canvas, area, self.game.config(), &self.records);
        } else {
            super::draw::screen(self, canvas, area);
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        let played = self.game.view().elapsed_millis();
        let clock = self.is_timed().then(|| Clock::wake_after(played, true));
        self.awaits_advice().then_some(2 * FRAME).or(clock)
    }

    fn answer(&mut self, dialog: Id, fields: &[&str], cx: &mut Context) -> Result<(), String> {
        self.records.answer(dialog, fields, cx.store);
        Ok(())
    }

    fn seed(&self) -> Option<u64> {
        self.game.seed()
    }

    fn new_game(&mut self, seed: u64, cx: &mut Context) {
        self.deal(self.game.config().clone(), seed, cx);
    }

    fn retry(&mut self, cx: &mut Context) {
        let has_seen_it = self.is_started || self.game.view().is_helped();
        self.begin(self.game.retry(), cx);
        if has_seen_it {
            self.apply(Action::MarkHelped, cx);
        }
    }

    fn save(&mut self, store: &mut Store) {
        self.records.sync(store);
        store.save(&Save {
            game: Cow::Borrowed(&self.game),
            light: self.light,
        });
    }
}

impl Mahjong {
    pub fn placement(&self, area: Rect) -> Placement {
        Placement::on_screen(area, &self.game.config().layout)
    }

    /// The tile under the pointer.
    pub fn hovered(&self, area: Rect) -> Option<u16> {
        (self.placement(area)).tile_at(self.game.view().tiles(), self.pointer?)
    }

    /// Whether something on screen needs the solver, which has not answered yet.
    pub fn awaits_advice(&self) -> bool {
        let is_wanted = self.light || self.asked.is_some() || self.game.status() == Status::Stuck;
        is_wanted && self.advisor.advice().is_none()
    }

    pub fn deal(&mut self, config: Config, seed: u64, cx: &mut Context) {
        match Game::new(config, seed) {
            Ok(game) => self.begin(game, cx),
            Err(error) => cx.toast(sentence(&error)),
        }
    }

    /// An action that the core refuses, such as an undo too many, does nothing.
    pub fn apply(&mut self, action: Action, cx: &mut Context) {
        let _refused_or_not = self.try_apply(action, cx);
    }

    pub fn try_apply(&mut self, action: Action, cx: &mut Context) -> Result<(), ActionError> {
        let is_new_move = matches!(action, Action::Remove(_));
        let events = self.game.apply(action)?;
        cx.changed();
        if !events.is_empty() {
            self.tiles_changed();
            self.is_started = true;
            if self.light {
                self.apply(Action::MarkHelped, cx);
            }
        }
        if is_new_move && self.game.status() == Status::Won && !self.game.view().is_helped() {
            let config = self.game.config();
            let feat = format!("cleared {}", heading(&config.layout));
            let kind = kind(&config.layout, config.difficulty);
            let millis = self.game.view().elapsed_millis();
            self.records.win(&kind, millis, &feat, cx);
        }
        Ok(())
    }

    fn begin(&mut self, game: Game, cx: &mut Context) {
        self.game = game;
        (self.is_started, self.picker.is_open, self.cursor) = (false, false, None);
        self.tiles_changed();
        cx.changed();
    }

    fn tiles_changed(&mut self) {
        (self.selected, self.hint, self.asked) = (None, None, None);
        self.advisor.forget();
    }

    fn is_timed(&self) -> bool {
        self.is_started && !self.picker.is_open && self.game.status() == Status::Playing
    }

    fn tick(&mut self, time: Duration, cx: &mut Context) {
        if self.is_timed() {
            let millis = self.clock.run(time, self.game.view().elapsed_millis(), cx);
            let _never_refused = self.game.apply(Action::Tick { millis });
        }
    }
}
