//! What the pointer's buttons mean. A flag goes down with the right button; a reveal or a chord
//! waits for the release, so that sliding away takes it back.

use crate::Mouse;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Intent {
    Open,
    Chord,
    Mark,
}

#[derive(Default)]
pub(super) struct Gesture {
    held: Vec<Mouse>,
    /// What letting go would do.
    pub pending: Option<Intent>,
}

impl Gesture {
    pub fn press(&mut self, button: Mouse) -> Option<Intent> {
        self.held.retain(|&held| held != button);
        self.pending = match button {
            Mouse::Left if self.held.is_empty() => Some(Intent::Open),
            Mouse::Right if self.held.is_empty() => None,
            _ => Some(Intent::Chord),
        };
        self.held.push(button);
        self.pending.is_none().then_some(Intent::Mark)
    }

    pub fn release(&mut self, button: Mouse) -> Option<Intent> {
        self.held.retain(|&held| held != button);
        self.pending.take()
    }
}
