//! Beam search over the pieces that the view shows. Where it shows none and the stack is high, one
//! ply of expectimax over the seven that may come.
//!
//! Values are in the unit of the [`Weights`].

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};

use super::features::Weights;
use crate::{Clear, Generator, Piece, Placement, Position, Scoring, Spins, View};

/// A beam lies on the stack, since the crate has no allocator, so its width needs a limit.
const MAX_BEAM_WIDTH: usize = 24;
/// The value of a lost game, under that of any stack.
const LOST: i32 = -1_000_000;
/// What a piece that would have no safe place counts as, in an average over the seven. It outweighs
/// what one placement changes in a stack, yet seven of them are still better than [`LOST`].
const NO_PLACE: i32 = -30_000;

/// A placement that is further behind the best is left out of the expectimax, where each costs seven
/// searches. The margin is about one row with holes.
const EXPECTIMAX_MARGIN: i32 = 900;

/// For each row of garbage that a clear sends. With the next two, it trades safety for points.
const ATTACK_REWARD: i32 = 600;
/// For each row that is cleared by less than a quad: about as bad as a row with holes.
const BURN_PENALTY: i32 = 1000;
/// For each cell that is left in the well, which the stack's value does not see.
const WELL_PENALTY: i32 = 2500;
/// The free rows that keeping a well needs. With fewer, the bot plays only to survive.
const WELL_HEADROOM: u32 = 11;

/// A position that a run of placements leads to.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The first placement of the run.
    first: Placement,
    /// How many previews the run has used.
    used: u8,
    /// The value of its locks.
    reward: i32,
    /// The same, with the value of its stack.
    value: i32,
}

/// The best nodes so far, best first.
struct Beam {
    nodes: ArrayVec<Node, MAX_BEAM_WIDTH>,
    width: usize,
}

impl Beam {
    fn new(width: usize) -> Self {
        Self {
            nodes: ArrayVec::new(),
            width,
        }
    }

    #[inline]
    fn offer(&mut self, node: &Node) {
        if self.nodes.len() == self.width {
            if self.nodes[self.width - 1].value >= node.value {
                return;
            }
            self.nodes.pop();
        }
        let place = self.nodes.partition_point(|kept| kept.value >= node.value);
        self.nodes.insert(place, *node);
    }
}

pub(super) struct Search<'a> {
    view: &'a View,
    weights: &'static Weights,
    /// Whether there is room to keep the last column open for quads.
    keeps_well: bool,
    effort: Effort,
}

impl<'a> Search<'a> {
    pub fn new(view: &'a View, effort: u32) -> Self {
        let config = view.config();
        let danger = u32::from(view.board().stack_height()) + view.garbage();
        Self {
            view,
            weights: if config.height <= 12 {
                &Weights::LOW
            } else {
                &Weights::HIGH
            },
            keeps_well: config.scoring == Scoring::Guideline
                && config.width >= 8
                && config.previews > 0
                && danger + WELL_HEADROOM <= config.height.into(),
            effort: Effort(effort),
        }
    }

    pub fn run(mut self) -> Option<Placement> {
        let (view, falling) = (self.view, self.view.falling()?);
        // A piece has about 25 placements, and a hold doubles the choice.
        let nodes = self.effort.0 as usize / if view.config().hold { 50 } else { 25 };
        let depth = view.next().len().min(nodes.isqrt().div_ceil(2));
        // Guessing at the next piece costs seven times as much, so it waits until the stack is near
        // the top. The more effort there is, the sooner that is.
        let room = view
            .config()
            .height
            .saturating_sub(view.board().stack_height());
        let uses_expectimax = view.next().is_empty() && u32::from(room) < nodes.max(1).ilog2();
        let width = if uses_expectimax {
            nodes / 7
        } else {
            nodes.checked_div(depth).unwrap_or(1)
        };
        let width = width.clamp(1, MAX_BEAM_WIDTH);

        let root = Node {
            position: *view.position(),
            first: falling,
            used: 0,
            reward: 0,
            value: 0,
        };
        let mut beam = Beam::new(width);
        self.expand(&root, falling.piece, true, &mut beam);
        if uses_expectimax {
            return self.expectimax(&beam);
        }
        for _ in 0..depth {
            let mut deeper = Beam::new(width);
            for node in beam.nodes.iter().filter(|node| node.reward > LOST) {
                if let Some(&piece) = view.next().get(usize::from(node.used)) {
                    self.expand(
                        &Node {
                            used: node.used + 1,
                            ..*node
                        },
                        piece,
                        false,
                        &mut deeper,
                    );
                }
            }
            if deeper.nodes.is_empty() {
                break;
            }
            beam = deeper;
        }
        beam.nodes.first().map(|node| node.first)
    }

