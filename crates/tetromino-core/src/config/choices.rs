//! The rules that are a choice among a few.

use super::FRAMES_PER_SECOND;
use crate::Piece::{self, I, J, L, S, T, Z};
use crate::Table;

/// The most pieces in a [bag](Randomizer::Bag).
pub const MAX_BAG: usize = 28;

/// How the pieces are drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Randomizer {
    /// All seven in a shuffled order, again and again.
    SevenBag,
    /// Each on its own, with all seven as likely.
    Uniform,
    /// These in a shuffled order, again and again.
    Bag(Table<Piece, MAX_BAG>),
    /// Rolls for a piece that is not among the latest, and keeps the last roll whatever it is.
    History {
        /// The history at the start, oldest first. It keeps this length.
        start: Table<Piece, 7>,
        /// The most rolls for a piece: 1 or more.
        rolls: u8,
        /// What the first piece is drawn from.
        first: Table<Piece, 7>,
    },
    /// The NES game's, with fair dice: a repeat is rolled once more, with that game's bias.
    Nes,
    /// None are drawn, as in a puzzle: the game has only the queue that
    /// [`Game::from_position`](crate::Game::from_position) gives it. A piece that is left in the hold
    /// is played last.
    Off,
}

impl Randomizer {
    /// That of the first Grand Master game.
    pub const TGM_1: Self = Self::History {
        start: Table::of([Z; 4]),
        rolls: 4,
        first: Table::of([I, T, L, J]),
    };
    /// That of the second.
    pub const TGM_2: Self = Self::History {
        start: Table::of([Z, S, S, Z]),
        rolls: 6,
        first: Table::of([I, T, L, J]),
    };
}

/// What restarts the lock delay. Reaching a new lowest row always does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum LockDown {
    /// A shift or turn, up to 15 times from landing on each new lowest row. After those, a piece
    /// that leaves the ground locks as soon as it lands.
    Extended,
    /// Any shift or turn.
    Infinite,
    /// Nothing else.
    Classic,
    /// There is no lock delay: a piece locks when it is due to fall and cannot.
    Off,
}

/// Which locks above the field end the game. Such a lock clears no rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum LockOut {
    /// Those with all four cells above it.
    Whole,
    /// Those with any cell above it. Garbage may not push a cell there either.
    Partial,
    /// None.
    Never,
}

/// When the hole in rising garbage moves to another column, drawn at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Holes {
    /// With each attack.
    EachAttack,
    /// After so many rows.
    Every {
        /// 1 or more.
        rows: u8,
    },
    /// By chance, at each row.
    Chance {
        /// 0 to 100.
        percent: u8,
    },
    /// By chance, to any column, which may be the same one.
    Messy {
        /// The chance at the first row of an attack: 0 to 100.
        between: u8,
        /// The chance at each of its other rows: 0 to 100.
        within: u8,
    },
}

/// What a clear does to garbage that waits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Blocking {
    /// Nothing: all of its attack is sent.
    Off,
    /// Its attack cancels the oldest rows first, and the rest may rise.
    Cancel,
    /// The same, but nothing rises until a lock clears no row.
    Combo,
}

/// What wins the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Goal {
    /// Nothing: play goes on until it is lost.
    Endless,
    /// Clearing this many lines: 1 or more.
    Lines(u32),
    /// Lasting this many frames: 1 or more.
    Frames(u32),
    /// Reaching this [internal level](crate::View::internal_level): from 1 to the last that the rules reach.
    Level(u16),
    /// Making this much [attack](crate::View::attack): 1 or more.
    Attack(u32),
    /// Leaving the board empty.
    PerfectClear,
    /// A full T-spin.
    TSpin {
        /// The fewest lines that it must clear: up to 3.
        lines: u8,
    },
    /// Clearing every cell of garbage, and of the board that the game began with. Only a clear
    /// wins, so garbage may still be to come.
    Dig,
}

impl Goal {
    /// 150 lines, which is fifteen levels.
    pub const MARATHON: Self = Self::Lines(150);
    /// 40 lines, as fast as can be.
    pub const SPRINT: Self = Self::Lines(40);
    /// Two minutes, for the best score.
    pub const TIMED: Self = Self::Frames(120 * FRAMES_PER_SECOND);
}
