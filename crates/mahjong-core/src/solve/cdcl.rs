//! Conflict-driven clause learning (CDCL) over pairings. The rules of play are not written as
//! clauses: playing finds the conflicts, and explains them lazily.
//!
//! Each move that is not forced is a decision of the [`Pairing`], and each [`DeadEnd`] teaches a
//! clause.

use alloc::vec::Vec;
use core::hint::select_unpredictable;

use parlour_game::OutOfEffort;

use super::Outcome;
use super::agenda::Agenda;
use super::clauses::Literal;
use super::dead_end::DeadEnd;
use super::pairing::Pairing;
use super::scan::{Member, Scan, bits, has_two};
use crate::meter::Meter;
use crate::{Pair, Position};

/// The conflicts before the first restart. Restarts are frequent because they cost little: play
/// begins again from the root after every conflict anyway.
const RESTART_INTERVAL: u32 = 2;
/// The interval grows by one for every so many conflicts, so that a long proof is cut off less.
const RESTART_GROWTH: u32 = 32;
/// The learnt clauses that are kept before the first reduction. More prune more, but slow down
/// propagation. The limit grows by a sixteenth each time, which keeps the search complete.
const CLAUSE_LIMIT: usize = 2000;

struct Search<'a> {
    position: &'a Position,
    members: &'a [Member],
    pairing: Pairing<'a>,
    scan: Scan,
    /// The table and the number of moves before the first decision.
    root: (Scan, usize),
    moves: Vec<Pair>,
    agenda: Agenda<'a>,
}

/// How a play ends.
enum End {
    Won,
    /// No pair that the pairing allows is open.
    Stuck,
    /// The pairing contradicts itself.
    Conflict,
}

/// No group may be odd, or larger than `MAX_GROUP`.
pub(super) async fn solve(position: &Position, meter: &mut Meter) -> Outcome {
    let members = Member::of_each(position);
    let mut search = Search::new(position, &members);
    let (mut next_restart, mut most_clauses) = (RESTART_INTERVAL, CLAUSE_LIMIT);
    let (mut conflicts, mut dead_end) = (0, None);
    loop {
        match search.play(conflicts, meter).await? {
            End::Won => return Ok(Some(search.moves)),
            End::Conflict => {}
            End::Stuck => dead_end
                .get_or_insert_with(|| DeadEnd::new(position, &members))
                .explain(&mut search.scan, &mut search.pairing),
        }
        if !search.pairing.learn() {
            return Ok(None);
        }
        conflicts += 1;
        if conflicts == next_restart {
            next_restart += RESTART_INTERVAL + next_restart / RESTART_GROWTH;
            search.pairing.backjump(0);
            if search.pairing.clauses.len() > most_clauses {
                search.pairing.clauses.reduce();
                most_clauses += most_clauses / 16;
            }
        }
    }
}

impl<'a> Search<'a> {
    fn new(position: &'a Position, members: &'a [Member]) -> Self {
        let scan = Scan::new(position);
        let mut search = Self {
            position,
            members,
            pairing: Pairing::new(position, members),
            root: (scan.clone(), 0),
            scan,
            moves: Vec::with_capacity(members.len() / 2),
            agenda: Agenda::new(position, members),
        };
        search.play_forced();
        search.root.0.restore(&search.scan);
        search.root.1 = search.moves.len();
        search
    }

    /// Plays from the root, deciding wherever the pairing leaves a choice.
    async fn play(&mut self, conflicts: u32, meter: &mut Meter) -> Result<End, OutOfEffort> {
        if !self.pairing.propagate() {
            meter
                .spend(core::mem::take(&mut self.pairing.steps))
                .await?;
            return Ok(End::Conflict);
        }
        self.scan.restore(&self.root.0);
        self.moves.truncate(self.root.1);
        self.pairing.steps += 2 * self.position.graph.cost();
        self.agenda.begin(&self.scan, conflicts);
        let mut followed = 0;
        loop {
            while let Some(&literal) = self.pairing.trail.get(followed) {
                followed += 1;
                if literal.is_positive() {
                    self.follow(literal);
                }
            }
            self.play_forced();
            meter
                .spend(core::mem::take(&mut self.pairing.steps))
                .await?;
            if self.scan.left == 0 {
                return Ok(End::Won);
            }
            let Some(choice) = self.agenda.best(&self.scan, &mut self.pairing) else {
                return Ok(End::Stuck);
            };
            self.pairing.decide(choice);
            if !self.pairing.propagate() {
                return Ok(End::Conflict);
            }
        }
    }

    /// Plays the pairs of a variable that has become true, if they are waiting.
    fn follow(&mut self, literal: Literal) {
        let variable = *self.pairing.variable(literal);
        let waiting = self.scan.groups[usize::from(variable.group)].waiting;
        let open = |pair: u64| select_unpredictable(pair & waiting == pair, pair, 0);
        let tiles = open(variable.pairs[0]) | open(variable.pairs[1]);
        if tiles != 0 {
            self.take(variable.group, variable.first, tiles);
        }
    }

    /// Plays the pairs that are settled, and the groups that are all free, until there are none.
    fn play_forced(&mut self) {
        while let Some(tile) = self.scan.freed.pop() {
            let member = self.members[usize::from(tile)];
            let masks = self.scan.reach(member);
            let partners = self.pairing.partners[usize::from(tile)];
            let is_settled = (partners & masks.waiting != 0) & !has_two(partners);
            if (masks.to_come == 0) | is_settled {
                let pair = partners | member.bit();
                let tiles = select_unpredictable(masks.to_come == 0, masks.waiting, pair);
                self.take(member.group, tile - u16::from(member.rank), tiles);
            } else {
                self.agenda.note(member.group, masks.waiting);
            }
        }
    }

    /// Plays an even number of `tiles` of the group that begins with the tile `first`.
    #[inline(always)]
    fn take(&mut self, group: u16, first: u16, tiles: u64) {
        let mut ranks = bits(tiles);
        while let (Some(a), Some(b)) = (ranks.next(), ranks.next()) {
            self.moves.push(Pair(first + a, first + b));
            for rank in [a, b] {
                self.scan.lift_one(&self.position.graph, first + rank);
            }
        }
        let waiting = &mut self.scan.groups[usize::from(group)].waiting;
        *waiting ^= tiles;
        self.agenda.note(group, *waiting);
    }
}
