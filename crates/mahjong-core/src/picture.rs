//! Tiles as text: a layer at a time, from the table up.

use alloc::vec::Vec;
use core::fmt;

use crate::{Face, Slot, Suit, Tile, View};

impl Tile {
    /// Tiles as a [`View`] is displayed, but with every face shown.
    pub fn picture(tiles: &[Self]) -> impl fmt::Display {
        fmt::from_fn(|f| write_layers(f, tiles.iter().map(|it| (it.slot, Some(it.face)))))
    }
}

/// Each row of each layer has a line, which begins with its place. A face is a suit's letter and a
/// rank: `d` dots, `b` bamboo, `c` characters, `w` winds, `r` dragons, `f` flowers and `s` seasons.
/// A covered one is `##`.
impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_layers(f, self.tiles().iter().map(|it| (it.slot, it.face)))
    }
}

fn write_layers(
    f: &mut fmt::Formatter<'_>,
    tiles: impl Iterator<Item = (Slot, Option<Face>)>,
) -> fmt::Result {
    let mut tiles: Vec<_> = tiles.collect();
    tiles.sort_unstable();
    for layer in tiles.chunk_by(|a, b| a.0.z == b.0.z) {
        writeln!(f, "layer {}", layer[0].0.z)?;
        for row in layer.chunk_by(|a, b| a.0.y == b.0.y) {
            write!(f, "{:>5}", f64::from(row[0].0.y) / 2.0)?;
            let mut column = 0;
            for &(slot, face) in row {
                let start = 2 * usize::from(slot.x) + 2;
                (column..start).try_for_each(|_| f.write_str(" "))?;
                match face {
                    Some(face) => write!(f, "{}{}", letter(face.suit()), face.rank())?,
                    None => f.write_str("##")?,
                }
                column = start + 2;
            }
            f.write_str("\n")?;
        }
    }
    Ok(())
}

fn letter(suit: Suit) -> char {
    match suit {
        Suit::Dots => 'd',
        Suit::Bamboo => 'b',
        Suit::Characters => 'c',
        Suit::Wind => 'w',
        Suit::Dragon => 'r',
        Suit::Flower => 'f',
        Suit::Season => 's',
    }
}
