//! The page of layouts and tile sets to choose from.

use mahjong_core::{Config, Difficulty, Layout, TileSet};

use super::model::{category, heading};
use super::tiles;
use crate::ui::{Button, Canvas, Rect, capitalised};
use crate::{Key, Records, Toolbars};

const COLUMNS: usize = 5;
const PAGE: usize = 2 * COLUMNS;

pub struct Picker {
    layouts: Vec<Layout>,
    focus: usize,
    pub tile_set: TileSet,
}

impl Picker {
    /// Offers the built-in layouts, then the `others`, and that of `config` if it is neither.
    pub fn new(others: &[Layout], config: &Config) -> Self {
        let (current, tile_set) = (&config.layout, config.tile_set);
        let mut layouts: Vec<Layout> = Layout::built_in().collect();
        for layout in others.iter().chain([current]) {
            if !layouts.contains(layout) {
                layouts.push(layout.clone());
            }
        }
        let focus = layouts.iter().position(|it| it == current).unwrap_or(0);
        Self {
            layouts,
            focus,
            tile_set,
        }
    }

    /// Returns the layout that the key chooses.
    pub fn key(&mut self, key: Key) -> Option<Layout> {
        self.tile_set = key.choice(TileSet::ALL).unwrap_or(self.tile_set);
        let by = match key {
            Key::Item(index) => return self.layouts.get(index).cloned(),
            Key::Space | Key::Enter => return self.key(Key::Item(self.focus)),
            Key::Char('p') => -(PAGE as i32),
            Key::Char('n') => PAGE as i32,
            _ => key.step().map(|(x, y)| x + y * COLUMNS as i32)?,
        };
        self.focus = (self.focus.checked_add_signed(by as isize)?).min(self.layouts.len() - 1);
        None
    }

    pub fn toolbars(&self) -> Toolbars {
        let (page, pages) = (self.focus / PAGE + 1, self.layouts.len().div_ceil(PAGE));
        let sets = TileSet::ALL.into_iter().enumerate().map(|(index, set)| {
            Button::new(Key::digit(index), capitalised(set)).chosen(set == self.tile_set)
        });
        Toolbars {
            modes: sets.collect(),
            options: vec![
                Button::new('p', "←").enabled(page > 1),
                Button::label(format!("{page} of {pages}")),
                Button::new('n', "→").enabled(page < pages),
            ],
            status: None,
            actions: vec![Button::new('l', "Back to the game")],
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, level: Difficulty, records: &Records) {
        let width = (area.w + 10.0) / COLUMNS as f32;
        let height = (area.h / 2.0).min(1.4 * width);
        let mut grid = area.centred(area.w + 10.0, 2.0 * height);
        let mut rows = [grid.cut_top(height), grid];
        let first = self.focus / PAGE * PAGE;
        let page = self.layouts.iter().enumerate().skip(first);
        for (index, layout) in page.take(PAGE) {
            let rect = rows[index % PAGE / COLUMNS].cut_left(width).inset(5.0);
            canvas.card_button(Key::Item(index), rect, index == self.focus);
            let (mut room, best) = (
                rect.inset(8.0),
                records.describe(&category(layout, level, self.tile_set)),
            );
            let best = best.unwrap_or("No best time yet".into());
            for line in [best, format!("{} tiles", layout.slots().len())] {
                canvas.caption(line, room.cut_bottom(18.0), 12.0);
            }
            let (name, ink) = (heading(layout), canvas.palette.text);
            canvas.bold(name, room.cut_bottom(28.0), 15.0, ink);
            tiles::felt(canvas, room, 8.0);
            tiles::preview(canvas, room.inset(7.0), layout.slots());
        }
    }
}
