//! Rotation systems as data: where each facing lies in its box, where a piece spawns, and the kicks.

pub(crate) mod picture;
mod presets;

use core::fmt;

use crate::{Board, Facing, Piece, Placement};

/// The most places that one turn may try.
pub const MAX_KICKS: usize = 24;
/// The furthest that a kick or a spawn moves a piece, in columns or in rows.
pub const MAX_OFFSET: i8 = 7;

/// The room for kicks. Equal lists are stored once, each with a byte for its length.
const POOL: usize = 168;
/// Each piece has three turns from each of four facings.
const TURNS: usize = 7 * 4 * 3;

/// How the seven pieces spawn and turn. Give it to [`Movement::Custom`](crate::Movement::Custom).
///
/// A piece turns within its box, from one picture to the next, and then takes the first of the
/// turn's kicks at which it fits. Start from a preset, and change what differs:
///
/// ```
/// use tetromino_core::Facing::{East, North};
/// use tetromino_core::{Config, Game, Movement, Piece, RotationSystem};
///
/// let system = RotationSystem::SRS
///     .shapes(Piece::I, ["..../####", "..#./..#./..#./..#.", "..../####", "..#./..#./..#./..#."])?
///     .kicks(&[Piece::I], North, East, &[(0, 0), (0, 1), (0, 2)])?;
/// let game = Game::new(Config::guideline().movement(Movement::Custom(system)), 1)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct RotationSystem {
    pieces: [Boxed; 7],
    /// For each turn, where its list is in the pool.
    starts: [u8; TURNS],
    /// The lists in the order of their first use, so that equal systems have equal bytes.
    pool: [u8; POOL],
}

/// A piece in its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Boxed {
    /// The facing that it spawns in.
    pub first: Facing,
    /// Each facing's corner, from the box's top left cell.
    corners: [u8; 4],
    spawn: u8,
    pub centre_column: bool,
}

/// Why there is no such [`RotationSystem`]. Pictures count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum RotationError {
    /// A picture cannot be read.
    #[error("picture {1} of {0} must be up to 4 rows of up to 4 `#` or `.`, joined by `/`")]
    Picture(Piece, u8),
    /// A picture is of something else.
    #[error("picture {1} of {0} does not show that piece")]
    Shape(Piece, u8),
    /// A picture is out of turn.
    #[error("picture {1} of {0} is not the one before it, turned clockwise")]
    Order(Piece, u8),
    /// A kick or a spawn is too far off.
    #[error("an offset is at most {MAX_OFFSET} cells each way, and not ({0}, {1})")]
    Offset(i8, i8),
    /// Kicks are given for no turn.
    #[error("a turn ends in another facing, and not in {0:?} again")]
    NoTurn(Facing),
    /// A turn has too many kicks.
    #[error("a turn has at most {MAX_KICKS} kicks, and not {0}")]
    Kicks(usize),
    /// All the turns together have too many kicks.
    #[error("the different lists of kicks, and the kicks in them, number more than {}", POOL - 1)]
    Full,
}

impl RotationSystem {
    /// Sets a piece's four pictures: as it spawns, and then clockwise. Each is the rows of its box
    /// from the top down, joined by `/`, with `#` for a cell and `.` for none.
    ///
    /// # Errors
    ///
    /// If they are not that piece's four facings in turn, in a box of at most 4 by 4.
    pub const fn shapes(
        mut self,
        piece: Piece,
        pictures: [&str; 4],
    ) -> Result<Self, RotationError> {
        let boxed = &mut self.pieces[piece as usize];
        (boxed.first, boxed.corners) = match picture::read_four(piece, pictures) {
            Ok(read) => read,
            Err(error) => return Err(error),
        };
        Ok(self)
    }

    /// Sets where a piece's leftmost column and lowest row spawn: so far right of the middle column
    /// (the left of two), and so far above the first row over the field. In SRS that is (-1, 0),
    /// and (0, 0) for the O. A piece that would be off the board is moved onto it.
    ///
    /// # Errors
    ///
    /// If that is further than [`MAX_OFFSET`].
    pub const fn spawn(mut self, piece: Piece, (x, y): (i8, i8)) -> Result<Self, RotationError> {
        if !is_near((x, y)) {
            return Err(RotationError::Offset(x, y));
        }
        self.pieces[piece as usize].spawn = pack((x, y));
        Ok(self)
    }

    /// Sets whether a piece has ARS's centre-column rule: when it leaves a facing three wide, it
    /// does not kick if the first of its blocked cells, in reading order, is in the box's second
    /// column.
    #[must_use]
    pub const fn centre_column(mut self, piece: Piece, applies: bool) -> Self {
        self.pieces[piece as usize].centre_column = applies;
        self
    }

