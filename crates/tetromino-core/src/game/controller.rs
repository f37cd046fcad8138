//! Turns the buttons that are down into presses and repeated shifts.

use core::hint::select_unpredictable as select;

use crate::{Buttons, Config};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Controller {
    /// The buttons of the last frame.
    pub down: Buttons,
    /// Presses that wait for the next piece.
    pub kept: Buttons,
    /// For left and right, the frames until each repeats. Each runs while its button is down,
    /// even if the other has the say, so tapping one costs the other nothing.
    pub repeat_in: [u8; 2],
    /// Whether right was pressed later than left.
    pub right_is_later: bool,
}

/// What the buttons ask for in a frame.
#[derive(Clone, Copy)]
pub(super) struct Intent {
    pub pressed: Buttons,
    /// The columns to shift right by, or left if it is negative.
    pub shift: i8,
}

impl Controller {
    #[inline(always)]
    pub(super) fn read(&mut self, down: Buttons, config: &Config) -> Intent {
        // A save drops unused bits, so the game must not keep them.
        let down = down & Buttons::all();
        let fresh = down - self.down;
        let pressed = fresh | core::mem::take(&mut self.kept);
        self.down = down;
        if (down | pressed) & (Buttons::LEFT | Buttons::RIGHT) == Buttons::NONE {
            return Intent { pressed, shift: 0 };
        }

        // Repeats come and go from frame to frame, so nothing below branches on them.
        let repeats = |side, wait: &mut u8| {
            let is_fresh = fresh.contains(side);
            let repeats = down.contains(side) & !is_fresh & (*wait <= 1);
            let running = select(repeats, config.shift_repeat, wait.saturating_sub(1));
            *wait = select(is_fresh, config.shift_delay, running);
            repeats
        };
        let left = repeats(Buttons::LEFT, &mut self.repeat_in[0]);
        let right = repeats(Buttons::RIGHT, &mut self.repeat_in[1]);

        let tapped = pressed & (Buttons::LEFT | Buttons::RIGHT);
        let mut asking = down;
        if tapped != Buttons::NONE {
            self.right_is_later = fresh.contains(Buttons::RIGHT)
                | (self.right_is_later & !fresh.contains(Buttons::LEFT));
            asking = tapped;
        }
        let goes_right = asking.contains(Buttons::RIGHT)
            & (self.right_is_later | !asking.contains(Buttons::LEFT));
        let stride = if config.shift_repeat == 0 { i8::MAX } else { 1 };
        let columns = select(
            select(goes_right, right, left),
            stride,
            (tapped != Buttons::NONE).into(),
        );
        Intent {
            pressed,
            shift: select(goes_right, columns, -columns),
        }
    }

    /// Keeps presses for the next piece. A drop is not kept, since it cannot be taken back.
    pub(super) fn keep(&mut self, pressed: Buttons) {
        self.kept = pressed - Buttons::SOFT_DROP - Buttons::HARD_DROP;
    }
}
