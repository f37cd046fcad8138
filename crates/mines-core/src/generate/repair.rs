//! Local search that turns a plain board into one that easy logic finishes, by moving few mines.
//!
//! Where play sticks, one number's unknown cells are made all safe or all mines, by trading with
//! unknown cells elsewhere. Trades among unknown cells never spoil an earlier deduction by one
//! number or by a pair, so play goes on from where it stuck. Always clearing would leave empty
//! seams, and always filling clumps, so two running sums steer the choices back to zero: the mines
//! brought to the edge of play, and the change in how many mines touch each other.
//!
//! When nothing is left to trade with, or the rest is walled off, a known cell must change. Then
//! play begins again.
//!
//! A seed's board depends on every constant here.

use alloc::vec::Vec;

use arrayvec::ArrayVec;
use parlour_game::{Effort, OutOfEffort};
use parlour_seed::Stream;

use super::random_cell;
use crate::Pos;
use crate::bits::{Around, Bits, ones};
use crate::solve::Propagator;

/// How many stuck numbers are compared for each fix. More find a fix that shows less, and take longer.
const SAMPLES: usize = 3;
/// With no more stuck numbers than this in a tile, none is filled: that could wall play in.
const NARROW_EDGE: u32 = 3;
/// How many random cells are tried before the board is scanned instead. Probing is the cheaper way
/// until few cells of the kind are left.
const PROBES: usize = 64;
/// The most cells compared for a trade, which bounds its time. More are compared the further the
/// sums have strayed.
const MAX_PARTNERS: usize = 16;

/// A repair under way.
pub(super) struct Repair {
    start: Pos,
    pairs: bool,
    /// The tile to fix next, or `None` if play is to begin again.
    next_tile: Option<usize>,
    /// Whether this pass over the tiles has made a fix.
    has_fixed: bool,
    sums: Sums,
}

struct Sums {
    /// Mines brought to stuck numbers, less those taken from them.
    brought: i32,
    /// Pairs of touching mines made, less those parted.
    touching: i32,
    /// The mines around an average cell.
    usual_touches: i32,
}

/// Unknown cells of one kind around a number, which are to become the other kind.
#[derive(Clone, Copy)]
struct Fix {
    number: Pos,
    cells: Around,
    fills: bool,
}

/// What one step of a repair works on.
struct Step<'a> {
    propagator: &'a mut Propagator,
    stream: &'a mut Stream,
    effort: &'a mut Effort,
    sums: &'a mut Sums,
}

impl Repair {
    pub fn new(mines: &Bits, allowed: &Bits, start: Pos, pairs: bool) -> Self {
        Self {
            start,
            pairs,
            next_tile: None,
            has_fixed: false,
            sums: Sums {
                brought: 0,
                touching: 0,
                usual_touches: (16 * mines.count() / allowed.count().max(1)).div_ceil(2) as i32,
            },
        }
    }

    /// Makes at most one fix, and says whether logic now finishes the board.
    pub fn step(
        &mut self,
        propagator: &mut Propagator,
        allowed: &Bits,
        stream: &mut Stream,
        effort: &mut Effort,
    ) -> Result<bool, OutOfEffort> {
        let mut step = Step {
            propagator,
            stream,
            effort,
            sums: &mut self.sums,
        };
        self.next_tile = match self.next_tile {
            None => {
                step.propagator.restart(self.start);
                Some(0)
            }
            Some(tile) if tile < step.propagator.tile_count() => {
                step.effort.spend(16)?;
                if let Some(fix) = step.choose_fix(tile) {
                    self.has_fixed |= step.apply(fix)?;
                }
                Some(tile + 1)
            }
            Some(_) if core::mem::take(&mut self.has_fixed) => Some(0),
            Some(_) if step.propagator.is_finished() => return Ok(true),
            Some(_) => {
                step.perturb(allowed)?;
                None
            }
        };
        propagator.propagate(self.pairs, effort)?;
        Ok(false)
    }
}

