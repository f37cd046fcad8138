//! The picture on each face. Tiles are ivory in both themes, so the inks are fixed.

use mahjong_core::{Face, Suit};

use super::glyphs;
use crate::ui::{Canvas, Colour, Point, Rect, Style};

const RED: Colour = Colour::hex(0xc42626);
const GREEN: Colour = Colour::hex(0x14753c);
const BLUE: Colour = Colour::hex(0x1a4a9e);
const BLACK: Colour = Colour::hex(0x1b2230);
const PINK: Colour = Colour::hex(0xd23f86);
const AMBER: Colour = Colour::hex(0xe08412);

/// The place of a dot or a stick, as shares of the picture, and its ink.
type Pip = (f32, f32, Colour);

/// By rank: the radius of a dot in picture widths, and the dots.
#[rustfmt::skip]
const DOTS: [(f32, &[Pip]); 9] = [
    (0.47, &[(0.5, 0.48, GREEN)]),
    (0.25, &[(0.5, 0.22, GREEN), (0.5, 0.76, BLUE)]),
    (0.2, &[(0.2, 0.19, BLUE), (0.5, 0.5, RED), (0.8, 0.81, GREEN)]),
    (0.21, &[(0.25, 0.25, BLUE), (0.75, 0.25, GREEN), (0.25, 0.75, GREEN), (0.75, 0.75, BLUE)]),
    (0.185, &[(0.2, 0.19, BLUE), (0.8, 0.19, GREEN), (0.5, 0.5, RED), (0.2, 0.81, GREEN), (0.8, 0.81, BLUE)]),
    (0.165, &[(0.29, 0.15, GREEN), (0.71, 0.15, GREEN), (0.29, 0.53, RED), (0.71, 0.53, RED), (0.29, 0.85, RED), (0.71, 0.85, RED)]),
    (0.145, &[(0.17, 0.13, GREEN), (0.5, 0.22, GREEN), (0.83, 0.31, GREEN), (0.3, 0.59, RED), (0.7, 0.59, RED), (0.3, 0.87, RED), (0.7, 0.87, RED)]),
    (0.135, &[(0.3, 0.11, BLUE), (0.7, 0.11, BLUE), (0.3, 0.37, BLUE), (0.7, 0.37, BLUE), (0.3, 0.63, BLUE), (0.7, 0.63, BLUE), (0.3, 0.89, BLUE), (0.7, 0.89, BLUE)]),
    (0.15, &[(0.16, 0.17, BLUE), (0.5, 0.17, BLUE), (0.84, 0.17, BLUE), (0.16, 0.5, RED), (0.5, 0.5, RED), (0.84, 0.5, RED), (0.16, 0.83, GREEN), (0.5, 0.83, GREEN), (0.84, 0.83, GREEN)]),
];

/// By rank from 2: the length of a stick in picture heights, and the sticks.
#[rustfmt::skip]
const STICKS: [(f32, &[Pip]); 8] = [
    (0.45, &[(0.5, 0.24, GREEN), (0.5, 0.76, BLUE)]),
    (0.45, &[(0.5, 0.24, GREEN), (0.24, 0.76, BLUE), (0.76, 0.76, BLUE)]),
    (0.45, &[(0.27, 0.24, BLUE), (0.73, 0.24, GREEN), (0.27, 0.76, GREEN), (0.73, 0.76, BLUE)]),
    (0.45, &[(0.16, 0.24, GREEN), (0.84, 0.24, BLUE), (0.5, 0.5, RED), (0.16, 0.76, BLUE), (0.84, 0.76, GREEN)]),
    (0.45, &[(0.16, 0.24, GREEN), (0.5, 0.24, GREEN), (0.84, 0.24, GREEN), (0.16, 0.76, BLUE), (0.5, 0.76, BLUE), (0.84, 0.76, BLUE)]),
    (0.3, &[(0.5, 0.15, RED), (0.16, 0.5, GREEN), (0.5, 0.5, BLUE), (0.84, 0.5, GREEN), (0.16, 0.85, GREEN), (0.5, 0.85, BLUE), (0.84, 0.85, GREEN)]),
    (0.45, &[(0.1, 0.24, GREEN), (0.37, 0.24, GREEN), (0.63, 0.24, GREEN), (0.9, 0.24, GREEN), (0.1, 0.76, BLUE), (0.37, 0.76, BLUE), (0.63, 0.76, BLUE), (0.9, 0.76, BLUE)]),
    (0.3, &[(0.16, 0.15, GREEN), (0.5, 0.15, RED), (0.84, 0.15, BLUE), (0.16, 0.5, GREEN), (0.5, 0.5, RED), (0.84, 0.5, BLUE), (0.16, 0.85, GREEN), (0.5, 0.85, RED), (0.84, 0.85, BLUE)]),
];

