//! The learnt clauses, with two watched literals and a blocking literal each.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Not;

/// A variable, and whether it is claimed to be true (the lowest bit is clear) or false.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    pub fn positive(variable: usize) -> Self {
        Self(2 * variable as u32)
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where a clause's literals lie. The first two are watched.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clause {
    start: u32,
    len: u32,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: Clause,
    /// Another of its literals. While that holds, the clause need not be read.
    blocking: Literal,
}

pub(super) struct Clauses {
    literals: Vec<Literal>,
    all: Vec<Clause>,
    /// For each literal, the clauses to visit when it becomes false.
    watches: Vec<Vec<Watch>>,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self {
            literals: Vec::new(),
            all: Vec::new(),
            watches: vec![Vec::new(); 2 * variables],
        }
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn get(&self, clause: Clause) -> &[Literal] {
        &self.literals[clause.start as usize..][..clause.len as usize]
    }

    /// Adds a clause of two or more literals.
    pub fn add(&mut self, literals: &[Literal]) -> Clause {
        let clause = Clause {
            start: self.literals.len() as u32,
            len: literals.len() as u32,
        };
        self.literals.extend(literals);
        self.all.push(clause);
        for (watched, blocking) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[watched.index()].push(Watch { clause, blocking });
        }
        clause
    }

    /// Forgets the longer half. No decision may be standing.
    pub fn reduce(&mut self) {
        let literals = core::mem::take(&mut self.literals);
        let mut kept = core::mem::take(&mut self.all);
        kept.sort_by_key(|clause| clause.len);
        kept.truncate(kept.len() / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in kept {
            self.add(&literals[clause.start as usize..][..clause.len as usize]);
        }
    }

    /// Visits the clauses that watch `failed`, which has become false, and lists those that have
    /// only their first literal left. `holds` is by literal. Gives the number visited.
    pub fn visit(&mut self, failed: Literal, holds: &[bool], units: &mut Vec<Clause>) -> usize {
        let mut watches = core::mem::take(&mut self.watches[failed.index()]);
        let visited = watches.len();
        watches.retain_mut(|watch| {
            if holds[watch.blocking.index()] {
                return true;
            }
            let Clause { start, len } = watch.clause;
            let literals = &mut self.literals[start as usize..][..len as usize];
            if literals[0] == failed {
                literals.swap(0, 1);
            }
            watch.blocking = literals[0];
            if holds[literals[0].index()] {
                return true;
            }
            let is_open = |literal: &Literal| !holds[(!*literal).index()];
            let Some(open) = literals[2..].iter().position(is_open) else {
                units.push(watch.clause);
                return true;
            };
            literals.swap(1, 2 + open);
            self.watches[literals[1].index()].push(*watch);
            false
        });
        self.watches[failed.index()] = watches;
        visited
    }
}
