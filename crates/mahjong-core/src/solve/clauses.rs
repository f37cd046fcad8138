//! The learnt clauses, with two watched literals and a blocking literal each.

use alloc::vec;
use alloc::vec::Vec;
use core::mem::replace;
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

/// Ends a list of watches.
const END: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Watch {
    clause: Clause,
    /// Another of its literals. While that holds, the clause need not be read.
    blocking: Literal,
    /// The next watch on the same literal.
    next: u32,
}

pub(super) struct Clauses {
    literals: Vec<Literal>,
    /// Two for each clause, in linked lists, which a short search sets up faster than vectors.
    watches: Vec<Watch>,
    /// For each literal, the first watch to visit when it becomes false.
    heads: Vec<u32>,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self {
            literals: Vec::new(),
            watches: Vec::new(),
            heads: vec![END; 2 * variables],
        }
    }

    pub fn len(&self) -> usize {
        self.watches.len() / 2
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
        for (watched, blocking) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            let next = replace(&mut self.heads[watched.index()], self.watches.len() as u32);
            self.watches.push(Watch {
                clause,
                blocking,
                next,
            });
        }
        clause
    }

    /// Forgets the longer half. No decision may be standing.
    pub fn reduce(&mut self) {
        let literals = core::mem::take(&mut self.literals);
        let mut kept = Vec::from_iter(self.watches.drain(..).step_by(2).map(|watch| watch.clause));
        kept.sort_by_key(|clause| clause.len);
        kept.truncate(kept.len() / 2);
        self.heads.fill(END);
        for clause in kept {
            self.add(&literals[clause.start as usize..][..clause.len as usize]);
        }
    }

    /// Visits the clauses that watch `failed`, which has become false, and lists those that have
    /// only their first literal left. `holds` is by literal. Gives the number visited.
    #[inline]
    pub fn visit(&mut self, failed: Literal, holds: &[bool], units: &mut Vec<Clause>) -> usize {
        let (mut at, mut visited) = (replace(&mut self.heads[failed.index()], END), 0);
        while at != END {
            let watch = &mut self.watches[at as usize];
            let watched = match holds[watch.blocking.index()] {
                true => failed,
                false => watch.update(&mut self.literals, failed, holds, units),
            };
            let head = replace(&mut self.heads[watched.index()], at);
            at = replace(&mut watch.next, head);
            visited += 1;
        }
        visited
    }
}

impl Watch {
    /// Gives the literal to watch from now on: another that is not false, or else `failed` still.
    fn update(
        &mut self,
        literals: &mut [Literal],
        failed: Literal,
        holds: &[bool],
        units: &mut Vec<Clause>,
    ) -> Literal {
        let literals = &mut literals[self.clause.start as usize..][..self.clause.len as usize];
        if literals[0] == failed {
            literals.swap(0, 1);
        }
        self.blocking = literals[0];
        if !holds[literals[0].index()] {
            let is_open = |literal: &Literal| !holds[(!*literal).index()];
            match literals[2..].iter().position(is_open) {
                Some(open) => literals.swap(1, 2 + open),
                None => units.push(self.clause),
            }
        }
        literals[1]
    }
}
