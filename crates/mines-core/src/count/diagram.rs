//! All the layouts that fit the numbers, as the paths of a multi-valued decision diagram, which is
//! built layer by layer by dynamic programming.
//!
//! Each connected part of the frontier is swept one group at a time. All that the rest of the sweep
//! needs to know is how many mines each half-finished clue still lacks, so layouts that agree on
//! that share a node. Those counts are packed into a `u128`, four bits in each of 32 slots. The
//! sweep always finishes the clue that has the fewest cells left, which keeps the layers narrow.

use alloc::vec::Vec;
use core::ops::Range;

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use crate::Pos;
use crate::frontier::Frontier;

/// Bounds the memory, at about 100 MB, whatever the effort.
const MAX_EDGES: usize = 1 << 22;
/// Wider layers are merged by sorting. Narrower ones are searched, which is quadratic but has no
/// setting up.
const NARROW: usize = 16;
/// The clues that can be half finished at once: a `u128` at four bits each.
const SLOTS: usize = 32;
const UNSEEN: u8 = u8::MAX;

/// A limit of the analysis that no effort lifts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Limit {
    /// Too many numbers hang on each other.
    #[error("the limit of {SLOTS} numbers entangled at once")]
    Numbers,
    /// They can be met in too many ways.
    #[error("the memory limit of about 400 MB")]
    Memory,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Failure {
    /// No layout fits the numbers at and near this one.
    Contradiction(Pos),
    OutOfEffort,
    PastLimit(Limit),
}

impl From<OutOfEffort> for Failure {
    fn from(_: OutOfEffort) -> Self {
        Self::OutOfEffort
    }
}

/// The fewest and the most mines on the paths that lead to a node.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub fewest: u32,
    pub most: u32,
}

/// A choice of how many mines a group holds.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: u32,
    pub to: u32,
    pub group: u32,
    pub mines: u8,
}

/// How far the sweep is with a clue.
#[derive(Clone, Copy)]
struct Progress {
    shift: u8,
    cells_left: u8,
}

#[derive(Default)]
pub(crate) struct Diagram {
    pub(super) nodes: Vec<Node>,
    /// An edge comes after all that lead to its `from`.
    pub(super) edges: Vec<Edge>,
    /// The nodes of each part. Its paths go from the first to the last.
    pub(super) parts: Vec<Range<usize>>,
    /// For each group, a bit for each number of mines that it holds in some layout.
    possible: Vec<u16>,

    progress: Vec<Progress>,
    swept: Vec<bool>,
    layer: Vec<u128>,
    next_layer: Vec<u128>,
    /// The state that each new edge leads to.
    targets: Vec<(u128, u32)>,
    live: Vec<bool>,
}

impl Diagram {
    /// Sweeps `frontier`. After running out of effort or room, [`Self::certain`] still answers for the
    /// parts that were finished.
    pub fn build(&mut self, frontier: &Frontier, effort: &mut Effort) -> Result<(), Failure> {
        self.nodes.clear();
        self.edges.clear();
        self.parts.clear();
        self.swept.clear();
        self.swept.resize(frontier.groups.len(), false);
        self.progress.clear();
        self.progress
            .extend(frontier.clues.iter().map(|clue| Progress {
                shift: UNSEEN,
                cells_left: clue.unknown,
            }));

        // Room for a usual position, which spares a new diagram growing step by step.
        self.nodes.reserve(3 * frontier.groups.len());
        self.edges.reserve(4 * frontier.groups.len());
        self.targets.reserve(NARROW);

        let mut outcome = Ok(());
        for clue in 0..frontier.clues.len() {
            if self.progress[clue].shift == UNSEEN {
                let (nodes, edges) = (self.nodes.len(), self.edges.len());
                outcome = self.sweep_part(frontier, clue, effort);
                if outcome.is_err() {
                    self.nodes.truncate(nodes);
                    self.edges.truncate(edges);
                    break;
                }
                self.parts.push(nodes..self.nodes.len());
            }
        }
        self.find_possible(frontier.groups.len());
        outcome
    }

    /// Whether the numbers alone make the group all mines (`true`) or all safe (`false`).
    pub fn certain(&self, frontier: &Frontier, group: usize) -> Option<bool> {
        let full = 1 << frontier.groups[group].cells.len();
        let possible = *self.possible.get(group)?;
        (possible == 1 || possible == full).then_some(possible == full)
    }

    /// The fewest and the most mines that the whole frontier can hold.
    pub fn mine_bounds(&self) -> (u32, u32) {
        let ends = self.parts.iter().map(|part| self.nodes[part.end - 1]);
        ends.fold((0, 0), |(fewest, most), end| {
            (fewest + end.fewest, most + end.most)
        })
    }

