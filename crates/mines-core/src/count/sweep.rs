//! The order in which a [`Diagram`](super::Diagram) takes the groups of a part, and where each
//! half-finished clue lies in its states.
//!
//! The sweep goes from clue to clue, and takes all the groups that each has left. The order decides
//! how wide the layers get. Along the edge of an open area, it is best to finish whichever clue has
//! the fewest cells left. In a lattice of numbers that wanders, and a straight line does far better.

use alloc::vec::Vec;

use arrayvec::ArrayVec;

use super::{Failure, Limit};
use crate::bits::ones;
use crate::frontier::Frontier;

/// The clues that can be half finished at once: a `u128` at four bits each.
pub(super) const SLOTS: usize = 32;
const UNSEEN: u8 = u8::MAX;
/// The ways in which a straight line can move: across, down, and on slants.
const HEADINGS: [(i8, i8); 8] = [
    (1, 0),
    (0, 1),
    (1, 1),
    (1, -1),
    (2, 1),
    (2, -1),
    (1, 2),
    (1, -2),
];

/// Which of the half-finished clues comes next.
#[derive(Clone, Copy)]
pub(super) enum Order {
    FewestCells,
    /// The one that is furthest back, on this heading.
    Straight(i8, i8),
}

/// How far the sweep is with a clue.
#[derive(Clone, Copy)]
pub(super) struct Progress {
    /// Where its four bits lie in a state.
    pub shift: u8,
    pub cells_left: u8,
}

/// What taking a group does to a state.
pub(super) struct Step {
    pub group: u32,
    pub size: u8,
    /// The clue that is being finished.
    pub clue: usize,
    /// The group's clues, once it is taken.
    pub touched: ArrayVec<Progress, 8>,
    /// What new clues add to each state, and what one mine takes from it.
    pub opened: u128,
    pub one_mine: u128,
}

#[derive(Default)]
pub(super) struct Sweep {
    progress: Vec<Progress>,
    swept: Vec<bool>,
}

impl Sweep {
    pub fn start(&mut self, frontier: &Frontier) {
        self.swept.clear();
        self.swept.resize(frontier.groups.len(), false);
        self.progress.clear();
        (self.progress).extend(frontier.clues.iter().map(|clue| Progress {
            shift: UNSEEN,
            cells_left: clue.unknown,
        }));
    }

    pub fn has_seen(&self, clue: usize) -> bool {
        self.progress[clue].shift != UNSEEN
    }

    /// Visits each group of the part that `clue` is in.
    #[inline]
    pub fn walk(
        &mut self,
        frontier: &Frontier,
        (mut clue, order): (usize, Order),
        mut visit: impl FnMut(&Step) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut slots = Slots::default();
        loop {
            for &group in &frontier.clues[clue].groups {
                if !core::mem::replace(&mut self.swept[group as usize], true) {
                    visit(&self.take(frontier, clue, group, &mut slots)?)?;
                }
            }
            let open = ones(slots.used.into()).map(|slot| slots.clues[usize::from(slot)] as usize);
            let next = match order {
                Order::FewestCells => open.min_by_key(|&clue| self.progress[clue].cells_left),
                Order::Straight(x, y) => furthest_back(frontier, open, x, y),
            };
            let Some(next) = next else { return Ok(()) };
            clue = next;
        }
    }

    #[inline(always)]
    fn take(
        &mut self,
        frontier: &Frontier,
        clue: usize,
        group: u32,
        slots: &mut Slots,
    ) -> Result<Step, Failure> {
        let mut step = Step {
            group,
            size: frontier.groups[group as usize].cells.len() as u8,
            clue,
            touched: ArrayVec::new(),
            opened: 0,
            one_mine: 0,
        };
        let mut finished = 0;
        for &clue in &frontier.groups[group as usize].clues {
            let progress = &mut self.progress[clue as usize];
            if progress.shift == UNSEEN {
                progress.shift = 4 * slots.take(clue).ok_or(Failure::PastLimit(Limit::Numbers))?;
                step.opened |= u128::from(frontier.clues[clue as usize].need) << progress.shift;
            }
            progress.cells_left -= step.size;
            step.one_mine |= 1 << progress.shift;
            finished |= u32::from(progress.cells_left == 0) << (progress.shift / 4);
            step.touched.push(*progress);
        }
        slots.used &= !finished;
        Ok(step)
    }

    /// Forgets the part that `first` is in, and gives the start and the order that promise the
    /// fewest states for it.
    #[cold]
    pub fn plan(&mut self, frontier: &Frontier, first: usize) -> (usize, Order) {
        let part = part_of(frontier, first);
        let straight = HEADINGS.into_iter().filter_map(|(x, y)| {
            let start = furthest_back(frontier, part.iter().copied(), x, y)?;
            Some((start, Order::Straight(x, y)))
        });
        let mut best = (f64::INFINITY, (first, Order::FewestCells));
        for plan in straight.chain([best.1]) {
            self.forget(frontier, &part);
            let states = self.estimate(frontier, plan);
            if states < best.0 {
                best = (states, plan);
            }
        }
        self.forget(frontier, &part);
        best.1
    }

    /// How many states there would be if the clues had no bearing on each other.
    fn estimate(&mut self, frontier: &Frontier, plan: (usize, Order)) -> f64 {
        let (mut values, mut sum) = ([1; SLOTS], 0.0);
        let walked = self.walk(frontier, plan, |step| {
            let clues = &frontier.groups[step.group as usize].clues;
            for (&clue, progress) in clues.iter().zip(&step.touched) {
                let (clue, left) = (&frontier.clues[clue as usize], progress.cells_left);
                let least = clue.need.saturating_sub(clue.unknown - left);
                values[usize::from(progress.shift / 4)] =
                    1 + clue.need.min(left).saturating_sub(least);
            }
            sum += values.into_iter().map(f64::from).product::<f64>();
            Ok(())
        });
        walked.map_or(f64::INFINITY, |()| sum)
    }

    fn forget(&mut self, frontier: &Frontier, part: &[usize]) {
        for &index in part {
            let clue = &frontier.clues[index];
            (self.progress[index].shift, self.progress[index].cells_left) = (UNSEEN, clue.unknown);
            (clue.groups.iter()).for_each(|&group| self.swept[group as usize] = false);
        }
    }
}

fn furthest_back(
    frontier: &Frontier,
    clues: impl Iterator<Item = usize>,
    x: i8,
    y: i8,
) -> Option<usize> {
    clues.min_by_key(|&clue| {
        let pos = frontier.clues[clue].pos;
        let along = i32::from(x) * i32::from(pos.x) + i32::from(y) * i32::from(pos.y);
        (along, pos)
    })
}

/// The clues that are joined to `first` by shared cells.
fn part_of(frontier: &Frontier, first: usize) -> Vec<usize> {
    let (mut part, mut stack) = (
        alloc::collections::BTreeSet::from([first]),
        Vec::from([first]),
    );
    while let Some(clue) = stack.pop() {
        let groups = frontier.clues[clue].groups.iter();
        let near = groups.flat_map(|&group| &frontier.groups[group as usize].clues);
        stack.extend(near.map(|&it| it as usize).filter(|&it| part.insert(it)));
    }
    part.into_iter().collect()
}

/// Which clue has each slot of the state.
#[derive(Default)]
struct Slots {
    used: u32,
    clues: [u32; SLOTS],
}

impl Slots {
    fn take(&mut self, clue: u32) -> Option<u8> {
        let slot = self.used.trailing_ones();
        *self.clues.get_mut(slot as usize)? = clue;
        self.used |= 1 << slot;
        Some(slot as u8)
    }
}
