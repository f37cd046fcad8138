//! The forward-backward algorithm on a [`Diagram`], with the mine total, which gives each group's
//! exact chance.
//!
//! Every node has a weight for each number of mines on the way to it. Forwards, that is the ways
//! to get there. Backwards, it is the ways to finish the whole board from there, which starts from
//! the other parts and the interior. An edge is then used by forwards times backwards layouts.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use parlour_game::Effort;

use super::diagram::{Diagram, Edge, Failure, Limit};
use super::weight::{MAX_CELLS_FOR_F64, Weight, Wide};
use crate::frontier::Frontier;

/// Bounds the memory of each of the two passes, whatever the effort.
const MAX_BYTES: usize = 128 << 20;

/// The chance that a hidden cell is a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
pub enum Chance {
    /// No layout that fits has a mine here.
    Safe,
    /// Every layout that fits has one.
    Mine,
    /// Some layouts have one: this share of them, which is above 0 and below 1.
    Maybe(f64),
}

impl Chance {
    /// The chance as a number. It is 0 or 1 only where that is certain.
    pub fn probability(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Maybe(share) => share,
        }
    }

    /// Whether the cell is a mine, if that is certain.
    pub(crate) fn certainty(self) -> Option<bool> {
        (!matches!(self, Self::Maybe(_))).then_some(self == Self::Mine)
    }

    fn from_weights<W: Weight>(mine: W, safe: W) -> Self {
        if mine.is_zero() {
            Self::Safe
        } else if safe.is_zero() {
            Self::Mine
        } else {
            Self::Maybe(
                mine.share_of(mine + safe)
                    .clamp(f64::MIN_POSITIVE, 1.0_f64.next_down()),
            )
        }
    }
}

pub(crate) struct Tally {
    pub groups: Vec<Chance>,
    /// The chance of each unknown cell that touches no number.
    pub interior: Chance,
    pub layouts: Wide,
}

/// Counts the layouts with `mines` mines on the unknown cells. Gives `None` if there are none.
pub(crate) fn tally(
    frontier: &Frontier,
    diagram: &Diagram,
    mines: u32,
    effort: &mut Effort,
) -> Result<Option<Tally>, Failure> {
    let touching: usize = frontier.groups.iter().map(|group| group.cells.len()).sum();
    if touching as u32 + frontier.interior <= MAX_CELLS_FOR_F64 {
        tally_in::<f64>(frontier, diagram, mines, effort)
    } else {
        tally_in::<Wide>(frontier, diagram, mines, effort)
    }
}

fn tally_in<W: Weight>(
    frontier: &Frontier,
    diagram: &Diagram,
    mines: u32,
    effort: &mut Effort,
) -> Result<Option<Tally>, Failure> {
    let zero = W::from(0.0);
    let table = Table::new::<W>(frontier, diagram, effort)?;
    let forwards = table.forwards::<W>();

    let ends: Vec<usize> = diagram.parts.iter().map(|part| part.end - 1).collect();
    let (fewest, most) = diagram.mine_bounds();
    effort.spend(((most - fewest) as usize).saturating_pow(2))?;
    let product = Product::new(&ends, &|end| &forwards[table.span(end)]);

    // The interior takes whatever mines the frontier leaves.
    let Some(spare) = mines.checked_sub(fewest) else {
        return Ok(None);
    };
    let outside = interior_ways::<W>(frontier.interior, spare, product.ways.len());
    let (mut layouts, mut mine, mut safe) = (zero, zero, zero);
    for ((&ways, &rest), inside) in product.ways.iter().zip(&outside).zip((0..=spare).rev()) {
        let weight = ways * rest;
        layouts = layouts + weight;
        mine = mine + weight * W::from(inside.into());
        safe = safe + weight * W::from(frontier.interior.saturating_sub(inside).into());
    }
    if layouts.is_zero() {
        return Ok(None);
    }

    let mut backwards = vec![zero; forwards.len()];
    product.share_out(&ends, &outside, &mut |end, weights| {
        backwards[table.span(end)].copy_from_slice(weights);
    });
    Ok(Some(Tally {
        groups: table.chances(&forwards, &mut backwards),
        interior: Chance::from_weights(mine, safe),
        layouts: layouts.into(),
    }))
}

/// The ways to put `spare`, `spare - 1` and so on mines on `cells` cells.
fn interior_ways<W: Weight>(cells: u32, spare: u32, count: usize) -> Vec<W> {
    let mut ways = vec![W::from(0.0); count];
    let mut binomial = W::from(1.0);
    for placed in 0..=spare.min(cells) {
        if let Some(slot) = ways.get_mut((spare - placed) as usize) {
            *slot = binomial;
        }
        binomial = binomial * W::from(f64::from(cells - placed) / f64::from(placed + 1));
    }
    ways
}

/// Where each node's weights lie in one long list.
struct Table<'a> {
    frontier: &'a Frontier,
    diagram: &'a Diagram,
    starts: Vec<u32>,
}

