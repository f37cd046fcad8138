//! Buttons and switches. Drawing one also makes it clickable, until the next frame.

use super::{Align, Canvas, Colour, Point, Rect, Style};

/// The name by which a control or a dialog is reported. The app's own start with `app.`.
pub type Id = &'static str;

/// The clickable places of the last frame, and the pointer's part in them.
#[derive(Default)]
pub(crate) struct Hotspots {
    places: Vec<(Id, Rect)>,
    pub(crate) hovered: Option<Id>,
    pub(crate) held: Option<Id>,
}

impl Hotspots {
    pub(crate) fn clear(&mut self) {
        self.places.clear();
    }

    pub(crate) fn at(&self, point: Point) -> Option<Id> {
        let topmost = self.places.iter().rfind(|(_, rect)| rect.contains(point));
        topmost.map(|&(id, _)| id)
    }

    pub(crate) fn all(&self) -> &[(Id, Rect)] {
        &self.places
    }
}

/// A labelled button. A click arrives as [`Event::Clicked`](crate::Event::Clicked).
#[derive(Clone, Copy, Debug)]
pub struct Button<'a> {
    id: Id,
    label: &'a str,
    chosen: bool,
    enabled: bool,
}

impl<'a> Button<'a> {
    /// The height that buttons usually have.
    pub const HEIGHT: f32 = 34.0;

    /// An ordinary button.
    pub fn new(id: Id, label: &'a str) -> Self {
        Self {
            id,
            label,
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
    /// Makes `rect` clickable, for a control with a look of its own.
    pub fn hotspot(&mut self, id: Id, rect: Rect) {
        self.hotspots.places.push((id, rect));
    }

    /// Whether the pointer is over the control.
    pub fn is_hovered(&self, id: Id) -> bool {
        self.hotspots.hovered == Some(id)
    }

    /// Whether the control is being pressed.
    pub fn is_held(&self, id: Id) -> bool {
        self.is_hovered(id) && self.hotspots.held == Some(id)
    }

    /// `colour`, shaded if the control is hovered or pressed.
    pub fn shaded(&self, id: Id, colour: Colour) -> Colour {
        let depth = u8::from(self.is_hovered(id)) + u8::from(self.is_held(id));
        colour.mix(self.palette.text, 0.09 * f32::from(depth))
    }

    /// Draws a button.
    pub fn button(&mut self, rect: Rect, button: Button) {
        let palette = self.palette;
        let (face, style) = match (button.enabled, button.chosen) {
            (false, _) => (palette.panel, Style::new(14.0, palette.muted.alpha(0.55))),
            (true, false) => (palette.panel, Style::new(14.0, palette.text)),
            (true, true) => (palette.accent, Style::new(14.0, palette.on_accent).bold()),
        };
        if button.enabled {
            self.hotspot(button.id, rect);
        }
        self.fill(rect, 8.0, self.shaded(button.id, face));
        if !button.chosen {
            self.outline(rect, 8.0, 1.0, palette.line);
        }
        self.text(button.label, rect.inset(6.0), style);
    }

    /// Draws an on/off switch with its label. The knob's side and a tick tell its state.
    pub fn switch(&mut self, mut rect: Rect, id: Id, label: &str, on: bool) {
        let palette = self.palette;
        self.hotspot(id, rect);
        let track = rect.cut_left(36.0).centred(36.0, 20.0);
        let colour = if on {
            palette.accent
        } else {
            palette.muted.mix(palette.panel, 0.4)
        };
        self.fill(track, 10.0, self.shaded(id, colour));
        self.disc(
            track.at(if on { 0.72 } else { 0.28 }, 0.5),
            7.5,
            palette.panel,
        );
        if on {
            let tick = [
                track.at(0.17, 0.52),
                track.at(0.26, 0.67),
                track.at(0.4, 0.34),
            ];
            self.line(&tick, 1.7, palette.on_accent);
        }
        rect.cut_left(8.0);
        self.text(
            label,
            rect,
            Style::new(14.0, palette.text).align(Align::Left),
        );
    }
}
