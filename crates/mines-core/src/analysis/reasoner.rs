//! What has been worked out about a position so far.

use alloc::vec;
use alloc::vec::Vec;

use parlour_game::Effort;

use crate::bits::{Around, Bits, ones};
use crate::count::{Chance, Diagram, Failure, Tally, tally};
use crate::frontier::Frontier;
use crate::{Cell, Pos, Position};

pub(crate) struct Reasoner {
    pub position: Position,
    /// The hidden cells are parted into these three.
    pub unknown: Bits,
    pub mines: Bits,
    pub safe: Bits,
    /// How many `mines` there are.
    found: u32,
    /// Cells whose neighbouring numbers have not been looked at since they changed.
    changed: Bits,
    pub frontier: Frontier,
    pub diagram: Diagram,
}

impl Reasoner {
    pub fn new(position: Position) -> Self {
        let empty = Bits::empty(position.width(), position.height());
        let mut unknown = empty.clone();
        unknown.fill_with(|index| !position.open.words()[index]);
        Self {
            frontier: Frontier::new(position.width(), position.height()),
            diagram: Diagram::default(),
            changed: unknown.clone(),
            unknown,
            mines: empty.clone(),
            safe: empty,
            found: 0,
            position,
        }
    }

    /// Takes in a cell that has been opened.
    pub fn open(&mut self, pos: Pos, number: u8) {
        self.position.show(pos, Cell::Open(number));
        self.unknown.remove(pos);
        self.safe.remove(pos);
        self.changed.insert(pos);
    }

    /// Notes that a cell is a mine, or safe, unless it is already known.
    #[inline]
    pub fn decide(&mut self, pos: Pos, is_mine: bool) {
        if self.unknown.contains(pos) {
            self.unknown.remove(pos);
            self.changed.insert(pos);
            if is_mine {
                &mut self.mines
            } else {
                &mut self.safe
            }
            .insert(pos);
            self.found += u32::from(is_mine);
        }
    }

    /// The mines among the unknown cells, or `None` if more than the total have been found.
    pub fn mines_left(&self) -> Option<u32> {
        self.position.mines.checked_sub(self.found)
    }

    /// Decides all that single numbers can.
    pub fn use_singles(&mut self, effort: &mut Effort) -> Result<(), Failure> {
        let mut due = self.changed.clone();
        // A number that has decided all its cells has no more to say.
        let mut unspent = self.position.open.clone();
        while !self.changed.is_empty() {
            due.fill_with(|index| self.changed.spread(index) & unspent.words()[index]);
            self.changed.fill_with(|_| 0);
            effort.spend(due.words().len())?;
            for (index, &word) in due.words().iter().enumerate() {
                for pos in ones(word).map(|bit| due.pos_of(index, bit)) {
                    let unknown = self.unknown.around(pos);
                    let need = self
                        .position
                        .number(pos)
                        .checked_sub(self.mines.around(pos).count());
                    let need = need.filter(|&need| need <= unknown.count());
                    let need = need.ok_or(Failure::Contradiction(pos))?;
                    if need == 0 || need == unknown.count() {
                        self.decide_around(pos, unknown, need);
                        unspent.remove(pos);
                    }
                }
            }
        }
        Ok(())
    }

    /// Notes that these unknown cells around `pos` hold `mines` mines, which is all or none.
    #[inline]
    fn decide_around(&mut self, pos: Pos, cells: Around, mines: u8) {
        self.unknown.remove_around(pos, cells);
        self.changed.insert_around(pos, cells);
        let known = if mines > 0 {
            &mut self.mines
        } else {
            &mut self.safe
        };
        known.insert_around(pos, cells);
        self.found += u32::from(mines);
    }

    /// Makes the frontier that of the open numbers, or of `only` some of them.
    pub fn read_frontier(&mut self, only: Option<&Bits>) {
        let Self {
            position, mines, ..
        } = self;
        let open = only.unwrap_or(&position.open).words();
        let need = |pos, _| {
            position
                .number(pos)
                .saturating_sub(mines.around(pos).count())
        };
        self.frontier.read(&self.unknown, |index| open[index], need);
    }

    /// Counts the layouts of the frontier as it was last read. Gives `None` if the numbers agree
    /// with each other, but not with the mine total.
    pub fn count(&mut self, effort: &mut Effort) -> Result<Option<Tally>, Failure> {
        self.diagram.build(&self.frontier, effort)?;
        match self.mines_left() {
            Some(left) => tally(&self.frontier, &self.diagram, left, effort),
            None => Ok(None),
        }
    }

    /// The cells that the numbers of the diagram decide without the total, and if they are mines.
    pub fn certain_by_numbers(&self) -> Vec<(Pos, bool)> {
        let groups = self.frontier.groups.iter().enumerate();
        let certain = groups.filter_map(|(index, group)| {
            Some((group, self.diagram.certain(&self.frontier, index)?))
        });
        certain
            .flat_map(|(group, is_mine)| group.cells.iter().map(move |&pos| (pos, is_mine)))
            .collect()
    }

    /// The cells that `tally` decides, and if they are mines.
    pub fn certain_by_total(&self, tally: &Tally) -> Vec<(Pos, bool)> {
        let mut certain = Vec::new();
        for (group, chance) in self.frontier.groups.iter().zip(&tally.groups) {
            if let Some(is_mine) = chance.certainty() {
                certain.extend(group.cells.iter().map(|&pos| (pos, is_mine)));
            }
        }
        if let Some(is_mine) = tally.interior.certainty() {
            certain.extend(self.interior().iter().map(|pos| (pos, is_mine)));
        }
        certain
    }

    /// The unknown cells that are not on the frontier.
    pub fn interior(&self) -> Bits {
        let mut interior = self.unknown.clone();
        let touching = self.frontier.groups.iter().flat_map(|group| &group.cells);
        touching.for_each(|&pos| interior.remove(pos));
        interior
    }

    /// The chance of a mine in each cell, in reading order. It is 0 where a cell is open.
    pub fn probabilities(&self, tally: &Tally) -> Vec<f64> {
        let cells = usize::from(self.position.width()) * usize::from(self.position.height());
        let mut all = vec![0.0; cells];
        let mut set = |pos, chance: Chance| all[self.unknown.index_of(pos)] = chance.probability();
        self.mines.iter().for_each(|pos| set(pos, Chance::Mine));
        self.unknown.iter().for_each(|pos| set(pos, tally.interior));
        for (group, &chance) in self.frontier.groups.iter().zip(&tally.groups) {
            group.cells.iter().for_each(|&pos| set(pos, chance));
        }
        all
    }
}
