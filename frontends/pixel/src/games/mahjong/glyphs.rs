//! The Chinese characters on the tiles, as shapes from an embedded font.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, OutlineCurve};
use tiny_skia::{Path, PathBuilder};

use crate::ui::{Canvas, Colour, Point};

/// The middle of a character's square, in ems from the pen.
const MIDDLE: (f32, f32) = (0.5, 0.38);

static FONT: LazyLock<FontRef> = LazyLock::new(|| {
    let file = include_bytes!("../../../fonts/mahjong/NotoSerifCJKtc-Bold.otf");
    FontRef::try_from_slice(file).expect("a valid embedded font")
});

/// Draws `character` around `centre`, `size` to the em.
pub(super) fn draw(canvas: &mut Canvas, character: char, centre: Point, size: f32, ink: Colour) {
    let shape = shape(character, centre, size);
    // The font's level strokes are too fine for a small tile.
    canvas.stroke_path(shape.clone(), 0.018 * size, ink);
    canvas.fill_path(shape, ink);
}

fn shape(character: char, centre: Point, size: f32) -> Option<Path> {
    let em = FONT.units_per_em()?;
    let x = |point: ab_glyph::Point| centre.x + (point.x / em - MIDDLE.0) * size;
    let y = |point: ab_glyph::Point| centre.y - (point.y / em - MIDDLE.1) * size;
    let (mut path, mut pen) = (PathBuilder::new(), None);
    for curve in FONT.outline(FONT.glyph_id(character))?.curves {
        let (OutlineCurve::Line(from, to)
        | OutlineCurve::Quad(from, _, to)
        | OutlineCurve::Cubic(from, _, _, to)) = curve;
        if pen.replace(to) != Some(from) {
            path.move_to(x(from), y(from));
        }
        match curve {
            OutlineCurve::Line(..) => path.line_to(x(to), y(to)),
            OutlineCurve::Quad(_, a, _) => path.quad_to(x(a), y(a), x(to), y(to)),
            OutlineCurve::Cubic(_, a, b, _) => path.cubic_to(x(a), y(a), x(b), y(b), x(to), y(to)),
        }
    }
    path.finish()
}
