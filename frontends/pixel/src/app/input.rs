//! Turns the raw state of the keyboard and pointer into events.

use super::App;
use crate::ui::Point;
use crate::{Event, Key, Mouse};

#[derive(Default)]
pub(super) struct Devices {
    pointer: Point,
    keys: Vec<Key>,
    buttons: Vec<Mouse>,
    /// Whether the last key opened a dialog or a game, which must not get its character too.
    mute_typing: bool,
}

impl App {
    /// A key went down or up. A second down without an up is a repeat.
    pub fn key(&mut self, key: Key, down: bool) {
        let keys = &mut self.devices.keys;
        let repeat = keys.contains(&key);
        keys.retain(|&held| held != key);
        if !down {
            return self.dispatch(Event::KeyUp(key));
        }
        keys.push(key);
        let (control, shift) = (keys.contains(&Key::Control), keys.contains(&Key::Shift));
        let place = |app: &Self| (app.dialog.is_some(), app.session.is_some());
        let before = place(self);
        self.dispatch(Event::KeyDown {
            key,
            repeat,
            control,
            shift,
        });
        self.devices.mute_typing = place(self) != before || (repeat && self.devices.mute_typing);
    }

    /// A character was typed.
    pub fn typed(&mut self, letter: char) {
        let muted = self.devices.mute_typing && !self.devices.keys.is_empty();
        if !letter.is_control() && !muted {
            self.dispatch(Event::Typed(letter));
        }
    }

    /// The pointer moved to this pixel.
    pub fn pointer(&mut self, x: f32, y: f32) {
        let scale = self.canvas.scale();
        self.devices.pointer = Point::new(x / scale, y / scale);
        self.hover();
        self.dispatch(Event::Move(self.devices.pointer));
    }

    /// A pointer button went down or up.
    pub fn mouse(&mut self, button: Mouse, down: bool) {
        // Controls are found by where they were drawn, so the picture must be current.
        self.draw();
        self.hover();
        self.requests.redraw = true;
        let (point, buttons) = (self.devices.pointer, &mut self.devices.buttons);
        buttons.retain(|&held| held != button);
        let alone = buttons.is_empty();
        buttons.extend(down.then_some(button));
        let hotspots = &mut self.canvas.hotspots;
        if down {
            match hotspots.hovered {
                Some(id) if button == Mouse::Left && alone => hotspots.held = Some(id),
                _ => self.dispatch(Event::Press(button, point)),
            }
        } else {
            match hotspots.held.take_if(|_| button == Mouse::Left) {
                Some(id) if hotspots.hovered == Some(id) => self.dispatch(Event::Clicked(id)),
                _ => self.dispatch(Event::Release(button, point)),
            }
        }
    }

    /// The wheel turned by this many notches, right and down. Shift turns it sideways.
    pub fn scroll(&mut self, right: i32, down: i32) {
        let sideways = self.devices.keys.contains(&Key::Shift);
        self.dispatch(if sideways {
            Event::Scroll(down, right)
        } else {
            Event::Scroll(right, down)
        });
    }

    /// The window lost the focus.
    pub fn focus_lost(&mut self) {
        self.devices.keys.clear();
        self.devices.buttons.clear();
        self.canvas.hotspots.held = None;
        self.dispatch(Event::FocusLost);
    }

    fn hover(&mut self) {
        let hotspots = &mut self.canvas.hotspots;
        let under = hotspots.at(self.devices.pointer);
        self.requests.redraw |= std::mem::replace(&mut hotspots.hovered, under) != under;
    }
}
