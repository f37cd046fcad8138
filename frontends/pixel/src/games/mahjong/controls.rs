//! What each click and key does.

use std::task::Poll;
use std::time::Duration;

use mahjong_core::{Action, Config, Difficulty, Game, Layout, Pair, Search, Slot, TileView};

use super::draw;
use super::model::{Mahjong, Settings, category, heading};
use super::picker::Picker;
use super::solver::{SLICE, Solver};
use crate::screen::Dealer;
use crate::ui::{Point, capitalised, sentence};
use crate::{Category, Draw, Driver, Event, Fallible, Key, Launch, Model, Mouse, Screen};

/// A press that moves less far than this is a click.
const LEAST_DRAG: f32 = 6.0;
/// How far a notch of a sideways wheel moves the table.
const SCROLL_STEP: f32 = 80.0;

impl Screen for Mahjong {
    type Game = Game;
    type Settings = Settings;
    const TIP: &str = "Take matching pairs of free tiles.";
    const DRAW: Draw<Self> = draw::screen;

    fn tip(model: &Model<Self>) -> &'static str {
        match model.screen.picker {
            Some(_) => "Choose the tiles, then a layout. Fewer suits are easier.",
            None if model.screen.zoom.is_in() => "Drag to move the table.",
            None if model.whole().is_small() => "The wheel zooms in.",
            None => Self::TIP,
        }
    }

    fn dealer(config: Config, seed: u64) -> Dealer<Game> {
        let mut search = Search::new_game(config, seed);
        Box::new(move || match search.advance(SLICE) {
            Poll::Ready(game) => game.map(Poll::Ready),
            Poll::Pending => Ok(Poll::Pending),
        })
    }

    fn config(_: &Settings, last: Option<&Game>) -> Config {
        let usual = Config::default();
        match last.map(Game::config) {
            Some(last) => usual
                .layout(last.layout.clone())
                .tile_set(last.tile_set)
                .difficulty(last.difficulty),
            None => usual,
        }
    }

    fn launch(launch: &Launch, settings: &mut Settings, last: Option<&Game>) -> Fallible<Config> {
        let config = Self::config(settings, last);
        if let Some(path) = launch.file("layout") {
            let read = || launch.reader.decoding.read_layouts(path);
            let named = path.to_str().and_then(Layout::named);
            settings.layouts =
                (named.map_or_else(read, |it| Ok(vec![it]))).map_err(|error| error.to_string())?;
        }
        // A game on any layout of the file is resumed.
        let named = &mut settings.layouts;
        let layout = named
            .first()
            .filter(|_| launch.seed.is_some() || !named.contains(&config.layout))
            .cloned();
        named.push(config.layout.clone());
        Ok(layout.into_iter().fold(config, Config::layout))
    }

    fn category(game: &Game) -> Option<Category> {
        let config = game.config();
        Some(category(&config.layout, config.difficulty, config.tile_set))
    }

    /// A game with no move left can still be shuffled, or taken back.
    fn is_finished(game: &Game) -> bool {
        game.view().pairs_left() == 0
    }

    fn key(driver: &mut Driver<Self>, key: Key) {
        let (config, is_over) = (driver.config(), Self::is_finished(driver.game()));
        match (key, &mut driver.screen.picker) {
            (Key::Escape | Key::Char('l'), Some(_)) => driver.screen.picker = None,
            (_, Some(picker)) => {
                if let Some(layout) = picker.key(key) {
                    let config = config.tile_set(picker.tile_set);
                    driver.deal(config.layout(layout));
                }
            }
            (Key::Char('l'), _) => {
                driver.screen.picker = Some(Picker::new(&driver.settings.layouts, &config));
            }
            (Key::Char('h' | 's' | 'g'), _) if !is_over => driver.screen.asked = Some(key),
            (Key::Char('0'), _) => driver.screen.zoom = Default::default(),
            (draw::ZOOM_IN, _) => driver.zoom(1, driver.area.centre()),
            (draw::ZOOM_OUT, _) => driver.zoom(-1, driver.area.centre()),
            (Key::Char('w'), _) => {
                driver.settings.light ^= true;
                driver.changed();
            }
            (Key::Char('b'), _) => {
                let rows = Difficulty::ALL.map(|it| {
                    (
                        capitalised(it),
                        category(&config.layout, it, config.tile_set),
                    )
                });
                driver.show_records(&format!("Best times: {}", heading(&config.layout)), rows);
            }
            (Key::Space | Key::Enter, _) => {
                driver.pick(driver.screen.cursor);
                driver.move_cursor((0, 0));
            }
            _ => match (key.step(), key.choice(Difficulty::ALL)) {
                (Some(step), _) => driver.move_cursor(step),
                (_, Some(level)) => driver.deal(config.difficulty(level)),
                _ => {}
            },
        }
    }

    fn event(driver: &mut Driver<Self>, event: Event) {
        if driver.screen.picker.is_none() {
            driver.table_event(event);
        }
        let view = driver.view();
        if driver.settings.light && view.can_undo() && !view.is_helped() && !driver.is_over() {
            driver.accept_help();
        }
        driver.follow_solver();
    }

    fn observe(model: &mut Model<Self>, events: &[mahjong_core::Event], time: Duration) {
        model.screen.solver.wait = model.screen.solver.wait.saturating_sub(time);
        if !events.is_empty() {
            (model.screen.selected, model.screen.asked, model.hint) = (None, None, None);
            model.screen.solver = Solver::default();
        }
    }

    fn is_covered(&self) -> bool {
        self.picker.is_some()
    }

    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        model.awaits_solver().then_some(model.screen.solver.wait)
    }
}

