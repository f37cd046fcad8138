//! A linear evaluation function for attack: rewards for what a lock achieves, and a value for the
//! shape that it leaves.
//!
//! A T-slot that would clear rows is played on a copy, and the rest is judged without it, so that
//! its roof does not count as a fault. That idea is Cold Clear's.

use super::Weights;
use super::stack::Stack;
use crate::plane::Plane;
use crate::{Clear, Piece, Position, Spin};

/// The sum of each weight times its count.
macro_rules! sum {
    ($weights:ident, $($name:ident: $count:expr),+ $(,)?) => {
        [$(i32::from($weights.$name) * i32::from($count)),+].into_iter().sum::<i32>()
    };
}

impl Weights {
    /// The value of a lock that clears nothing.
    #[inline]
    pub(super) fn of_waste(&self, piece: Piece, has_spins: bool) -> i32 {
        sum!(self, wasted_t: has_spins && piece == Piece::T, wasted_i: piece == Piece::I)
    }

    /// The value of a clear that attacks with `rows`, when `to_come` previews are still to be played.
    pub(super) fn of_clear(&self, clear: Clear, rows: i32, to_come: i32, has_spins: bool) -> i32 {
        let (kind, is_waste) = match (clear.spin, clear.lines()) {
            (_, 4..) => (self.quad, false),
            (Spin::None, 1) => (self.single, true),
            (Spin::None, 2) => (self.double, true),
            (Spin::None, _) => (self.triple, true),
            (Spin::Mini, _) => (self.mini, false),
            (Spin::Full, 1) => (self.spin_single, false),
            (Spin::Full, 2) => (self.spin_double, false),
            (Spin::Full, _) => (self.spin_triple, false),
        };
        i32::from(kind)
            + i32::from(is_waste) * self.of_waste(clear.piece, has_spins)
            + sum!(self, attack: rows, early_attack: rows * to_come, perfect_clear: clear.perfect)
    }

    /// The value of the chains of clears that are going on.
    #[inline]
    pub(super) fn of_chains(&self, position: &Position) -> i32 {
        sum!(self, back_to_back: position.back_to_back, combo: position.combo.min(20))
    }

    #[inline]
    pub(super) fn of_hold(&self, hold: Option<Piece>) -> i32 {
        sum!(self, held_t: hold == Some(Piece::T), held_i: hold == Some(Piece::I))
    }

    /// The value of being `rows` high in a field of `field` rows.
    #[inline]
    pub(super) fn of_height(&self, rows: i32, field: i32) -> i32 {
        let over = (rows - field / 2).clamp(0, 50);
        sum!(self, height: rows, danger: over * over)
    }

    /// The value of the shape of a stack. It has no T-slots unless `holds_t` is given.
    #[inline(always)]
    pub(super) fn of_stack<const VECTORS: usize>(
        &self,
        filled: Plane<VECTORS, 10>,
        width: i32,
        holds_t: Option<bool>,
    ) -> i32 {
        let (mut stack, mut value) = (Stack::new(filled, width), 0);
        if let Some(holds_t) = holds_t {
            for bonus in [self.slot_and_t * i16::from(holds_t), self.second_slot] {
                let Some(slot) = stack.t_slot() else { break };
                let (after, lines) = stack.after(slot, width);
                let worth = [self.slot_0, self.slot_1, self.slot_2, self.slot_3];
                value += i32::from(worth[usize::from(lines).min(3)]) + i32::from(bonus);
                if lines < 2 {
                    break;
                }
                stack = after;
            }
            value += sum!(self, notch: stack.has_notch());
        }
        value + self.of_holes(&stack) + self.of_surface(&stack, width)
    }

    #[inline(always)]
    fn of_holes<const VECTORS: usize>(&self, stack: &Stack<VECTORS>) -> i32 {
        let Stack {
            filled,
            empty,
            open,
        } = *stack;
        let holes = empty - open;
        let run_starts = empty - empty.moved(1, 0);
        sum!(self,
            cells: filled.count(),
            holes: holes.count(),
            overhangs: (holes & (open.moved(1, 0) | open.moved(-1, 0))).count(),
            roofs: stack.under_roofs().count_spaced() as i32,
            hole_depth: (filled & holes.and_above()).count(),
            rows_with_holes: holes.one_a_row().count(),
            row_gaps: run_starts.count() - Plane::<VECTORS, 10>::ROWS as i32,
        )
    }

    #[inline(always)]
    fn of_surface<const VECTORS: usize>(&self, stack: &Stack<VECTORS>, width: i32) -> i32 {
        let Stack { empty, open, .. } = *stack;
        let (column, _) = open.lowest().unwrap_or_default();
        let well = open & (Plane::columns(column + 1) - Plane::columns(column));
        let ready = (empty - well).bare_rows().count();
        let place = [
            self.well_at_0,
            self.well_at_1,
            self.well_at_2,
            self.well_at_3,
        ];
        let place = place.get(column.min(width - 1 - column) as usize);

        let narrow = open - (open.moved(1, 0) | open.moved(-1, 0));
        let (level, narrow) = (open - (narrow & well), narrow - well);
        let beside = level.moved(-1, 0);
        let bumps = ((level - beside) | (beside - level)) & Plane::columns(width - 1);
        let steps = bumps & bumps.wrapped(0, -1);
        let cliffs = steps & steps.wrapped(0, -1);
        let surface = open - open.wrapped(0, 1);
        let imbalance = (surface & Plane::CHEQUERED).count_spaced() as i32 - width / 2;
        i32::from(place.copied().unwrap_or(0))
            + sum!(self,
                well_rows: ready.min(4),
                deep_well_rows: (ready - 4).max(0),
                bumps: bumps.count(),
                steps: steps.count(),
                cliffs: cliffs.count(),
                shafts: (narrow & narrow.wrapped(0, -2)).count(),
                parity: imbalance * imbalance,
            )
    }
}
