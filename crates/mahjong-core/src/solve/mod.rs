//! The solver: conflict-driven clause learning (CDCL) over pairings, with simulated annealing and a
//! depth-first search beside it.
//!
//! Lifting a tile never blocks another. So once it is settled which tile pairs with which, the
//! order of play is of no account, and [`cdcl`] looks among pairings, not among orders, as de
//! Bondt's solver does. Where a face repeats many times there are a great many pairings that come
//! to the same thing, and two searches among positions take turns with it: [`anneal`] for a win,
//! and [`dfs`] for a win or a proof.

mod agenda;
mod anneal;
mod cdcl;
mod clauses;
mod dead_end;
mod dfs;
mod heuristic;
mod pairing;
mod scan;
mod shape;
mod variable;

use alloc::vec::Vec;
use core::pin::{Pin, pin};
use core::task::Poll;

use parlour_game::OutOfEffort;

use crate::meter::{Meter, SLICE, resume};
use crate::{Pair, Position};

/// The slices of annealing in each round of the portfolio. It finds nearly all the wins.
const ANNEALING_TURN: u32 = 12;
/// The other two begin with one slice, and gain one in so many rounds, as a win grows less likely.
const ROUNDS_A_SLICE: u32 = 16;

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

pub(crate) async fn solve(position: &Position, meter: &mut Meter) -> Verdict {
    let outcome = if position.groups.iter().any(|group| group.len() % 2 == 1) {
        Ok(None)
    } else if position.largest_group() <= 4 {
        cdcl::solve(position, meter).await
    } else {
        portfolio(position, meter).await
    };
    verdict(position, outcome)
}

/// A way to clear a position that has only one group. Deals on awkward layouts are made from it,
/// so it never changes.
pub(crate) async fn clear(position: &Position, meter: &mut Meter) -> Verdict {
    verdict(position, dfs::solve(position, meter).await)
}

/// Runs the searches by turns, until one has the answer or the effort is spent.
async fn portfolio(position: &Position, meter: &mut Meter) -> Outcome {
    type Entrant<'a> = Pin<&'a mut (dyn Future<Output = Outcome> + Send + Sync)>;
    let mut own_meters = [meter.effort.0; 3].map(Meter::new);
    let [first, second, third] = &mut own_meters;
    let anneal: Entrant = pin!(anneal::solve(position, first));
    let cdcl: Entrant = pin!(cdcl::solve(position, second));
    let dfs: Entrant = pin!(dfs::solve(position, third));
    let cdcl = (position.largest_group() <= scan::MAX_GROUP).then_some(cdcl);
    let mut entrants = [cdcl, Some(anneal), Some(dfs)];
    for round in 0.. {
        let turn = 1 + round / ROUNDS_A_SLICE;
        for (entrant, slices) in entrants.iter_mut().zip([turn, ANNEALING_TURN, turn]) {
            for _ in 0..slices {
                match entrant.as_mut().map(|search| resume(search.as_mut())) {
                    Some(Poll::Ready(Ok(found))) => return Ok(found),
                    Some(Poll::Pending) => meter.spend(SLICE as usize).await?,
                    Some(Poll::Ready(Err(OutOfEffort))) | None => *entrant = None,
                }
            }
        }
        if entrants.iter().all(Option::is_none) {
            break;
        }
    }
    Err(OutOfEffort)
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
    use crate::meter::finish;
    use crate::{Cover, DEFAULT_EFFORT, Slot};

    /// In the portfolio, whichever answers first hides the others.
    #[test]
    fn the_three_searches_agree() {
        let mut wins = 0;
        for seed in 0..2000 {
            let mut stream = Stream::new(seed);
            let (width, kinds) = (1 + stream.below(5) as u16, 2 + stream.below(6));
            let mut groups = Vec::from_iter((0..15).flat_map(|_| [stream.below(kinds); 2]));
            stream.shuffle(&mut groups);
            let slot = |i| Slot::new(i % width * 2, i / width % 3 * 2, i / width / 3);
            let position = Position::new((0..).map(slot).zip(groups), Cover::NextLayer).unwrap();
            let meter = || Meter::new(DEFAULT_EFFORT);
            let by_dfs = finish(dfs::solve(&position, &mut meter()))
                .unwrap()
                .is_some();
            let by_cdcl = finish(cdcl::solve(&position, &mut meter()))
                .unwrap()
                .is_some();
            let by_annealing = finish(anneal::solve(&position, &mut Meter::new(100_000))).is_ok();
            assert_eq!(by_dfs, by_annealing, "seed {seed}");
            assert_eq!(by_dfs, by_cdcl, "seed {seed}");
            wins += u32::from(by_dfs);
        }
        assert!((200..1800).contains(&wins), "{wins}");
    }
}
