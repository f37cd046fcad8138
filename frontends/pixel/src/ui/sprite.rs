//! Pictures that are drawn once and then copied, for screens that show the same thing many times.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hash};

use parlour_raster::lay_over;
use tiny_skia::Pixmap;

use super::{Canvas, Point};

/// The cache starts again at this many bytes, so that many sizes cannot fill memory.
const MAX_BYTES: usize = 32 << 20;

#[derive(Default)]
pub(super) struct Sprites {
    drawn: HashMap<u64, Pixmap>,
    bytes: usize,
}

impl Canvas {
    /// Puts a picture of `size` with its top left corner on the pixel nearest to `corner`.
    ///
    /// The first time for this `key` and size, `draw` is called to make it on a clear ground, with
    /// that corner at 0, 0. So the key must tell all that it depends on.
    pub fn sprite(
        &mut self,
        key: impl Hash,
        corner: Point,
        size: (f32, f32),
        draw: impl FnOnce(&mut Self),
    ) {
        let key = (key, size.0.to_bits(), size.1.to_bits());
        let key = self.sprites.drawn.hasher().hash_one(key);
        if !self.sprites.drawn.contains_key(&key) {
            let pixels = |length: f32| ((length * self.scale).ceil() as u32).min(Self::MAX_SIDE);
            let Some(mut picture) = Pixmap::new(pixels(size.0), pixels(size.1)) else {
                return;
            };
            std::mem::swap(&mut self.pixmap, &mut picture);
            draw(self);
            std::mem::swap(&mut self.pixmap, &mut picture);
            self.sprites.bytes += picture.data().len();
            if self.sprites.bytes > MAX_BYTES {
                self.sprites.drawn.clear();
                self.sprites.bytes = picture.data().len();
            }
            self.sprites.drawn.insert(key, picture);
        }
        let [left, top] = [corner.x, corner.y].map(|at| (at * self.scale).round() as i64);
        lay_over(&mut self.pixmap, &self.sprites.drawn[&key], left, top);
    }
}
