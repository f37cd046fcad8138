//! A slow, obvious move generator. It turns pieces within their boxes and uses the usual kick
//! tables, where the crate turns them about their centres and uses offsets.

use std::collections::{BTreeSet, HashSet};

use tetromino_core::{Board, Generator, Movement, Piece, Spin, Spins};

pub type Cells = [(i8, i8); 4];
type Kicks = [(i8, i8); 5];

/// Clockwise from north, east, south and west. The way back is the opposite.
#[rustfmt::skip]
const COMMON: [Kicks; 4] = [
    [(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)],
    [(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)],
    [(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)],
    [(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
#[rustfmt::skip]
const LONG: [Kicks; 4] = [
    [(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];
/// The I of SRS+, clockwise. Anticlockwise is the mirror image.
#[rustfmt::skip]
const LONG_PLUS: [Kicks; 4] = [
    [(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)],
    [(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)],
    [(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)],
    [(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)],
];

/// The bottom left of the piece's box, and its quarter turns.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    x: i8,
    y: i8,
    turns: usize,
}

struct Search<'a> {
    rules: Generator,
    board: &'a Board,
    piece: Piece,
}

pub fn placements(rules: Generator, board: &Board, piece: Piece) -> BTreeSet<(Cells, Spin)> {
    let search = Search {
        rules,
        board,
        piece,
    };
    let middle = (board.width() as i8 - 1) / 2;
    let row = rules.spawn_row.min(board.height() - 2) as i8;
    let (x, y) = match piece {
        Piece::I => (middle - 1, row - 2),
        Piece::O => (middle, row),
        _ => (middle - 1, row - 1),
    };
    let start = State { x, y, turns: 0 };
    if !search.fits(start) {
        return BTreeSet::new();
    }
    if rules.movement == Movement::Straight {
        return search.straight_drops();
    }
    let (mut seen, mut open) = (HashSet::new(), vec![(start, Spin::None)]);
    while let Some((state, spin)) = open.pop() {
        if seen.insert((state, spin)) {
            let slid = [(-1, 0), (1, 0), (0, -1)].map(|step| search.moved(state, step));
            open.extend(slid.into_iter().flatten().map(|state| (state, Spin::None)));
            open.extend((1..4).filter_map(|quarters| search.turn(state, quarters)));
        }
    }
    let resting = seen
        .into_iter()
        .filter(|&(state, _)| search.moved(state, (0, -1)).is_none());
    resting
        .map(|(state, spin)| (search.cells(state), spin))
        .collect()
}

impl Search<'_> {
    fn cells(&self, state: State) -> Cells {
        let (side, mut cells) = match self.piece {
            Piece::I => (4, [(0, 2), (1, 2), (2, 2), (3, 2)]),
            Piece::O => (2, [(0, 0), (1, 0), (0, 1), (1, 1)]),
            Piece::T => (3, [(0, 1), (1, 1), (2, 1), (1, 2)]),
            Piece::L => (3, [(0, 1), (1, 1), (2, 1), (2, 2)]),
            Piece::J => (3, [(0, 1), (1, 1), (2, 1), (0, 2)]),
            Piece::S => (3, [(0, 1), (1, 1), (1, 2), (2, 2)]),
            Piece::Z => (3, [(1, 1), (2, 1), (0, 2), (1, 2)]),
        };
        for _ in 0..state.turns {
            cells = cells.map(|(x, y)| (y, side - 1 - x));
        }
        cells.sort();
        cells.map(|(x, y)| (state.x + x, state.y + y))
    }

    fn fits(&self, state: State) -> bool {
        self.cells(state)
            .iter()
            .all(|&(x, y)| !self.board.is_filled(x, y))
    }

    fn moved(&self, state: State, (right, up): (i8, i8)) -> Option<State> {
        Some(State {
            x: state.x + right,
            y: state.y + up,
            ..state
        })
        .filter(|&to| self.fits(to))
    }

    fn turn(&self, from: State, quarters: usize) -> Option<(State, Spin)> {
        let turned = State {
            turns: (from.turns + quarters) % 4,
            ..from
        };
        let table = if self.piece == Piece::I { LONG } else { COMMON };
        let upright = [(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)];
        let sideways = [(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)];
        let is_long_plus = self.piece == Piece::I && self.rules.movement == Movement::SrsPlus;
        let mut kicks = match (self.rules.movement, quarters, from.turns) {
            (_, 1, _) if is_long_plus => LONG_PLUS[from.turns].to_vec(),
            (_, 3, turns) if is_long_plus => {
                (LONG_PLUS[(4 - turns) % 4].map(|(x, y)| (-x, y))).to_vec()
            }
            (Movement::Classic, 1, _) => vec![(0, 0)],
            (Movement::Classic, ..) | (Movement::Srs, 2, _) => vec![],
            (_, 1, _) => table[from.turns].to_vec(),
            (_, 3, _) => table[turned.turns].map(|(x, y)| (-x, -y)).to_vec(),
            (.., 0) => upright.to_vec(),
            (.., 1) => sideways.to_vec(),
            (.., 2) => upright.map(|(x, y)| (-x, -y)).to_vec(),
            _ => sideways.map(|(x, y)| (-x, y)).to_vec(),
        };
        if is_long_plus && quarters == 2 {
            kicks.truncate(2);
        }
        let (index, to) = (kicks.into_iter().enumerate())
            .find_map(|(index, kick)| Some((index, self.moved(turned, kick)?)))?;
        Some((to, self.spin(to, index == 4 && quarters != 2)))
    }

    fn spin(&self, at: State, is_fifth_kick: bool) -> Spin {
        let corners =
            [(0, 2), (2, 2), (2, 0), (0, 0)].map(|(x, y)| self.board.is_filled(at.x + x, at.y + y));
        let is_stuck = [(-1, 0), (1, 0), (0, 1)]
            .iter()
            .all(|&step| self.moved(at, step).is_none());
        match (self.rules.spins, self.piece) {
            (Spins::Off, _) | (_, Piece::O) => Spin::None,
            (_, Piece::T) if corners.iter().filter(|&&filled| filled).count() < 3 => Spin::None,
            (_, Piece::T) if is_fifth_kick || corners[at.turns] && corners[(at.turns + 1) % 4] => {
                Spin::Full
            }
            (_, Piece::T) => Spin::Mini,
            (Spins::All, _) if is_stuck => Spin::Mini,
            _ => Spin::None,
        }
    }

    fn straight_drops(&self) -> BTreeSet<(Cells, Spin)> {
        let ceiling = self.board.height() as i8;
        let blocks = |&(x, y): &(i8, i8)| y < ceiling && self.board.is_filled(x, y);
        let mut found = BTreeSet::new();
        for (x, turns) in (-2..16).flat_map(|x| (0..4).map(move |turns| (x, turns))) {
            let fall = (-3..=ceiling).rev().map(|y| State { x, y, turns });
            let end = fall
                .take_while(|&state| !self.cells(state).iter().any(blocks))
                .last();
            found.extend(
                end.filter(|&end| self.fits(end))
                    .map(|end| (self.cells(end), Spin::None)),
            );
        }
        found
    }
}
