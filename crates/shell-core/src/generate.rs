//! Fair shuffles: a uniform permutation, by Fisher-Yates, reached by a random walk of swaps.
//!
//! A few random swaps are not fair: with two boxes, their number alone gives the answer. So the
//! order in which the boxes end is drawn first, uniformly. Swaps are then free for as long as that
//! order stays within reach of those that remain, and lead toward it once it barely does. Nothing
//! here looks at the puppy, so no part of the shuffle betrays it.

use arrayvec::ArrayVec;
use parlour_seed::Stream;

use crate::{Config, ConfigError, MAX_BOXES, MAX_MOVES, Move, Round};

/// A free swap is between boxes at most this far apart, which leaves room for another beside it.
const REACH: u8 = 3;
/// About one move in this many is a feint: often enough to be watched for, while most moves stay real.
const FEINT_ODDS: u32 = 5;

impl Round {
    /// The first round of the game that `config` and `seed` stand for.
    ///
    /// # Errors
    ///
    /// If the config is not valid.
    pub fn generate(config: &Config, seed: u64) -> Result<Self, ConfigError> {
        config.check()?;
        let start = below(&mut Stream::new(seed), config.boxes);
        Ok(deal(config, start, &mut Stream::lane(seed, 1)))
    }
}

/// A round at the level of `config`.
pub(crate) fn deal(config: &Config, start: u8, stream: &mut Stream) -> Round {
    let boxes = config.boxes;
    let mut goals = Goals((0..boxes).collect());
    stream.shuffle(&mut goals.0);
    // Each swap changes the distance by exactly one, so their number must share its parity.
    let planned = config.planned_swaps();
    let mut left = planned + (planned + goals.distance()) % 2;

    let (mut moves, mut busy) = (ArrayVec::<Move, MAX_MOVES>::new(), 0);
    while left > 0 {
        let last = moves.last().map(|last| (last.swap.a, last.swap.b));
        let feint = config.level >= config.curve.feints_from
            && moves.remaining_capacity() > left.into()
            && stream.below(FEINT_ODDS) == 0;
        let (a, b) = if feint || goals.distance() < left {
            free_pair(boxes, last, stream)
        } else {
            goals.helpful_pair(stream)
        };
        let mut next = Move::new(a, b, stream.below(2) == 0);
        next.feint = feint;
        next.together =
            config.level >= config.curve.pairs_from && busy != 0 && busy & next.swap.span() == 0;
        busy = next.swap.span() | if next.together { busy } else { 0 };
        moves.push(next);
        if !feint {
            goals.0.swap(a.into(), b.into());
            left -= 1;
        }
    }
    Round {
        boxes,
        start,
        moves,
    }
}

/// Two boxes near each other, and not the `last` two if there are others.
fn free_pair(boxes: u8, last: Option<(u8, u8)>, stream: &mut Stream) -> (u8, u8) {
    loop {
        let a = below(stream, boxes - 1);
        let b = a + 1 + below(stream, REACH.min(boxes - 1));
        if b < boxes && (boxes == 2 || last != Some((a, b))) {
            return (a, b);
        }
    }
}

fn below(stream: &mut Stream, bound: u8) -> u8 {
    stream.below(bound.into()) as u8
}

/// For the box in each place, the place where it must end.
struct Goals(ArrayVec<u8, { MAX_BOXES as usize }>);

impl Goals {
    /// The Cayley distance: the fewest swaps that bring every box to its goal.
    fn distance(&self) -> u8 {
        let (mut goals, mut swaps) = (self.0.clone(), 0);
        for place in 0..goals.len() {
            while usize::from(goals[place]) != place {
                let goal = goals[place].into();
                goals.swap(place, goal);
                swaps += 1;
            }
        }
        swaps
    }

    /// Some box that is not at its goal, and that goal. There must be one.
    fn helpful_pair(&self, stream: &mut Stream) -> (u8, u8) {
        loop {
            let place = below(stream, self.0.len() as u8);
            let goal = self.0[usize::from(place)];
            if goal != place {
                return (place.min(goal), place.max(goal));
            }
        }
    }
}
