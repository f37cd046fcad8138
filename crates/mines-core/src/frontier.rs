//! The numbers that touch unknown cells, and those cells, as a graph.
//!
//! Unknown cells that touch exactly the same numbers cannot be told apart, so they are one
//! [`Group`], and reasoning is about how many mines a group holds.

use alloc::vec;
use alloc::vec::Vec;

use arrayvec::ArrayVec;

use crate::Pos;
use crate::bits::{Around, Bits, ones};

/// An open number beside unknown cells.
pub(crate) struct Clue {
    pub pos: Pos,
    /// How many unknown cells it touches, and how many of them are mines.
    pub unknown: u8,
    pub need: u8,
    pub groups: ArrayVec<u32, 8>,
}

pub(crate) struct Group {
    pub cells: ArrayVec<Pos, 8>,
    pub clues: ArrayVec<u32, 8>,
    /// Where the clues lie, seen from the first of them.
    shape: u32,
}

pub(crate) struct Frontier {
    pub clues: Vec<Clue>,
    pub groups: Vec<Group>,
    /// How many unknown cells touch no number.
    pub interior: u32,
    clue_cells: Bits,
    /// For each cell in `clue_cells`, its index in `clues`.
    clue_index: Vec<u32>,
}

/// What two overlapping numbers decide. `richer` needs so many more mines than `poorer` that
/// its own cells are all mines, and then the cells that only `poorer` touches are all safe.
#[derive(Clone, Copy)]
pub(crate) struct Pair {
    pub richer: u32,
    pub poorer: u32,
}

impl Frontier {
    pub fn new(width: u16, height: u16) -> Self {
        Self {
            clues: Vec::with_capacity(32),
            groups: Vec::with_capacity(32),
            interior: 0,
            clue_cells: Bits::empty(width, height),
            clue_index: vec![0; usize::from(width) * usize::from(height)],
        }
    }

    /// Reads a position. `open` gives the words of the open cells, and `need` the mines among an
    /// open cell's unknown neighbours.
    pub fn read(
        &mut self,
        unknown: &Bits,
        open: impl Fn(usize) -> u64,
        need: impl Fn(Pos, Around) -> u8,
    ) {
        self.clues.clear();
        self.groups.clear();
        self.interior = 0;
        self.clue_cells
            .fill_with(|index| open(index) & unknown.spread(index));

        let width = usize::from(unknown.width());
        for (index, &word) in self.clue_cells.words().iter().enumerate() {
            for pos in ones(word).map(|bit| unknown.pos_of(index, bit)) {
                self.clue_index[usize::from(pos.y) * width + usize::from(pos.x)] =
                    self.clues.len() as u32;
                let around = unknown.around(pos);
                self.clues.push(Clue {
                    pos,
                    unknown: around.count(),
                    need: need(pos, around),
                    groups: ArrayVec::new(),
                });
            }
        }
        for (index, &word) in unknown.words().iter().enumerate() {
            let touching = self.clue_cells.spread(index);
            self.interior += (word & !touching).count_ones();
            for bit in ones(word & touching) {
                self.add_cell(unknown.pos_of(index, bit), width);
            }
        }
    }

    #[inline]
    fn add_cell(&mut self, pos: Pos, width: usize) {
        let around = self.clue_cells.around(pos);
        let shape = around.0 >> around.0.trailing_zeros();
        let index_of =
            |clue: Pos| self.clue_index[usize::from(clue.y) * width + usize::from(clue.x)];
        let clues: ArrayVec<u32, 8> = around.cells(pos).map(index_of).collect();

        for &index in &self.clues[clues[0] as usize].groups {
            let group = &mut self.groups[index as usize];
            if group.shape == shape && group.clues[0] == clues[0] {
                return group.cells.push(pos);
            }
        }
        for &clue in &clues {
            self.clues[clue as usize]
                .groups
                .push(self.groups.len() as u32);
        }
        let cells = [pos].into_iter().collect();
        self.groups.push(Group {
            cells,
            clues,
            shape,
        });
    }

    /// The groups that `clue` touches and `other` does not.
    pub fn own_groups(&self, clue: u32, other: u32) -> impl Iterator<Item = &Group> {
        let groups = self.clues[clue as usize].groups.iter();
        let groups = groups.map(|&group| &self.groups[group as usize]);
        groups.filter(move |group| !group.clues.contains(&other))
    }

    /// Every pair of numbers that decides a cell, some more than once.
    pub fn pairs(&self) -> impl Iterator<Item = Pair> {
        let sharing = self.groups.iter().flat_map(|group| {
            let with = move |&richer| {
                group
                    .clues
                    .iter()
                    .map(move |&poorer| Pair { richer, poorer })
            };
            group.clues.iter().flat_map(with)
        });
        sharing.filter(|&Pair { richer, poorer }| {
            let (rich, poor) = (&self.clues[richer as usize], &self.clues[poorer as usize]);
            let own: usize = self
                .own_groups(richer, poorer)
                .map(|group| group.cells.len())
                .sum();
            let (own, shared) = (own as u8, rich.unknown - own as u8);
            rich.need == poor.need + own && (own > 0 || poor.unknown > shared)
        })
    }
}