    /// Sets the offsets that a turn tries, in order, as `(x, y)` with **y upwards**. Most lists
    /// begin with (0, 0). With none, there is no such turn. A T that points up faces north, however
    /// it spawns.
    ///
    /// # Errors
    ///
    /// If the facings are the same, or the kicks are too long or too many.
    pub const fn kicks(
        self,
        pieces: &[Piece],
        from: Facing,
        to: Facing,
        kicks: &[(i8, i8)],
    ) -> Result<Self, RotationError> {
        let quarters = (4 + to as usize - from as usize) % 4;
        if quarters == 0 {
            return Err(RotationError::NoTurn(from));
        }
        if kicks.len() > MAX_KICKS {
            return Err(RotationError::Kicks(kicks.len()));
        }
        let (mut packed, mut index) = ([0; MAX_KICKS], 0);
        while index < kicks.len() {
            if !is_near(kicks[index]) {
                return Err(RotationError::Offset(kicks[index].0, kicks[index].1));
            }
            packed[index] = pack(kicks[index]);
            index += 1;
        }
        let mut lists: [&[u8]; TURNS] = [&[]; TURNS];
        index = 0;
        while index < TURNS {
            lists[index] = list_at(&self.pool, self.starts[index] as usize);
            index += 1;
        }
        index = 0;
        while index < pieces.len() {
            lists[turn_number(pieces[index], from, quarters)] = packed.split_at(kicks.len()).0;
            index += 1;
        }
        Self::pooled(self.pieces, &lists)
    }

    const fn pooled(pieces: [Boxed; 7], lists: &[&[u8]; TURNS]) -> Result<Self, RotationError> {
        // The pool begins with the empty list.
        let (mut starts, mut pool, mut end, mut turn) = ([0; TURNS], [0; POOL], 1, 0);
        while turn < TURNS {
            let (list, mut start) = (lists[turn], 0);
            while start < end && !is_same(list_at(&pool, start), list) {
                start += 1 + pool[start] as usize;
            }
            if start == end {
                end += 1 + list.len();
                if end > POOL {
                    return Err(RotationError::Full);
                }
                pool[start] = list.len() as u8;
                let room = pool.split_at_mut(end).0.split_at_mut(start + 1).1;
                room.copy_from_slice(list);
            }
            starts[turn] = start as u8;
            turn += 1;
        }
        Ok(Self {
            pieces,
            starts,
            pool,
        })
    }

    #[inline(always)]
    pub(crate) const fn boxed(&self, piece: Piece) -> &Boxed {
        &self.pieces[piece as usize]
    }

    /// The turn of a piece, clockwise by 1 to 3 `quarters`.
    #[inline(always)]
    pub(crate) const fn turn(&self, piece: Piece, from: Facing, quarters: usize) -> Turn<'_> {
        let boxed = self.boxed(piece);
        let (old, new) = (boxed.corner(from), boxed.corner(from.turned(quarters)));
        let start = self.starts[turn_number(piece, from, quarters)];
        Turn {
            in_box: (new.0 - old.0, new.1 - old.1),
            kicks: list_at(&self.pool, start as usize),
        }
    }

    #[inline]
    pub(crate) fn spawn_on(&self, board: &Board, piece: Piece, row: u8) -> Placement {
        let boxed = self.boxed(piece);
        let (shape, (right, up)) = (piece.shape(boxed.first), boxed.spawn());
        let (width, height) = (i32::from(board.width()), i32::from(board.height()));
        let x = ((width - 1) / 2 + right).min(width - shape.width);
        let y = (i32::from(row) + up).min(height - shape.height.max(2));
        Placement::at_corner(piece, boxed.first, (x.max(0), y.max(0)))
    }

    /// A piece after a turn with no kick, if there is such a turn. It may not fit there.
    pub(crate) fn unkicked(&self, from: Placement, quarters: usize) -> Option<Placement> {
        let (turn, (x, y)) = (self.turn(from.piece, from.facing, quarters), from.corner());
        let corner = (x + turn.in_box.0, y + turn.in_box.1);
        (turn.kicks() > 0)
            .then(|| Placement::at_corner(from.piece, from.facing.turned(quarters), corner))
    }

    /// The turns that a piece has, each from one facing to another.
    pub(crate) fn turns(&self, piece: Piece) -> impl Iterator<Item = (Facing, Facing, Turn<'_>)> {
        (0..12)
            .map(|number| (Facing::ALL[number / 3], number % 3 + 1))
            .map(move |(from, by)| (from, from.turned(by), self.turn(piece, from, by)))
            .filter(|(.., turn)| turn.kicks() > 0)
    }

    /// Whether a turn ended higher than it would have with no kick.
    #[inline]
    pub(crate) fn went_up(&self, from: Placement, to: Placement) -> bool {
        let top = |at: Placement| at.corner().1 - self.boxed(at.piece).corner(at.facing).1;
        top(to) > top(from)
    }

    /// If the centre-column rule judges this turn: the cells that the piece would have with no kick,
    /// from its old corner and in reading order, each with whether it is in that column.
    #[inline]
    pub(crate) fn centre_column_cells(
        &self,
        piece: Piece,
        from: Facing,
        quarters: usize,
    ) -> Option<[((i32, i32), bool); 4]> {
        let boxed = self.boxed(piece);
        (boxed.centre_column && piece.shape(from).width == 3).then(|| {
            let (right, up) = self.turn(piece, from, quarters).in_box;
            let shape = piece.shape(from.turned(quarters));
            let mut cells = [0, 1, 2, 3].map(|cell| shape.offset(cell));
            cells.sort_unstable_by_key(|&(x, y)| (-y, x));
            cells.map(|(x, y)| ((x + right, y + up), boxed.corner(from).0 + x + right == 1))
        })
    }
}

