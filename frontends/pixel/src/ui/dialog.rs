//! A box over the screen, with text, a table, text fields and buttons.

use super::{Align, Button, Canvas, Colour, Field, Id, Rect, Style};
use crate::{Event, Key};

const ACCEPT: Id = "app.accept";
const CANCEL: Id = "app.cancel";
const FIELDS: [Id; 4] = ["app.field0", "app.field1", "app.field2", "app.field3"];

const WIDTH: f32 = 600.0;
const NARROW_WIDTH: f32 = 440.0;
const MARGIN: f32 = 26.0;
const LINE: f32 = 21.0;
const FIELD: f32 = 44.0;

/// How the player left a dialog.
pub(crate) enum Outcome {
    Accepted,
    Cancelled,
}

/// A dialog, opened with [`Context::open`](crate::Context::open).
#[derive(Clone, Debug)]
pub struct Dialog {
    pub(crate) id: Id,
    pub(crate) title: String,
    pub(crate) error: Option<String>,
    text: Vec<String>,
    rows: Vec<(String, String)>,
    fields: Vec<Field>,
    accept: Option<&'static str>,
    focus: usize,
}

impl Dialog {
    /// A dialog with a title and a Close button.
    pub fn new(id: Id, title: impl Into<String>) -> Self {
        Self {
            id,
            title: title.into(),
            error: None,
            text: Vec::new(),
            rows: Vec::new(),
            fields: Vec::new(),
            accept: None,
            focus: 0,
        }
    }

    /// Adds a paragraph.
    pub fn text(mut self, paragraph: impl Into<String>) -> Self {
        self.text.push(paragraph.into());
        self
    }

    /// Adds a row to the table of two columns under the text.
    pub fn row(mut self, name: impl Into<String>, value: impl Into<String>) -> Self {
        self.rows.push((name.into(), value.into()));
        self
    }

    /// Adds a text field.
    ///
    /// # Panics
    /// At the fifth field.
    pub fn field(mut self, field: Field) -> Self {
        assert!(self.fields.len() < FIELDS.len(), "too many fields");
        self.fields.push(field);
        self
    }

    /// Adds a button that sends the fields to [`Screen::answer`](crate::Screen::answer).
    pub fn accept(mut self, label: &'static str) -> Self {
        self.accept = Some(label);
        self
    }

    pub(crate) fn values(&self) -> Vec<&str> {
        self.fields.iter().map(|field| field.value.trim()).collect()
    }

    pub(crate) fn event(&mut self, event: Event) -> Option<Outcome> {
        let count = self.fields.len();
        match (event, event.pressed()) {
            (Event::Clicked(CANCEL), _) | (_, Some(Key::Escape)) => {
                return Some(Outcome::Cancelled);
            }
            (Event::Clicked(ACCEPT), _) | (_, Some(Key::Enter)) => {
                return Some(
                    self.accept
                        .map_or(Outcome::Cancelled, |_| Outcome::Accepted),
                );
            }
            _ if count == 0 => {}
            (Event::Clicked(id), _) => {
                if let Some(index) = FIELDS[..count].iter().position(|&field| field == id) {
                    self.focus_on(index);
                }
            }
            (
                Event::KeyDown {
                    key: Key::Tab,
                    shift: true,
                    ..
                },
                _,
            )
            | (_, Some(Key::Up)) => {
                self.focus_on((self.focus + count - 1) % count);
            }
            (_, Some(Key::Tab | Key::Down)) => self.focus_on((self.focus + 1) % count),
            _ => self.fields[self.focus].edit(event),
        }
        None
    }

    fn focus_on(&mut self, index: usize) {
        self.focus = index;
        self.fields[index].selected = true;
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let palette = canvas.palette;
        let style = |colour| Style::new(14.0, colour).align(Align::Left);
        let width = if self.rows.len() > 5 {
            WIDTH
        } else {
            NARROW_WIDTH
        };
        let wrap = |text: &String| canvas.wrap(text, width - 2.0 * MARGIN, style(palette.text));
        let text: Vec<String> = self.text.iter().flat_map(wrap).collect();
        let error: Vec<String> = self.error.iter().flat_map(wrap).collect();

        // Lines close up when there are more than the window has room for.
        let lines = (text.len() + self.rows.len() + error.len()) as f32;
        let fixed = 2.0 * MARGIN + 96.0 + self.fields.len() as f32 * FIELD;
        let line = LINE.min((canvas.bounds().h - 16.0 - fixed) / lines.max(1.0));
        let frame = canvas.bounds().centred(width, fixed + lines * line);

        canvas.hotspots.clear();
        canvas.fill(canvas.bounds(), 0.0, Colour::BLACK.alpha(0.5));
        canvas.card(frame);
        let mut room = frame.inset(MARGIN);
        let heading = Style::new(21.0, palette.text).bold().align(Align::Left);
        canvas.text(&self.title, room.cut_top(24.0), heading);
        room.cut_top(12.0);
        for text in &text {
            canvas.text(text, room.cut_top(line), style(palette.muted));
        }
        room.cut_top(10.0);
        for (name, value) in &self.rows {
            let mut row = room.cut_top(line);
            canvas.text(name, row.cut_left(row.w * 0.36), style(palette.text).bold());
            row.cut_left(8.0);
            canvas.text(value, row, style(palette.text));
        }
        for (index, field) in self.fields.iter().enumerate() {
            field.draw(
                canvas,
                room.cut_top(FIELD),
                FIELDS[index],
                index == self.focus,
            );
        }
        for text in &error {
            canvas.text(text, room.cut_top(line), style(palette.red));
        }
        self.draw_buttons(canvas, room.cut_bottom(Button::HEIGHT));
    }

    fn draw_buttons(&self, canvas: &mut Canvas, mut row: Rect) {
        let last = row.cut_right(104.0);
        row.cut_right(8.0);
        if let Some(label) = self.accept {
            canvas.button(last, Button::new(ACCEPT, label).chosen(true));
            canvas.button(row.cut_right(104.0), Button::new(CANCEL, "Cancel"));
        } else {
            canvas.button(last, Button::new(CANCEL, "Close").chosen(true));
        }
    }
}
