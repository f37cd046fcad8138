//! Beam search over the pieces that the view shows, with a transposition table. Where it shows none
//! and the stack is high, one ply of expectimax over the seven that may come.
//!
//! An effort that is too much for the buffer is spent in passes, each on a share of the first moves.

use arrayvec::ArrayVec;

use super::Bot;
use super::beam::{Beam, Slot};
use super::evaluator::{Evaluator, LOST, NO_PLACE, Node};
use crate::hash::mix;
use crate::{Generator, Piece, Placement, Placements, View};

/// Two pieces on a usual stack have about 70. Of more, the best are kept.
const MOST_MOVES: usize = 128;
const MOST_PASSES: usize = 16;
/// About how many placements a piece has.
const PLACEMENTS: usize = 25;
/// A placement that is further behind the best is left out of the expectimax, where each costs seven
/// searches. The margin is about one row with holes.
const EXPECTIMAX_MARGIN: i32 = 900;

/// A first move. It is the better for a line that goes deeper, and then for that line's value.
#[derive(Clone, Copy, Debug)]
struct Move {
    at: Placement,
    /// The value before looking ahead.
    value: i32,
    best: (u8, i32),
}

/// A [`Bot`]'s search for one move, which can be spread over frames. How it is cut up makes no
/// difference to the result.
///
/// `B` is its buffer of [`Slot`]s: an array, a `Vec` or a slice. [`Bot::slots`] says how many it
/// can use; with fewer it is a little weaker.
///
/// ```
/// use tetromino_core::{Bot, Config, Game, Slot};
///
/// let game = Game::new(Config::guideline(), 7)?;
/// let bot = Bot::default().effort(20_000);
/// let mut search = bot.search(game.view(), vec![Slot::default(); bot.slots()]);
/// while !search.think(5_000) {
///     // Draw a frame. `search.best()` is a move at any time.
/// }
/// assert!(search.best().is_some());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search<B> {
    state: State,
    buffer: B,
}

impl<B: AsMut<[Slot]>> Search<B> {
    pub(super) fn new(bot: &Bot, view: &View, buffer: B) -> Self {
        Self {
            state: State::new(bot, view),
            buffer,
        }
    }

    /// Judges about `effort` more stacks, and tells whether the search is finished.
    pub fn think(&mut self, effort: u32) -> bool {
        self.state.think(self.buffer.as_mut(), effort)
    }
}

impl<B> Search<B> {
    /// Leaves out the first moves that are not `allowed`, such as those that gravity puts out of
    /// reach, and begins again.
    pub fn retain(&mut self, mut allowed: impl FnMut(Placement) -> bool) {
        self.state.moves.retain(|first| allowed(first.at));
        self.state.begin();
    }

    /// The best placement so far, as [`Bot::pick`] gives it.
    pub fn best(&self) -> Option<Placement> {
        self.ranked().next()
    }

    /// Every first move, the best so far first.
    pub fn ranked(&self) -> impl Iterator<Item = Placement> + use<B> {
        let mut moves = self.state.moves.clone();
        core::iter::from_fn(move || {
            let best = (0..moves.len())
                .rev()
                .max_by_key(|&index| moves[index].best)?;
            Some(moves.remove(best).at)
        })
    }

    /// How many stacks it has judged in looking ahead.
    pub fn nodes(&self) -> u32 {
        self.state.spent
    }

    /// Gives the buffer back, for the next search.
    pub fn into_buffer(self) -> B {
        self.buffer
    }
}

#[derive(Clone, Debug)]
struct State {
    evaluator: Evaluator,
    generator: Generator,
    /// By their value, best first.
    moves: ArrayVec<Move, MOST_MOVES>,
    /// The pieces that follow the first move.
    queue: ArrayVec<Piece, { crate::MAX_PREVIEWS as usize }>,
    guesses: bool,
    effort: u32,
    spent: u32,
    /// The passes that have begun, and the pieces of the queue that the latest has played in full.
    pass: usize,
    ply: usize,
    beam: Beam,
}

