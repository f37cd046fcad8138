//! The pictures: cells, flags, mines and the face. Each fills the square that it is given.

use mines_core::{Cell, Status};

use crate::ui::{Canvas, Colour, Point, Rect};

// The face and the flag are the same in both themes.
const SKIN: Colour = Colour::hex(0xffcf40);
const FEATURES: Colour = Colour::hex(0x33260a);
const CLOTH: Colour = Colour::hex(0xee4035);

pub fn cell(canvas: &mut Canvas, square: Rect, cell: Cell, hovered: bool) {
    let (p, side) = (canvas.palette, square.w);
    let mut tile = canvas.snapped(square);
    let radius = side * 0.15;
    let gap = canvas.whole(side * 0.06);
    (tile.w, tile.h) = (tile.w - gap, tile.h - gap);
    let top = Rect::new(tile.x, tile.y, tile.w, tile.h - canvas.whole(side * 0.08));
    match cell {
        Cell::Open(_) => canvas.fill(tile, 0.0, p.background),
        Cell::Mine | Cell::WrongFlag => canvas.fill(tile, radius, p.panel.mix(p.red, 0.22)),
        Cell::Exploded => canvas.fill(tile, radius, CLOTH),
        Cell::Hidden | Cell::Flag | Cell::Question => {
            let light = if hovered { 0.25 } else { 0.0 };
            canvas.fill(tile, radius, p.tile.mix(Colour::BLACK, 0.22));
            canvas.fill(top, radius, p.tile.mix(Colour::WHITE, light));
        }
    }
    let inks = [
        p.muted, p.blue, p.green, p.red, p.purple, p.orange, p.cyan, p.text,
    ];
    match cell {
        Cell::Hidden | Cell::Open(0) => {}
        Cell::Open(number) => canvas.bold(number, tile, side * 0.6, inks[usize::from(number % 8)]),
        Cell::Question => canvas.bold("?", top, side * 0.6, p.text),
        Cell::Flag => flag(canvas, top),
        Cell::WrongFlag => {
            flag(canvas, top);
            canvas.cross(top.inset(top.w * 0.2), 0.15, p.text);
        }
        Cell::Mine => mine(canvas, tile, p.text),
        Cell::Exploded => {
            let reach = |corner: usize| tile.w * [0.3, 0.5][corner % 2];
            let corner = |corner| tile.centre().around(corner as f32 / 16.0, reach(corner));
            canvas.polygon(&std::array::from_fn::<Point, 16, _>(corner), SKIN);
            mine(canvas, tile.inset(tile.w * 0.14), FEATURES);
        }
    }
}

pub fn flag(canvas: &mut Canvas, square: Rect) {
    let ink = canvas.palette.text;
    let cloth = [(0.38, 0.15), (0.82, 0.37), (0.38, 0.59)];
    canvas.polygon(&cloth.map(|(x, y)| square.at(x, y)), CLOTH);
    canvas.trace(square, &[(0.37, 0.18), (0.37, 0.8)], 0.07, ink);
    canvas.trace(square, &[(0.25, 0.81), (0.53, 0.81)], 0.084, ink);
}

pub fn clock(canvas: &mut Canvas, square: Rect) {
    let (ink, side) = (canvas.palette.text, square.w);
    canvas.outline(square.inset(side * 0.16), side, side * 0.07, ink);
    canvas.trace(square, &[(0.5, 0.33), (0.5, 0.51), (0.62, 0.58)], 0.07, ink);
}

fn mine(canvas: &mut Canvas, square: Rect, ink: Colour) {
    for turn in [0.0, 0.125, 0.25, 0.375] {
        let ends = [0.32, -0.32].map(|reach| square.centre().around(turn, reach * square.w));
        canvas.line(&ends, square.w * 0.08, ink);
    }
    canvas.disc(square.centre(), square.w * 0.24, ink);
    canvas.disc(square.at(0.42, 0.42), square.w * 0.06, canvas.palette.panel);
}

pub fn face(canvas: &mut Canvas, square: Rect, status: Status, is_pressing: bool) {
    let (size, at) = (square.w, |(x, y)| square.at(x, y));
    canvas.disc(square.centre(), size * 0.5, SKIN.mix(FEATURES, 0.3));
    canvas.disc(square.centre(), size * 0.465, SKIN);
    for eye in [(0.34, 0.39), (0.66, 0.39)].map(at) {
        let socket = |w, h| eye.surround(size * w, size * h);
        match status {
            Status::Lost => canvas.cross(socket(0.13, 0.13), 0.42, FEATURES),
            Status::Won => canvas.fill(socket(0.28, 0.21), size * 0.08, FEATURES),
            _ => canvas.disc(eye, size * if is_pressing { 0.08 } else { 0.06 }, FEATURES),
        }
    }
    if status == Status::Won {
        canvas.trace(square, &[(0.1, 0.32), (0.9, 0.32)], 0.06, FEATURES);
    }
    let mouth = match status {
        Status::Lost => [(0.33, 0.74), (0.5, 0.56), (0.67, 0.74)],
        _ if is_pressing => return canvas.disc(at((0.5, 0.7)), size * 0.11, FEATURES),
        _ => [(0.3, 0.63), (0.5, 0.85), (0.7, 0.63)],
    };
    canvas.curve(mouth.map(at), size * 0.06, FEATURES);
}

/// The picture in the menu: a corner of a game.
pub fn picture(canvas: &mut Canvas, rect: Rect) {
    use Cell::{Flag, Hidden, Open};
    let rows = [
        [Open(0), Open(1), Flag, Hidden, Hidden],
        [Open(1), Open(2), Open(2), Flag, Hidden],
        [Flag, Open(1), Open(1), Open(2), Hidden],
    ];
    for (at, &look) in rows.as_flattened().iter().enumerate() {
        let square = rect.square(at % 5, at / 5, rect.w / 5.0);
        cell(canvas, square, look, false);
    }
}
