//! What each click and key does.

use std::time::Duration;

use mahjong_core::{Action, Config, Difficulty, Game, Layout, Pair, Slot, TileView};

use super::draw;
use super::model::{Mahjong, Settings, category, heading};
use super::picker::Picker;
use crate::ui::{capitalised, sentence};
use crate::{Category, Draw, Driver, Event, FRAME, Fallible, Key, Launch, Model, Mouse, Screen};

impl Screen for Mahjong {
    type Game = Game;
    type Settings = Settings;
    const TIP: &str = "Take matching pairs of free tiles.";
    const DRAW: Draw<Self> = draw::screen;

    fn config(_: &Settings, last: Option<&Game>) -> Config {
        let usual = Config::default();
        match last.map(Game::config) {
            Some(last) => usual
                .layout(last.layout.clone())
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
        Some(category(&game.config().layout, game.config().difficulty))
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
                    driver.deal(config.layout(layout));
                }
            }
            (Key::Char('l'), _) => {
                driver.screen.picker = Some(Picker::new(&driver.settings.layouts, &config.layout));
            }
            (Key::Char('h' | 's' | 'g'), _) if !is_over => driver.screen.asked = Some(key),
            (Key::Char('w'), _) => {
                driver.settings.light ^= true;
                driver.changed();
            }
            (Key::Char('b'), _) => {
                let rows =
                    Difficulty::ALL.map(|it| (capitalised(it), category(&config.layout, it)));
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
        match event {
            Event::Move(to) if driver.tile_at(to) != driver.tile_at(driver.pointer) => {
                driver.redraw();
            }
            Event::Press(Mouse::Left) if driver.screen.picker.is_none() => {
                driver.screen.cursor = None;
                driver.pick(driver.tile_at(driver.pointer));
            }
            Event::Press(_) => driver.screen.selected = None,
            _ => {}
        }
        let view = driver.view();
        if driver.settings.light && view.can_undo() && !view.is_helped() && !driver.is_over() {
            driver.accept_help();
        }
        driver.follow_solver();
    }

    fn observe(model: &mut Model<Self>, events: &[mahjong_core::Event], _: Duration) {
        if !events.is_empty() {
            (model.screen.selected, model.screen.asked, model.hint) = (None, None, None);
            model.screen.solver.analysis = None;
        }
    }

    fn is_covered(&self) -> bool {
        self.picker.is_some()
    }

    fn wake_after(model: &Model<Self>) -> Option<Duration> {
        model.awaits_solver().then_some(2 * FRAME)
    }
}

impl Driver<Mahjong> {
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
            let game = self.game().clone();
            self.screen.solver.poll(&game);
            self.redraw();
        }
        let is_ready = self.screen.solver.analysis.is_some();
        let asked = self.screen.asked.take_if(|_| is_ready);
        let Some((Key::Char(asked), found)) = asked.zip(self.screen.solver.analysis.clone()) else {
            return;
        };
        self.accept_help();
        match (asked, found.way_back, found.shuffle) {
            ('h', ..) => (self.hint, self.screen.selected) = (found.hint, None),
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
    }
}