impl Boxed {
    /// A facing's corner, from the box's top left cell.
    #[inline(always)]
    pub const fn corner(&self, facing: Facing) -> (i32, i32) {
        unpack(self.corners[facing as usize])
    }

    #[inline(always)]
    pub const fn spawn(&self) -> (i32, i32) {
        unpack(self.spawn)
    }
}

/// One turn of one piece. All of it can be read in a constant.
#[derive(Clone, Copy)]
pub(crate) struct Turn<'a> {
    /// How it moves the corner, with no kick.
    pub in_box: (i32, i32),
    kicks: &'a [u8],
}

impl Turn<'_> {
    /// How many places it tries: none if it is not allowed.
    #[inline(always)]
    pub const fn kicks(&self) -> usize {
        self.kicks.len()
    }

    /// How a kick moves the piece's box.
    #[inline(always)]
    pub const fn kick(&self, index: usize) -> (i32, i32) {
        unpack(self.kicks[index])
    }

    /// How a kick moves the piece's corner.
    #[inline(always)]
    pub const fn corner_kick(&self, index: usize) -> (i32, i32) {
        let (right, up) = self.kick(index);
        (self.in_box.0 + right, self.in_box.1 + up)
    }
}

/// Whether this is the fifth kick of a quarter turn, SRS's last, which makes any T-spin a full one.
#[inline]
pub(crate) const fn is_last(quarters: usize, index: usize) -> bool {
    index == 4 && quarters != 2
}

#[inline(always)]
const fn turn_number(piece: Piece, from: Facing, quarters: usize) -> usize {
    (piece as usize * 4 + from as usize) * 3 + quarters - 1
}

#[inline(always)]
const fn list_at(pool: &[u8; POOL], start: usize) -> &[u8] {
    pool.split_at(start + 1).1.split_at(pool[start] as usize).0
}

const fn is_same(a: &[u8], b: &[u8]) -> bool {
    let mut index = 0;
    while a.len() == b.len() && index < a.len() && a[index] == b[index] {
        index += 1;
    }
    a.len() == b.len() && index == a.len()
}

const fn is_near((x, y): (i8, i8)) -> bool {
    x.unsigned_abs() <= MAX_OFFSET as u8 && y.unsigned_abs() <= MAX_OFFSET as u8
}

/// An offset in a byte, with x in the high half.
const fn pack((x, y): (i8, i8)) -> u8 {
    (x << 4 | y & 15) as u8
}

#[inline(always)]
const fn unpack(byte: u8) -> (i32, i32) {
    ((byte as i8 >> 4) as i32, ((byte << 4) as i8 >> 4) as i32)
}

impl fmt::Debug for RotationSystem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut entries = f.debug_map();
        for piece in Piece::ALL {
            let boxed = self.boxed(piece);
            let pictures = picture::Picture::four(piece, boxed);
            entries.entry(&piece, &(pictures, boxed.spawn(), boxed.centre_column));
            for (from, to, turn) in self.turns(piece) {
                let kicks = (0..turn.kicks()).map(|index| turn.kick(index));
                let kicks = arrayvec::ArrayVec::<_, MAX_KICKS>::from_iter(kicks);
                entries.entry(&(piece, from, to), &kicks);
            }
        }
        entries.finish()
    }
}