impl Step<'_> {
    fn choose_fix(&mut self, tile: usize) -> Option<Fix> {
        let (patch, corner) = self.propagator.patch(tile);
        let stuck = patch.stuck();
        if stuck.is_empty() {
            return None;
        }
        let count = stuck.count();
        let mut fixes = ArrayVec::<Fix, { 2 * SAMPLES }>::new();
        for _ in 0..SAMPLES {
            let pos = stuck.cells().nth(self.stream.below(count) as usize)?;
            let number = Pos::new(corner.x + pos.x, corner.y + pos.y);
            let (unknown, mines) = (
                self.propagator.unknown.around(number).0,
                self.propagator.mines.around(number).0,
            );
            for (cells, fills) in [
                (Around(unknown & mines), false),
                (Around(unknown & !mines), true),
            ] {
                fixes.push(Fix {
                    number,
                    cells,
                    fills,
                });
            }
        }
        // Filling the last way out would wall play in.
        let walls_in = |fix: &Fix| fix.fills && count <= NARROW_EDGE;
        fixes
            .into_iter()
            .min_by_key(|fix| (walls_in(fix), self.cost(fix)))
    }

    /// How much the fix would show: the cells that it changes, and where it leaves the two sums.
    fn cost(&self, fix: &Fix) -> i32 {
        let gained: i32 = fix
            .cells
            .cells(fix.number)
            .map(|pos| self.touches_gained(pos))
            .sum();
        let touching = self.sums.touching + gained - fix.brings() * self.sums.usual_touches;
        4 * i32::from(fix.cells.count()) + (self.sums.brought + fix.brings()).abs() + touching.abs()
    }

    /// Makes the fix, if there are enough cells to trade with.
    fn apply(&mut self, fix: Fix) -> Result<bool, OutOfEffort> {
        let mut changed = ArrayVec::<Pos, 16>::new();
        for cell in fix.cells.cells(fix.number) {
            self.toggle(cell);
            changed.push(cell);
            let Some(partner) = self.choose_partner(fix)? else {
                changed.into_iter().for_each(|cell| self.toggle(cell));
                return Ok(false);
            };
            self.toggle(partner);
            changed.push(partner);
        }
        changed
            .into_iter()
            .for_each(|cell| self.propagator.enqueue(cell, cell));
        self.sums.brought += fix.brings();
        Ok(true)
    }

    /// An unknown cell away from the number: a mine if the fix fills, and otherwise a safe cell.
    fn choose_partner(&mut self, fix: Fix) -> Result<Option<Pos>, OutOfEffort> {
        self.effort.spend(32)?;
        let Propagator { mines, unknown, .. } = &*self.propagator;
        let is_apart =
            |pos: &Pos| pos.x.abs_diff(fix.number.x) > 1 || pos.y.abs_diff(fix.number.y) > 1;
        let wanted = (2 + self.sums.touching.unsigned_abs() as usize).min(MAX_PARTNERS);
        let mut found = ArrayVec::<Pos, MAX_PARTNERS>::new();
        for _ in 0..PROBES {
            let pos = random_cell(mines, self.stream);
            if unknown.contains(pos) && mines.contains(pos) == fix.fills && is_apart(&pos) {
                found.push(pos);
                if found.len() == wanted {
                    break;
                }
            }
        }
        if found.is_empty() {
            // Few are left, so take those that come next after a random word.
            let words = mines.words().len();
            let first = self.stream.below(words as u32) as usize;
            let other_kind = if fix.fills { 0 } else { !0 };
            let mut looked = 0;
            let cells = (first..words).chain(0..first).flat_map(|index| {
                looked += 1;
                let word = unknown.words()[index] & (mines.words()[index] ^ other_kind);
                ones(word).map(move |bit| mines.pos_of(index, bit))
            });
            found.extend(cells.filter(is_apart).take(wanted));
            self.effort.spend(looked / 4)?;
        }
        Ok(found
            .into_iter()
            .min_by_key(|&pos| (self.sums.touching + self.touches_gained(pos)).abs()))
    }

    /// How the pairs of touching mines would change if `pos` did.
    fn touches_gained(&self, pos: Pos) -> i32 {
        let around = i32::from(self.propagator.mines.around(pos).count());
        if self.propagator.mines.contains(pos) {
            1 - around
        } else {
            around
        }
    }

    fn toggle(&mut self, pos: Pos) {
        self.sums.touching += self.touches_gained(pos);
        self.propagator.mines.toggle(pos);
    }

    /// Swaps some cells at the rim of the unknown with cells of the other kind close by.
    fn perturb(&mut self, allowed: &Bits) -> Result<(), OutOfEffort> {
        let Propagator { mines, unknown, .. } = &*self.propagator;
        let mut open = mines.clone();
        open.fill_with(|index| !(mines.words()[index] | unknown.words()[index]));
        let mut rim = mines.clone();
        rim.fill_with(|index| open.spread(index));
        open.fill_with(|index| rim.spread(index));
        rim.fill_with(|index| open.spread(index) & unknown.words()[index]);
        let rim: Vec<Pos> = rim.iter().collect();
        self.effort
            .spend(64 + 2 * allowed.words().len() + rim.len())?;

        for _ in 0..=rim.len() / 32 {
            let cell = match self.stream.choose(&rim) {
                Some(&cell) => cell,
                None => random_cell(allowed, self.stream),
            };
            for _ in 0..PROBES {
                let mut near = |at: u16| (at + self.stream.below(7) as u16).wrapping_sub(3);
                let other = Pos::new(near(cell.x), near(cell.y));
                let mines = &self.propagator.mines;
                if other.is_within(mines.width(), mines.height())
                    && allowed.contains(cell)
                    && allowed.contains(other)
                    && mines.contains(other) != mines.contains(cell)
                {
                    self.toggle(cell);
                    self.toggle(other);
                    break;
                }
            }
        }
        Ok(())
    }
}

impl Fix {
    fn brings(&self) -> i32 {
        let count = i32::from(self.cells.count());
        if self.fills { count } else { -count }
    }
}
