//! Buttons, switches and rows of them. Drawing one also makes it clickable, until the next frame.

use super::{Canvas, Colour, Point, Rect, Style};
use crate::Key;

/// A place that stands for a key when it is clicked.
pub type Hotspot = (Key, Rect);

/// The hotspots of the last frame, and the pointer's part in them.
#[derive(Default)]
pub(crate) struct Hotspots {
    pub places: Vec<Hotspot>,
    pub hovered: Option<Hotspot>,
    pub held: Option<Hotspot>,
}

impl Hotspots {
    pub fn at(&self, point: Point) -> Option<Hotspot> {
        self.places.iter().rfind(|it| it.1.contains(point)).copied()
    }
}

/// A button, a switch, or a label among them.
#[derive(Clone, Debug)]
pub struct Button {
    key: Option<Key>,
    label: String,
    is_switch: bool,
    chosen: bool,
    enabled: bool,
}

impl Button {
    pub const HEIGHT: f32 = 34.0;

    pub fn new(key: impl Into<Key>, label: impl Into<String>) -> Self {
        let mut button = Self::label(label);
        button.key = Some(key.into());
        button
    }

    /// An on/off switch. The knob's side and a tick tell its state.
    pub fn switch(key: char, label: &str, on: bool) -> Self {
        let mut switch = Self::new(key, label).chosen(on);
        switch.is_switch = true;
        switch
    }

    pub fn label(text: impl Into<String>) -> Self {
        Self {
            key: None,
            label: text.into(),
            is_switch: false,
            chosen: false,
            enabled: true,
        }
    }

    /// Makes it stand out, filled and bold: the main action, or the current choice.
    pub fn chosen(self, chosen: bool) -> Self {
        Self { chosen, ..self }
    }

    /// A button that is not enabled is faint and takes no clicks.
    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }
}

impl Canvas {
    /// Makes `rect` stand for `key`. Returns how deep it is pressed: 1 if hovered, 2 if also held.
    pub fn hotspot(&mut self, key: impl Into<Key>, rect: Rect) -> u8 {
        let (this, all) = ((key.into(), rect), &mut self.hotspots);
        all.places.push(this);
        u8::from(all.hovered == Some(this)) << u8::from(all.held == Some(this))
    }

    /// Fills a [hotspot](Self::hotspot), shaded as deep as it is pressed, and returns that colour.
    pub fn control(&mut self, key: Key, rect: Rect, radius: f32, colour: Colour) -> Colour {
        let depth = f32::from(self.hotspot(key, rect));
        let shaded = colour.mix(self.palette.text, 0.09 * depth);
        self.fill(rect, radius, shaded);
        shaded
    }

    /// Draws a card that stands for `key`, with a strong border if it has the focus.
    pub fn card_button(&mut self, key: Key, rect: Rect, focused: bool) {
        self.control(key, rect, 14.0, self.palette.panel);
        self.outline(rect, 14.0, 1.0, self.palette.line);
        if focused {
            self.outline(rect, 14.0, 3.0, self.palette.accent);
        }
    }

    /// Draws buttons against each end of `row`, narrowed if they must be. Returns the room between.
    pub fn toolbar(&mut self, mut row: Rect, left: &[Button], right: &[Button]) -> Rect {
        const GAP: f32 = 6.0;
        let natural = |canvas: &Self, button: &Button| {
            let text = canvas.text_width(&button.label, Style::new(14.0, Colour::BLACK));
            text + GAP + if button.is_switch { 58.0 } else { 28.0 }
        };
        let all: f32 = left.iter().chain(right).map(|it| natural(self, it)).sum();
        let share = (row.w / all).min(1.0);
        for button in left {
            self.button(row.cut_left(natural(self, button) * share - GAP), button);
            row.cut_left(GAP);
        }
        for button in right.iter().rev() {
            self.button(row.cut_right(natural(self, button) * share - GAP), button);
            row.cut_right(GAP);
        }
        row
    }

    pub fn button(&mut self, mut rect: Rect, button: &Button) {
        let palette = self.palette;
        let mut style = Style::new(14.0, palette.text);
        match button.key {
            None => {}
            Some(_) if !button.enabled => {
                self.outline(rect, 8.0, 1.0, palette.line);
                style = Style::new(14.0, palette.muted.alpha(0.55));
            }
            Some(key) if button.is_switch => {
                self.control(key, rect, 8.0, palette.background);
                self.switch_track(rect.cut_left(44.0).centred(36.0, 20.0), button.chosen);
                style = style.left();
            }
            Some(key) if button.chosen => {
                self.control(key, rect, 8.0, palette.accent);
                style = Style::new(14.0, palette.on_accent).bold();
            }
            Some(key) => {
                self.control(key, rect, 8.0, palette.panel);
                self.outline(rect, 8.0, 1.0, palette.line);
            }
        }
        self.text(&button.label, rect.inset(3.0), style);
    }

    fn switch_track(&mut self, mut track: Rect, on: bool) {
        let palette = self.palette;
        let off = palette.muted.mix(palette.panel, 0.4);
        self.fill(track, 10.0, if on { palette.accent } else { off });
        self.disc(
            track.at(if on { 0.72 } else { 0.28 }, 0.5),
            7.5,
            palette.panel,
        );
        if on {
            self.tick(track.cut_left(20.0).inset(1.5), palette.on_accent);
        }
    }
}
