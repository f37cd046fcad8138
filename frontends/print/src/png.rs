//! Pages as one greyscale PNG picture.

use std::io::{self, Write};

use png::{ColorType, Compression, Encoder, PixelDimensions, Unit};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use crate::page::{Mark, Page};
use crate::{Error, Pages, Typeface};

impl Pages {
    /// Writes the pages one below the other as a PNG, which prints at the size of their paper.
    ///
    /// # Errors
    /// If the typeface lacks a letter, `dots_per_inch` is 0, or the output cannot be written.
    pub fn png(
        &self,
        typeface: &Typeface,
        dots_per_inch: u16,
        out: impl Write,
    ) -> Result<(), Error> {
        self.check()?;
        let (scale, (width, height)) = (f32::from(dots_per_inch) / 72.0, self.paper.size());
        let [width, height] = [width, height].map(|points| (points * scale).round() as u32);
        let mut pixmap =
            Pixmap::new(width, height).ok_or(io::Error::other("no picture has this size"))?;

        let mut encoder = Encoder::new(out, width, height * self.iter().count() as u32);
        let per_metre = (f32::from(dots_per_inch) / 0.0254).round() as u32;
        encoder.set_color(ColorType::Grayscale);
        encoder.set_compression(Compression::Balanced);
        encoder.set_pixel_dims(Some(PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: Unit::Meter,
        }));
        let mut writer = encoder.write_header().map_err(to_io)?;
        let mut stream = writer.stream_writer().map_err(to_io)?;
        for page in self.iter() {
            draw(
                &mut pixmap,
                page,
                typeface,
                Transform::from_scale(scale, scale),
            );
            let greys: Vec<_> = pixmap.data().iter().step_by(4).copied().collect();
            stream.write_all(&greys)?;
        }
        stream.finish().map_err(to_io)?;
        Ok(writer.finish().map_err(to_io)?)
    }
}

/// Keeps the kind of a failure to write, so that a closed pipe is known for one.
fn to_io(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

fn draw(pixmap: &mut Pixmap, page: &Page, typeface: &Typeface, scale: Transform) {
    pixmap.fill(Color::WHITE);
    let paint = |grey: f32| {
        let (mut paint, level) = (Paint::default(), (255.0 * grey) as u8);
        paint.set_color_rgba8(level, level, level, 255);
        paint
    };
    for mark in page {
        match mark {
            Mark::Text(text) => {
                let place = scale
                    .pre_translate(text.left(), text.baseline)
                    .pre_scale(text.size, text.size);
                if let Some(path) = typeface.outline(&text.line) {
                    pixmap.fill_path(&path, &paint(text.grey), FillRule::Winding, place, None);
                }
            }
            &Mark::Stroke {
                ref path,
                width,
                grey,
            } => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke {
                    width,
                    line_cap,
                    line_join,
                    ..Stroke::default()
                };
                pixmap.stroke_path(path, &paint(grey), &stroke, scale, None);
            }
        }
    }
}
