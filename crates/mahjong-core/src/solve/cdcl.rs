//! Conflict-driven clause learning (CDCL) over pairings. The rules of play are not written as
//! clauses: playing finds the conflicts, and explains them lazily.
//!
//! Each move that is not forced is a decision of the [`Pairing`]. A dead end teaches a clause. Take
//! any set of tiles away: the first move of a win that takes some other tile pairs a tile that is
//! now waiting with one that is waiting or gone. At a dead end all such pairs are ruled out, so one
//! of them must be let in again.
//!
//! The fewer tiles wait, the stronger the clause. So the dead end is first minimised by
//! deletion: waiting tiles are lifted for nothing, as long as even relaxed play then stays stuck. In
//! relaxed play a tile goes alone, as soon as any tile that it may pair with has been free.

use alloc::vec;
use alloc::vec::Vec;

use parlour_game::{Effort, OutOfEffort};

use super::Outcome;
use super::clauses::Literal;
use super::heuristic::{self, Heuristic};
use super::pairing::Pairing;
use super::scan::{Masks, Member, Scan, bits, has_two};
use crate::tile_list::TileList;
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
    checkpoint: Scan,
    moves: Vec<Pair>,
    heuristic: Heuristic,
    conflicts: u32,
    shortlist: TileList,
    /// For each group, the waiting tiles that the dead end cannot do without.
    critical: Vec<u64>,
}

