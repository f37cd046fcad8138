//! The set that the generator returns.

use core::fmt;

use arrayvec::ArrayVec;

use crate::plane::{Plane, Whole};
use crate::{Facing, MAX_ROWS, Piece, Placement, Spin};

const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];
const MOST_WORDS: usize = SPINS.len() * 4 * Whole::WORDS;

/// The places where a piece can come to rest.
///
/// Each set of cells is there once for each [`Spin`] that it can be reached with. Of the facings
/// that cover the same cells, north or east stands for all.
#[derive(Clone)]
pub struct Placements {
    piece: Piece,
    len: u32,
    stride: u8,
    plane_words: u8,
    /// A plane of corners for each spin and, within that, each outline.
    words: ArrayVec<u64, MOST_WORDS>,
}

impl Placements {
    #[inline(always)]
    pub(super) fn none(piece: Piece) -> Self {
        Self {
            piece,
            len: 0,
            stride: 16,
            plane_words: 1,
            words: ArrayVec::new(),
        }
    }

    /// Adds the planes of the next spin.
    #[inline(always)]
    pub(super) fn add<const VECTORS: usize, const STRIDE: usize>(
        &mut self,
        piece: Piece,
        [north, east, south, west]: [Plane<VECTORS, STRIDE>; 4],
    ) {
        let merged = match piece.outlines() {
            4 => [north, east, south, west],
            2 => [north | south, east | west, south, west],
            _ => [north | east | south | west; 4],
        };
        for plane in &merged[..piece.outlines()] {
            self.len += plane.count_spaced();
        }
        let words = merged.map(|plane| plane.words());
        let added = self
            .words
            .try_extend_from_slice(words[..piece.outlines()].as_flattened().as_flattened());
        added.expect("there is room for every spin");
        (self.stride, self.plane_words) = (STRIDE as u8, 2 * VECTORS as u8);
    }

    /// The same set, in planes of another size.
    pub(super) fn repacked(&self, vectors: usize, stride: u8) -> Self {
        let plane_words = 2 * vectors;
        let planes = self.words.len() / usize::from(self.plane_words);
        let mut set = Self {
            stride,
            plane_words: plane_words as u8,
            words: core::iter::repeat_n(0, planes * plane_words).collect(),
            ..*self
        };
        for placement in self.iter() {
            let (word, bit) = set.place_of(placement).expect("the planes are high enough");
            set.words[word] |= 1 << bit;
        }
        set
    }

    #[inline]
    pub(crate) fn piece(&self) -> Piece {
        self.piece
    }

    /// How many there are.
    #[inline]
    pub fn len(&self) -> usize {
        self.len as usize
    }

    /// Whether there are none.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Whether one of them has the same cells and spin as `placement`.
    pub fn contains(&self, placement: Placement) -> bool {
        let is_set = |(word, bit): (usize, usize)| {
            self.words
                .get(word)
                .is_some_and(|word| word >> bit & 1 == 1)
        };
        self.place_of(placement).is_some_and(is_set)
    }

    /// The word and the bit that stand for `placement`.
    #[inline]
    fn place_of(&self, placement: Placement) -> Option<(usize, usize)> {
        let (stride, plane_words) = (usize::from(self.stride), usize::from(self.plane_words));
        let (lanes, outlines) = (64 / stride, self.piece.outlines());
        let (x, y) = placement.corner();
        let (x, y) = (x as usize, y as usize);
        if placement.piece != self.piece || x >= stride || y >= plane_words * lanes {
            return None;
        }
        let plane = placement.spin as usize * outlines + placement.facing as usize % outlines;
        Some((
            plane * plane_words + y % plane_words,
            y / plane_words * stride + x,
        ))
    }

    /// Each of them, in an order that later releases may change.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Placement> {
        self.under(MAX_ROWS.into())
    }

    /// Those that lie within the lowest `rows`.
    #[inline]
    pub(crate) fn under(&self, rows: i32) -> impl Iterator<Item = Placement> {
        Iter {
            set: self,
            rows,
            next_word: 0,
            bits: 0,
            plane: 0,
            row: -1,
            origin: Placement::at_corner(self.piece, Facing::North, (0, 0)),
        }
    }
}

struct Iter<'a> {
    set: &'a Placements,
    rows: i32,
    next_word: usize,
    /// What is left of the current word, its plane, and the row of its first lane.
    bits: u64,
    plane: usize,
    row: i8,
    /// The placement whose corner is (0, 0) in that plane.
    origin: Placement,
}

impl Iterator for Iter<'_> {
    type Item = Placement;

    #[inline(always)]
    fn next(&mut self) -> Option<Placement> {
        let Placements {
            piece,
            stride,
            plane_words,
            ..
        } = *self.set;
        while self.bits == 0 {
            self.bits = *self.set.words.get(self.next_word)?;
            (self.next_word, self.row) = (self.next_word + 1, self.row + 1);
            if self.row == plane_words as i8 {
                (self.plane, self.row) = (self.plane + 1, 0);
                let facing = Facing::ALL[self.plane & (piece.outlines() - 1)];
                self.origin = Placement::at_corner(piece, facing, (0, 0));
                self.origin.spin = SPINS[self.plane >> piece.outlines().ilog2()];
            }
            if self.rows < MAX_ROWS.into() {
                let room = self.rows - self.origin.shape().height - i32::from(self.row);
                let lanes = (room + i32::from(plane_words)).max(0) as u8 / plane_words;
                self.bits &= !u64::MAX.unbounded_shl(u32::from(lanes) * u32::from(stride));
            }
        }
        let bit = self.bits.trailing_zeros() as u8;
        self.bits &= self.bits - 1;
        let lane = if stride == 10 { bit / 10 } else { bit / 16 };
        Some(Placement {
            x: self.origin.x + (bit - lane * stride) as i8,
            y: self.origin.y + (lane * plane_words) as i8 + self.row,
            ..self.origin
        })
    }
}

impl fmt::Debug for Placements {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
