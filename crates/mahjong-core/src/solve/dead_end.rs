//! The clause that a dead end teaches.
//!
//! Take any set of tiles away: the first move of a win that takes some other tile pairs a tile that
//! is now waiting with one that is waiting or gone. At a dead end all such pairs are ruled out, so
//! one of them must be let in again.
//!
//! The fewer tiles wait, the stronger the clause. So the dead end is first minimised by deletion:
//! pairs are let in again, the latest ruled out first, as long as even relaxed play stays stuck. In
//! relaxed play a tile goes alone, as soon as any tile that it may pair with has been free.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::pairing::Pairing;
use super::scan::{Member, Scan, bits};
use crate::Position;

pub(super) struct DeadEnd<'a> {
    position: &'a Position,
    members: &'a [Member],
    checkpoint: Scan,
    /// [`Pairing::partners`], with the pairs that are let in again.
    partners: Vec<u64>,
    /// For each group, the waiting tiles that the dead end cannot do without.
    critical: Vec<u64>,
}

impl<'a> DeadEnd<'a> {
    pub fn new(position: &'a Position, members: &'a [Member]) -> Self {
        Self {
            position,
            members,
            checkpoint: Scan::new(position),
            partners: Vec::new(),
            critical: vec![0; position.groups.len()],
        }
    }

    /// Makes the clause of `scan`, which is stuck, the conflict of `pairing`.
    pub fn explain(&mut self, scan: &mut Scan, pairing: &mut Pairing) {
        self.minimise(scan, pairing);
        pairing.conflict.clear();
        for (masks, group) in scan.groups.iter().zip(&self.position.groups) {
            for rank in bits(masks.waiting) {
                let tile = group.start + rank;
                let member = self.members[usize::from(tile)];
                let met = member.all() ^ masks.to_come ^ member.bit();
                if met != 0 && masks.to_come.is_power_of_two() {
                    // One literal says the same as several: its partner is not the one tile left.
                    let literal = pairing.literal(tile, masks.to_come.trailing_zeros() as u16);
                    pairing.conflict.push(!literal);
                    continue;
                }
                for mate in bits(met) {
                    let literal = pairing.literal(tile, mate);
                    pairing.conflict.push(literal);
                }
            }
        }
    }

    fn minimise(&mut self, scan: &mut Scan, pairing: &mut Pairing) {
        self.critical.fill(0);
        self.partners.clone_from(&pairing.partners);
        let mut steps = pairing.trail.len();
        for &literal in pairing.revocable().iter().rev() {
            if literal.is_positive() {
                continue;
            }
            let variable = pairing.variable(literal);
            let group = usize::from(variable.group);
            let masks = scan.groups[group];
            let met = |pair: u64| select_unpredictable(pair & masks.to_come == 0, pair, 0);
            let going = masks.waiting & (met(variable.pairs[0]) | met(variable.pairs[1]));
            if going & self.critical[group] != 0 {
                continue;
            }
            variable.toggle(&mut self.partners);
            if going == 0 {
                continue;
            }
            self.checkpoint.restore(scan);
            scan.lift(&self.position.graph, variable.group, variable.first, going);
            let is_critical = self.play_relaxed(scan);
            steps += self.members.len() / 16 + 2 * (self.checkpoint.left - scan.left);
            if is_critical {
                core::mem::swap(scan, &mut self.checkpoint);
                self.critical[group] |= going;
                variable.toggle(&mut self.partners);
            }
        }
        pairing.steps += steps;
    }

    /// Whether relaxed play clears the table. It will once it lifts a critical tile.
    fn play_relaxed(&self, scan: &mut Scan) -> bool {
        while let Some(tile) = scan.freed.pop() {
            let member = self.members[usize::from(tile)];
            let masks = scan.reach(member);
            let met = self.partners[usize::from(tile)] & !masks.to_come;
            if met != 0 {
                let going = member.bit() | met & masks.waiting;
                if going & self.critical[usize::from(member.group)] != 0 {
                    return true;
                }
                let first = tile - u16::from(member.rank);
                scan.lift(&self.position.graph, member.group, first, going);
            }
        }
        scan.left == 0
    }
}
