//! How fast pieces fall.

use crate::Table;

/// The curve's times are in these parts of a frame.
const FRAME: u32 = 1 << 16;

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
    /// The NTSC NES game's: 48 frames a row at level 0, and 1 from level 29.
    Nes,
    /// The first Grand Master game's, which reaches 20G at internal level 500.
    Tgm,
    /// Speeds of your own, in rising order of level. The first also holds below its level.
    Table(Table<Speed, 30>),
}

/// An entry of a gravity table: so many rows in so many frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
pub struct Speed {
    /// The [internal level](crate::View::internal_level) from which it holds.
    pub level: u16,
    /// 1 or more.
    pub rows: u16,
    /// 1 or more.
    pub frames: u16,
}

impl Speed {
    /// From `level` on, `rows` in `frames`.
    pub const fn new(level: u16, rows: u16, frames: u16) -> Self {
        Self {
            level,
            rows,
            frames,
        }
    }
}

/// A speed as the times that a frame and a row take, in one unit. An instant row takes none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rate {
    pub frame: u32,
    pub row: u32,
}

impl Rate {
    /// The whole rows in one frame.
    #[inline]
    pub fn rows_a_frame(self) -> u32 {
        self.frame.checked_div(self.row).unwrap_or(u32::MAX)
    }
}

macro_rules! speeds {
    (|$value:ident| $rows:expr, $frames:expr; $($level:literal: $given:literal)+) => {
        &[$({ let $value = $given; Speed::new($level, $rows, $frames) }),+]
    };
}

const NES: &[Speed] = speeds!(|frames| 1, frames;
    0: 48  1: 43  2: 38  3: 33  4: 28  5: 23  6: 18  7: 13  8: 8  9: 6  10: 5  13: 4  16: 3  19: 2  29: 1
);

const TGM: &[Speed] = speeds!(|rows| rows, 256;
    0: 4  30: 6  35: 8  40: 10  50: 12  60: 16  70: 32  80: 48  90: 64  100: 80  120: 96  140: 112
    160: 128  170: 144  200: 4  220: 32  230: 64  233: 96  236: 128  239: 160  243: 192  247: 224
    251: 256  300: 512  330: 768  360: 1024  400: 1280  420: 1024  450: 768  500: 5120
);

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
    #[inline]
    pub(crate) fn rate(&self, level: u16) -> Rate {
        let in_parts = |row| Rate { frame: FRAME, row };
        let looked_up = |speeds: &[Speed]| {
            let passed = speeds.partition_point(|speed| speed.level <= level);
            let Speed { rows, frames, .. } = speeds[passed.saturating_sub(1)];
            Rate {
                frame: rows.into(),
                row: frames.into(),
            }
        };
        match self {
            Self::Curve => in_parts(*CURVE.get(usize::from(level.max(1)) - 1).unwrap_or(&0)),
            Self::Steady { frames } => in_parts(u32::from(*frames) * FRAME),
            Self::Instant => in_parts(0),
            Self::Off => in_parts(CURVE[0]),
            Self::Nes => looked_up(NES),
            Self::Tgm => looked_up(TGM),
            Self::Table(speeds) => looked_up(speeds),
        }
    }
}
