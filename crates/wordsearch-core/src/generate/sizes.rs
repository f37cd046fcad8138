//! Which sizes of grid are worth trying.

use super::task::Task;
use crate::{Config, Direction, MAX_SIDE, Shape, Size};

/// The size that the config demands, if any.
pub(super) fn fixed(config: &Config) -> Option<Size> {
    match &config.shape {
        Shape::Mask(mask) => config.size.or(Some(mask.size())),
        _ => config.size,
    }
}

/// The most letters in a word that fits the empty grid.
pub(super) fn longest_line(config: &Config, size: Size, shape: &[bool]) -> usize {
    let longest = |direction: Direction| {
        if config.shape == Shape::Rectangle {
            return usize::from(match direction.axis() {
                0 => size.width,
                1 => size.height,
                _ => size.width.min(size.height),
            });
        }
        let inside = |pos: Option<_>| {
            pos.and_then(|pos| size.index(pos))
                .is_some_and(|at| shape[at])
        };
        let starts = size
            .positions()
            .filter(|&pos| !inside(direction.walk(pos, -1)));
        let lines = starts.map(|pos| {
            (0..)
                .take_while(|&k| inside(direction.walk(pos, k)))
                .count()
        });
        lines.max().unwrap_or(0)
    };
    config.directions.iter().map(longest).max().unwrap_or(0)
}

/// Ever larger sizes after `size`, in which each word fits and the letters come to at most `percent`
/// of the cells. The last is the largest grid, whatever it holds.
pub(super) fn beyond(task: &Task, size: Size, percent: usize) -> impl Iterator<Item = Size> {
    const LARGEST: Size = Size::new(MAX_SIDE, MAX_SIDE);
    let letters = task.words.letters().len() + task.message.len();
    let longest = task.words.iter().map(<[_]>::len).max().unwrap_or(0);
    let grow = |&size: &Size| {
        let by = 1 + size.width.min(size.height) / 24;
        let [width, height] = [size.width, size.height].map(|side| MAX_SIDE.min(side + by));
        (size != LARGEST).then_some(Size::new(width, height))
    };
    let is_roomy = move |size: Size| {
        let holds = |cells: usize| 100 * letters <= percent * cells;
        holds(size.area()) && {
            let shape = task.config.shape.cells(size);
            holds(shape.iter().filter(|&&inside| inside).count())
                && longest <= longest_line(task.config, size, &shape)
        }
    };
    core::iter::successors(grow(&size), grow).filter(move |&size| size == LARGEST || is_roomy(size))
}
