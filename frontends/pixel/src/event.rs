//! What a screen is told.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::ui::Point;

/// A command. Every control on screen stands for one, so a click and a key press are alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "keys are named for what is printed on them")]
pub enum Key {
    /// A lower-case Latin letter or a digit, whatever the keyboard's layout.
    Char(char),
    /// The same with Control, or Command on a Mac.
    Control(char),
    /// One of a list on screen, which has no key of its own.
    Item(usize),
    F(u8),
    Left,
    Right,
    Up,
    Down,
    End,
    Space,
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Shift,
}

impl From<char> for Key {
    fn from(letter: char) -> Self {
        Self::Char(letter)
    }
}

impl Key {
    /// The step right and down, if this is an arrow.
    pub fn step(self) -> Option<(i32, i32)> {
        match self {
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            _ => None,
        }
    }

    /// The digit key that chooses from a list: 1 for the first.
    pub fn digit(index: usize) -> Self {
        Self::Char((b'1' + index as u8).into())
    }

    /// What this key chooses from `list`, if it is one of its [digits](Self::digit).
    pub fn choice<T>(self, list: impl IntoIterator<Item = T>) -> Option<T> {
        let mut numbered = (0..9).zip(list);
        numbered.find_map(|(index, item)| (self == Self::digit(index)).then_some(item))
    }
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "buttons are named for their places")]
pub enum Mouse {
    Left,
    Middle,
    Right,
}

/// Input, or the passing of time. Points are in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key went down, or its control was clicked.
    Key(Key),
    /// A key is held, and the system repeats it.
    Repeat(Key),
    /// A key came up.
    KeyUp(Key),
    /// A character for a text field. It comes before its key, which may open one.
    Typed(char),
    /// A pointer button went down, away from any control.
    Press(Mouse),
    /// The pointer moved.
    Move(Point),
    /// A pointer button came up. Its `Press` may have gone elsewhere.
    Release(Mouse),
    /// The wheel turned by this many notches, right and down.
    Scroll(i32, i32),
    /// The window lost the focus, or a dialog opened: treat all keys and buttons as let go.
    FocusLost,
    /// Time since the last `Elapsed`. It comes before each input, and when a wake-up is due.
    Elapsed(Duration),
}

impl Event {
    /// The key to act on. Only the arrows and Backspace repeat.
    pub fn key(self) -> Option<Key> {
        match self {
            Self::Key(key) => Some(key),
            Self::Repeat(key) if key.step().is_some() || key == Key::Backspace => Some(key),
            _ => None,
        }
    }
}
