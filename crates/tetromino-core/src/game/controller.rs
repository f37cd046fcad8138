//! Turns the buttons that are down into presses and repeated shifts.

use core::hint::select_unpredictable as select;

use crate::{AutoShift, Buttons, Config};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Controller {
    /// The buttons of the last frame.
    pub down: Buttons,
    /// Presses that wait for the next piece.
    pub kept: Buttons,
    /// For left and right, the frames until each repeats. Each runs while its button is down,
    /// even if the other has the say, so tapping one costs the other nothing. Under
    /// [`AutoShift::Counter`], the first is that counter, which counts up.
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
    /// `blocked` tells whether the piece cannot move left and right, if there is a piece.
    #[inline(always)]
    pub(super) fn read(
        &mut self,
        down: Buttons,
        config: &Config,
        blocked: impl FnOnce() -> Option<[bool; 2]>,
    ) -> Intent {
        // A save drops unused bits, so the game must not keep them.
        let down = down & Buttons::all();
        let fresh = down - self.down;
        let pressed = fresh | core::mem::take(&mut self.kept);
        self.down = down;
        if (down | pressed) & Buttons::SHIFTS == Buttons::NONE {
            return Intent { pressed, shift: 0 };
        }
        if config.auto_shift == AutoShift::Counter {
            let shift = blocked().map_or(0, |blocked| self.count(pressed, config, blocked));
            return Intent { pressed, shift };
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

        let tapped = pressed & Buttons::SHIFTS;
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

    /// The shift under [`AutoShift::Counter`], where right wins over left.
    fn count(&mut self, pressed: Buttons, config: &Config, blocked: [bool; 2]) -> i8 {
        let counter = &mut self.repeat_in[0];
        if self.down.contains(Buttons::SOFT_DROP) {
            return 0;
        } else if pressed.intersects(Buttons::SHIFTS) {
            *counter = 0;
        } else if *counter < config.shift_delay - 1 {
            *counter += 1;
            return 0;
        } else {
            *counter = config.shift_delay - config.shift_repeat;
        }
        let goes_right = (self.down | pressed).contains(Buttons::RIGHT);
        if blocked[usize::from(goes_right)] {
            *counter = config.shift_delay;
        }
        if goes_right { 1 } else { -1 }
    }

    /// Lets no shift repeat in as many of the next frames as the config's pause says.
    #[inline]
    pub(super) fn pause(&mut self, config: &Config) {
        if config.shift_pause == 0 {
            return;
        }
        let frames = config.shift_pause.saturating_add(1);
        self.repeat_in = match config.auto_shift {
            AutoShift::Timers => self.repeat_in.map(|wait| wait.max(frames)),
            AutoShift::Counter => {
                (self.repeat_in).map(|count| count.min(config.shift_delay.saturating_sub(frames)))
            }
        };
    }

    /// Keeps presses for the next piece. A drop is not kept, since it cannot be taken back.
    pub(super) fn keep(&mut self, pressed: Buttons) {
        self.kept = pressed - Buttons::SOFT_DROP - Buttons::HARD_DROP;
    }
}
