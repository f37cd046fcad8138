//! The shortest way to a placement, by a breadth-first search.

use core::ops::Deref;

use arrayvec::ArrayVec;

use crate::{Board, Facing, Generator, Input, MAX_ROWS, MAX_WIDTH, Piece, Placement, Spin};

pub(crate) const PLACES: usize = 4 * MAX_ROWS as usize * MAX_WIDTH as usize;
/// Of two equally short ways, the one that moves down later is found first.
const MOVES: [Input; 6] = [
    Input::Clockwise,
    Input::Anticlockwise,
    Input::HalfTurn,
    Input::Left,
    Input::Right,
    Input::Down,
];

/// The moves that lead to a placement, as a slice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Inputs<Move = Input>(ArrayVec<Move, { PLACES + 2 }>);

impl<Move> Deref for Inputs<Move> {
    type Target = [Move];

    fn deref(&self) -> &[Move] {
        &self.0
    }
}

impl<'a, Move> IntoIterator for &'a Inputs<Move> {
    type Item = &'a Move;
    type IntoIter = core::slice::Iter<'a, Move>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl Inputs {
    pub(crate) fn after_hold(mut self) -> Self {
        self.0.insert(0, Input::Hold);
        self
    }
}

impl Generator {
    /// The fewest inputs that take a piece from `start` and lock it on the cells of `target`, or
    /// `None` if there is no way. If the generator tells spins apart, the spin must match too.
    /// The last is [`Input::HardDrop`].
    pub fn inputs(&self, board: &Board, start: Placement, target: Placement) -> Option<Inputs> {
        let step = |from, input| self.movement.step(self.spins, board, from, input);
        let mut inputs = self.shortest(board, start, target, &MOVES, step)?;
        inputs.0.push(Input::HardDrop);
        Some(inputs)
    }

    /// The fewest `moves` after which a hard drop locks the piece on `target`.
    #[inline]
    pub(super) fn shortest<Move: Copy>(
        &self,
        board: &Board,
        start: Placement,
        target: Placement,
        moves: &[Move],
        step: impl Fn(Placement, Move) -> Option<Placement>,
    ) -> Option<Inputs<Move>> {
        if start.piece != target.piece || !board.fits(start) {
            return None;
        }
        let any_spin = !self.spins.apply_to(start.piece) || self.movement.is_straight();
        let outcome = |at: Placement| {
            (
                at.shape().mask,
                at.corner(),
                if any_spin { Spin::None } else { at.spin },
            )
        };
        let drops_home = |at: Placement| {
            at.corner().0 == target.corner().0 && outcome(board.dropped(at)) == outcome(target)
        };
        let mut inputs = ArrayVec::new();
        if drops_home(start) {
            return Some(Inputs(inputs));
        }

        // For each place, the one before it and the move from there.
        let mut came_from: [Option<(u16, Move)>; PLACES] = [None; PLACES];
        let mut queue = ArrayVec::<u16, PLACES>::from_iter([place_number(start)]);
        let mut next = 0;
        while let Some(&here) = queue.get(next) {
            next += 1;
            for &input in moves {
                let Some(to) = step(place(start.piece, here), input) else {
                    continue;
                };
                // The spin depends on the last move, so a known place is worth another look.
                if drops_home(to) {
                    let back = |&(from, _): &(u16, Move)| came_from[usize::from(from)];
                    let way = core::iter::successors(Some((here, input)), back);
                    inputs.extend(way.map(|(_, input)| input));
                    inputs.reverse();
                    return Some(Inputs(inputs));
                }
                let there = place_number(to);
                if there != queue[0] && came_from[usize::from(there)].is_none() {
                    came_from[usize::from(there)] = Some((here, input));
                    queue.push(there);
                }
            }
        }
        None
    }
}

/// A number below [`PLACES`] for a place on a board. Its two lowest bits are the facing.
pub(crate) fn place_number(at: Placement) -> u16 {
    let (x, y) = at.corner();
    (y * 64 + x * 4) as u16 + at.facing as u16
}

fn place(piece: Piece, number: u16) -> Placement {
    let corner = (i32::from(number / 4 % 16), i32::from(number / 64));
    Placement::at_corner(piece, Facing::ALL[usize::from(number % 4)], corner)
}
