//! How the tiles move: they pop when typed, flip when marked, shake when refused and dance on a win.

use std::f32::consts::PI;
use std::time::Duration;

/// In seconds.
const POP: f32 = 0.12;
const SHAKE: f32 = 0.4;
const FLIP: f32 = 0.36;
const JUMP: f32 = 0.45;
/// From one tile's start to the next one's, in a row of five. Any row takes as long in all.
const STAGGER: f32 = 0.16;
const ALL_FLIPPED: f32 = FLIP + 4.0 * STAGGER;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Pop { column: usize },
    Shake,
    Flip { won: bool },
}

/// What one row is doing.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub kind: Kind,
    pub row: usize,
    pub age: f32,
}

/// A tile at one moment. Lengths are shares of its side.
#[derive(Clone, Copy)]
pub(super) struct Pose {
    pub right: f32,
    pub up: f32,
    pub width: f32,
    pub height: f32,
    pub shows_mark: bool,
}

impl Pose {
    pub const REST: Self = Self {
        right: 0.0,
        up: 0.0,
        width: 1.0,
        height: 1.0,
        shows_mark: true,
    };
}

impl Motion {
    pub fn new(kind: Kind, row: usize) -> Self {
        let age = 0.0;
        Self { kind, row, age }
    }

    /// The motion after `time`, unless it has ended.
    pub fn after(self, time: Duration) -> Option<Self> {
        let age = self.age + time.as_secs_f32();
        let length = match self.kind {
            Kind::Pop { .. } => POP,
            Kind::Shake => SHAKE,
            Kind::Flip { won: false } => ALL_FLIPPED,
            Kind::Flip { won: true } => ALL_FLIPPED + JUMP + 2.0 * STAGGER,
        };
        (age < length).then_some(Self { age, ..self })
    }

    /// Whether the last guess still has marks to show.
    pub fn is_revealing(self) -> bool {
        matches!(self.kind, Kind::Flip { .. }) && self.age < ALL_FLIPPED
    }

    pub fn pose(self, column: usize, columns: usize) -> Pose {
        let through = |start: f32, length: f32| ((self.age - start) / length).clamp(0.0, 1.0);
        let mut pose = Pose::REST;
        match self.kind {
            Kind::Pop { column: typed } if typed == column => {
                pose.width = 1.0 + 0.14 * (PI * through(0.0, POP)).sin();
                pose.height = pose.width;
            }
            Kind::Pop { .. } => {}
            Kind::Shake => {
                let through = through(0.0, SHAKE);
                pose.right = 0.18 * (6.0 * PI * through).sin() * (1.0 - through);
            }
            Kind::Flip { won } => {
                let delay = 4.0 * STAGGER * column as f32 / (columns - 1) as f32;
                let turned = through(delay, FLIP);
                pose.height = (PI * turned).cos().abs();
                pose.shows_mark = turned > 0.5;
                if won {
                    pose.up = 0.35 * (PI * through(ALL_FLIPPED + delay / 2.0, JUMP)).sin();
                }
            }
        }
        pose
    }
}
