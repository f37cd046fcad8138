//! Tiles. Each mark has its own shape and brightness as well as its colour.

use wordguess_core::{Language, Mark};

use crate::ui::{Canvas, Colour, Rect};

// These two are the same in both themes.
pub(super) const GREEN: Colour = Colour::hex(0x2a8548);
const YELLOW: Colour = Colour::hex(0xf7c843);

/// Draws a tile `side` high at rest, which may be squashed into `rect` as it flips.
pub(super) fn tile(canvas: &mut Canvas, rect: Rect, side: f32, letter: &str, mark: Option<Mark>) {
    let (palette, corner) = (canvas.palette, (side * 0.12).min(rect.h / 2.0));
    let (radius, ground, ink) = match mark {
        Some(Mark::Right) => (corner, GREEN, Colour::WHITE),
        Some(Mark::Elsewhere) => (side, YELLOW, Colour::hex(0x33260a)),
        Some(Mark::Absent) => (
            corner,
            palette.background.mix(palette.muted, 0.16),
            palette.muted,
        ),
        None => (corner, palette.panel, palette.text),
    };
    canvas.fill(rect, radius, ground);
    if mark.is_none() {
        let edge = [palette.muted, palette.line][usize::from(letter.is_empty())];
        canvas.outline(rect, corner, (side * 0.035).max(1.0), edge);
    }
    if rect.h > side * 0.45 {
        let size = 0.56 * side.min(rect.h * 1.15);
        canvas.bold(Language::UNKNOWN.capitals(letter), rect, size, ink);
    }
}

pub(super) fn picture(canvas: &mut Canvas, rect: Rect) {
    use Mark::{Absent, Elsewhere, Right};
    let rows = [
        ("spare", [Absent, Elsewhere, Right, Absent, Absent]),
        ("plant", [Right, Right, Right, Right, Absent]),
        ("plank", [Right; 5]),
    ];
    let step = rect.w / 5.0;
    for (row, (word, marks)) in rows.into_iter().enumerate() {
        for (column, mark) in marks.into_iter().enumerate() {
            let square = rect.square(column, row, step).inset(step * 0.06);
            tile(canvas, square, square.h, &word[column..=column], Some(mark));
        }
    }
}
