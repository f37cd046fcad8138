//! The ways in which a word can run.

use alloc::vec::Vec;
use core::fmt;

/// One of the eight ways in which a word can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Direction {
    /// →
    Right,
    /// ↓
    Down,
    /// ↘
    DownRight,
    /// ↙
    DownLeft,
    /// ←
    Left,
    /// ↑
    Up,
    /// ↖
    UpLeft,
    /// ↗
    UpRight,
}

/// A set of directions: a preset, or any that you `collect`. It is saved as a list.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(from = "Vec<Direction>", into = "Vec<Direction>")
)]
pub struct Directions(u8);

impl Direction {
    /// All eight. The last four are the opposites of the first four.
    pub const ALL: [Self; 8] = [
        Self::Right,
        Self::Down,
        Self::DownRight,
        Self::DownLeft,
        Self::Left,
        Self::Up,
        Self::UpLeft,
        Self::UpRight,
    ];

    /// The change of column and of row from one letter to the next.
    #[inline]
    pub const fn step(self) -> (i32, i32) {
        match self {
            Self::Right => (1, 0),
            Self::Down => (0, 1),
            Self::DownRight => (1, 1),
            Self::DownLeft => (-1, 1),
            Self::Left => (-1, 0),
            Self::Up => (0, -1),
            Self::UpLeft => (-1, -1),
            Self::UpRight => (1, -1),
        }
    }

    /// Whether both the column and the row change.
    pub const fn is_diagonal(self) -> bool {
        self.axis() >= 2
    }

    /// The direction whose step has these signs.
    pub(crate) fn toward(right: i32, down: i32) -> Option<Self> {
        let step = (right.signum(), down.signum());
        Self::ALL.into_iter().find(|way| way.step() == step)
    }

    /// The directions that give each place of a word once: a palindrome reads the same both ways.
    pub(crate) fn distinct_for<T: PartialEq>(word: &[T]) -> &'static [Self] {
        match word.len() {
            1 => &Self::ALL[..1],
            _ if word.iter().eq(word.iter().rev()) => &Self::ALL[..4],
            _ => &Self::ALL,
        }
    }

    /// The index of this or its opposite among the first four.
    pub(crate) const fn axis(self) -> usize {
        self as usize % 4
    }

    /// Whether it runs against the order of the cells.
    pub(crate) const fn is_backward(self) -> bool {
        self as usize >= 4
    }
}

impl fmt::Display for Direction {
    /// Writes `right`, `up-left` and so on.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Right => "right",
            Self::Down => "down",
            Self::DownRight => "down-right",
            Self::DownLeft => "down-left",
            Self::Left => "left",
            Self::Up => "up",
            Self::UpLeft => "up-left",
            Self::UpRight => "up-right",
        })
    }
}

impl Directions {
    /// Right and down; or left and down, in a language that is read from right to left.
    pub const EASY: Self = Self(0).with(Direction::Right).with(Direction::Down);
    /// Those, and the two diagonals that run in the direction of reading.
    pub const MEDIUM: Self = Self::EASY
        .with(Direction::DownRight)
        .with(Direction::UpRight);
    /// All eight.
    pub const HARD: Self = Self(u8::MAX);

    /// These and one more.
    #[must_use]
    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction as u8)
    }

    /// The same, for a reader who goes from right to left. Only the presets depend on that.
    pub(crate) fn leftward(self) -> Self {
        if self != Self::EASY && self != Self::MEDIUM {
            return self;
        }
        let mirrored = |way: Direction| Direction::toward(-way.step().0, way.step().1);
        self.iter().filter_map(mirrored).collect()
    }

    /// Whether `direction` is one of them.
    pub const fn contains(self, direction: Direction) -> bool {
        self.0 >> direction as u8 & 1 == 1
    }

    /// The directions, in the order of [`Direction::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        Direction::ALL
            .into_iter()
            .filter(move |&direction| self.contains(direction))
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        directions.into_iter().fold(Self(0), Self::with)
    }
}

impl From<Vec<Direction>> for Directions {
    fn from(directions: Vec<Direction>) -> Self {
        directions.into_iter().collect()
    }
}

impl From<Directions> for Vec<Direction> {
    fn from(directions: Directions) -> Self {
        directions.iter().collect()
    }
}

impl fmt::Debug for Directions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