/// Draws `face` on a tile's top, which has the colour `ground`.
pub(super) fn draw(canvas: &mut Canvas, face: Face, top: Rect, ground: Colour) {
    let corner = top.at(0.14, 0.27);
    let art = Rect::new(corner.x, corner.y, 0.72 * top.w, 0.65 * top.h);
    let index = usize::from(face.rank() - 1);
    let character = |canvas: &mut Canvas, of: &str, (across, down), size: f32, ink| {
        let character = of.chars().nth(index).or(of.chars().next()).unwrap_or(' ');
        glyphs::draw(canvas, character, top.at(across, down), size * top.w, ink);
    };
    match (face.suit(), index) {
        (Suit::Dots, _) => dots(canvas, DOTS[index], art, ground),
        (Suit::Bamboo, 0) => bird(canvas, art, ground),
        (Suit::Bamboo, _) => sticks(canvas, STICKS[index - 1], art, ground),
        (Suit::Characters, _) => {
            character(canvas, "一二三四五六七八九", (0.6, 0.29), 0.5, BLACK);
            character(canvas, "萬", (0.5, 0.72), 0.58, RED);
        }
        (Suit::Wind, _) => character(canvas, "東南西北", (0.5, 0.59), 0.76, BLACK),
        (Suit::Dragon, 0) => character(canvas, "中", (0.5, 0.58), 0.82, RED),
        (Suit::Dragon, 1) => character(canvas, "發", (0.5, 0.59), 0.78, GREEN),
        (Suit::Dragon, _) => {
            let frame = art.centred(0.85 * art.w, 0.95 * art.h);
            canvas.outline(frame, 0.06 * art.w, 0.09 * art.w, BLUE);
            canvas.outline(frame.inset(0.15 * art.w), 0.0, 0.03 * art.w, BLUE);
        }
        (Suit::Flower, _) => {
            blossom(canvas, top.at(0.46, 0.68), 0.32 * top.w);
            character(canvas, "梅蘭菊竹", (0.7, 0.23), 0.42, GREEN);
        }
        (Suit::Season, _) => {
            canvas.sun(top.at(0.46, 0.68), 0.32 * top.w, AMBER);
            character(canvas, "春夏秋冬", (0.7, 0.23), 0.42, BLUE);
        }
    }
    latin_index(canvas, face, top);
}

/// Faces that match have the same index.
fn latin_index(canvas: &mut Canvas, face: Face, top: Rect) {
    let index = usize::from(face.rank() - 1);
    let number = &"123456789"[index..=index];
    let (label, ink) = match face.suit() {
        Suit::Dots => (number, BLUE),
        Suit::Bamboo => (number, GREEN),
        Suit::Characters => (number, RED),
        Suit::Wind => (["E", "S", "W", "N"][index], BLACK),
        Suit::Dragon => [("R", RED), ("G", GREEN), ("Wh", BLUE)][index],
        Suit::Flower => ("Fl", PINK),
        Suit::Season => ("Se", AMBER.mix(BLACK, 0.25)),
    };
    let corner = top.at(0.1, 0.04);
    let place = Rect::new(corner.x, corner.y, 0.42 * top.w, 0.21 * top.h);
    let style = Style::new(0.27 * top.w, ink).bold().left();
    canvas.text(label, place, style);
}

fn dots(canvas: &mut Canvas, (radius, dots): (f32, &[Pip]), art: Rect, ground: Colour) {
    let radius = radius * art.w;
    for &(across, down, ink) in dots {
        let (shares, inner): (&[f32], _) = match dots.len() {
            1 => (&[1.0, 0.8, 0.66, 0.4, 0.24], RED),
            _ => (&[1.0, 0.56, 0.32], ink),
        };
        for (share, colour) in shares.iter().zip([ink, ground, inner, ground, BLUE]) {
            canvas.disc(art.at(across, down), share * radius, colour);
        }
    }
}

fn sticks(canvas: &mut Canvas, (length, sticks): (f32, &[Pip]), art: Rect, ground: Colour) {
    let (width, length) = (0.19 * art.w, length * art.h);
    for &(across, down, ink) in sticks {
        let middle = art.at(across, down);
        let at = |x: f32, y: f32| Point::new(middle.x + x * width, middle.y + y * length);
        // Two segments, each with a waist.
        let side = [(0.55, -0.5), (0.32, -0.34), (0.32, -0.12), (0.55, 0.0)];
        let right = (side.into_iter()).chain(side.into_iter().rev().map(|(x, y)| (x, -y)));
        let outline = right.clone().chain(right.map(|(x, y)| (-x, -y)));
        canvas.polygon(&outline.map(|(x, y)| at(x, y)).collect::<Vec<_>>(), ink);
        canvas.line(&[at(-0.55, 0.0), at(0.55, 0.0)], 0.04 * length, ground);
    }
}

/// The one of bamboo is by custom a bird.
fn bird(canvas: &mut Canvas, art: Rect, ground: Colour) {
    let at = |across, down| art.at(across, down);
    for (x, y, ink) in [(1.0, 0.7, BLUE), (0.98, 0.86, RED), (0.84, 0.98, BLUE)] {
        canvas.curve([at(0.55, 0.52), at(0.7, 0.72), at(x, y)], 0.09 * art.w, ink);
    }
    canvas.line(&[at(0.4, 0.6), at(0.36, 0.86)], 0.05 * art.w, RED);
    canvas.line(&[at(0.04, 0.9), at(0.56, 0.86)], 0.08 * art.w, GREEN);
    canvas.polygon(&[at(0.22, 0.1), at(0.0, 0.19), at(0.22, 0.24)], RED);
    canvas.disc(at(0.46, 0.45), 0.26 * art.w, GREEN);
    canvas.disc(at(0.34, 0.17), 0.17 * art.w, GREEN);
    canvas.disc(at(0.31, 0.15), 0.05 * art.w, ground);
    let wing = [at(0.38, 0.38), at(0.42, 0.56), at(0.64, 0.52)];
    canvas.curve(wing, 0.05 * art.w, ground);
}

fn blossom(canvas: &mut Canvas, centre: Point, radius: f32) {
    for turn in [0.0, 0.2, 0.4, 0.6, 0.8] {
        canvas.disc(centre.around(turn, 0.62 * radius), 0.37 * radius, PINK);
    }
    canvas.disc(centre, 0.32 * radius, Colour::hex(0xffd766));
}