impl State {
    fn new(bot: &Bot, view: &View) -> Self {
        // An empty hold is as good as one with the next piece in it.
        let next = &view.next()[usize::from(Self::takes_a_preview(view))..];
        let nodes = bot.effort as usize / Self::branches(view);
        let depth = next.len().min(nodes.isqrt().div_ceil(2));
        // Guessing at the next piece costs seven times as much, so it waits until the stack is near
        // the top. The more effort there is, the sooner that is.
        let room = view
            .config()
            .height
            .saturating_sub(view.board().stack_height());
        let mut state = Self {
            evaluator: Evaluator::new(view, bot.weights, depth),
            generator: view.generator(),
            moves: ArrayVec::new(),
            queue: next[..depth].iter().copied().collect(),
            guesses: next.is_empty() && u32::from(room) < nodes.max(1).ilog2(),
            effort: bot.effort,
            spent: 0,
            pass: 0,
            ply: 0,
            beam: Beam::default(),
        };
        state.list_moves(bot.noise);
        state
    }

    fn takes_a_preview(view: &View) -> bool {
        view.config().hold && view.hold().is_none() && !view.next().is_empty()
    }

    fn branches(view: &View) -> usize {
        PLACEMENTS << u8::from(view.config().hold)
    }

    fn list_moves(&mut self, noise: u16) {
        let view = &self.evaluator.view;
        let mut moves = ArrayVec::<Move, MOST_MOVES>::new();
        for start in Piece::ALL
            .into_iter()
            .filter_map(|piece| view.start_of(piece))
        {
            let (root, placements) = (
                self.root(start.piece),
                self.generator.placements_from(view.board(), start),
            );
            self.evaluator
                .each(&root, &placements, self.queue.len(), |at, value| {
                    let noise = mix(root.key(), moves.len() as u64) % (u64::from(noise) + 1);
                    let value = value - noise as i32;
                    if moves.is_full() && moves[MOST_MOVES - 1].value < value {
                        moves.pop();
                    }
                    let place = moves.partition_point(|kept| kept.value >= value);
                    let _no_room_for_the_worst = moves.try_insert(
                        place,
                        Move {
                            at,
                            value,
                            best: (0, value),
                        },
                    );
                });
        }
        self.moves = moves;
    }

    /// The position in which `piece` is the first move.
    fn root(&self, piece: Piece) -> Node {
        let (view, mut root) = (&self.evaluator.view, self.evaluator.root());
        let falling = view.falling().map(|at| at.piece);
        if falling != Some(piece) {
            root.position.hold = falling;
        } else if Self::takes_a_preview(view) {
            root.position.hold = Some(view.next()[0]);
        }
        root
    }

    fn after_move(&self, index: usize) -> Node {
        let at = self.moves[index].at;
        let mut node = self
            .evaluator
            .lock(&self.root(at.piece), at, self.queue.len());
        node.first = index as u8;
        node
    }

    fn begin(&mut self) {
        (self.spent, self.pass, self.beam) = (0, 0, Beam::default());
        for first in &mut self.moves {
            first.best = (0, first.value);
        }
    }

    fn think(&mut self, slots: &mut [Slot], effort: u32) -> bool {
        let pause = self.spent.saturating_add(effort);
        while self.spent < pause {
            let goes_on = if self.guesses {
                self.guess()
            } else {
                self.step(slots)
            };
            if !goes_on {
                return true;
            }
        }
        false
    }

