//! How fast pieces fall.

/// Times of falling are in these parts of a frame.
pub(crate) const FRAME: u32 = 1 << 16;

/// How fast pieces fall.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Gravity {
    /// The guideline's curve: a row takes (0.8 - 0.007 n)^n seconds, where n is the level less
    /// one. From level 20 the fall is instant.
    Curve,
    /// The same speed at every level.
    Steady {
        /// The frames that a row takes: 1 or more.
        frames: u8,
    },
    /// All the way down in every frame.
    Instant,
    /// Not at all. A soft drop goes at its speed on level 1 of the curve.
    Off,
}

const CURVE: [u32; 19] = {
    let mut times = [0; 19];
    let mut n = 0;
    while n < times.len() {
        // Sixteen more bits keep the rounding of the products out of the result.
        let mut time = (60 * FRAME as u64) << 16;
        let mut factors = 0;
        while factors < n {
            time = time * (800 - 7 * n as u64) / 1000;
            factors += 1;
        }
        times[n] = (time >> 16) as u32;
        n += 1;
    }
    times
};

impl Gravity {
    /// The time that a row takes, or 0 for an instant fall.
    #[inline]
    pub(crate) fn row_time(self, level: u8) -> u32 {
        match self {
            Self::Curve => CURVE.get(usize::from(level) - 1).copied().unwrap_or(0),
            Self::Steady { frames } => u32::from(frames) * FRAME,
            Self::Instant => 0,
            Self::Off => CURVE[0],
        }
    }
}