    fn sweep_part(
        &mut self,
        frontier: &Frontier,
        mut clue: usize,
        effort: &mut Effort,
    ) -> Result<(), Failure> {
        self.nodes.push(Node { fewest: 0, most: 0 });
        self.layer.clear();
        self.layer.push(0);
        let mut slots = Slots::default();
        loop {
            for &group in &frontier.clues[clue].groups {
                if !core::mem::replace(&mut self.swept[group as usize], true) {
                    effort.spend(8 + 4 * self.layer.len())?;
                    self.sweep_group(frontier, group, &mut slots)?;
                    if self.layer.is_empty() {
                        return Err(Failure::Contradiction(frontier.clues[clue].pos));
                    }
                }
            }
            let open = crate::bits::ones(slots.used.into())
                .map(|slot| slots.clues[usize::from(slot)] as usize);
            match open.min_by_key(|&clue| self.progress[clue].cells_left) {
                Some(next) => clue = next,
                None => return Ok(()),
            }
        }
    }

    /// Adds the layer of one group.
    fn sweep_group(
        &mut self,
        frontier: &Frontier,
        group: u32,
        slots: &mut Slots,
    ) -> Result<(), Failure> {
        let size = frontier.groups[group as usize].cells.len() as u8;
        let mut touched = ArrayVec::<Progress, 8>::new();
        // What new clues add to each state, and what one mine takes from it.
        let (mut opened, mut one_mine, mut finished) = (0_u128, 0_u128, 0_u32);
        for &clue in &frontier.groups[group as usize].clues {
            let progress = &mut self.progress[clue as usize];
            if progress.shift == UNSEEN {
                progress.shift = 4 * slots.take(clue).ok_or(Failure::PastLimit(Limit::Numbers))?;
                opened |= u128::from(frontier.clues[clue as usize].need) << progress.shift;
            }
            progress.cells_left -= size;
            one_mine |= 1 << progress.shift;
            finished |= u32::from(progress.cells_left == 0) << (progress.shift / 4);
            touched.push(*progress);
        }
        slots.used &= !finished;
        if self.edges.len() + 9 * self.layer.len() > MAX_EDGES {
            return Err(Failure::PastLimit(Limit::Memory));
        }

        self.targets.clear();
        let first = (self.nodes.len() - self.layer.len()) as u32;
        for (from, state) in (first..).zip(&self.layer) {
            let state = state | opened;
            let (mut fewest, mut most) = (0, size);
            for clue in &touched {
                let lacks = (state >> clue.shift) as u8 & 15;
                fewest = fewest.max(lacks.saturating_sub(clue.cells_left));
                most = most.min(lacks);
            }
            for mines in fewest..most + 1 {
                self.targets.push((
                    state - one_mine * u128::from(mines),
                    self.edges.len() as u32,
                ));
                self.edges.push(Edge {
                    from,
                    to: 0,
                    group,
                    mines,
                });
            }
        }
        self.merge_targets();
        Ok(())
    }

    /// Makes a node of each distinct target, and points the new edges at them.
    fn merge_targets(&mut self) {
        let wide = self.targets.len() > NARROW;
        if wide {
            self.targets.sort_unstable();
        }
        let first = self.nodes.len();
        self.next_layer.clear();
        for &(state, edge) in &self.targets {
            let edge = &mut self.edges[edge as usize];
            let from = self.nodes[edge.from as usize];
            let (fewest, most) = (
                from.fewest + u32::from(edge.mines),
                from.most + u32::from(edge.mines),
            );

            let skipped = if wide {
                self.next_layer.len().saturating_sub(1)
            } else {
                0
            };
            if let Some(found) = self.next_layer[skipped..]
                .iter()
                .position(|&other| other == state)
            {
                edge.to = (first + skipped + found) as u32;
                let node = &mut self.nodes[edge.to as usize];
                (node.fewest, node.most) = (node.fewest.min(fewest), node.most.max(most));
            } else {
                edge.to = self.nodes.len() as u32;
                self.next_layer.push(state);
                self.nodes.push(Node { fewest, most });
            }
        }
        core::mem::swap(&mut self.layer, &mut self.next_layer);
    }

    /// Walks back from the ends, and notes the choices that lie on a whole path.
    fn find_possible(&mut self, groups: usize) {
        self.possible.clear();
        self.possible.resize(groups, 0);
        self.live.clear();
        self.live.resize(self.nodes.len(), false);
        for part in &self.parts {
            self.live[part.end - 1] = true;
        }
        for edge in self.edges.iter().rev() {
            let live = self.live[edge.to as usize];
            self.live[edge.from as usize] |= live;
            self.possible[edge.group as usize] |= u16::from(live) << edge.mines;
        }
    }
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
