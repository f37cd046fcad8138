//! Small things that several screens show.

use std::fmt::Display;

use super::{Canvas, Colour, Point, Rect, Style};

impl Canvas {
    pub fn caption(&mut self, text: impl Display, rect: Rect, size: f32) {
        self.text(
            &text.to_string(),
            rect,
            Style::new(size, self.palette.muted),
        );
    }

    pub fn bold(&mut self, text: impl Display, rect: Rect, size: f32, colour: Colour) {
        self.text(&text.to_string(), rect, Style::new(size, colour).bold());
    }

    pub fn heading(&mut self, text: &str, rect: Rect, size: f32) {
        let style = Style::new(size, self.palette.text).bold();
        self.text(text, rect, style.left());
    }

    /// Draws text broken into lines, level with the middle of `rect`.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: Style) {
        let lines = self.wrap(text, rect.w, style);
        let mut room = rect.centred(rect.w, 17.0 * lines.len() as f32);
        for line in lines {
            self.text(&line, room.cut_top(17.0), style);
        }
    }

    /// Draws a figure under its name.
    pub fn figure(&mut self, name: &str, value: impl Display, mut rect: Rect) {
        self.caption(name, rect.cut_top(18.0), 12.5);
        self.bold(value, rect.cut_top(26.0), 21.0, self.palette.text);
    }

    pub fn card(&mut self, rect: Rect) {
        self.fill(rect, 14.0, self.palette.panel);
        self.outline(rect, 14.0, 1.0, self.palette.line);
    }

    /// Draws a card with a title and a line in the middle of `rect`.
    pub fn notice(&mut self, title: &str, detail: &str, rect: Rect) {
        let card = rect.centred((rect.w - 16.0).min(260.0), 96.0);
        self.card(card);
        let mut room = card.inset(14.0);
        self.bold(title, room.cut_top(40.0), 24.0, self.palette.text);
        self.caption(detail, room, 14.0);
    }

    pub fn sun(&mut self, centre: Point, radius: f32, ink: Colour) {
        for ray in 0..8_u8 {
            let ends =
                [0.72, 0.96].map(|reach| centre.around(f32::from(ray) / 8.0, reach * radius));
            self.line(&ends, 0.17 * radius, ink);
        }
        self.disc(centre, 0.5 * radius, ink);
    }

    pub fn tick(&mut self, square: Rect, ink: Colour) {
        self.trace(
            square,
            &[(0.28, 0.52), (0.44, 0.68), (0.72, 0.35)],
            0.12,
            ink,
        );
    }

    pub fn cross(&mut self, square: Rect, width: f32, ink: Colour) {
        self.trace(square, &[(0.0, 0.0), (1.0, 1.0)], width, ink);
        self.trace(square, &[(1.0, 0.0), (0.0, 1.0)], width, ink);
    }
}
