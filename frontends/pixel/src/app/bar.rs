//! The bar above every game, its keys, and the dialogs that it opens.

use crate::ui::{Align, Button, Canvas, Dialog, Field, Id, Rect, Style, Theme};
use crate::{Entry, Event, Key};

pub(super) const HEIGHT: f32 = 56.0;

pub(super) const MENU: Id = "app.menu";
pub(super) const NEW: Id = "app.new";
pub(super) const RETRY: Id = "app.retry";
pub(super) const SEED: Id = "app.seed";
pub(super) const HELP: Id = "app.help";
pub(super) const THEME: Id = "app.theme";
pub(super) const QUIT: Id = "app.quit";

/// The app's command for this event, if it is one.
pub(super) fn command(event: Event) -> Option<Id> {
    match event {
        Event::Clicked(id @ (MENU | NEW | RETRY | SEED | HELP | THEME)) => Some(id),
        Event::KeyDown {
            key,
            repeat: false,
            control,
            ..
        } => match (key, control) {
            (Key::Escape, _) => Some(MENU),
            (Key::F(1), _) => Some(HELP),
            (Key::F(2), _) | (Key::Char('n'), true) => Some(NEW),
            (Key::F(3), _) | (Key::Char('r'), true) => Some(RETRY),
            (Key::F(4), _) => Some(THEME),
            (Key::Char('g'), true) => Some(SEED),
            (Key::Char('q'), true) => Some(QUIT),
            _ => None,
        },
        _ => None,
    }
}

pub(super) fn help(game: &Entry) -> Dialog {
    let shared = [
        ("F2, F3, Ctrl+G", "New game, retry this seed, type a seed"),
        ("F4, Esc, Ctrl+Q", "Light or dark, back to the menu, quit"),
    ];
    let dialog = Dialog::new(HELP, game.title).text(game.rules);
    let rows = game.controls.iter().chain(&shared);
    rows.fold(dialog, |dialog, &(control, effect)| {
        dialog.row(control, effect)
    })
}

pub(super) fn seed_dialog(seed: Option<u64>) -> Dialog {
    let seed = seed.map(|seed| seed.to_string()).unwrap_or_default();
    Dialog::new(SEED, "Play a seed")
        .text("The same seed, settings and moves always give the same game.")
        .field(Field::new("Seed", seed, 20))
        .accept("Play")
}

pub(super) fn draw(canvas: &mut Canvas, title: &str, seed: Option<u64>, theme: Theme) {
    let palette = canvas.palette;
    let mut bar = canvas.bounds().cut_top(HEIGHT);
    canvas.fill(bar, 0.0, palette.panel);
    let mut row = bar.centred(bar.w - 32.0, Button::HEIGHT);
    canvas.fill(bar.cut_bottom(1.0), 0.0, palette.line);

    canvas.button(row.cut_left(84.0), Button::new(MENU, "← Menu"));
    row.cut_left(16.0);
    theme_button(canvas, row.cut_right(Button::HEIGHT), theme);
    let seed = seed.map_or("No seed".to_owned(), |seed| format!("Seed {seed}"));
    let seed_width = canvas.text_width(&seed, Style::new(14.0, palette.text)) + 28.0;
    let buttons = [
        (HELP, "Help", 60.0),
        (RETRY, "Retry", 64.0),
        (NEW, "New game", 98.0),
        (SEED, seed.as_str(), seed_width.min(190.0)),
    ];
    for (id, label, width) in buttons {
        row.cut_right(8.0);
        canvas.button(row.cut_right(width), Button::new(id, label));
    }
    row.cut_right(12.0);
    canvas.text(
        title,
        row,
        Style::new(19.0, palette.text).bold().align(Align::Left),
    );
}

/// Shows the theme that a click would give: a moon or a sun.
pub(super) fn theme_button(canvas: &mut Canvas, rect: Rect, theme: Theme) {
    let palette = canvas.palette;
    canvas.button(rect, Button::new(THEME, ""));
    if theme == Theme::Light {
        canvas.disc(rect.centre(), 8.0, palette.text);
        canvas.disc(rect.at(0.62, 0.4), 6.5, canvas.shaded(THEME, palette.panel));
        return;
    }
    canvas.disc(rect.centre(), 4.0, palette.text);
    for ray in 0..8_u8 {
        let (sin, cos) = (f32::from(ray) * std::f32::consts::FRAC_PI_4).sin_cos();
        let ends = [0.2, 0.26].map(|reach| rect.at(0.5 + cos * reach, 0.5 + sin * reach));
        canvas.line(&ends, 1.6, palette.text);
    }
}
