//! The Chinese characters on the tiles, as shapes from an embedded font.

use std::sync::LazyLock;

use parlour_text::Font;
use tiny_skia::{Path, Transform};

use crate::ui::{Canvas, Colour, Point};

/// The middle of a character's square, in ems from the pen.
const MIDDLE: (f32, f32) = (0.5, 0.38);

static FONT: LazyLock<Font> = LazyLock::new(|| {
    let file = include_bytes!("../../../fonts/mahjong/NotoSerifCJKtc-Bold.otf");
    Font::embedded(file)
});

/// Draws `character` around `centre`, `size` to the em.
pub(super) fn draw(canvas: &mut Canvas, character: char, centre: Point, size: f32, ink: Colour) {
    let shape = shape(character, centre, size);
    // The font's level strokes are too fine for a small tile.
    canvas.stroke_path(shape.clone(), 0.018 * size, ink);
    canvas.fill_path(shape, ink);
}

fn shape(character: char, centre: Point, size: f32) -> Option<Path> {
    let (x, y) = (centre.x - MIDDLE.0 * size, centre.y + MIDDLE.1 * size);
    let place = Transform::from_row(size, 0.0, 0.0, size, x, y);
    FONT.outline(FONT.glyph(character)?)?.transform(place)
}
