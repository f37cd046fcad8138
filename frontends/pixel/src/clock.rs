//! Real time, as the whole milliseconds that the cores take.

use std::time::Duration;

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
}

/// A running time, such as `1:05`.
pub(crate) fn clock_face(seconds: impl Into<u64>) -> String {
    let seconds = seconds.into();
    format!("{}:{:02}", seconds / 60, seconds % 60)
}