/// No group may be odd, or larger than `MAX_GROUP`.
pub(super) fn solve(position: &Position, effort: &mut Effort) -> Outcome {
    let members = Member::of_each(position);
    let mut search = Search::new(position, &members);
    let (mut next_restart, mut most_clauses) = (RESTART_INTERVAL, CLAUSE_LIMIT);
    loop {
        if search.pairing.propagate() && search.play(effort)? {
            return Ok(Some(search.moves));
        }
        if !search.pairing.learn() {
            return Ok(None);
        }
        search.charge(effort)?;
        search.conflicts += 1;
        if search.conflicts == next_restart {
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
            checkpoint: scan.clone(),
            scan,
            moves: Vec::with_capacity(members.len() / 2),
            conflicts: 0,
            heuristic: Heuristic::new(position),
            shortlist: TileList::new(position.groups.len()),
            critical: vec![0; position.groups.len()],
        };
        search.play_forced();
        search.root.0.restore(&search.scan);
        search.root.1 = search.moves.len();
        search
    }

    fn charge(&mut self, effort: &mut Effort) -> Result<(), OutOfEffort> {
        effort.spend(core::mem::take(&mut self.pairing.steps))
    }

    /// Plays from the root to a win, or else to a conflict.
    fn play(&mut self, effort: &mut Effort) -> Result<bool, OutOfEffort> {
        self.scan.restore(&self.root.0);
        self.moves.truncate(self.root.1);
        self.pairing.steps += 2 * self.position.graph.cost();
        let mut followed = 0;
        loop {
            while let Some(&literal) = self.pairing.trail.get(followed) {
                followed += 1;
                if literal.is_positive() {
                    self.follow(literal);
                }
            }
            self.play_forced();
            self.charge(effort)?;
            if self.scan.left == 0 {
                return Ok(true);
            }
            let Some(choice) = self.choose() else {
                self.minimise_dead_end();
                self.explain_dead_end();
                return Ok(false);
            };
            self.pairing.decide(choice);
            if !self.pairing.propagate() {
                return Ok(false);
            }
        }
    }

    /// Plays the pairs of a variable that has become true, if they are waiting.
    fn follow(&mut self, literal: Literal) {
        for Pair(a, b) in self.pairing.pairs(literal) {
            let member = self.members[usize::from(a)];
            let both = member.bit() | self.members[usize::from(b)].bit();
            if self.scan.groups[usize::from(member.group)].waiting & both == both {
                self.take(a, both);
            }
        }
    }

    /// Plays the pairs that are settled, and the groups that are all free, until there are none.
    fn play_forced(&mut self) {
        while let Some(tile) = self.scan.freed.pop() {
            let member = self.members[usize::from(tile)];
            let masks = self.scan.reach(member);
            let partners = self.pairing.partners[usize::from(tile)];
            if masks.reached == member.all() {
                self.take(tile, masks.waiting);
            } else if partners & masks.waiting != 0 && !has_two(partners) {
                self.take(tile, partners | member.bit());
            }
        }
    }

    /// Plays an even number of `tiles` of the group of `tile`.
    #[inline(always)]
    fn take(&mut self, tile: u16, tiles: u64) {
        let member = self.members[usize::from(tile)];
        let first = tile - u16::from(member.rank);
        let mut ranks = bits(tiles);
        while let (Some(a), Some(b)) = (ranks.next(), ranks.next()) {
            self.moves.push(Pair(first + a, first + b));
        }
        (self.scan).lift(&self.position.graph, member.group, first, tiles);
    }

    /// The best open pair that is not ruled out.
    fn choose(&mut self) -> Option<Literal> {
        let (mut best, mut best_score) = (None, i32::MIN);
        let weight = heuristic::activity_weight(self.conflicts) / self.pairing.bump;
        for group in self
            .scan
            .groups_where(|masks| has_two(masks.waiting), &mut self.shortlist)
        {
            let masks = self.scan.groups[usize::from(*group)];
            let tiles = &self.position.groups[usize::from(*group)];
            let shared = self.heuristic.of_group(tiles, masks);
            let mut others = masks.waiting;
            while has_two(others) {
                let tile = tiles.start + others.trailing_zeros() as u16;
                others &= others - 1;
                for rank in bits(others & self.pairing.partners[usize::from(tile)]) {
                    let literal = self.pairing.literal(tile, rank);
                    let score = shared
                        + self.heuristic.of_pair(tile, tiles.start + rank)
                        + (weight * self.pairing.activity[literal.variable()]) as i32;
                    if score > best_score {
                        (best, best_score) = (Some(literal), score);
                    }
                    self.pairing.steps += 2;
                }
            }
        }
        self.pairing.steps += self.scan.groups.len() / 4;
        best
    }

    /// Lifts every waiting tile that the dead end can do without, the latest decided first.
    fn minimise_dead_end(&mut self) {
        self.critical.fill(0);
        while let Some(group) = self.latest_waiting_group() {
            self.checkpoint.restore(&self.scan);
            let waiting = self.scan.groups[usize::from(group)].waiting;
            let first = self.position.groups[usize::from(group)].start;
            self.scan.lift(&self.position.graph, group, first, waiting);
            let is_critical = self.play_relaxed();
            self.pairing.steps +=
                self.members.len() / 8 + 2 * (self.checkpoint.left - self.scan.left);
            if is_critical {
                core::mem::swap(&mut self.scan, &mut self.checkpoint);
                self.critical[usize::from(group)] = waiting;
            }
        }
    }

    /// A waiting tile counts only if some other tile of its group has been free.
    fn latest_waiting_group(&mut self) -> Option<u16> {
        let is_held_up = |masks: Masks| (masks.waiting != 0) & has_two(masks.reached);
        let groups = self
            .scan
            .groups_where(is_held_up, &mut self.shortlist)
            .iter()
            .copied();
        let untried = groups.filter(|&group| self.critical[usize::from(group)] == 0);
        untried.max_by_key(|&group| {
            let masks = self.scan.groups[usize::from(group)];
            let rank = masks.waiting.trailing_zeros() as u16;
            let tile = self.position.groups[usize::from(group)].start + rank;
            let mates = bits(masks.reached ^ 1 << rank);
            mates
                .map(|mate| self.pairing.level(self.pairing.literal(tile, mate)))
                .max()
        })
    }

    /// Whether relaxed play clears the table. It will once it lifts a critical group.
    fn play_relaxed(&mut self) -> bool {
        while let Some(tile) = self.scan.freed.pop() {
            let member = self.members[usize::from(tile)];
            let masks = self.scan.reach(member);
            let met = self.pairing.partners[usize::from(tile)] & masks.reached;
            if met != 0 {
                let going = member.bit() | met & masks.waiting;
                if going & self.critical[usize::from(member.group)] != 0 {
                    return true;
                }
                let first = tile - u16::from(member.rank);
                (self.scan).lift(&self.position.graph, member.group, first, going);
            }
        }
        self.scan.left == 0
    }

    /// Makes the dead end's clause the conflict.
    fn explain_dead_end(&mut self) {
        self.pairing.conflict.clear();
        for (masks, group) in self.scan.groups.iter().zip(&self.position.groups) {
            for rank in bits(masks.waiting) {
                let tile = group.start + rank;
                let member = self.members[usize::from(tile)];
                let (met, unmet) = (masks.reached ^ member.bit(), member.all() ^ masks.reached);
                if met != 0 && unmet.is_power_of_two() {
                    // One literal says the same as several: its partner is not the one tile left.
                    let literal = self.pairing.literal(tile, unmet.trailing_zeros() as u16);
                    self.pairing.conflict.push(!literal);
                    continue;
                }
                for mate in bits(met) {
                    let literal = self.pairing.literal(tile, mate);
                    self.pairing.conflict.push(literal);
                }
            }
        }
    }
}
