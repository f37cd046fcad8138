//! KMahjongg's `.layout`: a grid in which a tile is `12` over `43`.
//!
//! Only the `1` is read, since the other marks are wrong in some shipped files.

use alloc::string::String;
use alloc::{format, vec};

use super::{ReadError, ReadFault, Slots, lines};
use crate::{Layout, Slot};

/// The most cells, of half a tile each way, that [`Layout::to_kmahjongg`] writes.
pub const MAX_GRID_CELLS: u64 = 2 << 20;

/// Why a layout cannot be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum WriteError {
    /// The tiles lie so far apart that the grid would have this many cells.
    #[error("the layout needs a grid of {0} cells, and at most {MAX_GRID_CELLS} are written")]
    TooSparse(u64),
}

pub(super) fn read(text: &str, default_name: &str) -> Result<Layout, ReadError> {
    let name = lines(text)
        .find_map(|(_, line)| name_in(line))
        .unwrap_or(default_name);
    let mut lines = lines(text).filter(|(_, line)| !line.starts_with('#'));
    let (number, header) = lines.next().unwrap_or_default();
    if !header.ends_with("1.0") && !header.ends_with("1.1") {
        return Err(ReadFault::syntax("KMahjongg layouts are version 1.0 or 1.1").at(number));
    }
    let mut size = [32, 16, 5];
    let mut grid = String::new();
    for (number, line) in lines {
        let is_named = |letter| line.starts_with(letter);
        if let Some(axis) = ['w', 'h', 'd'].into_iter().position(is_named) {
            let value = line[1..].trim().parse().ok().filter(|&value| value > 0);
            let fault = || ReadFault::syntax("a size is a whole number from 1 to 65535, as in w32");
            size[axis] = value.ok_or_else(|| fault().at(number))?;
        } else {
            grid.push_str(line);
        }
    }
    let [width, height, depth] = size.map(|side: u16| u64::from(side));
    let cells = grid.chars().count() as u64;
    if cells != width * height * depth {
        return Err(ReadFault::syntax(format_args!(
            "the grid has {cells} cells, but {depth} layers of {width}x{height} need {}",
            width * height * depth
        ))
        .into());
    }
    let mut slots = Slots::default();
    for (index, _) in (0..).zip(grid.chars()).filter(|&(_, mark)| mark == '1') {
        slots.place_in_grid(index, width, height)?;
    }
    Ok(slots.named(name)?)
}

/// The name in a comment such as `# name: Castle`.
fn name_in(line: &str) -> Option<&str> {
    let (key, name) = line.strip_prefix('#')?.split_once(':')?;
    Some(name.trim()).filter(|name| key.trim().eq_ignore_ascii_case("name") && !name.is_empty())
}

impl Layout {
    /// The text of a KMahjongg `.layout` file, version 1.1. The name is in a comment, which
    /// KMahjongg passes over: it needs a [`DesktopEntry`](crate::DesktopEntry) too.
    ///
    /// # Errors
    ///
    /// If the grid would have more than [`MAX_GRID_CELLS`].
    pub fn to_kmahjongg(&self) -> Result<String, WriteError> {
        let end = |of: fn(&Slot) -> u16| self.slots().iter().map(of).max().unwrap_or(0) + 2;
        let size = [end(|slot| slot.x), end(|slot| slot.y), self.layers()];
        let cells = size.into_iter().map(u64::from).product();
        if cells > MAX_GRID_CELLS {
            return Err(WriteError::TooSparse(cells));
        }
        let [width, height, depth] = size.map(usize::from);
        let mut grid = vec![b'.'; cells as usize];
        for &slot in self.slots() {
            let [x, y, z] = <[u16; 3]>::from(slot).map(usize::from);
            let corner = (z * height + y) * width + x;
            grid[corner..][..2].copy_from_slice(b"12");
            grid[corner + width..][..2].copy_from_slice(b"43");
        }
        let name = self.name().replace(char::is_control, " ");
        let mut text =
            format!("kmahjongg-layout-v1.1\n# name: {name}\nw{width}\nh{height}\nd{depth}\n");
        for (z, layer) in grid.chunks(width * height).enumerate() {
            text += &format!("# Level {z}\n");
            for row in layer.chunks(width) {
                text.extend(row.iter().copied().map(char::from).chain(['\n']));
            }
        }
        Ok(text)
    }
}
