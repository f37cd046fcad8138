//! The page of layouts to choose from.

use mahjong_core::{Config, Layout};

use super::placement::Regions;
use super::play::kind;
use super::{heading, id, tiles};
use crate::records::BestTimes;
use crate::ui::{Align, Button, Canvas, Id, Rect, Style};

const COLUMNS: usize = 5;
const PAGE: usize = id::CARDS.len();
const GAP: f32 = 10.0;

pub(super) struct Picker {
    pub is_open: bool,
    layouts: Vec<Layout>,
    focus: usize,
}

impl Picker {
    /// Offers the built-in layouts, then those of a file, and the `current` one if it is neither.
    pub fn new(from_file: Vec<Layout>, current: &Layout) -> Self {
        let built_in: Vec<Layout> = Layout::built_in().collect();
        let mut layouts = built_in.clone();
        layouts.extend(from_file.into_iter().filter(|it| !built_in.contains(it)));
        if !layouts.contains(current) {
            layouts.push(current.clone());
        }
        Self {
            is_open: false,
            layouts,
            focus: 0,
        }
    }

    pub fn toggle(&mut self, current: &Layout) {
        self.is_open ^= true;
        self.focus = (self.layouts.iter().position(|it| it == current)).unwrap_or(0);
    }

    pub fn step(&mut self, (right, down): (i32, i32)) {
        let by = (right + down * COLUMNS as i32) as isize;
        self.focus = (self.focus.checked_add_signed(by))
            .map_or(self.focus, |focus| focus.min(self.layouts.len() - 1));
    }

    pub fn turn_page(&mut self, by: i32) {
        self.step((by * PAGE as i32, 0));
    }

    pub fn focused_card(&self) -> Id {
        id::CARDS[self.focus % PAGE]
    }

    pub fn layout_of(&self, card: Id) -> Option<&Layout> {
        let index = id::CARDS.iter().position(|&id| id == card)?;
        self.layouts.get(self.focus / PAGE * PAGE + index)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, config: &Config, records: &BestTimes) {
        let Regions { mut top, table, .. } = Regions::of(area);
        canvas.button(
            top.cut_right(150.0),
            Button::new(id::LAYOUTS, "Back to the game"),
        );
        let (page, pages) = (self.focus / PAGE, self.layouts.len().div_ceil(PAGE));
        if pages > 1 {
            top.cut_right(14.0);
            let later = Button::new(id::LATER, "→").enabled(page + 1 < pages);
            canvas.button(top.cut_right(44.0), later);
            let style = Style::new(14.0, canvas.palette.muted);
            canvas.text(
                &format!("{} of {pages}", page + 1),
                top.cut_right(80.0),
                style,
            );
            canvas.button(
                top.cut_right(44.0),
                Button::new(id::EARLIER, "←").enabled(page > 0),
            );
        }
        let heading = Style::new(18.0, canvas.palette.text).bold();
        canvas.text("Choose a layout", top, heading.align(Align::Left));

        let width = (table.w + GAP) / COLUMNS as f32;
        let height = ((table.h + GAP) / 2.0).min(1.4 * width);
        let grid = table.centred(table.w, 2.0 * height - GAP);
        for (index, card) in id::CARDS.into_iter().enumerate() {
            let Some(layout) = self.layout_of(card) else {
                break;
            };
            let (column, row) = ((index % COLUMNS) as f32, (index / COLUMNS) as f32);
            let rect = Rect::new(grid.x, grid.y, width - GAP, height - GAP);
            let rect = rect.shifted(column * width, row * height);
            let best = records.describe(&kind(layout, config.difficulty));
            draw_card(canvas, rect, card, layout, best);
            if card == self.focused_card() {
                canvas.outline(rect, 14.0, 3.0, canvas.palette.accent);
            }
        }
    }
}

fn draw_card(canvas: &mut Canvas, rect: Rect, card: Id, layout: &Layout, best: Option<String>) {
    let palette = canvas.palette;
    canvas.hotspot(card, rect);
    canvas.fill(rect, 14.0, canvas.shaded(card, palette.panel));
    canvas.outline(rect, 14.0, 1.0, palette.line);
    let mut room = rect.inset(8.0);
    let small = Style::new(12.0, palette.muted);
    let best = best.unwrap_or("No best time yet".to_owned());
    canvas.text(&best, room.cut_bottom(18.0), small);
    let size = format!("{} tiles", layout.slots().len());
    canvas.text(&size, room.cut_bottom(18.0), small);
    let bold = Style::new(15.0, palette.text).bold();
    canvas.text(&heading(layout), room.cut_bottom(28.0), bold);
    tiles::felt(canvas, room, 8.0);
    tiles::preview(canvas, room.inset(7.0), layout.slots());
}
