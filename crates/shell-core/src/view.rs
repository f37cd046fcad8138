//! What the player may know.

use core::fmt;

use arrayvec::ArrayVec;

use crate::{Action, MAX_BOXES, Pose, Status};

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

/// Advice for the player. It converts into the [`Action`] that follows it.
///
/// Only watching helps, and a view has no memory, so a hint never tells where the puppy is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Hint {
    /// No box can be picked yet. Its action lets a second pass.
    Watch,
    /// This place is as likely as any.
    Guess(u8),
}

impl From<Hint> for Action {
    fn from(hint: Hint) -> Self {
        match hint {
            Hint::Watch => Self::Tick { millis: 1000 },
            Hint::Guess(place) => Self::Pick(place),
        }
    }
}

/// All that the player may know of this moment: no seed, no coming move, and no puppy under a
/// shut lid.
///
/// [`Game::view`](crate::Game::view) lends it at no cost. Clone it to keep it, or serialize it for
/// a client, which loads it as a `View` again. It is displayed as a line of boxes: `[#]` is shut,
/// `[ ]` is empty and `[P]` has the puppy.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
    #[cfg_attr(feature = "serde", serde(default, with = "parlour_seed::portable"))]
    pub elapsed_millis: u64,
    #[cfg_attr(feature = "serde", serde(default))]
    pub helped: bool,
}

impl View {
    /// How the game stands. Only a game of [one round](crate::Game::from_round) can be won.
    pub fn status(&self) -> Status {
        self.0.status
    }

    /// The part of the round that is under way.
    pub fn phase(&self) -> Phase {
        self.0.phase
    }

    /// The boxes, by the place where each last rested. To follow one, use its [id](Pose::id).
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

    /// The sum of the [ticks](Action::Tick) up to the end.
    pub fn elapsed_millis(&self) -> u64 {
        self.0.elapsed_millis
    }

    /// Whether [help](Action::MarkHelped) was recorded.
    pub fn is_helped(&self) -> bool {
        self.0.helped
    }

    /// What to do now, or `None` once the game is over.
    pub fn hint(&self) -> Option<Hint> {
        match self.phase() {
            Phase::GameOver => None,
            Phase::Pick => Some(Hint::Guess(self.boxes().len() as u8 / 2)),
            _ => Some(Hint::Watch),
        }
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
