//! The solver: conflict-driven clause learning (CDCL) over pairings, with a depth-first search
//! beside it.
//!
//! Lifting a tile never blocks another. So once it is settled which tile pairs with which, the
//! order of play is of no account, and [`cdcl`] looks among pairings, not among orders, as de
//! Bondt's solver does. Where a face repeats many times there are a great many pairings that come
//! to the same thing, and [`dfs`], which looks among positions, takes turns with it.

mod cdcl;
mod clauses;
mod dfs;
mod heuristic;
mod pairing;
mod scan;
mod shape;

use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use crate::{Pair, Position};

/// The steps of the portfolio's first turn: about a millisecond, so that a position that is easy
/// for one search does not wait long for the other.
const FIRST_TURN: u32 = 1 << 18;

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
        ..=4 => cdcl::solve(position, effort),
        5..=scan::MAX_GROUP => portfolio(position, effort),
        _ => dfs::solve(position, effort),
    };
    verdict(position, outcome)
}

/// A way to clear a position that has only one group. Deals on awkward layouts are made from it,
/// so it never changes.
pub(crate) fn clear(position: &Position, effort: &mut Effort) -> Verdict {
    verdict(position, dfs::solve(position, effort))
}

/// Runs the two searches by turns. Each turn starts afresh and is four times as long as the last, so
/// the failed turns together are under a third of the one that follows them.
fn portfolio(position: &Position, effort: &mut Effort) -> Outcome {
    let mut turn = FIRST_TURN;
    loop {
        let outcome = effort
            .lend(turn, |share| cdcl::solve(position, share))
            .or_else(|_| effort.lend(turn / 4, |share| dfs::solve(position, share)));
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

    /// In the portfolio, whichever answers first hides the other.
    #[test]
    fn dfs_and_cdcl_agree() {
        let mut wins = 0;
        for seed in 0..2000 {
            let mut stream = Stream::new(seed);
            let (width, kinds) = (1 + stream.below(5) as u16, 2 + stream.below(6));
            let mut groups = Vec::from_iter((0..15).flat_map(|_| [stream.below(kinds); 2]));
            stream.shuffle(&mut groups);
            let slot = |i| Slot::new(i % width * 2, i / width % 3 * 2, i / width / 3);
            let position = Position::new((0..).map(slot).zip(groups), Cover::NextLayer).unwrap();
            let [by_dfs, by_cdcl] = [dfs::solve, cdcl::solve].map(|solve| {
                solve(&position, &mut Effort(DEFAULT_EFFORT))
                    .unwrap()
                    .is_some()
            });
            assert_eq!(by_dfs, by_cdcl, "seed {seed}");
            wins += u32::from(by_dfs);
        }
        assert!((200..1800).contains(&wins), "{wins}");
    }
}
