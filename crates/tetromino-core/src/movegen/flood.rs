//! A flood fill on bitboards, under any rules: it moves a piece from all the places that it has
//! reached at once.
//!
//! A place is the piece's corner, and each facing has two planes of places: those where it fits,
//! and those that it has reached. A move is then a shift of a plane.

use crate::piece::Shape;
use crate::plane::Plane;
use crate::rotation::is_last;
use crate::{Board, Facing, Piece, Placement, RotationSystem};

pub(super) struct Flood<'a, const VECTORS: usize, const STRIDE: usize> {
    pub piece: Piece,
    pub system: &'a RotationSystem,
    pub board: &'a Board,
    pub fits: [Plane<VECTORS, STRIDE>; 4],
    pub reached: [Plane<VECTORS, STRIDE>; 4],
}

impl<'a, const VECTORS: usize, const STRIDE: usize> Flood<'a, VECTORS, STRIDE> {
    /// Starts from `start`, or else from every straight drop.
    pub fn new(
        board: &'a Board,
        piece: Piece,
        system: &'a RotationSystem,
        start: Option<Placement>,
    ) -> Self {
        let filled = Plane::filled(board);
        let shadow = filled.and_below();
        let (mut fits, mut reached) = ([Plane::EMPTY; 4], [Plane::EMPTY; 4]);
        for (index, facing) in Facing::ALL.into_iter().enumerate() {
            let shape = piece.shape(facing);
            let under_ceiling =
                Plane::rows((i32::from(board.height()) + 1 - shape.height) as usize);
            fits[index] = Self::clear_of(filled, board, shape) & under_ceiling;
            reached[index] = match start {
                None => Self::clear_of(shadow, board, shape) & under_ceiling,
                Some(start) if start.facing == facing => Plane::cell(start.corner()),
                Some(_) => Plane::EMPTY,
            };
        }
        Self {
            piece,
            system,
            board,
            fits,
            reached,
        }
    }

    /// The places between the walls where the shape has no cell in `obstacles`.
    fn clear_of(
        obstacles: Plane<VECTORS, STRIDE>,
        board: &Board,
        shape: &Shape,
    ) -> Plane<VECTORS, STRIDE> {
        let between_walls = Plane::columns(i32::from(board.width()) + 1 - shape.width);
        (0..4).fold(between_walls, |places, cell| {
            let (x, y) = shape.offset(cell);
            places - obstacles.moved(-x, -y)
        })
    }

    /// Reaches for more places, by kicks only if sliding finds none. Tells whether it found any.
    pub fn spread(&mut self) -> bool {
        self.slide() || self.turn()
    }

    /// Whether no place is left that the piece could rest on, in one facing or its twin.
    pub fn has_every_resting_place(&self) -> bool {
        (0..4).all(|index| {
            let (fits, twin) = (self.fits[index], (index + self.piece.outlines()) % 4);
            (fits - fits.moved(0, 1) - self.reached[index] - self.reached[twin]).is_empty()
        })
    }

    /// The reached places where the piece cannot move down.
    pub fn resting(&self) -> [Plane<VECTORS, STRIDE>; 4] {
        core::array::from_fn(|index| self.reached[index] - self.fits[index].moved(0, 1))
    }

    fn slide(&mut self) -> bool {
        let mut found = false;
        for (reached, &fits) in self.reached.iter_mut().zip(&self.fits) {
            loop {
                let slid = reached.moved(-1, 0) | reached.moved(1, 0) | reached.moved(0, -1);
                let new = slid & (fits - *reached);
                if new.is_empty() {
                    break;
                }
                *reached |= new;
                found = true;
            }
        }
        found
    }

    fn turn(&mut self) -> bool {
        let mut found = false;
        for to in Facing::ALL {
            let unreached = self.fits[to as usize] - self.reached[to as usize];
            if !unreached.is_empty() {
                let [near, far] = self.arrivals(to);
                found |= !((near | far) & unreached).is_empty();
                self.reached[to as usize] |= near | far;
            }
        }
        found
    }

    /// Where turns to a facing end: by any other kick, and by the last kick of a quarter turn.
    pub fn arrivals(&self, to: Facing) -> [Plane<VECTORS, STRIDE>; 2] {
        let (fits, mut arrivals) = (self.fits[to as usize], [Plane::EMPTY; 2]);
        for quarters in 1..4 {
            let from = to.turned(4 - quarters);
            let mut turning = self.reached[from as usize];
            let turn = self.system.turn(self.piece, from, quarters);
            for index in 0..turn.kicks() {
                let (right, up) = turn.corner_kick(index);
                let arrived = turning.moved(right, up) & fits;
                arrivals[usize::from(is_last(quarters, index))] |= arrived;
                turning = turning - arrived.moved(-right, -up);
                if index == 0
                    && let Some(cells) = self.system.centre_column_cells(self.piece, from, quarters)
                {
                    turning = turning - self.blocked_centrally(turning, cells);
                }
            }
        }
        arrivals
    }

    /// The `places` at which the first of `cells` that is blocked is in the centre column.
    fn blocked_centrally(
        &self,
        mut places: Plane<VECTORS, STRIDE>,
        cells: [((i32, i32), bool); 4],
    ) -> Plane<VECTORS, STRIDE> {
        let board = self.board;
        let empty = (Plane::columns(board.width().into()) & Plane::rows(board.height().into()))
            - Plane::filled(board);
        let mut found = Plane::EMPTY;
        for ((x, y), is_central) in cells {
            let free = places & empty.moved(-x, -y);
            if is_central {
                found |= places - free;
            }
            places = free;
        }
        found
    }
}
