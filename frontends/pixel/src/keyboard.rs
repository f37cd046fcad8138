//! Turns what minifb reports of any keyboard, on any system, into events.
//!
//! Windows and macOS name a key for its place on a US keyboard. X11 names it for its first symbol,
//! and does not report one such as `é` or `й` at all. All three report the character. So a key is
//! the Latin letter or digit that it types, or else the one at its place.

use minifb::Key as Code;

use crate::{Event, Key};

/// The letters at the places of A to Z in the Russian and the Greek layout.
const LETTER_KEYS: [&str; 2] = ["фисвуапршолдьтщзйкыегмцчня", "αβψδεφγηιξκλμνοπ\0ρστθωςχυζ"];
/// What the keys 0 to 9 type in the French layout.
const FRENCH_DIGIT_KEYS: &str = "à&é\"'(-è_ç";

/// One report from minifb.
#[derive(Clone, Copy, Debug)]
pub enum Stroke {
    /// A key went down, or is repeated.
    Down(Code),
    /// A key came up. macOS also reports this of modifiers that were not down.
    Up(Code),
    /// What the key that just went down types.
    Text(char),
}

/// The keys that are down, each with the meaning that it had when it was pressed.
#[derive(Default)]
pub struct Keyboard {
    held: Vec<(Code, Option<Key>)>,
    /// Whether the layout has shown itself to be French, where `'` and `-` are digit keys too.
    is_french: bool,
}

impl Keyboard {
    /// The events for the strokes of one poll.
    pub fn translate(&mut self, mut strokes: &[Stroke]) -> Vec<Event> {
        let mut events = Vec::new();
        while let [first, rest @ ..] = strokes {
            strokes = rest;
            match (*first, rest) {
                (Stroke::Down(code), [Stroke::Text(text), rest @ ..]) if !is_modifier(code) => {
                    strokes = rest;
                    self.press(Some(code), Some(*text), &mut events);
                }
                (Stroke::Down(code), _) => self.press(Some(code), None, &mut events),
                (Stroke::Text(text), _) => self.press(None, Some(text), &mut events),
                (Stroke::Up(code), _) => events.extend(self.release(code).map(Event::KeyUp)),
            }
        }
        events
    }

    /// Whether either Shift is down.
    pub fn has_shift(&self) -> bool {
        self.has(&[Code::LeftShift, Code::RightShift])
    }

    /// Forgets the keys that are down, whose release another window will get.
    pub fn release_all(&mut self) {
        self.held.clear();
    }

    fn has(&self, codes: &[Code]) -> bool {
        self.held.iter().any(|(code, _)| codes.contains(code))
    }

    fn has_control(&self) -> bool {
        self.has(&[Code::LeftCtrl, Code::RightCtrl])
            || cfg!(target_os = "macos") && self.has(&[Code::LeftSuper, Code::RightSuper])
    }

    fn press(&mut self, code: Option<Code>, text: Option<char>, events: &mut Vec<Event>) {
        if let Some(&(_, key)) = self.held.iter().find(|held| Some(held.0) == code) {
            return events.extend(key.map(Event::Repeat));
        }
        // Windows reports AltGr as Control and Alt, and macOS types private characters for arrows.
        let control = self.has_control();
        let alt = self.has(&[Code::LeftAlt, Code::RightAlt]);
        let is_text = |text: &char| !text.is_control() && !('\u{f700}'..'\u{f900}').contains(text);
        if alt || !control {
            events.extend(text.filter(is_text).map(Event::Typed));
        }
        let key = match self.meaning(code, text) {
            // minifb keeps Alt+F4 from Windows, which would close the window.
            Some(Key::F(4)) if alt => Some(Key::Control('q')),
            _ if alt => None,
            Some(Key::Char(letter)) if control => Some(Key::Control(letter)),
            Some(Key::Tab) if self.has_shift() => Some(Key::Up),
            key => key,
        };
        events.extend(key.map(Event::Key));
        match code {
            Some(code) => self.held.push((code, key)),
            // No release will be reported, so this is a tap.
            None => events.extend(key.map(Event::KeyUp)),
        }
    }

    fn release(&mut self, code: Code) -> Option<Key> {
        let index = self.held.iter().position(|held| held.0 == code)?;
        let (_, key) = self.held.remove(index);
        if !self.has_control() {
            // macOS does not report a release while Command is down.
            self.held
                .retain(|held| !matches!(held.1, Some(Key::Control(_))));
        }
        key.filter(|_| self.held.iter().all(|held| held.1 != key))
    }

    fn meaning(&mut self, code: Option<Code>, text: Option<char>) -> Option<Key> {
        let place = code.and_then(named);
        let text = text.and_then(|text| text.to_lowercase().next());
        let (None | Some(Key::Char(_)), Some(text)) = (place, text) else {
            return place;
        };
        let index_in = |keys: &str| keys.chars().position(|key| key == text);
        let digit = index_in(FRENCH_DIGIT_KEYS);
        self.is_french |= code.is_none() && digit.is_some();
        let number = match text {
            _ if text.is_ascii_alphanumeric() => text.to_digit(36),
            // With Control, the letters type the codes 1 to 26.
            '\x01'..='\x1a' if self.has_control() => Some(text as u32 + 9),
            _ if place.is_some() || text == '\0' => return place,
            _ if self.is_french && digit.is_some() => digit.map(|digit| digit as u32),
            _ => LETTER_KEYS
                .into_iter()
                .find_map(index_in)
                .map(|at| at as u32 + 10),
        };
        char::from_digit(number?, 36).map(Key::Char)
    }
}

fn is_modifier(code: Code) -> bool {
    use Code::*;
    let modifiers = [LeftAlt, LeftCtrl, LeftShift, LeftSuper];
    modifiers.contains(&code) || [RightAlt, RightCtrl, RightShift, RightSuper].contains(&code)
}

fn named(code: Code) -> Option<Key> {
    // minifb numbers the digits, then the letters, then the function keys.
    let number = code as u32;
    let keypad = number.wrapping_sub(Code::NumPad0 as u32);
    Some(match code {
        _ if number <= Code::Z as u32 => Key::Char(char::from_digit(number, 36)?),
        _ if number <= Code::F15 as u32 => Key::F((number - Code::Z as u32) as u8),
        _ if keypad < 10 => Key::Char(char::from_digit(keypad, 10)?),
        Code::Left => Key::Left,
        Code::Right => Key::Right,
        Code::Up => Key::Up,
        Code::Down => Key::Down,
        Code::End => Key::End,
        Code::Space => Key::Space,
        Code::Enter | Code::NumPadEnter => Key::Enter,
        Code::Tab => Key::Tab,
        Code::Escape => Key::Escape,
        Code::Backspace => Key::Backspace,
        Code::Delete => Key::Delete,
        Code::LeftShift | Code::RightShift => Key::Shift,
        _ => return None,
    })
}
