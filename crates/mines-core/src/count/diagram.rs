//! All the layouts that fit the numbers, as the paths of a multi-valued decision diagram, which is
//! built layer by layer by dynamic programming.
//!
//! Each connected part of the frontier is swept one group at a time. All that the rest of the sweep
//! needs to know is how many mines each half-finished clue still lacks, so layouts that agree on
//! that share a node. Those counts are packed into a `u128`, in the order that a [`Sweep`] gives.

use alloc::vec::Vec;
use core::ops::Range;

use parlour_game::{Effort, OutOfEffort};

use super::sweep::{Order, SLOTS, Step, Sweep};
use crate::Pos;
use crate::frontier::Frontier;

/// Bounds the memory, at about 100 MB, whatever the effort.
const MAX_EDGES: usize = 1 << 22;
/// Wider layers are merged by sorting. Narrower ones are searched, which is quadratic but has no
/// setting up.
const NARROW: usize = 16;
/// A part with a layer this wide is swept again, in the best order that can be found. Play hardly
/// ever gets there.
const REPLAN: usize = 1 << 12;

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

#[derive(Default)]
pub(crate) struct Diagram {
    pub(super) nodes: Vec<Node>,
    /// An edge comes after all that lead to its `from`.
    pub(super) edges: Vec<Edge>,
    /// The nodes of each part. Its paths go from the first to the last.
    pub(super) parts: Vec<Range<usize>>,
    /// For each group, a bit for each number of mines that it holds in some layout.
    possible: Vec<u16>,

    sweep: Sweep,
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
        let mut sweep = core::mem::take(&mut self.sweep);
        sweep.start(frontier);

        // Room for a usual position, which spares a new diagram growing step by step.
        self.nodes.reserve(3 * frontier.groups.len());
        self.edges.reserve(4 * frontier.groups.len());
        self.targets.reserve(NARROW);

        let (mut outcome, mut is_wide) = (Ok(()), false);
        for clue in 0..frontier.clues.len() {
            if !sweep.has_seen(clue) {
                outcome = self.add_part(
                    frontier,
                    &mut sweep,
                    (clue, Order::FewestCells),
                    REPLAN,
                    effort,
                );
                if let Err(Failure::PastLimit(_)) = outcome {
                    is_wide = true;
                    let plan = sweep.plan(frontier, clue);
                    outcome = self.add_part(frontier, &mut sweep, plan, usize::MAX, effort);
                }
                if outcome.is_err() {
                    break;
                }
            }
        }
        self.sweep = sweep;
        self.find_possible(frontier.groups.len());
        if is_wide {
            self.prune();
        }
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

    /// Sweeps one part, or else leaves the diagram as it was.
    fn add_part(
        &mut self,
        frontier: &Frontier,
        sweep: &mut Sweep,
        plan: (usize, Order),
        widest: usize,
        effort: &mut Effort,
    ) -> Result<(), Failure> {
        let (nodes, edges) = (self.nodes.len(), self.edges.len());
        self.nodes.push(Node { fewest: 0, most: 0 });
        self.layer.clear();
        self.layer.push(0);
        let outcome = sweep.walk(frontier, plan, |step| {
            effort.spend(8 + 4 * self.layer.len())?;
            if self.layer.len() > widest || self.edges.len() + 9 * self.layer.len() > MAX_EDGES {
                return Err(Failure::PastLimit(Limit::Memory));
            }
            self.add_layer(step);
            match self.layer.is_empty() {
                true => Err(Failure::Contradiction(frontier.clues[step.clue].pos)),
                false => Ok(()),
            }
        });
        if outcome.is_ok() {
            self.parts.push(nodes..self.nodes.len());
        } else {
            self.nodes.truncate(nodes);
            self.edges.truncate(edges);
        }
        outcome
    }

    fn add_layer(&mut self, step: &Step) {
        let &Step {
            group,
            size,
            opened,
            one_mine,
            ref touched,
            ..
        } = step;
        self.targets.clear();
        let first = (self.nodes.len() - self.layer.len()) as u32;
        for (from, state) in (first..).zip(&self.layer) {
            let state = state | opened;
            let (mut fewest, mut most) = (0, size);
            for clue in touched {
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

    /// Drops the paths that lead nowhere. In a wide part they are most of what there is to count.
    fn prune(&mut self) {
        self.edges.retain(|edge| self.live[edge.to as usize]);
        for (node, _) in (self.nodes.iter_mut().zip(&self.live)).filter(|(_, live)| !**live) {
            node.most = node.fewest;
        }
    }
}
