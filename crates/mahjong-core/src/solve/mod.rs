//! The solver.
//!
//! Lifting a tile never blocks another. So once it is settled which tile pairs with which, the
//! order of play is of no account, and [`search`] looks among pairings, not among orders. Where a
//! face repeats many times there are a great many pairings that come to the same thing, and
//! [`walk`], which looks among positions, takes turns with it.

mod clauses;
mod pairing;
mod scan;
mod search;
mod shape;
mod taste;
mod walk;

use alloc::vec::Vec;

use crate::effort::{Effort, OutOfEffort};
use crate::{Pair, Position};

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Verdict {
    /// These pairs, removed in this order, clear the table.
    Solvable(Vec<Pair>),
    /// The position cannot be won.
    Unsolvable,
    /// The effort ran out.
    Unknown,
}

impl Verdict {
    /// The winning moves, if there are any.
    pub fn solution(&self) -> Option<&[Pair]> {
        match self {
            Self::Solvable(moves) => Some(moves),
            Self::Unsolvable | Self::Unknown => None,
        }
    }
}

/// The winning moves, or `None` where it is proved that there are none.
type Outcome = Result<Option<Vec<Pair>>, OutOfEffort>;

pub(crate) fn solve(position: &Position, effort: &mut Effort) -> Verdict {
    let sizes = || position.groups.iter().map(ExactSizeIterator::len);
    let outcome = match sizes().max().unwrap_or(0) {
        _ if sizes().any(|size| size % 2 == 1) => Ok(None),
        ..=4 => search::search(position, effort),
        5..=scan::MAX_GROUP => take_turns(position, effort),
        _ => walk::walk(position, effort),
    };
    verdict(position, outcome)
}

/// A way to clear a position that has only one group. Deals on awkward layouts are made from it,
/// so it never changes.
pub(crate) fn clear(position: &Position, effort: &mut Effort) -> Verdict {
    verdict(position, walk::walk(position, effort))
}

fn take_turns(position: &Position, effort: &mut Effort) -> Outcome {
    let mut turn: u32 = 1 << 18;
    loop {
        let outcome = effort
            .lend(turn, |share| search::search(position, share))
            .or_else(|_| effort.lend(turn / 4, |share| walk::walk(position, share)));
        if outcome.is_ok() || effort.0 == 0 {
            return outcome;
        }
        turn = turn.saturating_mul(4);
    }
}

fn verdict(position: &Position, outcome: Outcome) -> Verdict {
    let id = |tile: u16| position.ids[usize::from(tile)];
    match outcome {
        Ok(Some(mut moves)) => {
            for pair in &mut moves {
                let (a, b) = (id(pair.0), id(pair.1));
                *pair = Pair(a.min(b), a.max(b));
            }
            Verdict::Solvable(moves)
        }
        Ok(None) => Verdict::Unsolvable,
        Err(OutOfEffort) => Verdict::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use parlour_seed::Stream;

    use super::*;
    use crate::{Cover, DEFAULT_EFFORT, Slot};

    /// When they take turns, whichever answers first hides the other.
    #[test]
    fn the_walk_and_the_search_agree() {
        let mut wins = 0;
        for seed in 0..2000 {
            let mut dice = Stream::new(seed);
            let (width, kinds) = (1 + dice.below(5) as u16, 2 + dice.below(6));
            let mut groups = Vec::from_iter((0..15).flat_map(|_| [dice.below(kinds); 2]));
            dice.shuffle(&mut groups);
            let slot = |i| Slot::new(i % width * 2, i / width % 3 * 2, i / width / 3);
            let position = Position::new((0..).map(slot).zip(groups), Cover::NextLayer).unwrap();
            let [walked, searched] = [walk::walk, search::search].map(|solve| {
                solve(&position, &mut Effort(DEFAULT_EFFORT))
                    .unwrap()
                    .is_some()
            });
            assert_eq!(walked, searched, "seed {seed}");
            wins += u32::from(walked);
        }
        assert!((200..1800).contains(&wins), "{wins}");
    }
}
