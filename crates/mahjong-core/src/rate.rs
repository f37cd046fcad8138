//! Rates a position by Monte Carlo playouts: how often careless play wins.

use alloc::vec;
use alloc::vec::Vec;

use parlour_seed::Stream;

use crate::Position;
use crate::meter::Meter;

/// Enough for a standard error of at most 1.6 points in a hundred.
const RATING_PLAYOUTS: u32 = 1000;

/// How careless play fares: that of a player who takes any open pair, each as likely as another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Rating {
    /// The games that were won.
    pub wins: u32,
    /// The games that were played.
    pub games: u32,
}

impl Rating {
    /// The share of games won, from 0 for a hard deal to 1 for an easy one.
    pub fn share(self) -> f64 {
        f64::from(self.wins) / f64::from(self.games)
    }
}

pub(crate) async fn rate(position: &Position) -> Rating {
    Rating {
        wins: playout_wins(position, RATING_PLAYOUTS, &mut Stream::new(0)).await,
        games: RATING_PLAYOUTS,
    }
}

/// Easy and hard deals are picked by this, so its draws never change.
pub(crate) async fn playout_wins(position: &Position, games: u32, stream: &mut Stream) -> u32 {
    let (mut won, mut meter) = (0, Meter::new(0));
    for _ in 0..games {
        won += u32::from(wins(position, stream));
        meter.pace(8 * position.graph.cost()).await;
    }
    won
}

fn wins(position: &Position, stream: &mut Stream) -> bool {
    let graph = &position.graph;
    let (mut blockers, mut freed) = (graph.blockers().to_vec(), graph.free());
    // A group's free tiles lie at the front of its own range of `free`.
    let mut free = vec![0; graph.len()];
    let mut counts: Vec<u32> = vec![0; position.groups.len()];
    let pairs_of = |count: u32| count * count.saturating_sub(1) / 2;
    let mut open_pairs = 0;
    for _ in 0..graph.len().div_ceil(2) {
        while let Some(tile) = freed.pop() {
            let group = usize::from(position.group_of[usize::from(tile)]);
            free[usize::from(position.groups[group].start) + counts[group] as usize] = tile;
            open_pairs += counts[group];
            counts[group] += 1;
        }
        if open_pairs == 0 {
            return false;
        }
        let (mut roll, mut group) = (stream.below(open_pairs), 0);
        while let Some(rest) = roll.checked_sub(pairs_of(counts[group])) {
            (roll, group) = (rest, group + 1);
        }
        let own = &mut free[usize::from(position.groups[group].start)..];
        for _ in 0..2 {
            let pick = stream.below(counts[group]) as usize;
            counts[group] -= 1;
            open_pairs -= counts[group];
            graph.lift(own[pick], &mut blockers, &mut freed);
            own[pick] = own[counts[group] as usize];
        }
    }
    true
}