impl Driver<Mahjong> {
    /// Follows the pointer, and the keys that zoom.
    fn table_event(&mut self, event: Event) {
        let (whole, from) = (self.whole(), self.pointer);
        match (event, self.screen.dragged) {
            (Event::Move(to), Some(dragged)) if self.screen.zoom.is_in() => {
                let (right, down) = (to.x - from.x, to.y - from.y);
                self.screen.dragged = Some(dragged + right.hypot(down));
                self.screen.zoom.shift(whole, right, down);
                self.redraw();
            }
            (Event::Move(to), _) if self.tile_at(to) != self.tile_at(from) => self.redraw(),
            (Event::Press(button), _) => {
                self.screen.cursor = None;
                match self.tile_at(from).and_then(|id| self.view().tile(id)) {
                    Some(tile) if tile.free && button == Mouse::Left => self.pick(Some(tile.id)),
                    // A click that just misses a tile should not cost the selection.
                    Some(_) if button == Mouse::Left => self.screen.dragged = Some(LEAST_DRAG),
                    _ => self.screen.dragged = Some(0.0),
                }
            }
            (Event::Release(_) | Event::FocusLost, Some(dragged)) => {
                self.screen.dragged = None;
                self.screen.selected.take_if(|_| dragged < LEAST_DRAG);
            }
            (Event::Scroll(right, 0), _) => {
                (self.screen.zoom).shift(whole, -SCROLL_STEP * right as f32, 0.0);
            }
            (Event::Scroll(_, down), _) => self.zoom(-down, from),
            (Event::Typed('+' | '='), _) => Mahjong::key(self, draw::ZOOM_IN),
            (Event::Typed('-'), _) => Mahjong::key(self, draw::ZOOM_OUT),
            _ => {}
        }
    }

    fn zoom(&mut self, steps: i32, anchor: Point) {
        let whole = self.whole();
        self.screen.zoom.step(whole, steps, anchor);
    }

    /// Brings the tiles of `pair` into sight.
    fn reveal(&mut self, pair: Option<Pair>) {
        let (whole, slots) = (self.whole(), self.game().config().layout.slots());
        if let Some(slots) = pair.map(|pair| pair.ids().map(|id| slots[usize::from(id)])) {
            self.screen.zoom.reveal(whole, slots);
        }
    }

    /// Takes a pair if `tile` makes one with the selected tile, and otherwise selects it.
    fn pick(&mut self, tile: Option<u16>) {
        match (
            tile.and_then(|id| self.view().tile(id)),
            self.screen.selected,
        ) {
            (Some(tile), _) if !tile.free => {}
            (Some(TileView { id, .. }), first) if first != Some(id) => {
                self.screen.selected = Some(id);
                self.touch();
                first.and_then(|first| self.play(Action::Remove(Pair(first, id))));
            }
            _ => self.screen.selected = None,
        }
    }

    /// Asks the solver what the screen needs to know, and does what was waiting for that.
    fn follow_solver(&mut self) {
        if self.awaits_solver() {
            let model = &mut **self;
            model.screen.solver.advance(model.attempt.game());
            self.redraw();
        }
        let is_ready = self.screen.solver.analysis.is_some();
        let asked = self.screen.asked.take_if(|_| is_ready);
        let Some((Key::Char(asked), found)) = asked.zip(self.screen.solver.analysis.clone()) else {
            return;
        };
        self.accept_help();
        match (asked, found.way_back, found.shuffle) {
            ('h', ..) => {
                (self.hint, self.screen.selected) = (found.hint, None);
                self.reveal(found.hint.map(|hint| hint.pair));
            }
            ('s', _, Ok(shuffle)) => _ = self.play(shuffle),
            ('s', _, Err(error)) => self.toast(sentence(error)),
            (_, Ok(0), _) => self.toast("This game can still be won from here."),
            (_, Ok(moves), _) => (0..moves).for_each(|_| _ = self.play(Action::Undo)),
            (_, Err(error), _) => self.toast(sentence(error)),
        }
    }

    /// Moves to the nearest free tile that way, or with no way given to the nearest of all.
    /// Left and right run on through the rows as text does, so they reach every free tile.
    fn move_cursor(&mut self, (right, down): (i32, i32)) {
        let slots = self.game().config().layout.slots();
        let from = self.screen.cursor.map(|id| slots[usize::from(id)]);
        let (right, down) = from.map_or((0, 0), |_| (right, down));
        let from = from.unwrap_or(Slot::new(0, 0, 0));
        let distance = |tile: &TileView| {
            let (to, apart) = (tile.slot, |to, from| i32::from(to) - i32::from(from));
            let x = apart(to.x, from.x);
            let y = apart(to.y, from.y);
            let z = i32::from(to.z) - i32::from(from.z);
            let in_reading_order = (y * right, x * right, z * right);
            match (right, down) {
                (0, 0) => Some((x.abs() + y.abs(), z.abs(), 0)),
                (0, _) => (y * down > 0).then_some((x.abs() + y.abs(), x.abs(), 0)),
                _ => (in_reading_order > (0, 0, 0)).then_some(in_reading_order),
            }
        };
        let free = self.view().tiles().iter().filter(|tile| tile.free);
        let nearest = free.filter_map(|tile| Some((distance(tile)?, tile.id)));
        self.screen.cursor = nearest.min().map(|(_, id)| id).or(self.screen.cursor);
        self.reveal(self.screen.cursor.map(|id| Pair(id, id)));
    }
}
