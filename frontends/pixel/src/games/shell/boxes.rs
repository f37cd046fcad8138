//! A gift box, seen from the front and a little above, with a lid hinged at the back.

use super::puppy::Puppy;
use crate::ui::{Canvas, Colour, Point, Rect};

/// What is left on the screen of a length that runs into it.
pub(super) const FORESHORTENED: f32 = 0.36;
/// Lengths are in widths of the box.
const HEIGHT: f32 = 0.66;
const RIM: f32 = 0.13;
/// How much narrower the back edge looks than the front.
const TAPER: f32 = 0.16;
const WIDE_OPEN: f32 = 1.95;

const PAPER: Colour = Colour::hex(0xe2574c);
const RIBBON: Colour = Colour::hex(0xffd166);

pub(super) struct GiftBox {
    /// The middle of its base.
    pub foot: Point,
    pub size: f32,
    /// From 0, shut, to 1.
    pub open: f32,
    /// If the puppy is in it, where its tail is.
    pub wag: Option<f32>,
}

impl GiftBox {
    /// The room that it takes while shut.
    pub fn bounds(&self) -> Rect {
        let (top, bottom) = (self.at(0.0, HEIGHT, 1.0).y, self.at(0.0, 0.0, 0.0).y);
        Rect::new(self.foot.x - self.size / 2.0, top, self.size, bottom - top)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let shadow = [(-0.56, -0.1), (0.56, -0.1), (0.62, 0.9), (-0.62, 0.9)];
        let shadow = shadow.map(|(x, depth)| self.at(x, 0.0, depth));
        canvas.polygon(&shadow, Colour::BLACK.alpha(0.13));

        let (up, forward) = (self.open * WIDE_OPEN).sin_cos();
        let lid_edge = (HEIGHT + 0.8 * up, 1.0 - forward);
        let shows_top = self.at(0.0, lid_edge.0, lid_edge.1).y > self.at(0.0, HEIGHT, 1.0).y;
        let (front, hinge, floor) = ((HEIGHT, 0.0), (HEIGHT, 1.0), (0.0, 0.0));
        self.face(canvas, 0.5, front, hinge, shade(PAPER, 0.3));
        self.face(canvas, 0.46, front, (HEIGHT, 0.92), shade(PAPER, 0.62));
        // The puppy is under a lid that is low, and in front of one that is high.
        let puppy = self.wag.map(|wag| Puppy {
            edge: self.at(0.0, HEIGHT, 0.0),
            size: self.size,
            risen: self.open,
            wag,
        });
        if !shows_top {
            self.face(canvas, 0.53, hinge, lid_edge, shade(PAPER, 0.12));
            let within = |share: f32| (HEIGHT + 0.8 * up * share, 1.0 - forward * share);
            self.face(canvas, 0.45, within(0.08), within(0.9), shade(PAPER, 0.34));
        }
        puppy.iter().for_each(|puppy| puppy.body(canvas));
        self.face(canvas, 0.5, floor, front, PAPER);
        self.face(canvas, 0.5, floor, (0.04, 0.0), shade(PAPER, 0.14));
        self.face(canvas, 0.075, floor, front, shade(RIBBON, 0.06));
        if shows_top {
            self.lid_from_above(canvas, lid_edge);
        }
        puppy.iter().for_each(|puppy| puppy.paws(canvas));
    }

    fn lid_from_above(&self, canvas: &mut Canvas, edge: (f32, f32)) {
        let (hinge, rim) = ((HEIGHT, 1.0), (edge.0 - RIM, edge.1));
        if self.open == 0.0 {
            let shadow = Colour::BLACK.alpha(0.16);
            self.face(canvas, 0.5, rim, (rim.0 - 0.035, 0.0), shadow);
        }
        self.face(canvas, 0.53, edge, rim, PAPER.mix(Colour::WHITE, 0.08));
        self.face(canvas, 0.53, hinge, edge, PAPER.mix(Colour::WHITE, 0.24));
        self.face(canvas, 0.075, edge, rim, RIBBON);
        let ribbon = RIBBON.mix(Colour::WHITE, 0.25);
        self.face(canvas, 0.075, hinge, edge, ribbon);
        let (rise, run) = (edge.0 - HEIGHT, edge.1 - 1.0);
        let along = |share: f32| (HEIGHT + rise * share, 1.0 + run * share);
        self.face(canvas, 0.53, along(0.42), along(0.6), ribbon);
    }

    /// Fills the band between two level edges, each a height and a depth, `reach` to either side.
    fn face(&self, canvas: &mut Canvas, reach: f32, from: (f32, f32), to: (f32, f32), ink: Colour) {
        let corners = [(-reach, from), (reach, from), (reach, to), (-reach, to)];
        let corners = corners.map(|(x, (height, depth))| self.at(x, height, depth));
        canvas.polygon(&corners, ink);
    }

    /// The point `x` from the middle, `height` up, and `depth` behind the front.
    fn at(&self, x: f32, height: f32, depth: f32) -> Point {
        Point::new(
            self.foot.x + x * (1.0 - TAPER * depth) * self.size,
            self.foot.y - (height + (depth - 0.5) * FORESHORTENED) * self.size,
        )
    }
}

fn shade(colour: Colour, depth: f32) -> Colour {
    colour.mix(Colour::hex(0x2b0a14), depth)
}
