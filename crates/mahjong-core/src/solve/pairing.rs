//! Which tile pairs with which: the SAT core of the CDCL search. It has unit propagation, first-UIP
//! learning with clause minimisation, backjumping, and VSIDS activities.
//!
//! That each tile has exactly one partner is kept by a mask of the partners that it may still have,
//! not by clauses.

use alloc::vec;
use alloc::vec::Vec;

use super::clauses::{Clause, Clauses, Literal};
use super::scan::{Member, bits, has_two};
use super::variable::Variable;
use crate::Position;

/// How fast old conflicts fade: one counts half as much after 18 more. It is close to the usual
/// VSIDS decay of 0.95.
const BUMP_GROWTH: f32 = 1.04;
/// Activities are scaled down at this bump, long before an `f32` overflows.
const MAX_BUMP: f32 = 1e12;

/// Why a literal holds.
#[derive(Clone, Copy, Debug)]
enum Reason {
    /// It was decided, or holds whatever is decided.
    Given,
    /// This pairing holds, and takes one of the two tiles.
    AtMostOne(Literal),
    /// This tile has no other partner left.
    AtLeastOne(u16),
    Clause(Clause),
}

/// How a variable got its value.
#[derive(Clone, Copy)]
struct Assignment {
    level: u32,
    reason: Reason,
    seen: bool,
}

pub(super) struct Pairing<'a> {
    members: &'a [Member],
    /// For each group, its first variable.
    bases: Vec<u32>,
    variables: Vec<Variable>,
    assignments: Vec<Assignment>,
    /// By literal.
    holds: Vec<bool>,
    /// For each tile, a bit for each tile of its group that it may still pair with.
    pub partners: Vec<u64>,
    /// For each variable, how much it has had to do with recent conflicts.
    pub activity: Vec<f32>,
    /// What the next conflict adds to an activity. It grows, so that older ones count for less.
    pub bump: f32,
    /// What holds, in the order in which it came to.
    pub trail: Vec<Literal>,
    /// Where on the trail each decision is.
    decisions: Vec<usize>,
    propagated: usize,
    pub clauses: Clauses,
    /// After a conflict, literals that are all false although one must hold.
    pub conflict: Vec<Literal>,
    learnt: Vec<Literal>,
    units: Vec<Clause>,
    /// Effort that has not been charged yet.
    pub steps: usize,
}

impl<'a> Pairing<'a> {
    pub fn new(position: &Position, members: &'a [Member]) -> Self {
        let (mut bases, mut variables) = (
            Vec::with_capacity(position.groups.len()),
            Vec::with_capacity(members.len()),
        );
        for (group, tiles) in (0..).zip(&position.groups) {
            bases.push(variables.len() as u32);
            Variable::of_group(group, tiles, &mut variables);
        }
        let given = Assignment {
            level: 0,
            reason: Reason::Given,
            seen: false,
        };
        let count = variables.len();
        let mut pairing = Self {
            members,
            bases,
            variables,
            assignments: vec![given; count],
            holds: vec![false; 2 * count],
            partners: members
                .iter()
                .map(|member| member.all() ^ member.bit())
                .collect(),
            activity: vec![0.0; count],
            bump: 1.0,
            trail: Vec::with_capacity(count),
            decisions: Vec::with_capacity(members.len() / 2),
            propagated: 0,
            clauses: Clauses::new(count),
            conflict: Vec::with_capacity(32),
            learnt: Vec::with_capacity(32),
            units: Vec::new(),
            steps: 4 * count,
        };
        for group in position.groups.iter().filter(|group| group.len() == 2) {
            pairing.assign(pairing.literal(group.start, 1), Reason::Given);
        }
        pairing
    }

    /// That `tile` pairs with the tile of its group that has this rank.
    #[inline]
    pub fn literal(&self, tile: u16, rank: u16) -> Literal {
        let member = self.members[usize::from(tile)];
        let base = self.bases[usize::from(member.group)] as usize;
        Literal::positive(base + Variable::offset(member, rank))
    }

    #[inline]
    pub fn variable(&self, literal: Literal) -> &Variable {
        &self.variables[literal.variable()]
    }

