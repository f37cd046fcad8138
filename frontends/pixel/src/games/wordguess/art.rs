//! Tiles. Each mark has its own shape and brightness as well as its colour.

use wordguess_core::Mark;

use crate::ui::{Canvas, Colour, Rect, Style};

// These two are the same in both themes.
pub(super) const GREEN: Colour = Colour::hex(0x2a8548);
const YELLOW: Colour = Colour::hex(0xf7c843);

/// Draws a tile `side` high at rest, which may be squashed into `rect` as it flips.
pub(super) fn tile(canvas: &mut Canvas, rect: Rect, side: f32, letter: &str, mark: Option<Mark>) {
    let (palette, corner) = (canvas.palette, (side * 0.12).min(rect.h / 2.0));
    let ink = match mark {
        Some(Mark::Right) => {
            canvas.fill(rect, corner, GREEN);
            Colour::WHITE
        }
        Some(Mark::Elsewhere) => {
            canvas.fill(rect, rect.h.min(rect.w) / 2.0, YELLOW);
            Colour::hex(0x33260a)
        }
        Some(Mark::Absent) => {
            canvas.fill(rect, corner, palette.background.mix(palette.muted, 0.16));
            palette.muted
        }
        None => {
            canvas.fill(rect, corner, palette.panel);
            let edge = if letter.is_empty() {
                palette.line
            } else {
                palette.muted
            };
            canvas.outline(rect, corner, (side * 0.035).max(1.0), edge);
            palette.text
        }
    };
    if rect.h > side * 0.45 {
        let size = 0.56 * side.min(rect.h * 1.15);
        canvas.text(&letter.to_uppercase(), rect, Style::new(size, ink).bold());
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
            let square = Rect::new(
                rect.x + column as f32 * step,
                rect.y + row as f32 * step,
                step,
                step,
            );
            let square = square.inset(step * 0.06);
            tile(canvas, square, square.h, &word[column..=column], Some(mark));
        }
    }
}
