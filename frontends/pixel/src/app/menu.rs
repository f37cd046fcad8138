//! The first screen: a card for each game.

use super::bar;
use crate::ui::{Button, Canvas, Rect, Style, Theme};
use crate::{Entry, Event, Key};

const COLUMNS: usize = 3;
/// A card with the space around it, in proportion.
const SLOT: (f32, f32) = (300.0, 270.0);

pub(super) struct Menu {
    games: &'static [Entry],
    focus: usize,
}

impl Menu {
    pub(super) fn new(games: &'static [Entry]) -> Self {
        Self { games, focus: 0 }
    }

    /// Returns the game that the event chooses.
    pub(super) fn event(&mut self, event: Event) -> Option<&'static Entry> {
        let chosen = match (event, event.pressed()) {
            (Event::Clicked(id), _) => self.games.iter().position(|game| game.name == id)?,
            (_, Some(Key::Enter | Key::Space)) => self.focus,
            (_, Some(Key::Char(digit))) => (digit.to_digit(10)? as usize).checked_sub(1)?,
            (Event::KeyDown { key, .. }, _) => {
                self.move_focus(key);
                return None;
            }
            _ => return None,
        };
        let game = self.games.get(chosen)?;
        self.focus = chosen;
        Some(game)
    }

    fn move_focus(&mut self, key: Key) {
        let next = match key {
            Key::Left => self.focus.wrapping_sub(1),
            Key::Right => self.focus + 1,
            Key::Up => self.focus.wrapping_sub(COLUMNS),
            Key::Down => self.focus + COLUMNS,
            Key::Tab => (self.focus + 1) % self.games.len().max(1),
            _ => return,
        };
        if next < self.games.len() {
            self.focus = next;
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, theme: Theme) {
        let palette = canvas.palette;
        let corner = canvas
            .bounds()
            .cut_top(bar::HEIGHT)
            .cut_right(Button::HEIGHT + 32.0);
        bar::theme_button(
            canvas,
            corner.centred(Button::HEIGHT, Button::HEIGHT),
            theme,
        );

        let columns = self.games.len().clamp(1, COLUMNS) as f32;
        let rows = self.games.len().div_ceil(COLUMNS).max(1) as f32;
        let (room, words) = (canvas.bounds().inset(16.0), 136.0);
        let zoom = (room.w / (columns * SLOT.0))
            .min((room.h - words) / (rows * SLOT.1))
            .min(1.35);
        let (width, height) = (SLOT.0 * zoom, SLOT.1 * zoom);
        let mut page = room.centred(room.w, words + rows * height);
        canvas.text(
            "Parlour",
            page.cut_top(58.0),
            Style::new(46.0, palette.text).bold(),
        );
        let motto = "Classic games, always fair.";
        canvas.text(motto, page.cut_top(28.0), Style::new(16.0, palette.muted));
        page.cut_top(16.0);
        for (row, games) in self.games.chunks(COLUMNS).enumerate() {
            let mut strip = page
                .cut_top(height)
                .centred(games.len() as f32 * width, height);
            for (column, game) in games.iter().enumerate() {
                let focused = row * COLUMNS + column == self.focus;
                card(canvas, strip.cut_left(width).inset(9.0), game, focused);
            }
        }
        let hint = "Click a game, or choose with the arrow keys and Enter.";
        canvas.text(hint, page, Style::new(13.0, palette.muted));
    }
}

fn card(canvas: &mut Canvas, rect: Rect, game: &Entry, focused: bool) {
    let palette = canvas.palette;
    canvas.hotspot(game.name, rect);
    canvas.fill(rect, 14.0, canvas.shaded(game.name, palette.panel));
    let (width, border) = if focused {
        (3.0, palette.accent)
    } else {
        (1.0, palette.line)
    };
    canvas.outline(rect, 14.0, width, border);
    let mut room = rect.inset(rect.w * 0.05);
    canvas.text(
        game.blurb,
        room.cut_bottom(22.0),
        Style::new(13.5, palette.muted),
    );
    canvas.text(
        game.title,
        room.cut_bottom(28.0),
        Style::new(20.0, palette.text).bold(),
    );
    room.cut_bottom(8.0);
    (game.picture)(canvas, room.fit(5.0, 3.0));
}
