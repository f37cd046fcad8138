//! A text field of a dialog.

use super::{Canvas, Rect, Style};
use crate::{Event, Key};

/// One line of text to edit. It starts selected, so that typing replaces it.
#[derive(Clone, Debug)]
pub struct Field {
    label: &'static str,
    pub(super) value: String,
    max_chars: usize,
    pub(super) selected: bool,
}

impl Field {
    /// A field that holds `value` and takes up to `max_chars` characters.
    pub fn new(label: &'static str, value: impl ToString, max_chars: usize) -> Self {
        Self {
            label,
            value: value.to_string(),
            max_chars,
            selected: true,
        }
    }

    pub(super) fn edit(&mut self, event: Event) {
        let replaces = matches!(event, Event::Typed(_));
        if self.selected && (replaces || matches!(event.key(), Some(Key::Backspace | Key::Delete)))
        {
            (self.value, self.selected) = (String::new(), false);
        }
        match (event, event.key()) {
            (Event::Typed(letter), _) if self.value.chars().count() < self.max_chars => {
                self.value.push(letter);
            }
            (_, Some(Key::Backspace)) => drop(self.value.pop()),
            (_, Some(Key::Right | Key::End)) => self.selected = false,
            _ => {}
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut row: Rect, focused: bool) {
        let palette = canvas.palette;
        let style = Style::new(15.0, palette.text).left();
        canvas.text(self.label, row.cut_left(100.0), style);
        let well = row.centred(row.w, 36.0);
        canvas.fill(well, 8.0, palette.background);
        canvas.outline(well, 8.0, 1.0, palette.line);
        let room = well.centred(well.w - 24.0, 20.0);
        if focused {
            canvas.outline(well, 8.0, 2.0, palette.accent);
            let mut rest = room;
            let written = rest.cut_left(canvas.text_width(&self.value, style));
            if self.selected {
                canvas.fill(written, 2.0, palette.accent.alpha(0.3));
            }
            canvas.fill(rest.cut_left(2.0).shifted(1.0, 0.0), 0.0, palette.accent);
        }
        canvas.text(&self.value, room, style);
    }
}
