//! Bands, and the picture in the menu.

use crate::ui::{Canvas, Colour, Point, Rect, Style};

/// Highlighter colours, which tint either theme's panel and leave its text readable.
const HUES: [u32; 8] = [
    0xf2545b, 0x2f9bf0, 0xf5b700, 0x2fbf71, 0xa569f0, 0xff8a2b, 0x19bfc9, 0xf062b5,
];

pub(super) fn hue(word: usize) -> Colour {
    Colour::hex(HUES[word % HUES.len()])
}

/// A band with round ends over the cells from one point to another.
pub(super) fn band(canvas: &mut Canvas, ends: [Point; 2], cell: f32, colour: Colour) {
    if ends[0] == ends[1] {
        canvas.disc(ends[0], 0.34 * cell, colour);
    } else {
        canvas.line(&ends, 0.68 * cell, colour);
    }
}

pub(super) fn picture(canvas: &mut Canvas, area: Rect) {
    const ROWS: [&str; 4] = ["FRWORDS", "EIAKLTE", "TONCHUE", "SALDOPK"];
    let grid = area.fit(7.0, 4.0);
    let cell = grid.w / 7.0;
    let square = |x, y| grid.square(x, y, cell);
    let words = [[(2, 0), (5, 0)], [(0, 0), (3, 3)], [(6, 0), (6, 3)]];
    for (word, ends) in words.into_iter().enumerate() {
        let ends = ends.map(|(x, y)| square(x, y).centre());
        band(canvas, ends, cell, hue(word).alpha(0.45));
    }
    let style = Style::new(0.52 * cell, canvas.palette.text).bold();
    for (y, row) in ROWS.iter().enumerate() {
        (0..row.len()).for_each(|x| canvas.text(&row[x..=x], square(x, y), style));
    }
}