    /// Offers `beam` what can come of `node` when `piece` is to be played, as far as the effort goes.
    fn expand(&mut self, node: &Node, piece: Piece, is_root: bool, beam: &mut Beam) {
        let _ = self.try_piece(node, piece, is_root, |child| beam.offer(child));
        let view = self.view;
        let swapped = node
            .position
            .hold
            .or(view.next().get(usize::from(node.used)).copied());
        let can_hold = if is_root {
            view.can_hold()
        } else {
            view.config().hold
        };
        if let Some(swapped) = swapped.filter(|&swapped| can_hold && swapped != piece) {
            let mut node = *node;
            node.used += u8::from(node.position.hold.replace(piece).is_none());
            let _ = self.try_piece(&node, swapped, is_root, |child| beam.offer(child));
        }
    }

    /// Gives `take` the node for each placement of `piece`.
    #[inline]
    fn try_piece(
        &mut self,
        node: &Node,
        piece: Piece,
        is_root: bool,
        mut take: impl FnMut(&Node),
    ) -> Result<(), OutOfEffort> {
        let (view, board) = (self.view, &node.position.board);
        let start = if is_root {
            view.start_of(piece)
        } else {
            view.entry(board, piece)
        };
        let Some(start) = start else {
            return Ok(());
        };
        // Only a placement that is to be played needs its spin, and finding that is slow.
        let generator: Generator = if is_root {
            view.generator()
        } else {
            view.generator().spins(Spins::Off)
        };
        let placements = generator.placements_from(board, start);
        if !is_root {
            // A refusal costs nothing: a piece with fewer placements may still be afforded.
            let mut left = self.effort.clone();
            left.spend(placements.len())?;
            self.effort = left;
        }
        placements.iter().for_each(|at| {
            let mut child = *node;
            if is_root {
                child.first = at;
            }
            self.evaluate(&mut child, at);
            take(&child);
        });
        Ok(())
    }

    #[inline]
    fn evaluate(&self, node: &mut Node, at: Placement) {
        let config = self.view.config();
        if config.locks_out(at) {
            (node.reward, node.value) = (LOST, LOST);
            return;
        }
        let clear = node.position.lock_fitting(at);
        let board = &node.position.board;
        node.reward += self.weights.of_lock(at, clear.rows);
        if self.keeps_well {
            node.reward += self.attack_reward(at, clear);
        }
        node.value = node.reward
            + self
                .weights
                .of_stack(board, config.width - u8::from(self.keeps_well));
        if board.stack_height() + 2 > config.generator().spawn_row {
            let blocked = Piece::ALL
                .into_iter()
                .filter(|&piece| self.view.entry(board, piece).is_none());
            node.value += NO_PLACE * blocked.count() as i32;
        }
    }

    /// The value of a lock to a player who is out for points.
    fn attack_reward(&self, at: Placement, clear: Clear) -> i32 {
        let last = self.view.config().width as i8 - 1;
        let in_well = |&(x, y): &(i8, i8)| at.x + x == last && clear.rows >> (at.y + y) & 1 == 0;
        let well_cells = at.shape().cells.into_iter().filter(in_well).count() as i32;
        let attack = if clear.rows == 0 {
            0
        } else {
            i32::from(clear.attack())
        };
        ATTACK_REWARD * attack
            - BURN_PENALTY * i32::from(clear.lines() % 4)
            - WELL_PENALTY * well_cells
    }

    /// The first placement that leaves the best reply, on average over the pieces that may come.
    fn expectimax(&mut self, beam: &Beam) -> Option<Placement> {
        let leader = beam.nodes.first()?;
        let is_close =
            |node: &Node| node.reward > LOST && node.value + EXPECTIMAX_MARGIN >= leader.value;
        let candidates = &beam.nodes[..beam.nodes.partition_point(is_close)];
        if candidates.len() < 2 {
            return Some(leader.first);
        }
        let mut best = (i32::MIN, leader.first);
        for node in candidates {
            let mut total = 0;
            for piece in Piece::ALL {
                let mut reply = node.value + NO_PLACE;
                let keep_best = |child: &Node| reply = reply.max(child.value);
                if self.try_piece(node, piece, false, keep_best).is_err() {
                    return Some(best.1);
                }
                total += reply;
            }
            if total > best.0 {
                best = (total, node.first);
            }
        }
        Some(best.1)
    }
}
