//! The tiles that a layout takes out of the box.

use alloc::vec::Vec;

use parlour_seed::Stream;

use crate::Face;
use crate::face::GROUPS;

/// `count` matching pairs: whole sets, then fours picked at random, then perhaps one pair.
pub(super) fn pairs(count: usize, stream: &mut Stream) -> Vec<[Face; 2]> {
    let mut pairs = Vec::with_capacity(count.next_multiple_of(2 * GROUPS));
    let mut groups: [u8; GROUPS] = core::array::from_fn(|group| group as u8);
    while pairs.len() < count {
        if count - pairs.len() < 2 * GROUPS {
            stream.shuffle(&mut groups);
        }
        for group in groups {
            let mut faces = Face::of_group(group);
            if faces[0] != faces[1] {
                // Or else the plum would always be meant for the orchid.
                stream.shuffle(&mut faces);
            }
            let [a, b, c, d] = faces;
            pairs.extend([[a, b], [c, d]]);
        }
    }
    pairs.truncate(count);
    pairs
}
