//! The first screen: a card for each game.

use crate::ui::{Canvas, Rect};
use crate::{Entry, Key};

const COLUMNS: usize = 3;
/// A card with the space around it, in proportion.
const SLOT: (f32, f32) = (300.0, 270.0);

pub(super) struct Menu {
    pub games: &'static [Entry],
    pub focus: usize,
}

impl Menu {
    /// Returns the game that the key chooses.
    pub fn key(&mut self, key: Key) -> Option<&'static Entry> {
        let (count, step) = (self.games.len(), key.step());
        let next = match (key, step) {
            (Key::Enter | Key::Space, _) => self.focus,
            (Key::Tab, _) => (self.focus + 1) % count,
            (_, Some((x, y))) => self
                .focus
                .checked_add_signed((x + y * COLUMNS as i32) as isize)?,
            _ => key.choice(0..count)?,
        };
        let game = self.games.get(next)?;
        self.focus = next;
        (step.is_none() && key != Key::Tab).then_some(game)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let columns = self.games.len().min(COLUMNS) as f32;
        let rows = self.games.len().div_ceil(COLUMNS) as f32;
        let (room, words) = (canvas.bounds().inset(16.0), 136.0);
        let zoom = (room.w / (columns * SLOT.0)).min((room.h - words) / (rows * SLOT.1));
        let (width, height) = (SLOT.0 * zoom.min(1.35), SLOT.1 * zoom.min(1.35));
        let mut page = room.centred(room.w, words + rows * height);
        canvas.bold("Parlour", page.cut_top(58.0), 46.0, canvas.palette.text);
        canvas.caption("Classic games, always fair.", page.cut_top(28.0), 16.0);
        page.cut_top(16.0);
        for (row, games) in self.games.chunks(COLUMNS).enumerate() {
            let mut strip = (page.cut_top(height)).centred(games.len() as f32 * width, height);
            for (index, game) in (row * COLUMNS..).zip(games) {
                let rect = strip.cut_left(width).inset(9.0);
                canvas.card_button(Key::digit(index), rect, index == self.focus);
                describe(canvas, rect.inset(rect.w * 0.05), game);
            }
        }
        let hint = "Click a game, or choose with the arrow keys and Enter.";
        canvas.caption(hint, page, 13.0);
    }
}

fn describe(canvas: &mut Canvas, mut room: Rect, game: &Entry) {
    canvas.caption(game.blurb, room.cut_bottom(22.0), 13.5);
    canvas.bold(game.title, room.cut_bottom(28.0), 20.0, canvas.palette.text);
    room.cut_bottom(8.0);
    (game.picture)(canvas, room.fit(5.0, 3.0));
}
