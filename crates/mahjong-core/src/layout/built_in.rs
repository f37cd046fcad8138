//! The layouts that come with the crate. A seed's deal depends on them, so they never change.

use alloc::vec::Vec;

use crate::{Layout, Slot};

/// Stacks on a whole-tile grid: the slot of its top left corner, and rows of heights.
type Part = ([u16; 3], &'static [&'static str]);

const TURTLE: usize = 0;
const PYRAMID: usize = 1;

#[rustfmt::skip]
const PLANS: [(&str, &[Part]); 10] = [
    ("turtle", &[
        ([2, 0, 0], &[
            "111111111111",
            "..12222221..",
            ".1123333211.",
            "111234432111",
            "111234432111",
            ".1123333211.",
            "..12222221..",
            "111111111111",
        ]),
        ([0, 7, 0], &["1............11"]),
        ([13, 7, 4], &["1"]),
    ]),
    ("pyramid", &[([0, 0, 0], &[
        ".11111111.",
        "1122222211",
        "1123443211",
        "1124554211",
        "1124554211",
        "1123443211",
        "1122222211",
        ".11111111.",
    ])]),
    ("cairn", &[
        ([0, 0, 0], &[".1111.", "111111", ".1111."]),
        ([4, 1, 1], &["11", "11"]),
        ([4, 2, 2], &["11"]),
    ]),
    ("lantern", &[([0, 0, 0], &[
        "..11..",
        ".1221.",
        "123321",
        "123321",
        ".1221.",
        "..11..",
    ])]),
    ("carp", &[
        ([2, 0, 0], &[
            "..111.....",
            ".12221..12",
            "123332112.",
            "123332112.",
            ".12221..12",
            "..111.....",
        ]),
        ([0, 5, 0], &["1"]),
        ([7, 5, 3], &["1"]),
    ]),
    ("gate", &[([0, 0, 0], &[
        "3222222223",
        "..2.33.2..",
        ".22222222.",
        "..3....3..",
        "..3....3..",
        "..3....3..",
        "1232..2321",
    ])]),
    ("moth", &[([0, 0, 0], &[
        "122..1.1..221",
        "23321.1.12332",
        "1233213123321",
        "..112232211..",
        ".1221.3.1221.",
        ".2321.2.1232.",
        ".11...2...11.",
    ])]),
    ("courtyard", &[
        ([0, 0, 0], &[
            "432222222234",
            "31........13",
            "2...1111...2",
            "1..122221..1",
            "1..122221..1",
            "2...1111...2",
            "31........13",
            "432222222234",
        ]),
        ([9, 7, 2], &["121"]),
        ([3, 7, 0], &["2.......2"]),
    ]),
    ("twin-peaks", &[([0, 0, 0], &[
        ".11111....11111.",
        "1222221..1222221",
        "1234321221234321",
        "1245421331245421",
        "1234321221234321",
        "1222221..1222221",
        ".11111....11111.",
    ])]),
    ("citadel", &[([0, 0, 0], &[
        "4422223333222244",
        "4311111111111134",
        "21..22222222..12",
        "21.1234444321.12",
        "1111234554321111",
        "21.1234444321.12",
        "21..22222222..12",
        "4311111111111134",
        "4422223333222244",
    ])]),
];

impl Layout {
    /// The classic layout of 144 tiles.
    pub fn turtle() -> Self {
        build(PLANS[TURTLE])
    }

    /// A stepped pyramid of 144 tiles.
    pub fn pyramid() -> Self {
        build(PLANS[PYRAMID])
    }

    /// The built-in layouts: `turtle`, `pyramid`, and then our own from small to large.
    pub fn built_in() -> impl ExactSizeIterator<Item = Self> {
        PLANS.into_iter().map(build)
    }

    /// The built-in layout of this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let mut plans = PLANS.into_iter();
        plans
            .find(|plan| plan.0.eq_ignore_ascii_case(name))
            .map(build)
    }
}

fn build((name, parts): (&str, &[Part])) -> Layout {
    let mut slots = Vec::new();
    for &([left, top, base], rows) in parts {
        for (y, row) in (top..).step_by(2).zip(rows) {
            for (x, stack) in (left..).step_by(2).zip(row.chars()) {
                let height = stack.to_digit(10).unwrap_or(0) as u16;
                slots.extend((base..base + height).map(|z| Slot::new(x, y, z)));
            }
        }
    }
    slots.sort_unstable();
    Layout::of_sorted(name.into(), slots)
}