    /// Expands a node, or goes on to the next layer or pass. Tells whether there was any.
    fn step(&mut self, slots: &mut [Slot]) -> bool {
        if self.queue.is_empty() || slots.is_empty() {
            return false;
        }
        let branches = Self::branches(&self.evaluator.view);
        let passes = (self.effort as usize / (slots.len() * self.queue.len() * branches))
            .clamp(1, MOST_PASSES);
        // What this pass may still spend.
        let share = (u64::from(self.effort) * self.pass as u64 / passes as u64) as u32;
        let left = share.saturating_sub(self.spent) as usize;
        if let Some(parent) = self.beam.take(slots).filter(|_| left > 0) {
            self.expand(slots, &parent);
            return true;
        }

        self.ply += 1;
        for (value, child) in self.beam.children(slots) {
            let best = &mut self.moves[usize::from(child.first)].best;
            *best = (*best).max((self.ply as u8, value));
        }
        let layers = self.queue.len().saturating_sub(self.ply);
        if layers > 0 && left > 0 {
            // The layers that are yet to be expanded share what the parents leave.
            let width = |parents| (left / branches).saturating_sub(parents) / (layers - 1).max(1);
            self.beam.descend(
                slots,
                |parents| if layers == 1 { 1 } else { width(parents) },
            );
        } else if self.pass < passes {
            self.start_pass(slots, passes, branches);
        } else {
            self.beam = Beam::default();
            self.ply = self.queue.len();
            return false;
        }
        true
    }

    fn start_pass(&mut self, slots: &mut [Slot], passes: usize, branches: usize) {
        let width = self.effort as usize / (passes * self.queue.len() * branches);
        self.beam = Beam::default();
        self.beam.descend(slots, |_| width);
        for index in (self.pass..self.moves.len()).step_by(passes) {
            let value = self.moves[index].value;
            if value > LOST {
                let mut beam = self.beam;
                beam.offer(slots, value, || self.after_move(index));
                self.beam = beam;
            }
        }
        self.beam.descend(slots, |parents| {
            (width * self.queue.len() - parents) / (self.queue.len() - 1).max(1)
        });
        (self.pass, self.ply) = (self.pass + 1, 0);
    }

    /// Offers the beam what can come of `parent`, with and without a hold.
    fn expand(&mut self, slots: &mut [Slot], parent: &Node) {
        let (piece, to_come) = (self.queue[self.ply], self.queue.len() - 1 - self.ply);
        let mut swapped = *parent;
        let held = swapped
            .position
            .hold
            .replace(piece)
            .filter(|&held| held != piece && self.evaluator.view.config().hold);
        for (node, piece) in [(parent, Some(piece)), (&swapped, held)] {
            let Some(placements) = piece.and_then(|piece| self.placements(node, piece)) else {
                continue;
            };
            self.spent = self.spent.saturating_add(placements.len() as u32);
            self.evaluator
                .each(node, &placements, to_come, |at, value| {
                    if value > LOST {
                        self.beam
                            .offer(slots, value, || self.evaluator.lock(node, at, to_come));
                    }
                });
        }
    }

    #[inline(always)]
    fn placements(&self, node: &Node, piece: Piece) -> Option<Placements> {
        let board = &node.position.board;
        let start = self.evaluator.view.entry(board, piece)?;
        Some(self.generator.placements_from(board, start))
    }

    /// Judges the next first move by its best reply, on average over the pieces that may come.
    /// Tells whether there was one that is worth it.
    fn guess(&mut self) -> bool {
        let is_close = |first: &&Move| {
            first.value > LOST && first.value + EXPECTIMAX_MARGIN >= self.moves[0].value
        };
        let rival = self.moves.get(self.pass.max(1)).filter(is_close);
        if rival.is_none() || self.spent >= self.effort {
            return false;
        }
        let (node, mut total) = (self.after_move(self.pass), 0);
        for piece in Piece::ALL {
            let mut reply = self.moves[self.pass].value + NO_PLACE;
            if let Some(placements) = self.placements(&node, piece) {
                self.spent += placements.len() as u32;
                self.evaluator
                    .each(&node, &placements, 0, |_, value| reply = reply.max(value));
            }
            total += reply;
        }
        self.moves[self.pass].best = (1, total);
        self.pass += 1;
        true
    }
}
