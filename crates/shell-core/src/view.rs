//! What the player may know.

use core::fmt;

use arrayvec::ArrayVec;

use crate::{MAX_BOXES, Pose};

/// The part of a round that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Phase {
    /// The lids are open, and the puppy is seen.
    Show,
    /// The lids come down.
    Close,
    /// The boxes move.
    Shuffle,
    /// The game waits for [`Action::Pick`](crate::Action::Pick).
    Pick,
    /// The picked lid opens, and then the others.
    Reveal,
    /// Nothing more will happen.
    GameOver,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Status {
    /// Under way.
    Playing,
    /// The puppy was found in a game of [one round](crate::Game::from_round).
    Won,
    /// The last life is gone, or the only round was missed.
    Lost,
}

impl Status {
    /// Whether the game is won or lost.
    pub const fn is_over(self) -> bool {
        !matches!(self, Self::Playing)
    }
}

/// All that the player may know of this moment: no seed, no coming move, and no puppy under a
/// shut lid.
///
/// [`Game::view`](crate::Game::view) lends it at no cost. Clone it to keep it, or serialize it for
/// a client, which loads it as a `View` again. It is displayed as a line of boxes: `[#]` is shut,
/// `[ ]` is empty and `[P]` has the puppy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
pub struct View(pub(crate) Scene);

/// The fields of a view, which a loaded one has yet to pass its checks with.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename = "View")
)]
pub(crate) struct Scene {
    pub status: Status,
    pub phase: Phase,
    pub boxes: ArrayVec<Pose, { MAX_BOXES as usize }>,
    pub puppy: Option<u8>,
    pub picked: Option<u8>,
    pub score: u32,
    pub streak: u32,
    pub level: u16,
    pub lives: u8,
}

impl View {
    /// How the game stands.
    pub fn status(&self) -> Status {
        self.0.status
    }

    /// The part of the round that is under way.
    pub fn phase(&self) -> Phase {
        self.0.phase
    }

    /// The boxes, by the place where each last rested. They have no names that would last through
    /// a swap, so the order says nothing of the puppy.
    pub fn boxes(&self) -> &[Pose] {
        &self.0.boxes
    }

    /// The puppy's place, unless its lid is shut.
    pub fn puppy(&self) -> Option<u8> {
        self.0.puppy
    }

    /// The place that was picked in this round.
    pub fn picked(&self) -> Option<u8> {
        self.0.picked
    }

    /// The points so far. A right pick earns 100 for each level, and 50 for each right pick just
    /// before it.
    pub fn score(&self) -> u32 {
        self.0.score
    }

    /// Right picks since the last wrong one.
    pub fn streak(&self) -> u32 {
        self.0.streak
    }

    /// This round's level. After a right pick, the next round is one higher.
    pub fn level(&self) -> u16 {
        self.0.level
    }

    /// The wrong picks that would end the game.
    pub fn lives(&self) -> u8 {
        self.0.lives
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (place, pose) in (0..).zip(self.boxes()) {
            f.write_str(match pose.lid {
                0 => "[#] ",
                _ if self.puppy() == Some(place) => "[P] ",
                _ => "[ ] ",
            })?;
        }
        let (level, score, lives) = (self.level(), self.score(), self.lives());
        writeln!(f, " level {level}  score {score}  lives {lives}")
    }
}
