//! The pictures: cells, flags, mines and the face. Each fills the square that it is given.

use std::f32::consts::FRAC_PI_4;

use mines_core::Cell;

use crate::ui::{Canvas, Colour, Point, Rect, Style};

// The face and the flag are the same in both themes.
const SKIN: Colour = Colour::hex(0xffcf40);
const FEATURES: Colour = Colour::hex(0x33260a);
const CLOTH: Colour = Colour::hex(0xee4035);

#[derive(Clone, Copy)]
pub(super) enum Mood {
    Waiting,
    Pressed,
    Lost,
    Won,
}

fn points<const N: usize>(square: Rect, places: [(f32, f32); N]) -> [Point; N] {
    places.map(|(across, down)| square.at(across, down))
}

pub(super) fn cell(canvas: &mut Canvas, square: Rect, cell: Cell, hovered: bool) {
    let p = canvas.palette;
    let (mut tile, radius) = (canvas.snapped(square), square.w * 0.15);
    let gap = canvas.whole(square.w * 0.06);
    tile.cut_right(gap);
    tile.cut_bottom(gap);
    let lettering = |colour| Style::new(square.w * 0.6, colour).bold();
    let top = Rect {
        h: tile.h - canvas.whole(square.w * 0.08),
        ..tile
    };
    match cell {
        Cell::Open(_) => canvas.fill(tile, 0.0, p.background),
        Cell::Mine | Cell::WrongFlag => canvas.fill(tile, radius, p.panel.mix(p.red, 0.22)),
        Cell::Exploded => canvas.fill(tile, radius, CLOTH),
        Cell::Hidden | Cell::Flag | Cell::Question => {
            canvas.fill(tile, radius, p.tile.mix(Colour::BLACK, 0.22));
            canvas.fill(
                top,
                radius,
                p.tile.mix(Colour::WHITE, if hovered { 0.25 } else { 0.0 }),
            );
        }
    }
    match cell {
        Cell::Hidden | Cell::Open(0) => {}
        Cell::Open(number) => {
            let colours = [
                p.blue, p.green, p.red, p.purple, p.orange, p.cyan, p.text, p.muted,
            ];
            let colour = colours[usize::from(number - 1) % colours.len()];
            canvas.text(&number.to_string(), tile, lettering(colour));
        }
        Cell::Question => canvas.text("?", top, lettering(p.text)),
        Cell::Flag => flag(canvas, top),
        Cell::WrongFlag => {
            flag(canvas, top);
            cross(canvas, top.inset(top.w * 0.2), top.w * 0.09, p.text);
        }
        Cell::Mine => mine(canvas, tile, p.text),
        Cell::Exploded => {
            burst(canvas, tile);
            mine(canvas, tile.inset(tile.w * 0.14), FEATURES);
        }
    }
}

pub(super) fn flag(canvas: &mut Canvas, square: Rect) {
    let (ink, width) = (canvas.palette.text, square.w * 0.07);
    canvas.polygon(
        &points(square, [(0.38, 0.15), (0.82, 0.37), (0.38, 0.59)]),
        CLOTH,
    );
    canvas.line(&points(square, [(0.37, 0.18), (0.37, 0.8)]), width, ink);
    canvas.line(
        &points(square, [(0.25, 0.81), (0.53, 0.81)]),
        width * 1.2,
        ink,
    );
}

pub(super) fn clock(canvas: &mut Canvas, square: Rect) {
    let ink = canvas.palette.text;
    canvas.outline(
        square.inset(square.w * 0.16),
        square.w,
        square.w * 0.07,
        ink,
    );
    canvas.line(
        &points(square, [(0.5, 0.33), (0.5, 0.51), (0.62, 0.58)]),
        square.w * 0.07,
        ink,
    );
}

/// The point `reach` of the square's width from its middle, at `eighths` of a turn.
fn around(square: Rect, eighths: f32, reach: f32) -> Point {
    let (sin, cos) = (eighths * FRAC_PI_4).sin_cos();
    square.at(0.5 + cos * reach, 0.5 + sin * reach)
}

fn mine(canvas: &mut Canvas, square: Rect, ink: Colour) {
    for spike in [0.0, 1.0, 2.0, 3.0] {
        let ends = [0.32, -0.32].map(|reach| around(square, spike, reach));
        canvas.line(&ends, square.w * 0.08, ink);
    }
    canvas.disc(square.centre(), square.w * 0.24, ink);
    canvas.disc(square.at(0.42, 0.42), square.w * 0.06, canvas.palette.panel);
}

fn burst(canvas: &mut Canvas, square: Rect) {
    let corners: [Point; 16] = std::array::from_fn(|corner| {
        around(
            square,
            corner as f32 / 2.0,
            if corner % 2 == 0 { 0.3 } else { 0.5 },
        )
    });
    canvas.polygon(&corners, SKIN);
}

fn cross(canvas: &mut Canvas, square: Rect, width: f32, ink: Colour) {
    canvas.line(&points(square, [(0.0, 0.0), (1.0, 1.0)]), width, ink);
    canvas.line(&points(square, [(1.0, 0.0), (0.0, 1.0)]), width, ink);
}

pub(super) fn face(canvas: &mut Canvas, square: Rect, mood: Mood) {
    let (size, pen) = (square.w, square.w * 0.06);
    canvas.disc(square.centre(), size * 0.5, SKIN.mix(FEATURES, 0.3));
    canvas.disc(square.centre(), size * 0.465, SKIN);
    for eye in points(square, [(0.34, 0.39), (0.66, 0.39)]) {
        let socket = Rect::new(eye.x, eye.y, 0.0, 0.0);
        match mood {
            Mood::Waiting => canvas.disc(eye, size * 0.06, FEATURES),
            Mood::Pressed => canvas.disc(eye, size * 0.08, FEATURES),
            Mood::Lost => cross(canvas, socket.inset(size * -0.065), pen * 0.9, FEATURES),
            Mood::Won => canvas.fill(
                socket.centred(size * 0.28, size * 0.21),
                size * 0.08,
                FEATURES,
            ),
        }
    }
    let smile = points(square, [(0.3, 0.63), (0.5, 0.85), (0.7, 0.63)]);
    let frown = points(square, [(0.33, 0.74), (0.5, 0.56), (0.67, 0.74)]);
    match mood {
        Mood::Waiting => canvas.curve(smile, pen, FEATURES),
        Mood::Pressed => canvas.disc(square.at(0.5, 0.7), size * 0.11, FEATURES),
        Mood::Lost => canvas.curve(frown, pen, FEATURES),
        Mood::Won => {
            canvas.line(&points(square, [(0.1, 0.32), (0.9, 0.32)]), pen, FEATURES);
            canvas.curve(smile, pen, FEATURES);
        }
    }
}

/// The picture in the menu: a corner of a game.
pub(super) fn picture(canvas: &mut Canvas, rect: Rect) {
    use Cell::{Flag, Hidden, Open};
    let rows = [
        [Open(0), Open(1), Flag, Hidden, Hidden],
        [Open(1), Open(2), Open(2), Flag, Hidden],
        [Flag, Open(1), Open(1), Open(2), Hidden],
    ];
    let side = rect.w / 5.0;
    for (y, row) in rows.into_iter().enumerate() {
        for (x, look) in row.into_iter().enumerate() {
            let square = Rect::new(
                rect.x + x as f32 * side,
                rect.y + y as f32 * side,
                side,
                side,
            );
            cell(canvas, square, look, false);
        }
    }
}
