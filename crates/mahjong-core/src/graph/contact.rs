//! Finds the slots that touch, by merging the sorted slots with shifted copies of themselves.

use alloc::vec::Vec;

use crate::{Cover, Slot};

/// The steps of a [`Slot::key`] down a row and up a layer.
const ROW: u64 = 1 << 16;
const LAYER: u64 = 1 << 32;
const ALL_QUARTERS: u8 = 0b1111;

/// How one slot lies to another.
#[derive(Clone, Copy)]
pub(super) enum Contact {
    LeftOf,
    Over,
}

/// Reports each two slots that touch, by their indexes. `slots` must be in order.
///
/// A slot does not count as covering across a layer where it rests on another, which cannot be
/// taken before it and covers the same. A solid stack then has one graph under both rules.
#[inline]
pub(super) fn for_each_contact(
    slots: &[Slot],
    cover: Cover,
    mut report: impl FnMut(usize, usize, Contact),
) {
    let keys = Vec::from_iter(slots.iter().map(|slot| slot.key()).chain([u64::MAX]));
    let within = |cursor: &mut usize, first: u64, last: u64| {
        while keys[*cursor] < first {
            *cursor += 1;
        }
        let keys = &keys;
        (*cursor..).take_while(move |&at| keys[at] <= last)
    };
    let (mut next_row, mut rows_under) = (0, [0; 3]);
    for (own, (&slot, &key)) in slots.iter().zip(&keys).enumerate() {
        for other in within(&mut next_row, key + ROW - 2, key + ROW + 2) {
            let (left, right) = if slots[other].x < slot.x {
                (other, own)
            } else {
                (own, other)
            };
            report(left, right, Contact::LeftOf);
        }
        if keys[own + 1] == key + 2 {
            report(own, own + 1, Contact::LeftOf);
        }
        if slot.z == 0 {
            continue;
        }
        let mut resting = 0;
        for (row, cursor) in (0..).zip(&mut rows_under) {
            let Some(middle) = (key - LAYER + row * ROW).checked_sub(ROW) else {
                continue;
            };
            for lower in within(cursor, middle.saturating_sub(1), middle + 1) {
                resting |= slot.quarters_shared(slots[lower]);
                report(own, lower, Contact::Over);
            }
        }
        if cover == Cover::AnyAbove && resting != ALL_QUARTERS {
            let far_below = slots.iter().take_while(|lower| lower.z + 1 < slot.z);
            for (at, &lower) in far_below.enumerate() {
                let overlaps = lower.x.abs_diff(slot.x) < 2 && lower.y.abs_diff(slot.y) < 2;
                if overlaps && slot.quarters_shared(lower) & !resting != 0 {
                    report(own, at, Contact::Over);
                }
            }
        }
    }
}
