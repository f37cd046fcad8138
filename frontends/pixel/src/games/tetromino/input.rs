//! Turns keys, which change at any time, into the buttons of each frame.

use std::collections::VecDeque;

use tetromino_core::Buttons;

use crate::Key;

/// More changes than this between frames are no human's, and would only put the game behind.
const MOST_WAITING: usize = 64;

#[derive(Default)]
pub struct InputQueue {
    keys: Vec<Key>,
    /// The buttons after each change that the game has yet to see.
    waiting: VecDeque<Buttons>,
    seen: Buttons,
}

pub fn button(key: Key) -> Option<Buttons> {
    Some(match key {
        Key::Left | Key::Char('a') => Buttons::LEFT,
        Key::Right | Key::Char('d') => Buttons::RIGHT,
        Key::Down | Key::Char('s') => Buttons::SOFT_DROP,
        Key::Up | Key::Char('w' | 'x') => Buttons::CLOCKWISE,
        Key::Char('z') => Buttons::ANTICLOCKWISE,
        Key::Space => Buttons::HARD_DROP,
        Key::Shift | Key::Char('c') => Buttons::HOLD,
        _ => return None,
    })
}

impl InputQueue {
    pub fn press(&mut self, key: Key) {
        // A second key for the same button takes over from the first, as a new press.
        self.change(|keys| keys.retain(|&held| button(held) != button(key)));
        self.change(|keys| keys.push(key));
    }

    pub fn release(&mut self, key: Key) {
        self.change(|keys| keys.retain(|&held| held != key));
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<Key>)) {
        change(&mut self.keys);
        let down = self.keys.iter().filter_map(|&key| button(key));
        self.waiting.truncate(MOST_WAITING);
        let down = down.fold(Buttons::NONE, |all, button| all | button);
        self.waiting.push_back(down);
    }

    /// The buttons that are down, if the game has seen every change.
    pub fn steady(&self) -> Option<Buttons> {
        self.waiting.is_empty().then_some(self.seen)
    }

    /// The buttons for the next frame. Each press gets a frame of its own, so that the shortest
    /// tap is seen, and taps keep their order.
    pub fn next_frame(&mut self) -> Buttons {
        let before = self.seen;
        while let Some(&next) = self.waiting.front() {
            let pressed = next - self.seen;
            if pressed & before != Buttons::NONE {
                // The game must first see that this button came up.
                break;
            }
            self.waiting.pop_front();
            self.seen = next;
            if pressed != Buttons::NONE {
                break;
            }
        }
        self.seen
    }
}
