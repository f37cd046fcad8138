//! The well-known rotation systems, written as a user would write one.

use super::{Boxed, POOL, RotationError, RotationSystem, TURNS};
use crate::Facing::{self, East, North, South, West};
use crate::Piece::{self, I, J, L, O, S, T, Z};

type Kicks = &'static [(i8, i8)];
/// A piece, its spawn and its pictures.
type Shapes = [(Piece, (i8, i8), [&'static str; 4]); 7];

const COMMON: &[Piece] = &[T, L, J, S, Z];
const IN_PLACE: Kicks = &[(0, 0)];
const UPRIGHT: &str = "..#./..#./..#./..#.";

#[rustfmt::skip]
const SRS_SHAPES: Shapes = [
    (I, (-1, 0), ["..../####", UPRIGHT, "..../..../####", ".#../.#../.#../.#.."]),
    (O, (0, 0), ["##/##"; 4]),
    (T, (-1, 0), [".#./###/...", ".#./.##/.#.", ".../###/.#.", ".#./##./.#."]),
    (L, (-1, 0), ["..#/###/...", ".#./.#./.##", ".../###/#..", "##./.#./.#."]),
    (J, (-1, 0), ["#../###/...", ".##/.#./.#.", ".../###/..#", ".#./.#./##."]),
    (S, (-1, 0), [".##/##./...", ".#./.##/..#", ".../.##/##.", "#../##./.#."]),
    (Z, (-1, 0), ["##./.##/...", "..#/.##/.#.", ".../##./.##", ".#./##./#.."]),
];

#[rustfmt::skip]
const NES_SHAPES: Shapes = [
    (I, (-1, -1), ["..../..../####", UPRIGHT, "..../..../####", UPRIGHT]),
    (O, (0, -2), ["##/##"; 4]),
    (T, (0, -2), [".../###/.#.", ".#./##./.#.", ".#./###/...", ".#./.##/.#."]),
    (L, (0, -2), [".../###/#..", "##./.#./.#.", "..#/###/...", ".#./.#./.##"]),
    (J, (0, -2), [".../###/..#", ".#./.#./##.", "#../###/...", ".##/.#./.#."]),
    (S, (0, -2), [".../.##/##.", ".#./.##/..#", ".../.##/##.", ".#./.##/..#"]),
    (Z, (0, -2), [".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#."]),
];

#[rustfmt::skip]
const ARS_SHAPES: Shapes = [
    (I, (-1, -1), ["..../####", UPRIGHT, "..../####", UPRIGHT]),
    (O, (0, -2), ["##/##"; 4]),
    (T, (-1, -2), [".../###/.#.", ".#./##./.#.", ".../.#./###", ".#./.##/.#."]),
    (L, (-1, -2), [".../###/#..", "##./.#./.#.", ".../..#/###", ".#./.#./.##"]),
    (J, (-1, -2), [".../###/..#", ".#./.#./##.", ".../#../###", ".##/.#./.#."]),
    (S, (-1, -2), [".../.##/##.", "#../##./.#.", ".../.##/##.", "#../##./.#."]),
    (Z, (-1, -2), [".../##./.##", "..#/.##/.#.", ".../##./.##", "..#/.##/.#."]),
];

#[rustfmt::skip]
const SRS_COMMON: &[(Facing, Facing, Kicks)] = &[
    (North, East, &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (East, North, &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (East, South, &[(0, 0), (1, 0), (1, -1), (0, 2), (1, 2)]),
    (South, East, &[(0, 0), (-1, 0), (-1, 1), (0, -2), (-1, -2)]),
    (South, West, &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
    (West, South, &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (West, North, &[(0, 0), (-1, 0), (-1, -1), (0, 2), (-1, 2)]),
    (North, West, &[(0, 0), (1, 0), (1, 1), (0, -2), (1, -2)]),
];

#[rustfmt::skip]
const SRS_I: &[(Facing, Facing, Kicks)] = &[
    (North, East, &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (East, North, &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (East, South, &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (South, East, &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (South, West, &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (West, South, &[(0, 0), (-2, 0), (1, 0), (-2, -1), (1, 2)]),
    (West, North, &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (North, West, &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
];

#[rustfmt::skip]
const HALF_TURNS: &[(Facing, Facing, Kicks)] = &[
    (North, South, &[(0, 0), (0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)]),
    (South, North, &[(0, 0), (0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)]),
    (East, West, &[(0, 0), (1, 0), (1, 2), (1, 1), (0, 2), (0, 1)]),
    (West, East, &[(0, 0), (-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)]),
];

#[rustfmt::skip]
const SRS_PLUS_I: &[(Facing, Facing, Kicks)] = &[
    (North, East, &[(0, 0), (1, 0), (-2, 0), (-2, -1), (1, 2)]),
    (East, North, &[(0, 0), (-1, 0), (2, 0), (-1, -2), (2, 1)]),
    (East, South, &[(0, 0), (-1, 0), (2, 0), (-1, 2), (2, -1)]),
    (South, East, &[(0, 0), (-2, 0), (1, 0), (-2, 1), (1, -2)]),
    (South, West, &[(0, 0), (2, 0), (-1, 0), (2, 1), (-1, -2)]),
    (West, South, &[(0, 0), (1, 0), (-2, 0), (1, 2), (-2, -1)]),
    (West, North, &[(0, 0), (1, 0), (-2, 0), (1, -2), (-2, 1)]),
    (North, West, &[(0, 0), (-1, 0), (2, 0), (2, -1), (-1, 2)]),
    (North, South, &[(0, 0), (0, 1)]),
    (South, North, &[(0, 0), (0, -1)]),
    (East, West, &[(0, 0), (1, 0)]),
    (West, East, &[(0, 0), (-1, 0)]),
];

impl RotationSystem {
    /// The shapes and spawns of SRS, and no turns at all.
    pub const NO_TURNS: Self = Self::of_shapes(&SRS_SHAPES);

    /// That of [`Movement::Classic`](crate::Movement::Classic).
    pub const CLASSIC: Self = Self::NO_TURNS.with_all(&Piece::ALL, &[1], IN_PLACE);

    /// That of [`Movement::Srs`](crate::Movement::Srs).
    pub const SRS: Self = (Self::NO_TURNS.with_all(&[O], &[1, 3], IN_PLACE))
        .with(COMMON, SRS_COMMON)
        .with(&[I], SRS_I);

    /// That of [`Movement::Srs180`](crate::Movement::Srs180).
    pub const SRS_180: Self =
        (Self::SRS.with_all(&[O], &[2], IN_PLACE)).with(&[I, T, L, J, S, Z], HALF_TURNS);

    /// That of [`Movement::SrsPlus`](crate::Movement::SrsPlus).
    pub const SRS_PLUS: Self = Self::SRS_180.with(&[I], SRS_PLUS_I);

    /// That of [`Movement::Nes`](crate::Movement::Nes).
    pub const NES: Self = Self::of_shapes(&NES_SHAPES).with_all(&Piece::ALL, &[1, 3], IN_PLACE);

    /// That of [`Movement::Ars`](crate::Movement::Ars).
    pub const ARS: Self = Self::of_shapes(&ARS_SHAPES)
        .with_all(&[I, O], &[1, 3], IN_PLACE)
        .with_all(COMMON, &[1, 3], &[(0, 0), (1, 0), (-1, 0)])
        .centre_column(T, true)
        .centre_column(L, true)
        .centre_column(J, true);

    const fn of_shapes(mut shapes: &[(Piece, (i8, i8), [&str; 4])]) -> Self {
        let blank = Boxed {
            first: North,
            corners: [0; 4],
            spawn: 0,
            centre_column: false,
        };
        let mut system = Self {
            pieces: [blank; 7],
            starts: [0; TURNS],
            pool: [0; POOL],
        };
        while let [(piece, spawn, pictures), rest @ ..] = shapes {
            system = valid(valid(system.shapes(*piece, *pictures)).spawn(*piece, *spawn));
            shapes = rest;
        }
        system
    }

    const fn with(mut self, pieces: &[Piece], mut turns: &[(Facing, Facing, Kicks)]) -> Self {
        while let [(from, to, kicks), rest @ ..] = turns {
            self = valid(self.kicks(pieces, *from, *to, kicks));
            turns = rest;
        }
        self
    }

    /// The same kicks from every facing, for the turns by each number of `quarters`.
    const fn with_all(mut self, pieces: &[Piece], quarters: &[usize], kicks: Kicks) -> Self {
        let mut index = 0;
        while index < 4 * quarters.len() {
            let from = Facing::ALL[index % 4];
            self = valid(self.kicks(pieces, from, from.turned(quarters[index / 4]), kicks));
            index += 1;
        }
        self
    }
}

const fn valid(system: Result<RotationSystem, RotationError>) -> RotationSystem {
    match system {
        Ok(system) => system,
        Err(_) => panic!("a preset is not valid"),
    }
}
