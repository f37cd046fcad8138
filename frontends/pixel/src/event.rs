//! What a screen is told.

use std::time::Duration;

use crate::ui::{Id, Point};

/// A key on the keyboard. For text, use [`Event::Typed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "keys are named for what is printed on them")]
pub enum Key {
    /// A lower-case letter or a digit.
    Char(char),
    /// A function key.
    F(u8),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    Space,
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Shift,
    /// Control, or Command on a Mac.
    Control,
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
}

/// A button of the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    /// The main button.
    Left,
    /// The wheel, pressed.
    Middle,
    /// The second button.
    Right,
}

/// Input, or the passing of time. Points are in layout units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// A key went down, or is held and the system repeats it.
    KeyDown {
        /// Which key.
        key: Key,
        /// Whether it was down already.
        repeat: bool,
        /// Whether Control is held.
        control: bool,
        /// Whether Shift is held.
        shift: bool,
    },
    /// A key came up.
    KeyUp(Key),
    /// A printable character, in the player's keyboard layout. It follows its `KeyDown`.
    Typed(char),
    /// A pointer button went down, away from any control.
    Press(Mouse, Point),
    /// The pointer moved.
    Move(Point),
    /// A pointer button came up. Its `Press` may have gone elsewhere.
    Release(Mouse, Point),
    /// The wheel turned by this many notches, right and down.
    Scroll(i32, i32),
    /// A control that the screen drew was clicked.
    Clicked(Id),
    /// The window lost the focus, or a dialog opened: treat all keys and buttons as let go.
    FocusLost,
    /// Time since the last `Elapsed`. It comes before each input, and when a wake-up is due.
    Elapsed(Duration),
}

impl Event {
    /// The key, if this is a fresh press without Control.
    pub fn pressed(self) -> Option<Key> {
        match self {
            Self::KeyDown {
                key,
                repeat: false,
                control: false,
                ..
            } => Some(key),
            _ => None,
        }
    }
}
