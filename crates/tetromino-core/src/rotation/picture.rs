//! A piece in its box, as text.

use core::fmt::{self, Write};

use super::{Boxed, RotationError, pack};
use crate::{Facing, Piece};

const SIDE: i32 = 4;

/// The facing of the first picture, and each facing's packed corner.
pub(super) const fn read_four(
    piece: Piece,
    pictures: [&str; 4],
) -> Result<(Facing, [u8; 4]), RotationError> {
    let (mut first, mut corners, mut index) = (Facing::North, [0; 4], 0);
    while index < 4 {
        let number = index as u8 + 1;
        let Some((mask, corner)) = read(pictures[index]) else {
            return Err(RotationError::Picture(piece, number));
        };
        let Some(shown) = facing_of(piece, mask) else {
            return Err(RotationError::Shape(piece, number));
        };
        if index == 0 {
            first = shown;
        }
        if piece.shape(first.turned(index)).mask != mask {
            return Err(RotationError::Order(piece, number));
        }
        corners[first.turned(index) as usize] = pack(corner);
        index += 1;
    }
    Ok((first, corners))
}

/// The cells as a [`Shape`](crate::piece::Shape)'s mask, and their corner from the top left.
const fn read(picture: &str) -> Option<(u64, (i8, i8))> {
    let (mut drawn, mut columns, mut x, mut y) = (0_u64, 0_u8, 0, SIDE - 1);
    let mut symbols = picture.as_bytes();
    while let [symbol, rest @ ..] = symbols {
        match *symbol {
            b'/' => (x, y) = (0, y - 1),
            b' ' => {}
            b'#' | b'.' if x < SIDE && y >= 0 => {
                drawn |= ((*symbol == b'#') as u64) << (16 * y + x);
                columns |= ((*symbol == b'#') as u8) << x;
                x += 1;
            }
            _ => return None,
        }
        symbols = rest;
    }
    let (left, bottom) = (columns.trailing_zeros(), drawn.trailing_zeros() / 16);
    let mask = drawn.unbounded_shr(16 * bottom + left);
    Some((mask, (left as i8, bottom as i8 + 1 - SIDE as i8)))
}

const fn facing_of(piece: Piece, mask: u64) -> Option<Facing> {
    let mut index = 0;
    while index < 4 {
        if piece.shape(Facing::ALL[index]).mask == mask {
            return Some(Facing::ALL[index]);
        }
        index += 1;
    }
    None
}

/// Displays a facing in a box of 4 by 4.
pub(crate) struct Picture {
    mask: u64,
}

impl Picture {
    /// As the piece spawns, and then clockwise.
    pub fn four(piece: Piece, boxed: &Boxed) -> [Self; 4] {
        [0, 1, 2, 3].map(|quarters| {
            let facing = boxed.first.turned(quarters);
            let (x, y) = boxed.corner(facing);
            let mask = piece.shape(facing).mask << (16 * (SIDE - 1 + y) + x);
            Self { mask }
        })
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for y in (0..SIDE).rev() {
            for x in 0..SIDE {
                let is_filled = self.mask >> (16 * y + x) & 1 == 1;
                f.write_char(if is_filled { '#' } else { '.' })?;
            }
            f.write_str(if y > 0 { "/" } else { "" })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
