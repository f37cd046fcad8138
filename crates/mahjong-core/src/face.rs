//! The 42 faces of the set.

use core::fmt;

/// The number of groups of matching faces.
pub(crate) const GROUPS: usize = 36;
const FLOWERS: u8 = 34;
const SEASONS: u8 = 38;
const FACES: u8 = 42;

/// What a tile shows. It is saved as its index in [`Face::all`].
///
/// ```
/// use mahjong_core::{Face, Suit};
///
/// let face = |suit, rank| Face::new(suit, rank).unwrap();
/// assert!(face(Suit::Flower, 1).matches(face(Suit::Flower, 3)));
/// assert!(!face(Suit::Dots, 1).matches(face(Suit::Dots, 3)));
/// assert_eq!(face(Suit::Wind, 2).to_string(), "south wind");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct Face(u8);

/// A family of faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Suit {
    /// Ranks 1 to 9.
    Dots,
    /// Ranks 1 to 9.
    Bamboo,
    /// Ranks 1 to 9.
    Characters,
    /// East, south, west and north.
    Wind,
    /// Red, green and white.
    Dragon,
    /// Plum, orchid, chrysanthemum and bamboo. Any two match.
    Flower,
    /// Spring, summer, autumn and winter. Any two match.
    Season,
}

impl Suit {
    /// The indexes of its faces.
    const fn span(self) -> (u8, u8) {
        match self {
            Self::Dots => (0, 9),
            Self::Bamboo => (9, 18),
            Self::Characters => (18, 27),
            Self::Wind => (27, 31),
            Self::Dragon => (31, FLOWERS),
            Self::Flower => (FLOWERS, SEASONS),
            Self::Season => (SEASONS, FACES),
        }
    }
}

impl Face {
    /// The face of this rank, counted from 1, or `None` if the suit has none.
    pub const fn new(suit: Suit, rank: u8) -> Option<Self> {
        let (first, end) = suit.span();
        if rank >= 1 && rank <= end - first {
            Some(Self(first + rank - 1))
        } else {
            None
        }
    }

    /// All 42, by suit and rank.
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..FACES).map(Self)
    }

    /// Its suit.
    pub const fn suit(self) -> Suit {
        match self.0 {
            0..9 => Suit::Dots,
            9..18 => Suit::Bamboo,
            18..27 => Suit::Characters,
            27..31 => Suit::Wind,
            31..FLOWERS => Suit::Dragon,
            FLOWERS..SEASONS => Suit::Flower,
            _ => Suit::Season,
        }
    }

    /// Its place in its suit, from 1.
    pub const fn rank(self) -> u8 {
        self.0 - self.suit().span().0 + 1
    }

    /// A number from 0 to 35 that it shares with exactly the faces that match it.
    pub const fn group(self) -> u8 {
        match self.0 {
            ..FLOWERS => self.0,
            FLOWERS..SEASONS => FLOWERS,
            _ => FLOWERS + 1,
        }
    }

    /// Whether the two can be removed together.
    pub const fn matches(self, other: Self) -> bool {
        self.group() == other.group()
    }

    /// The four tiles that one set has of `group`.
    pub(crate) fn of_group(group: u8) -> [Self; 4] {
        match group {
            ..FLOWERS => [Self(group); 4],
            FLOWERS => [0, 1, 2, 3].map(|rank| Self(FLOWERS + rank)),
            _ => [0, 1, 2, 3].map(|rank| Self(SEASONS + rank)),
        }
    }
}

/// How many of `faces` each group has.
pub(crate) fn tally(faces: impl IntoIterator<Item = Face>) -> [u32; GROUPS] {
    let mut counts = [0; GROUPS];
    for face in faces {
        counts[usize::from(face.group())] += 1;
    }
    counts
}

/// A face whose group has an odd number of tiles among `faces`.
pub(crate) fn unpaired(mut faces: impl Iterator<Item = Face> + Clone) -> Option<Face> {
    let counts = tally(faces.clone());
    faces.find(|face| counts[usize::from(face.group())] % 2 == 1)
}

impl fmt::Display for Face {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rank = self.rank();
        let pick = |names: &[&'static str]| names[usize::from(rank - 1)];
        match self.suit() {
            Suit::Dots => write!(f, "{rank} of dots"),
            Suit::Bamboo => write!(f, "{rank} of bamboo"),
            Suit::Characters => write!(f, "{rank} of characters"),
            Suit::Wind => write!(f, "{} wind", pick(&["east", "south", "west", "north"])),
            Suit::Dragon => write!(f, "{} dragon", pick(&["red", "green", "white"])),
            Suit::Flower => f.write_str(pick(&["plum", "orchid", "chrysanthemum", "bamboo"])),
            Suit::Season => f.write_str(pick(&["spring", "summer", "autumn", "winter"])),
        }
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Face {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match u8::deserialize(deserializer)? {
            index @ ..FACES => Ok(Self(index)),
            index => Err(serde::de::Error::custom(format_args!(
                "there is no face {index}: faces are 0 to {}",
                FACES - 1
            ))),
        }
    }
}
