//! Gives a value to each position that a search reaches, by one of the two evaluations.

use super::Weights;
use super::survival::Survival;
use crate::plane::Plane;
use crate::{Piece, Placement, Placements, Position, ScoreTable, Spins, View};

/// The value of a lost game, under that of any stack.
pub(super) const LOST: i32 = -100_000_000;
/// What a piece that would have no safe place counts as. It outweighs what one placement changes
/// in a stack, yet seven of them are still better than [`LOST`].
pub(super) const NO_PLACE: i32 = -30_000;

/// A search that sees this many pieces ahead digs itself out well enough to attack at any height.
const SAFE_DEPTH: usize = 4;
/// The free rows that a shallower one needs. With fewer, it plays only to survive.
const HEADROOM: u32 = 11;

type Low = Plane<1, 10>;
type High = Plane<2, 10>;

/// A position that a run of placements leads to.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node {
    pub position: Position,
    /// The value of the run's locks.
    reward: i32,
    /// Which first move the run began with.
    pub first: u8,
    /// The rows of garbage that can still be cancelled.
    waiting: u8,
    /// The rows that have risen. Their holes are not known, so they only make the stack higher.
    risen: u8,
}

impl Node {
    /// A hash of all that matters to what can follow.
    pub fn key(&self) -> u64 {
        let Position {
            board,
            hold,
            combo,
            back_to_back,
            ..
        } = &self.position;
        let hold = hold.map_or(0, |piece| piece as u8 + 1);
        let rest = [
            hold,
            *combo as u8,
            (*back_to_back).into(),
            self.waiting,
            self.risen,
            0,
            0,
            1,
        ];
        let rows = (0..usize::from(board.stack_height()))
            .step_by(4)
            .map(|y| board.four_rows(y));
        rows.chain([u64::from_le_bytes(rest)])
            .fold(0, crate::hash::mix)
    }

    /// Lets the garbage rise, as it does after a lock that clears nothing.
    fn rise(&mut self) {
        self.risen += core::mem::take(&mut self.waiting);
    }
}

#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    pub view: View,
    /// What it values, if it plays for attack.
    attack: Option<Weights>,
    survival: &'static Survival,
    has_spins: bool,
}

impl Evaluator {
    /// For a search that plays `depth` previews.
    pub fn new(view: &View, weights: Weights, depth: usize) -> Self {
        let config = view.config();
        let rows = u32::from(view.board().stack_height()) + view.garbage();
        let is_safe = depth >= SAFE_DEPTH || depth > 0 && rows + HEADROOM <= config.height.into();
        let suits = (8..=10).contains(&config.width)
            && config.height >= 16
            && *config.scoring.table() != ScoreTable::LINES;
        Self {
            view: view.clone(),
            attack: (is_safe && suits).then_some(weights),
            survival: if config.height <= 12 {
                &Survival::LOW
            } else {
                &Survival::HIGH
            },
            has_spins: config.spins != Spins::Off,
        }
    }

    pub fn root(&self) -> Node {
        Node {
            position: *self.view.position(),
            waiting: self.view.garbage().min(u8::MAX.into()) as u8,
            ..Node::default()
        }
    }

    /// Gives `take` each of `placements` with the value that it leads to, when `to_come` previews
    /// are still to be played.
    #[inline(always)]
    pub fn each(
        &self,
        node: &Node,
        placements: &Placements,
        to_come: usize,
        mut take: impl FnMut(Placement, i32),
    ) {
        let board = &node.position.board;
        // Most placements clear nothing and end far from the top, and those need no board made.
        let shortcut = self
            .attack
            .as_ref()
            .filter(|_| !board.has_full_row())
            .map(|weights| {
                let mut quiet = *node;
                quiet.rise();
                quiet.position.combo = 0;
                quiet.reward += weights.of_waste(placements.piece(), self.has_spins);
                (
                    weights,
                    self.of_state(weights, &quiet),
                    Low::filled(board),
                    High::filled(board),
                )
            });
        let roomy = self.view.config().height.min(High::ROWS as u8) - 2;
        let coming = i32::from(node.waiting) + i32::from(node.risen);
        for at in placements.iter() {
            let top = i32::from(board.stack_height()).max(at.corner().1 + at.shape().height);
            let value = match &shortcut {
                Some((weights, state, low, high))
                    if top + coming < roomy.into() && !board.fills_a_row(at) =>
                {
                    state
                        + self.of_height(weights, top + coming)
                        + if top < Low::ROWS as i32 {
                            self.of_stack(weights, node, *low | Plane::piece(at))
                        } else {
                            self.of_stack(weights, node, *high | Plane::piece(at))
                        }
                }
                _ => self.after(node, at, to_come),
            };
            take(at, value);
        }
    }

    /// The node that a placement leads to.
    pub fn lock(&self, node: &Node, at: Placement, to_come: usize) -> Node {
        let mut child = *node;
        let mut clear = child.position.lock_fitting(at);
        let Some(weights) = &self.attack else {
            child.reward += self.survival.of_lock(at, clear.rows);
            return child;
        };
        if clear.rows == 0 {
            child.rise();
            let rows = u32::from(child.position.board.stack_height()) + u32::from(child.risen);
            let is_buried = child.risen > 0 && rows >= self.view.config().height.into();
            child.reward +=
                weights.of_waste(at.piece, self.has_spins) + NO_PLACE * i32::from(is_buried);
        } else {
            clear.perfect &= child.risen == 0;
            let rows = self.view.config().attack.rows(clear);
            child.waiting = child.waiting.saturating_sub(rows);
            child.reward += weights.of_clear(clear, rows.into(), to_come as i32, self.has_spins);
        }
        child
    }

    /// The value that any placement leads to.
    fn after(&self, node: &Node, at: Placement, to_come: usize) -> i32 {
        let config = self.view.config();
        if config.locks_out(at) {
            return LOST;
        }
        let child = self.lock(node, at, to_come);
        let (board, top) = (&child.position.board, child.position.board.stack_height());
        let mut value = match &self.attack {
            None => child.reward + self.survival.of_stack(board),
            Some(weights) => {
                let rows = i32::from(top) + i32::from(child.waiting) + i32::from(child.risen);
                self.of_state(weights, &child)
                    + self.of_height(weights, rows)
                    + match usize::from(top) {
                        ..Low::ROWS => self.of_stack(weights, &child, Low::filled(board)),
                        Low::ROWS..High::ROWS => {
                            self.of_stack(weights, &child, High::filled(board))
                        }
                        _ => NO_PLACE,
                    }
            }
        };
        if top + 2 >= config.height {
            let is_blocked = |&piece: &Piece| self.view.entry(board, piece).is_none();
            value += NO_PLACE * Piece::ALL.into_iter().filter(is_blocked).count() as i32;
        }
        value
    }

    fn of_state(&self, weights: &Weights, node: &Node) -> i32 {
        node.reward + weights.of_chains(&node.position) + weights.of_hold(node.position.hold)
    }

    #[inline(always)]
    fn of_height(&self, weights: &Weights, rows: i32) -> i32 {
        weights.of_height(rows, self.view.config().height.into())
    }

    #[inline(never)]
    fn of_stack<const VECTORS: usize>(
        &self,
        weights: &Weights,
        node: &Node,
        filled: Plane<VECTORS, 10>,
    ) -> i32 {
        let holds_t = self
            .has_spins
            .then_some(node.position.hold == Some(Piece::T));
        weights.of_stack(filled, node.position.board.width().into(), holds_t)
    }
}
