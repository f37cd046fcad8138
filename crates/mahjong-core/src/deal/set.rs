//! The tiles that a layout takes out of the box.

use alloc::vec::Vec;
use core::fmt;

use parlour_seed::Stream;

use crate::Face;
use crate::face::GROUPS;

/// The faces that are dealt, four of a kind. A layout that has more tiles than the set repeats it,
/// so a smaller set has more open pairs, and makes an easier game.
///
/// ```
/// use mahjong_core::{Config, Deal, Suit, TileSet};
///
/// let deal = Deal::generate(&Config::turtle().tile_set(TileSet::OneSuit), 7)?;
/// assert!(deal.tiles().iter().all(|tile| tile.face.suit() == Suit::Dots));
/// # Ok::<(), mahjong_core::GenerateError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum TileSet {
    /// All 144 tiles: three suits, winds, dragons, and the flowers and the seasons as two groups.
    #[default]
    Standard,
    /// 136 tiles, without flowers and seasons, so that only tiles that look alike match.
    NoBonus,
    /// 108 tiles: dots, bamboo and characters.
    ThreeSuits,
    /// 72 tiles: dots and bamboo, which can be told apart by counting.
    TwoSuits,
    /// 36 tiles: dots.
    OneSuit,
}

impl TileSet {
    /// The five, largest first.
    pub const ALL: [Self; 5] = [
        Self::Standard,
        Self::NoBonus,
        Self::ThreeSuits,
        Self::TwoSuits,
        Self::OneSuit,
    ];

    /// How many groups it has: those whose [`Face::group`] is below this.
    pub const fn groups(self) -> usize {
        match self {
            Self::Standard => GROUPS,
            Self::NoBonus => GROUPS - 2,
            Self::ThreeSuits => 27,
            Self::TwoSuits => 18,
            Self::OneSuit => 9,
        }
    }

    /// `count` matching pairs: whole sets, then fours picked at random, then perhaps one pair.
    pub(super) fn pairs(self, count: usize, stream: &mut Stream) -> Vec<[Face; 2]> {
        let mut all: [u8; GROUPS] = core::array::from_fn(|group| group as u8);
        let groups = &mut all[..self.groups()];
        let mut pairs = Vec::with_capacity(count.next_multiple_of(2 * groups.len()));
        while pairs.len() < count {
            if count - pairs.len() < 2 * groups.len() {
                stream.shuffle(groups);
            }
            for &group in &*groups {
                let mut faces = Face::of_group(group);
                if faces[0] != faces[1] {
                    // Or else the plum would always be meant for the orchid.
                    stream.shuffle(&mut faces);
                }
                let [a, b, c, d] = faces;
                pairs.extend([[a, b], [c, d]]);
            }
        }
        pairs.truncate(count);
        pairs
    }
}

impl fmt::Display for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Standard => "standard",
            Self::NoBonus => "no bonus",
            Self::ThreeSuits => "three suits",
            Self::TwoSuits => "two suits",
            Self::OneSuit => "one suit",
        })
    }
}
