//! A text field of a dialog.

use super::{Align, Canvas, Id, Rect, Style};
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
        match event {
            Event::Typed(letter) => {
                self.delete_selection();
                if self.value.chars().count() < self.max_chars {
                    self.value.push(letter);
                }
            }
            Event::KeyDown {
                key: Key::Backspace,
                ..
            } => {
                self.delete_selection();
                self.value.pop();
            }
            Event::KeyDown {
                key: Key::Delete, ..
            } => self.delete_selection(),
            Event::KeyDown {
                key: Key::Right | Key::End,
                ..
            } => self.selected = false,
            _ => {}
        }
    }

    fn delete_selection(&mut self) {
        if std::mem::take(&mut self.selected) {
            self.value.clear();
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, mut row: Rect, id: Id, focused: bool) {
        let palette = canvas.palette;
        let style = Style::new(15.0, palette.text).align(Align::Left);
        canvas.hotspot(id, row);
        canvas.text(self.label, row.cut_left(90.0), style);
        let well = row.centred(row.w, 36.0);
        canvas.fill(well, 8.0, palette.background);
        let (width, border) = if focused {
            (2.0, palette.accent)
        } else {
            (1.0, palette.line)
        };
        canvas.outline(well, 8.0, width, border);
        let room = well.centred(well.w - 24.0, 20.0);
        let written = Rect {
            w: canvas.text_width(&self.value, style).min(room.w),
            ..room
        };
        if focused {
            if self.selected {
                canvas.fill(written, 2.0, palette.accent.alpha(0.3));
            }
            canvas.fill(
                Rect::new(written.right() + 1.0, room.y, 2.0, room.h),
                0.0,
                palette.accent,
            );
        }
        canvas.text(&self.value, room, style);
    }
}
