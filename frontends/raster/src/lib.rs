//! The loops over pixels that the window needs beside tiny-skia. They are a crate of their own so
//! that a debug build can optimise them and leave the rest of the window, which is slow to optimise.

use tiny_skia::{ColorU8, FillRule, Mask, Path, Pixmap, Transform};

/// Text is drawn this many times too large each way, and averaged down. By itself, tiny-skia
/// samples only four rows of a pixel, which makes the level strokes of small text uneven.
const OVERSAMPLING: usize = 4;

/// Gives every pixel an opaque colour.
pub fn clear(pixmap: &mut Pixmap, colour: [u8; 4]) {
    pixmap.data_mut().as_chunks_mut().0.fill(colour);
}

/// Fills a clear ground with the outline of some text.
pub fn ink(ground: &mut Pixmap, outline: &Path, place: Transform, [r, g, b, a]: [u8; 4]) {
    let (width, times) = (ground.width(), OVERSAMPLING as u32);
    let Some(mut mask) = Mask::new(width * times, ground.height() * times) else {
        return;
    };
    let place = place.post_scale(times as f32, times as f32);
    mask.fill_path(outline, FillRule::Winding, true, place);
    let (rows, stride) = (
        ground.pixels_mut().chunks_mut(width as usize),
        mask.width() as usize,
    );
    for (row, lines) in rows.zip(mask.data().chunks(stride * OVERSAMPLING)) {
        for (pixel, left) in row.iter_mut().zip((0..).step_by(OVERSAMPLING)) {
            let samples = lines
                .chunks(stride)
                .flat_map(|it| &it[left..][..OVERSAMPLING]);
            let covered = samples.map(|&it| u32::from(it)).sum::<u32>() / (times * times);
            *pixel =
                ColorU8::from_rgba(r, g, b, (covered * u32::from(a) / 255) as u8).premultiply();
        }
    }
}

/// Draws `picture` with its top left corner on a pixel. Most pixels are solid or clear, and so
/// need no blending.
pub fn lay_over(ground: &mut Pixmap, picture: &Pixmap, left: i64, top: i64) {
    let (width, span) = (ground.width() as usize, picture.width() as usize);
    let skipped = |at: i64| at.max(0) as usize;
    let rows = ground.data_mut().as_chunks_mut::<4>().0.chunks_mut(width);
    let picture_rows = picture.data().as_chunks::<4>().0.chunks(span);
    for (row, picture_row) in rows
        .skip(skipped(top))
        .zip(picture_rows.skip(skipped(-top)))
    {
        let row = row.get_mut(skipped(left)..).unwrap_or_default();
        for (under, &over) in row.iter_mut().zip(picture_row.iter().skip(skipped(-left))) {
            match u16::from(255 - over[3]) {
                0 => *under = over,
                255 => {}
                clear => {
                    let rest = under.map(|channel| (u16::from(channel) * clear / 255) as u8);
                    *under = std::array::from_fn(|at| rest[at].saturating_add(over[at]));
                }
            }
        }
    }
}
