//! The tiles as solid things, and the felt under them.

use mahjong_core::{Face, Slot, Suit};

use super::placement::THICKNESS;
use super::{Placement, faces};
use crate::ui::{Canvas, Colour, Point, Rect};

const IVORY: Colour = Colour::hex(0xfffbee);
const DIMMED: Colour = Colour::hex(0xc9c7ba);
const BONE: Colour = Colour::hex(0xd9c9a0);
const BACK: Colour = Colour::hex(0xb9792b);
const EDGE: Colour = Colour::hex(0x5e5138);
const GOLD: Colour = Colour::hex(0xffdf70);
const SELECTED: Colour = Colour::hex(0xc2410c);
const HINTED: Colour = Colour::hex(0x1463e0);

/// How a tile stands out, or does not.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Look {
    Blocked,
    Free,
    Hovered,
    Hinted,
    Selected,
}

pub(super) fn felt(canvas: &mut Canvas, rect: Rect, radius: f32) {
    let green = Colour::hex(0x1f6b55).mix(canvas.palette.background, 0.08);
    let is_dark = canvas.palette.background.0[0] < 128;
    let shade = if is_dark { 0.4 } else { 0.0 };
    canvas.fill(rect, radius, green.mix(canvas.palette.background, shade));
}

/// The shadow that a tile casts: mostly to its right and below, and a little all round, which
/// parts it from the layer under it.
pub(super) fn shadow(canvas: &mut Canvas, top: Rect) {
    const STEPS: u8 = 5;
    let (rim, reach) = (0.12 * top.w, 2.1 * THICKNESS * top.w);
    let all = Rect::new(0.0, 0.0, top.w + rim + reach, top.h + rim + reach);
    let corner = Point::new(top.x - rim, top.y - rim);
    canvas.sprite("mahjong shadow", corner, (all.w, all.h), |canvas| {
        for step in 0..STEPS {
            let inset = rim * f32::from(step) / f32::from(STEPS);
            let shade = Colour::BLACK.alpha(0.06);
            canvas.fill(all.inset(inset), 0.24 * top.w - inset, shade);
        }
    });
}

/// A tile whose top is `top`. With no face, that is covered and left plain.
pub(super) fn tile(canvas: &mut Canvas, top: Rect, face: Option<Face>, look: Look) {
    // Rounded up, so that no felt shows between neighbours.
    let up = |length: f32| (length * canvas.scale()).ceil() / canvas.scale();
    let own = Rect::new(0.0, 0.0, up(top.w), up(top.h));
    let sides = up(THICKNESS * own.w);
    let (key, size) = (("mahjong tile", face, look), (own.w + sides, own.h + sides));
    canvas.sprite(key, top.at(0.0, 0.0), size, |canvas| {
        paint_tile(canvas, own, face, look);
    });
}

fn paint_tile(canvas: &mut Canvas, top: Rect, face: Option<Face>, look: Look) {
    let (thickness, radius) = (THICKNESS * top.w, 0.11 * top.w);
    let ground = match look {
        Look::Blocked => DIMMED,
        Look::Free => IVORY,
        Look::Hovered => IVORY.mix(GOLD, 0.35),
        Look::Hinted => IVORY.mix(HINTED, 0.17),
        Look::Selected => GOLD,
    };
    let dim = if look == Look::Blocked { 0.18 } else { 0.0 };
    let layers = [(1.0, BACK.mix(EDGE, 0.5)), (0.8, BACK), (0.45, BONE)];
    for (depth, colour) in layers {
        let slab = top.shifted(depth * thickness, depth * thickness);
        canvas.fill(slab, radius, colour.mix(Colour::BLACK, dim));
    }
    canvas.fill(top, radius, EDGE.mix(ground, 0.35));
    let Some(face) = face else { return };
    let inner = canvas.snapped(top).inset(canvas.whole(0.015 * top.w));
    canvas.fill(inner, 0.9 * radius, ground);
    faces::draw(canvas, face, top, ground);
    match look {
        Look::Blocked => canvas.fill(inner, 0.9 * radius, DIMMED.alpha(0.22)),
        Look::Selected => canvas.outline(top, radius, 0.06 * top.w, SELECTED),
        Look::Hinted => canvas.outline(top, radius, 0.06 * top.w, HINTED),
        Look::Free | Look::Hovered => {}
    }
}

/// A badge on a hinted tile's corner, drawn over all tiles.
pub(super) fn hint_badge(canvas: &mut Canvas, top: Rect) {
    let (centre, radius) = (top.at(0.94, 0.05), (0.19 * top.w).max(5.0));
    canvas.disc(centre, 1.15 * radius, Colour::WHITE);
    canvas.disc(centre, radius, HINTED);
    canvas.tick(centre.surround(2.0 * radius, 2.0 * radius), Colour::WHITE);
}

/// The keyboard's cursor, drawn over all tiles.
pub(super) fn cursor(canvas: &mut Canvas, top: Rect) {
    canvas.outline(top.inset(-4.0), 0.11 * top.w + 4.0, 5.0, Colour::BLACK);
    canvas.outline(top.inset(-3.0), 0.11 * top.w + 3.0, 3.0, Colour::WHITE);
}

/// A layout in small, each layer lighter than the one below.
pub(super) fn preview(canvas: &mut Canvas, room: Rect, slots: &[Slot]) {
    let placement = Placement::fit(room, slots);
    let layers = f32::from(slots.last().map_or(0, |top| top.z).max(1));
    for layer in slots.chunk_by(|a, b| a.z == b.z) {
        let tops = || layer.iter().map(|&slot| placement.face(slot));
        for top in tops() {
            let depth = (THICKNESS * top.w).max(1.0);
            canvas.fill(top.shifted(depth, depth), 0.0, EDGE);
        }
        let height = f32::from(layer[0].z) / layers;
        let ground = BONE.mix(BACK, 0.25).mix(IVORY, height);
        for top in tops() {
            canvas.fill(top, 0.0, ground.mix(EDGE, 0.5));
            canvas.fill(top.inset(0.5).shifted(-0.5, -0.5), 0.0, ground);
        }
    }
}

/// The picture on the menu's card.
pub(super) fn picture(canvas: &mut Canvas, rect: Rect) {
    let laid = [
        (Slot::new(0, 0, 0), Suit::Dots, 5, Look::Free),
        (Slot::new(2, 0, 0), Suit::Wind, 1, Look::Blocked),
        (Slot::new(0, 2, 0), Suit::Bamboo, 1, Look::Free),
        (Slot::new(4, 0, 0), Suit::Dots, 2, Look::Blocked),
        (Slot::new(2, 2, 0), Suit::Bamboo, 6, Look::Blocked),
        (Slot::new(6, 0, 0), Suit::Flower, 1, Look::Free),
        (Slot::new(4, 2, 0), Suit::Dragon, 2, Look::Blocked),
        (Slot::new(6, 2, 0), Suit::Characters, 3, Look::Free),
        (Slot::new(3, 1, 1), Suit::Dragon, 1, Look::Selected),
    ];
    felt(canvas, rect, 10.0);
    let placement = Placement::fit(rect.inset(0.08 * rect.h), &laid.map(|tile| tile.0));
    for (slot, suit, rank, look) in laid {
        shadow(canvas, placement.face(slot));
        tile(canvas, placement.face(slot), Face::new(suit, rank), look);
    }
}
