//! Real time, as the whole milliseconds that the cores take.

use std::time::Duration;

use crate::Context;

/// While the player only thinks, the time played is saved this often.
const SAVE_MILLIS: u64 = 15_000;

/// Turns each [`Event::Elapsed`](crate::Event::Elapsed) into a tick, and loses no fraction.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    spare: Duration,
}

impl Clock {
    /// The whole milliseconds that have passed. The rest is carried to the next call.
    pub fn millis(&mut self, time: Duration) -> u32 {
        let time = time + self.spare;
        self.spare = Duration::from_nanos((time.subsec_nanos() % 1_000_000).into());
        time.as_millis().try_into().unwrap_or(u32::MAX)
    }

    /// The same for a timed game that has `played` so long, which is saved now and then.
    pub fn run(&mut self, time: Duration, played: u64, cx: &mut Context) -> u32 {
        let millis = self.millis(time);
        if played % SAVE_MILLIS + u64::from(millis) >= SAVE_MILLIS {
            cx.changed();
        }
        millis
    }

    /// When a timed game that has `played` so long must wake: at each second if it shows them, and
    /// otherwise only to be saved.
    pub fn wake_after(played: u64, shows_seconds: bool) -> Duration {
        let period = if shows_seconds { 1000 } else { SAVE_MILLIS };
        Duration::from_millis(period - played % period)
    }
}

/// A running time, such as `1:05`.
pub(crate) fn clock_face(seconds: impl Into<u64>) -> String {
    let seconds = seconds.into();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A finishing time: `9.50 s`, or from 100 seconds on `1:40.00`.
pub(crate) fn exact_time(millis: u64) -> String {
    let (seconds, hundredths) = (millis / 1000, millis % 1000 / 10);
    if seconds < 100 {
        format!("{seconds}.{hundredths:02} s")
    } else {
        format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }
}
