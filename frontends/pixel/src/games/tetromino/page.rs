//! The page of settings: a row for each button's keys, and then the handling.

use tetromino_core::FRAMES_PER_SECOND;

use super::settings::{BUTTONS, Controls};
use crate::ui::{Button, Canvas, Rect, Style};
use crate::{Key, Toolbars};

/// Opens the page, and closes it.
pub const SETTINGS: Key = Key::Char('o');
const DEFAULTS: Key = Key::Char('r');
const HANDLING: [&str; 5] = [
    "Auto-shift delay (DAS)",
    "Auto-shift repeat (ARR)",
    "Pause after a turn (DCD)",
    "Soft drop speed",
    "Half turns",
];
const ROWS: usize = BUTTONS.len() + HANDLING.len();
/// The slowest shift that the page offers, in frames.
const SLOWEST: u8 = 30;
const SOFT_DROPS: [u16; 7] = [2, 5, 10, 20, 40, 80, u16::MAX];

#[derive(Default)]
pub struct Page {
    focus: usize,
    /// Whether the next key is for the button that has the focus.
    is_listening: bool,
    /// Whether a setting that is part of the rules has been changed.
    pub has_changed_rules: bool,
}

pub enum Outcome {
    Stays,
    Refused,
    Closed,
}

/// The control that makes a row less, or more.
fn control(row: usize, is_more: bool) -> Key {
    Key::Item(2 * row + usize::from(is_more))
}

impl Page {
    pub fn key(&mut self, key: Key, controls: &mut Controls) -> Outcome {
        let was_listening = std::mem::take(&mut self.is_listening);
        match key {
            Key::Item(index) if index < 2 * ROWS => {
                self.focus = index / 2;
                self.change(index % 2 == 1, controls);
            }
            Key::Escape if was_listening => {}
            _ if was_listening => {
                let is_bound = controls.bind(BUTTONS[self.focus].0, key);
                return if is_bound {
                    Outcome::Stays
                } else {
                    Outcome::Refused
                };
            }
            Key::Escape | SETTINGS => return Outcome::Closed,
            DEFAULTS => *controls = Controls::default(),
            Key::Up => self.focus = (self.focus + ROWS - 1) % ROWS,
            Key::Down | Key::Tab => self.focus = (self.focus + 1) % ROWS,
            Key::Left | Key::Right if self.focus < BUTTONS.len() => {}
            Key::Left => self.change(false, controls),
            Key::Right | Key::Enter | Key::Space => self.change(true, controls),
            _ => {}
        }
        Outcome::Stays
    }

    fn change(&mut self, is_more: bool, controls: &mut Controls) {
        let handling = &mut controls.handling;
        let by = if is_more { 1 } else { -1 };
        let step = |frames: &mut u8, least| {
            *frames = frames.saturating_add_signed(by).clamp(least, SLOWEST);
        };
        match self.focus.checked_sub(BUTTONS.len()) {
            None => self.is_listening = true,
            Some(0) => step(&mut handling.shift_delay, 1),
            Some(1) => step(&mut handling.shift_repeat, 0),
            Some(2) => step(&mut handling.shift_pause, 0),
            Some(3) => {
                let now = SOFT_DROPS.partition_point(|&speed| speed < handling.soft_drop);
                let next = now.saturating_add_signed(by.into());
                handling.soft_drop = SOFT_DROPS[next.min(SOFT_DROPS.len() - 1)];
            }
            Some(_) => controls.half_turns ^= true,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect, controls: &Controls) -> Toolbars {
        let mut right = area.centred(area.w.min(860.0), area.h.min(420.0));
        let left = right.cut_left(right.w * 0.46);
        right.cut_left(14.0);
        let [mut left, mut right] = [(left, "Keys"), (right, "Handling")].map(|(card, title)| {
            canvas.card(card);
            let mut room = card.inset(12.0);
            canvas.heading(title, room.cut_top(30.0).shifted(8.0, 0.0), 17.0);
            room
        });
        let height = left.h / BUTTONS.len() as f32;
        for (row, (button, name, _)) in BUTTONS.into_iter().enumerate() {
            let keys = controls.keys.iter().filter(|it| it.1 == button);
            let is_asked = self.is_listening && row == self.focus;
            let label = match Vec::from_iter(keys.map(|it| name_of(it.0))).join(", ") {
                _ if is_asked => "Press a key".into(),
                keys if keys.is_empty() => "None".into(),
                keys => keys,
            };
            let place = self.row(canvas, left.cut_top(height), row, name, 130.0);
            canvas.button(
                place,
                &Button::new(control(row, true), label).chosen(is_asked),
            );
        }
        for (row, (name, value)) in
            (BUTTONS.len()..).zip(HANDLING.into_iter().zip(values(controls)))
        {
            let mut place = self.row(canvas, right.cut_top(height), row, name, 170.0);
            if row + 1 == ROWS {
                let switch = Button::new(control(row, true), value);
                canvas.button(place, &switch.chosen(controls.half_turns));
            } else {
                canvas.button(place.cut_left(32.0), &Button::new(control(row, false), "←"));
                canvas.button(place.cut_right(32.0), &Button::new(control(row, true), "→"));
                canvas.button(place, &Button::label(value));
            }
        }
        let note = "NES and TGM rules keep their own handling. Half turns are for guideline rules and \
                    versus; TETR.IO's always have them.";
        canvas.paragraph(
            note,
            right.inset(8.0),
            Style::new(13.0, canvas.palette.muted).left(),
        );
        let tip = "Click a button's keys to choose another, or use the arrows and Enter.";
        Toolbars {
            modes: vec![Button::label("Settings")],
            options: Vec::new(),
            status: Some((tip.into(), canvas.palette.muted)),
            actions: vec![
                Button::new(DEFAULTS, "Defaults").enabled(!self.is_listening),
                Button::new(
                    Key::Escape,
                    if self.is_listening { "Cancel" } else { "Done" },
                )
                .chosen(true),
            ],
        }
    }

    /// Draws a row's name, and gives the room for its controls.
    fn row(&self, canvas: &mut Canvas, rect: Rect, row: usize, name: &str, width: f32) -> Rect {
        if row == self.focus {
            canvas.fill(rect, 8.0, canvas.palette.control);
        }
        let mut rect = rect.centred(rect.w - 16.0, rect.h - 8.0);
        let place = rect.cut_right(width);
        canvas.text(name, rect, Style::new(14.0, canvas.palette.text).left());
        place
    }
}

/// In the order of [`HANDLING`].
fn values(controls: &Controls) -> [String; 5] {
    let handling = controls.handling;
    let time = |frames: u8, zero: &str| match u32::from(frames) {
        0 => zero.to_owned(),
        frames => format!(
            "{} ms",
            (1000 * frames + FRAMES_PER_SECOND / 2) / FRAMES_PER_SECOND
        ),
    };
    [
        time(handling.shift_delay, "None"),
        time(handling.shift_repeat, "Instant"),
        time(handling.shift_pause, "None"),
        match handling.soft_drop {
            u16::MAX => "Instant".into(),
            factor => format!("{factor} ×"),
        },
        if controls.half_turns { "On" } else { "Off" }.into(),
    ]
}

fn name_of(key: Key) -> String {
    match key {
        Key::Char(letter) => letter.to_uppercase().collect(),
        Key::Left => "←".into(),
        Key::Right => "→".into(),
        Key::Up => "↑".into(),
        Key::Down => "↓".into(),
        key => format!("{key:?}"),
    }
}
