//! A box over the screen, with text, a table, text fields and buttons.

use super::{Button, Canvas, Colour, Field, Style};
use crate::{Event, Key};

const MARGIN: f32 = 26.0;
const LINE: f32 = 21.0;
const FIELD: f32 = 44.0;

/// A dialog. It takes all input until Enter accepts it or Escape closes it. Time goes on.
#[derive(Clone, Debug, Default)]
pub struct Dialog {
    /// The key under which its answer is reported, and the label of the button that accepts it.
    pub(crate) accept: Option<(Key, &'static str)>,
    pub(crate) title: String,
    pub(crate) error: Option<String>,
    pub(crate) text: String,
    /// A table of two columns.
    pub(crate) rows: Vec<(String, String)>,
    pub(crate) fields: Vec<Field>,
    /// Buttons at the left, for commands that work while it is open.
    pub(crate) extras: Vec<Button>,
    focus: usize,
}

impl Dialog {
    /// A dialog with a title, a paragraph and a Close button.
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            text: text.into(),
            ..Self::default()
        }
    }

    /// Adds a button that sends `fields` to [`Screen::answer`](crate::Screen::answer) under `key`.
    pub fn ask(mut self, key: Key, label: &'static str, fields: impl Into<Vec<Field>>) -> Self {
        (self.accept, self.fields) = (Some((key, label)), fields.into());
        self
    }

    pub(crate) fn values(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.value.trim()).collect()
    }

    /// Moves among the fields, or edits one.
    pub(crate) fn edit(&mut self, event: Event) {
        let count = self.fields.len();
        self.focus = match event.key() {
            _ if count == 0 => return,
            Some(Key::Item(index)) => index % count,
            Some(Key::Up) => (self.focus + count - 1) % count,
            Some(Key::Tab | Key::Down) => (self.focus + 1) % count,
            _ => return self.fields[self.focus].edit(event),
        };
        self.fields[self.focus].selected = true;
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let style = |colour| Style::new(14.0, colour).left();
        let width = if self.rows.len() > 5 { 620.0 } else { 480.0 };
        let wrap = |text: &str| canvas.wrap(text, width - 2.0 * MARGIN, style(palette.text));
        let (text, error) = (wrap(&self.text), wrap(self.error.as_deref().unwrap_or("")));

        // Lines close up when there are more than the window has room for.
        let lines = (text.len() + self.rows.len() + error.len()) as f32;
        let fixed = 2.0 * MARGIN + 96.0 + self.fields.len() as f32 * FIELD;
        let line = LINE.min((canvas.bounds().h - 16.0 - fixed) / lines.max(1.0));
        let frame = canvas.bounds().centred(width, fixed + lines * line);

        canvas.hotspots.places.clear();
        canvas.fill(canvas.bounds(), 0.0, Colour::BLACK.alpha(0.5));
        canvas.card(frame);
        let mut room = frame.inset(MARGIN);
        canvas.heading(&self.title, room.cut_top(24.0), 21.0);
        room.cut_top(12.0);
        for text in &text {
            canvas.text(text, room.cut_top(line), style(palette.muted));
        }
        room.cut_top(10.0);
        for (name, value) in &self.rows {
            let mut row = room.cut_top(line);
            canvas.heading(name, row.cut_left(row.w * 0.36), 14.0);
            canvas.text(value, row, style(palette.text));
        }
        for (index, field) in self.fields.iter().enumerate() {
            let row = room.cut_top(FIELD);
            canvas.hotspot(Key::Item(index), row);
            field.draw(canvas, row, index == self.focus);
        }
        for text in &error {
            canvas.text(text, room.cut_top(line), style(palette.red));
        }
        let main = |label| Button::new(Key::Enter, label).chosen(true);
        let buttons = match self.accept {
            Some((_, label)) => vec![Button::new(Key::Escape, "Cancel"), main(label)],
            None => vec![main("Close")],
        };
        canvas.toolbar(room.cut_bottom(Button::HEIGHT), &self.extras, &buttons);
    }
}
