//! The puppy: a round head, floppy ears, and two paws over the edge of its box.

use tiny_skia::{PathBuilder, Transform};

use crate::ui::{Canvas, Colour, Point};

const FUR: Colour = Colour::hex(0xf0bd78);
const PATCH: Colour = Colour::hex(0xd9954a);
const EAR: Colour = Colour::hex(0x8f5a2e);
const CREAM: Colour = Colour::hex(0xfff5e3);
const INK: Colour = Colour::hex(0x33221a);
const TONGUE: Colour = Colour::hex(0xf2707f);
const COLLAR: Colour = Colour::hex(0x2f7fd6);

/// Draws in widths of a box, from the middle of its front edge, with y down.
pub(super) struct Puppy {
    pub edge: Point,
    pub size: f32,
    /// From 0, ducked out of sight, to 1.
    pub risen: f32,
    /// From -1 to 1, to and fro.
    pub wag: f32,
}

impl Puppy {
    /// All that is behind the front of the box.
    pub fn body(&self, canvas: &mut Canvas) {
        let mut pen = self.pen(canvas, 0.56 * (1.0 - self.risen), 0.7 + 0.3 * self.risen);
        let tip = (0.4 + 0.05 * self.wag, -0.3 + 0.02 * self.wag);
        pen.curve([(0.16, 0.02), (0.38, -0.04), tip], 0.075, PATCH);
        pen.oval(tip, (0.045, 0.05), CREAM);
        pen.oval((0.0, -0.02), (0.23, 0.17), FUR);
        pen.oval((0.0, 0.0), (0.11, 0.12), CREAM);
        pen.curve([(-0.17, -0.14), (0.0, -0.04), (0.17, -0.14)], 0.05, COLLAR);
        pen.oval((0.0, -0.055), (0.03, 0.03), Colour::hex(0xffd23f));

        pen.oval((0.0, -0.38), (0.285, 0.26), FUR);
        pen.tilted((0.125, -0.43), (0.095, 0.11), -15.0, PATCH);
        pen.oval((0.0, -0.42), (0.035, 0.17), CREAM);
        pen.oval((0.0, -0.265), (0.155, 0.125), CREAM);
        pen.oval((0.0, -0.195), (0.045, 0.062), TONGUE);
        for side in [-1.0, 1.0] {
            let flap = -side * 17.0 + 5.0 * self.wag;
            pen.tilted((side * 0.285, -0.4), (0.088, 0.19), flap, EAR);
            pen.oval((side * 0.115, -0.42), (0.043, 0.05), INK);
            let glint = (side * 0.115 + 0.013, -0.438);
            pen.oval(glint, (0.016, 0.016), Colour::WHITE);
            pen.oval((side * 0.17, -0.31), (0.04, 0.026), TONGUE.alpha(0.4));
            pen.oval((side * 0.05, -0.262), (0.056, 0.04), CREAM);
            let smile = [(0.0, -0.27), (side * 0.045, -0.185), (side * 0.105, -0.262)];
            pen.curve(smile, 0.015, INK);
        }
        pen.oval((0.0, -0.305), (0.052, 0.038), INK);
        pen.oval((-0.014, -0.32), (0.016, 0.008), CREAM.alpha(0.7));
    }

    /// What hangs over the front of the box.
    pub fn paws(&self, canvas: &mut Canvas) {
        let out = (self.risen * 4.0 - 3.0).max(0.0);
        let mut pen = self.pen(canvas, 0.0, 1.0);
        for x in [-0.19, 0.19] {
            pen.oval((x, 0.012), (0.082 * out, 0.062 * out), CREAM);
            for toe in [x - 0.026, x + 0.026] {
                let line = [(toe, 0.025), (toe, 0.04), (toe, 0.062)];
                pen.curve(line, 0.011, PATCH.alpha(out));
            }
        }
    }

    fn pen<'a>(&self, canvas: &'a mut Canvas, down: f32, scale: f32) -> Pen<'a> {
        Pen {
            canvas,
            origin: Point::new(self.edge.x, self.edge.y + down * self.size * 0.7),
            size: self.size * scale,
        }
    }
}

struct Pen<'a> {
    canvas: &'a mut Canvas,
    origin: Point,
    size: f32,
}

impl Pen<'_> {
    fn at(&self, (x, y): (f32, f32)) -> Point {
        Point::new(self.origin.x + x * self.size, self.origin.y + y * self.size)
    }

    fn oval(&mut self, at: (f32, f32), radii: (f32, f32), ink: Colour) {
        self.tilted(at, radii, 0.0, ink);
    }

    fn tilted(&mut self, at: (f32, f32), radii: (f32, f32), turn: f32, ink: Colour) {
        let centre = self.at(at);
        let place = Transform::from_scale(radii.0 * self.size, radii.1 * self.size)
            .post_rotate(turn)
            .post_translate(centre.x, centre.y);
        let circle = PathBuilder::from_circle(0.0, 0.0, 1.0);
        let oval = circle.and_then(|circle| circle.transform(place));
        self.canvas.fill_path(oval, ink);
    }

    fn curve(&mut self, points: [(f32, f32); 3], width: f32, ink: Colour) {
        let points = points.map(|point| self.at(point));
        self.canvas.curve(points, width * self.size, ink);
    }
}
