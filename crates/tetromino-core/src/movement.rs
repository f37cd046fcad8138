//! How one piece moves, one input at a time.

use crate::rotation::is_last;
use crate::{Board, Buttons, Facing, Piece, Placement, RotationSystem, Spin};

/// The ways in which a piece may move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
#[expect(clippy::large_enum_variant, reason = "there is no allocator")]
pub enum Movement {
    /// The Super Rotation System: both quarter turns, with five kicks each.
    #[default]
    Srs,
    /// The same, and half turns with six kicks. From north they are (0, 0), (0, 1), (1, 1),
    /// (-1, 1), (1, 0) and (-1, 0), and from south the opposites. From east they are (0, 0),
    /// (1, 0), (1, 2), (1, 1), (0, 2) and (0, 1), and from west their mirror images.
    Srs180,
    /// One clockwise turn, which is refused if the piece does not fit.
    Classic,
    /// The piece is turned and shifted above the field, where it waits for a hard drop.
    Straight,
    /// TETR.IO's SRS+: [`Srs180`](Self::Srs180), but the I kicks alike to the left and the right,
    /// and its half turn has two kicks.
    SrsPlus,
    /// The NES game's: pieces spawn flat side up in the top rows, and turn both ways with no kicks.
    Nes,
    /// The Arika Rotation System: pieces spawn flat side up in the top rows, and keep their lowest
    /// row as they turn. All but the I kick a column right or left, under the centre-column rule.
    Ars,
    /// Shapes, spawns and kicks of your own.
    Custom(RotationSystem),
}

/// Which turns count as spins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Spins {
    /// None.
    #[default]
    Off,
    /// A T with three of the four cells diagonal to its centre filled. The spin is full if both
    /// of those beside its point are filled, or if a quarter turn used its fifth kick.
    T,
    /// T-spins, and a mini for an I, L, J, S or Z that can move neither left, right nor up.
    All,
}

/// One move of the falling piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum Input {
    /// One column left.
    Left,
    /// One column right.
    Right,
    /// One row down.
    Down,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// A half turn.
    HalfTurn,
    /// All the way down, where the piece locks.
    HardDrop,
    /// A swap with the held piece.
    Hold,
}

impl Input {
    /// The button that makes this move when it is held for one frame.
    pub const fn button(self) -> Buttons {
        match self {
            Self::Left => Buttons::LEFT,
            Self::Right => Buttons::RIGHT,
            Self::Down => Buttons::SOFT_DROP,
            Self::Clockwise => Buttons::CLOCKWISE,
            Self::Anticlockwise => Buttons::ANTICLOCKWISE,
            Self::HalfTurn => Buttons::HALF_TURN,
            Self::HardDrop => Buttons::HARD_DROP,
            Self::Hold => Buttons::HOLD,
        }
    }

    /// How far clockwise it turns, if it is a turn.
    #[inline(always)]
    pub(crate) const fn quarters(self) -> Option<usize> {
        match self {
            Self::Clockwise => Some(1),
            Self::HalfTurn => Some(2),
            Self::Anticlockwise => Some(3),
            _ => None,
        }
    }
}

impl Movement {
    /// Its shapes, spawns and kicks.
    #[inline(always)]
    pub const fn system(&self) -> &RotationSystem {
        match self {
            Self::Srs | Self::Straight => &RotationSystem::SRS,
            Self::Srs180 => &RotationSystem::SRS_180,
            Self::Classic => &RotationSystem::CLASSIC,
            Self::SrsPlus => &RotationSystem::SRS_PLUS,
            Self::Nes => &RotationSystem::NES,
            Self::Ars => &RotationSystem::ARS,
            Self::Custom(system) => system,
        }
    }

    /// Whether a piece waits above the field for a hard drop.
    #[inline(always)]
    pub(crate) const fn is_straight(&self) -> bool {
        matches!(self, Self::Straight)
    }

    /// A piece that fits, after a shift, a turn or a step down.
    #[inline(always)]
    pub(crate) fn step(
        &self,
        spins: Spins,
        board: &Board,
        from: Placement,
        input: Input,
    ) -> Option<Placement> {
        let moved = |right, up| Some(from.moved(right, up)).filter(|&to| board.fits(to));
        match input {
            Input::Left => moved(-1, 0),
            Input::Right => moved(1, 0),
            Input::Down if !self.is_straight() => moved(0, -1),
            _ => self.turn(spins, board, from, input.quarters()?),
        }
    }

    #[inline(always)]
    fn turn(
        &self,
        spins: Spins,
        board: &Board,
        from: Placement,
        quarters: usize,
    ) -> Option<Placement> {
        let (system, (x, y)) = (self.system(), from.corner());
        let turn = system.turn(from.piece, from.facing, quarters);
        for index in 0..turn.kicks() {
            let (right, up) = turn.corner_kick(index);
            let to = Placement::at_corner(
                from.piece,
                from.facing.turned(quarters),
                (x + right, y + up),
            );
            if board.fits(to) {
                let spin = spins.judge(board, to, is_last(quarters, index));
                return Some(Placement { spin, ..to });
            }
            if index == 0
                && let Some(cells) = system.centre_column_cells(from.piece, from.facing, quarters)
            {
                let is_blocked = |&((right, up), _): &((i32, i32), bool)| {
                    board.is_filled((x + right) as i8, (y + up) as i8)
                };
                if cells
                    .into_iter()
                    .find(is_blocked)
                    .is_some_and(|(_, is_central)| is_central)
                {
                    return None;
                }
            }
        }
        None
    }
}

impl Spins {
    #[inline(always)]
    pub(crate) fn apply_to(self, piece: Piece) -> bool {
        match self {
            Self::Off => false,
            Self::T => piece == Piece::T,
            Self::All => piece != Piece::O,
        }
    }

    /// The spin of a piece that has just turned.
    #[inline]
    fn judge(self, board: &Board, at: Placement, last_kick: bool) -> Spin {
        if !self.apply_to(at.piece) {
            return Spin::None;
        }
        if at.piece != Piece::T {
            let is_free = |&(right, up): &(i8, i8)| board.fits(at.moved(right, up));
            return if ESCAPES.iter().any(is_free) {
                Spin::None
            } else {
                Spin::Mini
            };
        }
        let [a, b, c, d] = diagonals(at.facing).map(|(x, y)| board.is_filled(at.x + x, at.y + y));
        match (a && b && (c || d), c && d && (a || b)) {
            (true, _) => Spin::Full,
            (_, true) if last_kick => Spin::Full,
            (_, true) => Spin::Mini,
            _ => Spin::None,
        }
    }
}

/// The moves that must all be blocked for a piece other than T to spin.
pub(crate) const ESCAPES: [(i8, i8); 3] = [(0, 1), (-1, 0), (1, 0)];

/// The cells diagonal to a T's centre, starting with the two beside its point.
#[inline(always)]
pub(crate) fn diagonals(facing: Facing) -> [(i8, i8); 4] {
    const CLOCKWISE: [(i8, i8); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];
    [0, 1, 2, 3].map(|quarters| CLOCKWISE[facing.turned(quarters) as usize])
}
