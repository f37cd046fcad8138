//! Turns keys, which change at any time, into the buttons of each frame.

use std::collections::VecDeque;

use tetromino_core::Buttons;

use crate::Key;

/// More changes than this between frames are no human's, and would only put the game behind.
const MOST_WAITING: usize = 64;

#[derive(Default)]
pub struct InputQueue {
    keys: Vec<(Key, Buttons)>,
    /// The buttons after each change that the game has yet to see.
    waiting: VecDeque<Buttons>,
    seen: Buttons,
}

impl InputQueue {
    pub fn press(&mut self, key: Key, button: Buttons) {
        // A second key for the same button takes over from the first, as a new press.
        self.change(|keys| keys.retain(|held| held.1 != button));
        self.change(|keys| keys.push((key, button)));
    }

    pub fn release(&mut self, key: Key) {
        self.change(|keys| keys.retain(|held| held.0 != key));
    }

    /// Leaves only the keys that are still down for the game to see.
    pub fn forget_taps(&mut self) {
        self.waiting.drain(..self.waiting.len().saturating_sub(1));
    }

    fn change(&mut self, change: impl FnOnce(&mut Vec<(Key, Buttons)>)) {
        change(&mut self.keys);
        let down = self.keys.iter().map(|held| held.1);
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
