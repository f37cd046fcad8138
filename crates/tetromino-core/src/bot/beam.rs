//! The two layers of a beam search, in the caller's buffer.

use super::evaluator::Node;

/// How many earlier states each slot remembers, to drop one that is reached again.
const SEEN: usize = 4;

/// Room for one line of play in a [`Search`](super::Search). With more slots it can look wider.
#[derive(Clone, Copy, Debug, Default)]
pub struct Slot {
    /// A node of each layer: the two take turns to be the one that is filled.
    nodes: [Node; 2],
    /// An entry of each layer's heap: a value, and the slot of its node.
    ranks: [(i32, u32); 2],
    /// A part of the transposition table: the high bits of a hash, and a value.
    seen: [(u32, i32); SEEN],
}

/// The layer of parents, best first, and the best of their children so far.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Beam {
    /// Which of a slot's two nodes is the child.
    side: usize,
    /// The children are a binary heap of at most `width`, with the worst on top.
    children: usize,
    width: usize,
    /// The value that a child has to beat.
    bar: i32,
    parents: usize,
    taken: usize,
}

impl Beam {
    /// Makes the children the parents, and makes room for `width` of theirs.
    pub fn descend(&mut self, slots: &mut [Slot], width: impl FnOnce(usize) -> usize) {
        // A heapsort, which leaves the best first.
        for last in (1..self.children).rev() {
            let (worst, moved) = (slots[0].ranks[self.side], slots[last].ranks[self.side]);
            slots[last].ranks[self.side] = worst;
            self.sink(&mut slots[..last], moved);
        }
        *self = Self {
            side: 1 - self.side,
            children: 0,
            width: width(self.children).clamp(1, slots.len()),
            bar: i32::MIN,
            parents: self.children,
            taken: 0,
        };
        for slot in &mut slots[..self.width] {
            slot.seen = [(0, i32::MIN); SEEN];
        }
    }

    /// The best parent that has not been taken yet.
    pub fn take(&mut self, slots: &[Slot]) -> Option<Node> {
        let (_, slot) = slots[..self.parents].get(self.taken)?.ranks[1 - self.side];
        self.taken += 1;
        Some(slots[slot as usize].nodes[1 - self.side])
    }

    /// The children and their values, in no order.
    pub fn children(self, slots: &[Slot]) -> impl Iterator<Item = (i32, &Node)> {
        slots[..self.children].iter().map(move |slot| {
            let (value, slot) = slot.ranks[self.side];
            (value, &slots[slot as usize].nodes[self.side])
        })
    }

    /// Keeps a child if it is among the best and no repeat. Only then is it made.
    #[inline(always)]
    pub fn offer(&mut self, slots: &mut [Slot], value: i32, child: impl FnOnce() -> Node) {
        if value > self.bar {
            self.keep(slots, value, &child());
        }
    }

    fn keep(&mut self, slots: &mut [Slot], value: i32, child: &Node) {
        let key = child.key();
        let place = ((u64::from(key as u32) * (self.width * SEEN) as u64) >> 32) as usize;
        let (seen, check) = (
            &mut slots[place / SEEN].seen[place % SEEN],
            (key >> 32) as u32,
        );
        if seen.0 == check && seen.1 >= value {
            return;
        }
        *seen = (check, value);

        let side = self.side;
        let slot = if self.children < self.width {
            self.children += 1;
            self.raise(
                &mut slots[..self.children],
                (value, self.children as u32 - 1),
            );
            self.children - 1
        } else {
            let (_, worst) = slots[0].ranks[side];
            self.sink(&mut slots[..self.children], (value, worst));
            worst as usize
        };
        slots[slot].nodes[side] = *child;
        if self.children == self.width {
            self.bar = slots[0].ranks[side].0;
        }
    }

    /// Puts `rank` in place of the heap's last entry.
    fn raise(&self, heap: &mut [Slot], rank: (i32, u32)) {
        let mut at = heap.len() - 1;
        while at > 0 && rank < heap[(at - 1) / 2].ranks[self.side] {
            heap[at].ranks[self.side] = heap[(at - 1) / 2].ranks[self.side];
            at = (at - 1) / 2;
        }
        heap[at].ranks[self.side] = rank;
    }

    /// Puts `rank` in place of the heap's top.
    fn sink(&self, heap: &mut [Slot], rank: (i32, u32)) {
        let mut at = 0;
        loop {
            let under = |child: usize| Some((heap.get(child)?.ranks[self.side], child));
            let worst = under(2 * at + 1)
                .map(|left| under(2 * at + 2).map_or(left, |right| left.min(right)));
            let Some((worse, child)) = worst.filter(|&(worse, _)| worse < rank) else {
                break;
            };
            heap[at].ranks[self.side] = worse;
            at = child;
        }
        heap[at].ranks[self.side] = rank;
    }
}
