//! The bar above every game, and the help that it opens.

use super::{HELP, MENU, THEME};
use crate::Entry;
use crate::driver::RECORD_RULE;
use crate::ui::{Button, Canvas, Dialog, Rect, Theme};

pub(super) const HEIGHT: f32 = 56.0;

const SHARED_CONTROLS: &str = "F2, F3, Ctrl+B: New game, retry, back to a game that you left
    Ctrl+G, Ctrl+C: Type a seed or a share code, copy this game's code
    F5: Watch the last finished game, or keep it as a file
    F4, Esc, Ctrl+Q: Light or dark, back to the menu, quit";

pub(super) fn help(game: &Entry) -> Dialog {
    let mut dialog = Dialog::new(game.title, format!("{} {RECORD_RULE}", game.rules));
    let lines = game.controls.lines().chain(SHARED_CONTROLS.lines());
    let rows = lines.filter_map(|line| line.trim().split_once(": "));
    dialog.rows = rows
        .map(|(keys, effect)| (keys.into(), effect.into()))
        .collect();
    dialog
}

pub(super) fn draw(canvas: &mut Canvas, title: &str, mut buttons: Vec<Button>, theme: Theme) {
    let mut bar = canvas.bounds().cut_top(HEIGHT);
    canvas.fill(bar, 0.0, canvas.palette.panel);
    canvas.fill(bar.cut_bottom(1.0), 0.0, canvas.palette.line);
    let mut row = theme_button(canvas, theme);
    canvas.button(row.cut_left(84.0), &Button::new(MENU, "← Menu"));
    row.cut_left(12.0);
    canvas.heading(title, row.cut_left(128.0), 18.0);
    buttons.push(Button::new(HELP, "Help"));
    canvas.toolbar(row, &[], &buttons);
}

/// Shows the theme that a click would give: a moon or a sun. Returns the rest of the bar's row.
pub(super) fn theme_button(canvas: &mut Canvas, theme: Theme) -> Rect {
    let (palette, bar) = (canvas.palette, canvas.bounds().cut_top(HEIGHT));
    let mut row = bar.centred(bar.w - 32.0, Button::HEIGHT);
    let rect = row.cut_right(Button::HEIGHT);
    let ground = canvas.control(THEME, rect, 8.0, palette.panel);
    canvas.outline(rect, 8.0, 1.0, palette.line);
    if theme == Theme::Light {
        canvas.disc(rect.centre(), 8.0, palette.text);
        canvas.disc(rect.at(0.62, 0.4), 6.5, ground);
    } else {
        canvas.sun(rect.centre(), 9.0, palette.text);
    }
    row.cut_right(6.0);
    row
}
