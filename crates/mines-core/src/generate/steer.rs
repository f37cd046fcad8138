//! Hill climbing towards a range of 3BV, by moving one mine at a time.
//!
//! A move is judged on the tile around each of its ends. That is exact on a board that fits a tile,
//! and on a larger one near enough, since the whole is counted again after each batch.
//!
//! A seed's board depends on every constant here.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use parlour_game::{Effort, OutOfEffort};
use parlour_seed::Stream;

use super::random_cell;
use crate::Pos;
use crate::bits::Bits;
use crate::statistics::{bbbv, bbbv_around};

/// The moves that are tried between two counts of the whole board.
const BATCH: u32 = 512;
/// One in so many of the moves that lose a single click is made, to get off a local peak.
const SETBACK: u32 = 32;

/// Says whether the 3BV is in `range`, and otherwise takes it nearer.
pub(super) fn steer(
    mines: &mut Bits,
    allowed: &Bits,
    range: RangeInclusive<u32>,
    stream: &mut Stream,
    effort: &mut Effort,
) -> Result<bool, OutOfEffort> {
    let (least, most) = (i64::from(*range.start()), i64::from(*range.end()));
    let gap = |bbbv: i64| (least - bbbv).max(bbbv - most).max(0);
    effort.spend(32 * mines.words().len())?;
    let mut estimate = i64::from(bbbv(mines));
    if gap(estimate) == 0 {
        return Ok(true);
    }

    let mut places: Vec<Pos> = mines.iter().collect();
    for _ in 0..BATCH {
        effort.spend(128)?;
        let (mine, to) = (
            stream.below(places.len() as u32),
            random_cell(mines, stream),
        );
        let Some(from) = places.get_mut(mine as usize) else {
            break;
        };
        if !allowed.contains(to) || mines.contains(to) {
            continue;
        }
        let moved = estimate + toggle(mines, *from) + toggle(mines, to);
        let lost = gap(moved) - gap(estimate);
        if lost <= 0 || (lost == 1 && stream.below(SETBACK) == 0) {
            (*from, estimate) = (to, moved);
        } else {
            mines.toggle(*from);
            mines.toggle(to);
        }
        if gap(estimate) == 0 {
            break;
        }
    }
    Ok(false)
}

/// Adds or removes a mine, and gives the change in the 3BV around it.
fn toggle(mines: &mut Bits, pos: Pos) -> i64 {
    let before = bbbv_around(mines, pos);
    mines.toggle(pos);
    i64::from(bbbv_around(mines, pos)) - i64::from(before)
}