impl<'a> Table<'a> {
    fn new<W>(
        frontier: &'a Frontier,
        diagram: &'a Diagram,
        effort: &mut Effort,
    ) -> Result<Self, Failure> {
        let mut starts = Vec::with_capacity(diagram.nodes.len() + 1);
        let mut total = 0;
        starts.push(0);
        for node in &diagram.nodes {
            total += (node.most - node.fewest) as usize + 1;
            if total > MAX_BYTES / size_of::<W>() {
                return Err(Failure::PastLimit(Limit::Memory));
            }
            starts.push(total as u32);
        }
        effort.spend(4 * total)?;
        Ok(Self {
            frontier,
            diagram,
            starts,
        })
    }

    #[inline]
    fn span(&self, node: usize) -> core::ops::Range<usize> {
        self.starts[node] as usize..self.starts[node + 1] as usize
    }

    /// The weights at the tail of `edge`, where they begin at its head, and the ways to take it.
    #[inline]
    fn follow(&self, edge: &Edge) -> (core::ops::Range<usize>, usize, f64) {
        let (from, to) = (edge.from as usize, edge.to as usize);
        let nodes = &self.diagram.nodes;
        let offset = nodes[from].fewest + u32::from(edge.mines) - nodes[to].fewest;
        let size = self.frontier.groups[edge.group as usize].cells.len();
        let ways = BINOMIAL[size][usize::from(edge.mines)];
        (
            self.span(from),
            (self.starts[to] + offset) as usize,
            ways.into(),
        )
    }

    fn forwards<W: Weight>(&self) -> Vec<W> {
        let mut weights = vec![W::from(0.0); self.starts[self.diagram.nodes.len()] as usize];
        for part in &self.diagram.parts {
            weights[self.starts[part.start] as usize] = W::from(1.0);
        }
        for edge in &self.diagram.edges {
            let (tail, head, ways) = self.follow(edge);
            let (before, after) = weights.split_at_mut(head);
            for (head, &tail) in after.iter_mut().zip(&before[tail]) {
                *head = *head + tail * W::from(ways);
            }
        }
        weights
    }

    fn chances<W: Weight>(&self, forwards: &[W], backwards: &mut [W]) -> Vec<Chance> {
        let zero = W::from(0.0);
        let mut sums = vec![(zero, zero); self.frontier.groups.len()];
        for edge in self.diagram.edges.iter().rev() {
            let (tail, head, ways) = self.follow(edge);
            let (before, after) = backwards.split_at_mut(head);
            let mut uses = zero;
            let tails = before[tail.clone()].iter_mut().zip(&forwards[tail]);
            for ((back, &forth), &head) in tails.zip(&*after) {
                let onwards = head * W::from(ways);
                *back = *back + onwards;
                uses = uses + forth * onwards;
            }
            let size = self.frontier.groups[edge.group as usize].cells.len() as u8;
            let (mine, safe) = &mut sums[edge.group as usize];
            *mine = *mine + uses * W::from(edge.mines.into());
            *safe = *safe + uses * W::from((size - edge.mines).into());
        }
        sums.into_iter()
            .map(|(mine, safe)| Chance::from_weights(mine, safe))
            .collect()
    }
}

const BINOMIAL: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut index = 9;
    while index < 81 {
        let (cells, mines) = (index / 9, index % 9);
        if mines > 0 {
            table[cells][mines] = table[cells - 1][mines - 1] + table[cells - 1][mines];
        }
        index += 1;
    }
    table
};

/// The ways in which some parts together hold each number of mines, from their fewest up.
///
/// The parts are multiplied in a balanced tree, so that each can be given the weight of all the
/// others without dividing.
struct Product<W> {
    ways: Vec<W>,
    halves: Option<Box<[Self; 2]>>,
}

impl<W: Weight> Product<W> {
    fn new<'a>(ends: &[usize], ways_of: &impl Fn(usize) -> &'a [W]) -> Self
    where
        W: 'a,
    {
        if ends.len() < 2 {
            let ways = ends
                .first()
                .map_or_else(|| vec![W::from(1.0)], |&end| ways_of(end).to_vec());
            return Self { ways, halves: None };
        }
        let (left, right) = ends.split_at(ends.len() / 2);
        let (left, right) = (Self::new(left, ways_of), Self::new(right, ways_of));
        let mut ways = vec![W::from(0.0); left.ways.len() + right.ways.len() - 1];
        for (offset, &a) in left.ways.iter().enumerate() {
            for (sum, &b) in ways[offset..].iter_mut().zip(&right.ways) {
                *sum = *sum + a * b;
            }
        }
        let halves = Some(Box::new([left, right]));
        Self { ways, halves }
    }

    /// Given the weight of everything `outside` these parts, gives each part the same for itself.
    fn share_out(&self, ends: &[usize], outside: &[W], give: &mut impl FnMut(usize, &[W])) {
        let Some([left, right]) = self.halves.as_deref() else {
            return ends.iter().for_each(|&end| give(end, outside));
        };
        let (left_ends, right_ends) = ends.split_at(ends.len() / 2);
        for (half, other, ends) in [(left, right, left_ends), (right, left, right_ends)] {
            let weigh = |offset: usize| {
                let terms = other.ways.iter().zip(&outside[offset..]);
                terms.fold(W::from(0.0), |sum, (&a, &b)| sum + a * b)
            };
            let outside: Vec<W> = (0..half.ways.len()).map(weigh).collect();
            half.share_out(ends, &outside, give);
        }
    }
}
