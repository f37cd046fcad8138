//! One shuffle: where the puppy starts, and how the boxes move.

use arrayvec::ArrayVec;

use crate::{ConfigError, MAX_BOXES, MIN_BOXES};

/// The most moves in a round, feints included.
pub const MAX_MOVES: usize = 64;

/// Two boxes that circle each other. Places count from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Swap {
    /// The left place.
    pub a: u8,
    /// The right place.
    pub b: u8,
    /// Whether the left box passes above and the right one below, or the other way round.
    pub clockwise: bool,
}

/// A swap as it is performed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Move {
    /// The boxes, and which way they go.
    pub swap: Swap,
    /// Whether they turn back, so that nothing changes.
    pub feint: bool,
    /// Whether it happens at the same time as the move before.
    pub together: bool,
}

/// One shuffle: where the puppy starts, and how the boxes move. It is not for the player's eyes.
///
/// ```
/// use shell_core::{Move, Round};
///
/// let moves = [Move::new(0, 1, true), Move::new(2, 3, false).together(), Move::new(1, 2, true).feint()];
/// assert_eq!(Round::new(4, 0, moves)?.end(), 1);
/// # Ok::<(), shell_core::RoundError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    pub(crate) boxes: u8,
    pub(crate) start: u8,
    pub(crate) moves: ArrayVec<Move, MAX_MOVES>,
}

/// Why some moves are not a [`Round`]. Moves count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum RoundError {
    /// No game has that many boxes.
    #[error(transparent)]
    Config(#[from] ConfigError),
    /// The puppy starts in no box.
    #[error("the start is place {start}, but there are only {boxes} boxes")]
    Start {
        /// The puppy's place.
        start: u8,
        /// The number of boxes.
        boxes: u8,
    },
    /// There are more than [`MAX_MOVES`].
    #[error("a round has at most {MAX_MOVES} moves")]
    TooManyMoves,
    /// A swap does not name two places, the left one first.
    #[error("move {index} must name two of the {boxes} places, the left one first")]
    Places {
        /// The move's index.
        index: usize,
        /// The number of boxes.
        boxes: u8,
    },
    /// A move is [together](Move#structfield.together) with none, or with one that it would hit.
    #[error("move {index} can go together only with earlier moves that lie wholly beside it")]
    Collision {
        /// The move's index.
        index: usize,
    },
}

impl Swap {
    /// Where the box in `place` ends up.
    pub fn follow(self, place: u8) -> u8 {
        match place {
            _ if place == self.a => self.b,
            _ if place == self.b => self.a,
            _ => place,
        }
    }

    /// A bit for each place that the two boxes leave or pass.
    pub(crate) fn span(self) -> u16 {
        (2 << self.b) - (1 << self.a)
    }
}

impl Move {
    /// A real swap of the places `a` and `b`, on its own.
    pub const fn new(a: u8, b: u8, clockwise: bool) -> Self {
        Self {
            swap: Swap { a, b, clockwise },
            feint: false,
            together: false,
        }
    }

    /// The same as a feint.
    #[must_use]
    pub const fn feint(mut self) -> Self {
        self.feint = true;
        self
    }

    /// The same, at the time of the move before.
    #[must_use]
    pub const fn together(mut self) -> Self {
        self.together = true;
        self
    }
}

impl Round {
    /// A round of your own.
    ///
    /// # Errors
    ///
    /// If a place is not among the boxes, boxes would collide, or there are too many moves.
    pub fn new(
        boxes: u8,
        start: u8,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, RoundError> {
        if !(MIN_BOXES..=MAX_BOXES).contains(&boxes) {
            return Err(ConfigError::Boxes(boxes).into());
        }
        if start >= boxes {
            return Err(RoundError::Start { start, boxes });
        }
        let (mut checked, mut busy) = (ArrayVec::new(), 0);
        for (index, next) in moves.into_iter().enumerate() {
            if next.swap.a >= next.swap.b || next.swap.b >= boxes {
                return Err(RoundError::Places { index, boxes });
            }
            if next.together && (busy == 0 || busy & next.swap.span() != 0) {
                return Err(RoundError::Collision { index });
            }
            busy = next.swap.span() | if next.together { busy } else { 0 };
            checked.try_push(next).or(Err(RoundError::TooManyMoves))?;
        }
        Ok(Self {
            boxes,
            start,
            moves: checked,
        })
    }

    /// The number of boxes.
    pub fn boxes(&self) -> u8 {
        self.boxes
    }

    /// The puppy's place before the shuffle.
    pub fn start(&self) -> u8 {
        self.start
    }

    /// The puppy's place after the shuffle.
    pub fn end(&self) -> u8 {
        self.swaps()
            .fold(self.start, |place, swap| swap.follow(place))
    }

    /// Every move, in order.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The swaps that really happen, in order.
    pub fn swaps(&self) -> impl Iterator<Item = Swap> {
        let real = self.moves.iter().filter(|step| !step.feint);
        real.map(|step| step.swap)
    }

    /// The moves that begin together at the index `first`: none, past the last move.
    pub(crate) fn beat(&self, first: u8) -> &[Move] {
        let rest = self.moves.get(first.into()..).unwrap_or_default();
        let mut beats = rest.chunk_by(|_, next| next.together);
        beats.next().unwrap_or_default()
    }
}