    /// The number of decisions that stood when `literal` got its value.
    pub fn level(&self, literal: Literal) -> u32 {
        self.assignments[literal.variable()].level
    }

    /// Whether `literal` is not ruled out.
    #[inline]
    pub fn is_open(&self, literal: Literal) -> bool {
        !self.holds[(!literal).index()]
    }

    /// The part of the trail that rests on decisions.
    pub fn revocable(&self) -> &[Literal] {
        self.decisions
            .first()
            .map_or(&[], |&first| &self.trail[first..])
    }

    pub fn decide(&mut self, literal: Literal) {
        self.decisions.push(self.trail.len());
        self.assign(literal, Reason::Given);
    }

    /// Draws every consequence of the trail. On `false`, there is a `conflict`.
    pub fn propagate(&mut self) -> bool {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            let consistent = if literal.is_positive() {
                self.at_most_one(literal)
            } else {
                self.at_least_one(literal)
            };
            if !(consistent && self.propagate_clauses(!literal)) {
                return false;
            }
        }
        true
    }

    /// Turns the `conflict` into a clause, goes back to where that clause forces a literal, and
    /// asserts it. On `false`, the conflict rests on no decision, so no pairing wins.
    pub fn learn(&mut self) -> bool {
        let levels = self.conflict.iter().map(|&literal| self.level(literal));
        let level = levels.max().unwrap_or(0);
        if level == 0 {
            return false;
        }
        self.analyse_conflict(level);
        let mut learnt = core::mem::take(&mut self.learnt);
        let second = (1..learnt.len()).max_by_key(|&at| self.level(learnt[at]));
        let reason = if let Some(second) = second {
            learnt.swap(1, second);
            self.backjump(self.level(learnt[1]));
            Reason::Clause(self.clauses.add(&learnt))
        } else {
            self.backjump(0);
            Reason::Given
        };
        self.assign(learnt[0], reason);
        self.learnt = learnt;
        self.decay_activity();
        true
    }

    /// Takes back all but the first `level` decisions.
    pub fn backjump(&mut self, level: u32) {
        let Some(&keep) = self.decisions.get(level as usize) else {
            return;
        };
        for at in keep..self.trail.len() {
            let literal = self.trail[at];
            self.holds[literal.index()] = false;
            if !literal.is_positive() {
                self.toggle_partners(literal);
            }
        }
        self.trail.truncate(keep);
        self.decisions.truncate(level as usize);
        self.propagated = keep;
    }

    #[inline(always)]
    fn assign(&mut self, literal: Literal, reason: Reason) {
        let variable = &mut self.assignments[literal.variable()];
        (variable.level, variable.reason) = (self.decisions.len() as u32, reason);
        self.holds[literal.index()] = true;
        self.trail.push(literal);
        self.steps += 4;
        if !literal.is_positive() {
            self.toggle_partners(literal);
        }
    }

    /// Asserts `literal`, or finds the conflict in its being false.
    #[inline(always)]
    fn imply(&mut self, literal: Literal, reason: Reason) -> bool {
        if self.holds[(!literal).index()] {
            self.fail(literal, reason);
            return false;
        }
        if !self.holds[literal.index()] {
            self.assign(literal, reason);
        }
        true
    }

    #[cold]
    fn fail(&mut self, literal: Literal, reason: Reason) {
        self.conflict.clear();
        self.conflict.push(literal);
        self.explain(literal, reason);
    }

    #[inline(always)]
    fn toggle_partners(&mut self, literal: Literal) {
        self.variables[literal.variable()].toggle(&mut self.partners);
    }

    /// Rules out the other partners of the tiles that `chosen` pairs.
    #[inline(always)]
    fn at_most_one(&mut self, chosen: Literal) -> bool {
        let (variable, reason) = (*self.variable(chosen), Reason::AtMostOne(chosen));
        if let Some(at) = variable.of_four.map(usize::from) {
            let other = |offset| !Literal::positive(chosen.variable() - at + offset);
            return self.imply(other(usize::from(at == 0)), reason)
                && self.imply(other(2 - usize::from(at == 2)), reason);
        }
        variable.tiles().all(|tile| {
            bits(self.partners[usize::from(tile)]).all(|rank| {
                let other = self.literal(tile, rank);
                other == chosen || self.imply(!other, reason)
            })
        })
    }

    /// Pairs each tile that has only one partner left now that `literal` rules a pair out.
    #[inline(always)]
    fn at_least_one(&mut self, literal: Literal) -> bool {
        let variable = self.variable(literal);
        if variable.of_four.is_some() {
            // Its first tile has a part in all three variables.
            let reason = self.assignments[literal.variable()].reason;
            return matches!(reason, Reason::AtMostOne(_)) || self.pair_if_forced(variable.first);
        }
        variable.tiles().all(|tile| self.pair_if_forced(tile))
    }

    fn pair_if_forced(&mut self, tile: u16) -> bool {
        let partners = self.partners[usize::from(tile)];
        if has_two(partners) {
            return true;
        }
        // With no partner left, claiming any one brings out the conflict.
        let any = self.members[usize::from(tile)].rank ^ 1;
        let last = bits(partners).next().unwrap_or(any.into());
        self.imply(self.literal(tile, last), Reason::AtLeastOne(tile))
    }

    #[inline(always)]
    fn propagate_clauses(&mut self, failed: Literal) -> bool {
        self.steps += self.clauses.visit(failed, &self.holds, &mut self.units);
        while let Some(clause) = self.units.pop() {
            if !self.imply(self.clauses.get(clause)[0], Reason::Clause(clause)) {
                self.units.clear();
                return false;
            }
        }
        true
    }

    /// Adds to `conflict` the false literals that forced `literal`.
    fn explain(&mut self, literal: Literal, reason: Reason) {
        match reason {
            Reason::Given => {}
            Reason::AtMostOne(chosen) => self.conflict.push(!chosen),
            Reason::AtLeastOne(tile) => {
                let member = self.members[usize::from(tile)];
                for rank in bits(member.all() ^ member.bit()) {
                    let other = self.literal(tile, rank);
                    self.conflict.extend((other != literal).then_some(other));
                }
            }
            Reason::Clause(clause) => self.conflict.extend(&self.clauses.get(clause)[1..]),
        }
    }

    /// Fills `learnt` with the clause of the first unique implication point, that point first.
    fn analyse_conflict(&mut self, level: u32) {
        self.learnt.clear();
        let (mut open, mut at) = (0, self.trail.len());
        let point = loop {
            self.steps += self.conflict.len();
            for literal in self.conflict.drain(..) {
                let variable = &mut self.assignments[literal.variable()];
                if variable.level > 0 && !core::mem::replace(&mut variable.seen, true) {
                    self.activity[literal.variable()] += self.bump;
                    if variable.level == level {
                        open += 1;
                    } else {
                        self.learnt.push(literal);
                    }
                }
            }
            at -= 1;
            while !self.assignments[self.trail[at].variable()].seen {
                at -= 1;
            }
            let literal = self.trail[at];
            self.assignments[literal.variable()].seen = false;
            open -= 1;
            if open == 0 {
                break !literal;
            }
            self.explain(literal, self.assignments[literal.variable()].reason);
        };
        let mut kept = 0;
        for at in 0..self.learnt.len() {
            if !self.is_redundant(self.learnt[at]) {
                self.learnt.swap(kept, at);
                kept += 1;
            }
        }
        for literal in &self.learnt {
            self.assignments[literal.variable()].seen = false;
        }
        self.learnt.truncate(kept);
        self.learnt.insert(0, point);
    }

    /// Whether the other literals of the learnt clause force this false one, which adds nothing.
    fn is_redundant(&mut self, literal: Literal) -> bool {
        let reason = self.assignments[literal.variable()].reason;
        self.explain(!literal, reason);
        let mut causes = self
            .conflict
            .drain(..)
            .map(|cause| self.assignments[cause.variable()]);
        !matches!(reason, Reason::Given) && causes.all(|cause| cause.seen || cause.level == 0)
    }

    fn decay_activity(&mut self) {
        self.bump *= BUMP_GROWTH;
        if self.bump > MAX_BUMP {
            let bump = core::mem::replace(&mut self.bump, 1.0);
            self.activity.iter_mut().for_each(|value| *value /= bump);
        }
    }
}
