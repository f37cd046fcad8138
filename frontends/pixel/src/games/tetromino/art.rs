//! Blocks. Their colours are the same in both themes.

use tetromino_core::{Facing, Piece};

use crate::ui::{Canvas, Colour, Rect};

pub(super) const GREY: Colour = Colour::hex(0x8b949e);

pub(super) fn colour(piece: Piece) -> Colour {
    Colour::hex(match piece {
        Piece::I => 0x2fbcd6,
        Piece::O => 0xf2c230,
        Piece::T => 0xa366d9,
        Piece::L => 0xf08c35,
        Piece::J => 0x4a7fe0,
        Piece::S => 0x56bb5e,
        Piece::Z => 0xe8584f,
    })
}

/// The part of a cell that a block covers.
pub(super) fn face(canvas: &Canvas, cell: Rect) -> Rect {
    let gap = canvas.whole(cell.w * 0.05);
    Rect::new(cell.x, cell.y, cell.w - gap, cell.h - gap)
}

pub(super) fn block(canvas: &mut Canvas, cell: Rect, colour: Colour) {
    let (mut face, corner) = (face(canvas, cell), cell.w * 0.14);
    canvas.fill(face, corner, colour.mix(Colour::BLACK, 0.22));
    face.cut_bottom(canvas.whole(cell.w * 0.1));
    canvas.fill(face, corner, colour);
    let mut inside = face.inset(canvas.whole(cell.w * 0.14));
    let shine = inside.cut_top(canvas.whole(cell.w * 0.13));
    canvas.fill(shine, shine.h / 2.0, colour.mix(Colour::WHITE, 0.35));
}

/// A piece as it spawns, in the middle of `rect`.
pub(super) fn piece(canvas: &mut Canvas, rect: Rect, side: f32, piece: Piece, colour: Colour) {
    let cells = piece.cells(Facing::North);
    let (left, right, top) = cells.iter().fold((0, 0, 0), |(left, right, top), &(x, y)| {
        (x.min(left), x.max(right), y.max(top))
    });
    let (width, height) = (f32::from(right - left + 1), f32::from(top + 1));
    let side = canvas.whole(side);
    let frame = canvas.snapped(rect.centred(width * side, height * side));
    for (x, y) in cells {
        let cell = frame.square((x - left) as usize, (top - y) as usize, side);
        block(canvas, cell, colour);
    }
}

pub(super) fn picture(canvas: &mut Canvas, rect: Rect) {
    const ROWS: [&str; 6] = [
        "...TTT....",
        "....T.....",
        ".........I",
        "L.......JI",
        "LZZ...SSJI",
        "LLZZ.SSJJI",
    ];
    let side = canvas.whole(rect.w / 10.0 - 0.5);
    let frame = canvas.snapped(rect.centred(10.0 * side, 6.0 * side));
    for (row, letters) in ROWS.into_iter().enumerate() {
        for (column, letter) in letters.chars().enumerate() {
            if let Ok(piece) = Piece::try_from(letter) {
                block(canvas, frame.square(column, row, side), colour(piece));
            }
        }
    }
}
