//! Simulated annealing on the length of a game, for wins where each face repeats many times.
//!
//! With few tiles free, a wrong pair shows only dozens of moves later, after choices that have
//! nothing to do with it, so backtracking undoes the wrong ones. This search takes one recent move
//! out of a stuck game, with only the moves that needed it, pairs its tiles otherwise, and plays on
//! at random. It keeps the new game if that is longer, or by chance. It never proves a loss.

use alloc::vec;
use alloc::vec::Vec;

use parlour_game::OutOfEffort;
use parlour_seed::Stream;

use super::Outcome;
use crate::graph::Blockers;
use crate::meter::Meter;
use crate::tile_list::TileList;
use crate::{Pair, Position};

/// How many of the latest moves may be taken out. One time in eight it is twice as many, and so on.
/// These constants were tuned on deals of eight long rows.
const REACH: u32 = 60;
/// A game that is shorter by this many moves is kept half as often.
const TEMPERATURE: u32 = 10;
/// No game is kept that is this much shorter than the record, or the search would spend its time
/// far before the hard place.
const DEVIATION: usize = 50;
/// After so many steps with no new record, up to so many moves are taken back and played afresh.
/// Some games go wrong long before they are stuck, in a way that no one change mends.
const PATIENCE: u32 = 600;
const RETREAT: u32 = 200;

/// A stuck game, or the end of one.
#[derive(Clone, Default)]
struct Line {
    moves: Vec<Pair>,
    blockers: Vec<Blockers>,
    free: Vec<u16>,
}

struct Annealer<'a> {
    position: &'a Position,
    stream: Stream,
    current: Line,
    /// What would take the place of the current game's latest moves.
    trial: Line,
    /// Free tiles that have not looked for a partner yet.
    arrivals: TileList,
    /// For each group, the free tile that found none.
    waiting: Vec<Option<u16>>,
}

pub(super) async fn solve(position: &Position, meter: &mut Meter) -> Outcome {
    let graph = &position.graph;
    let mut annealer = Annealer {
        position,
        stream: Stream::new(0),
        current: Line::default(),
        trial: Line::default(),
        arrivals: TileList::new(graph.len()),
        waiting: vec![None; position.groups.len()],
    };
    annealer.play_afresh(0);
    let (mut record, mut stalled) = (0, 0);
    while 2 * annealer.current.moves.len() < graph.len() {
        if annealer.current.moves.is_empty() {
            return Err(OutOfEffort);
        }
        let length = annealer.current.moves.len();
        (record, stalled) = if length > record {
            (length, 0)
        } else {
            (record, stalled + 1)
        };
        let moves = if stalled < PATIENCE {
            annealer.step(record.saturating_sub(DEVIATION))
        } else {
            let retreat = annealer.stream.below(RETREAT) as usize;
            annealer.play_afresh(length.saturating_sub(retreat));
            record = 0;
            length
        };
        meter.spend(16 + graph.len() / 64 + 6 * moves).await?;
    }
    Ok(Some(annealer.current.moves))
}

impl Annealer<'_> {
    /// Keeps the first moves of the current game, and plays on from there.
    fn play_afresh(&mut self, kept: usize) {
        let (graph, blockers) = (&self.position.graph, &mut self.trial.blockers);
        *blockers = graph.blockers().to_vec();
        let mut is_there = vec![true; graph.len()];
        for tile in self.current.moves[..kept]
            .iter()
            .flat_map(|pair| pair.ids())
        {
            graph.take_away(tile, blockers);
            is_there[usize::from(tile)] = false;
        }
        for ((tile, blockers), is_there) in (0..).zip(blockers).zip(is_there) {
            self.arrivals.push_if(tile, is_there & blockers.is_free());
        }
        self.trial.moves.clear();
        self.play_on(None);
        self.accept(kept);
    }

    /// Tries one change that leaves at least `shortest` moves. Gives how many it undid and made.
    fn step(&mut self, shortest: usize) -> usize {
        let length = self.current.moves.len();
        let reach = REACH << (self.stream.next_u32().leading_zeros() / 3);
        let undone = 1 + self.stream.below(reach.min(length as u32)) as usize;
        let Pair(a, b) = self.current.moves[length - undone];
        let held_back = if self.stream.below(2) == 0 { a } else { b };
        self.take_out(length - undone, held_back);
        let is_new = self.play_on(Some(held_back));
        let made = self.trial.moves.len();
        let halvings = self.stream.next_u32().leading_zeros();
        let slack = TEMPERATURE * halvings + self.stream.below(TEMPERATURE);
        if is_new && length - undone + made >= shortest.max(length.saturating_sub(slack as usize)) {
            self.accept(length - undone);
        }
        undone + made
    }

    /// Begins the trial with the moves after the one at `at` that can be made without it.
    fn take_out(&mut self, at: usize, held_back: u16) {
        let (graph, trial) = (&self.position.graph, &mut self.trial);
        trial.blockers.clone_from(&self.current.blockers);
        trial.free.clone_from(&self.current.free);
        trial.moves.clear();
        let latest = &self.current.moves[at..];
        for tile in latest.iter().flat_map(|pair| pair.ids()) {
            graph.put_back(tile, &mut trial.blockers);
        }
        trial.free.extend(latest[0].ids());
        for &pair in &latest[1..] {
            let is_free = |tile: u16| trial.blockers[usize::from(tile)].is_free();
            if is_free(pair.0) & is_free(pair.1) {
                graph.take_away(pair.0, &mut trial.blockers);
                graph.take_away(pair.1, &mut trial.blockers);
                trial.moves.push(pair);
            } else {
                trial.free.extend(pair.ids());
            }
        }
        for &tile in &trial.free {
            let is_free = trial.blockers[usize::from(tile)].is_free();
            self.arrivals.push_if(tile, is_free & (tile != held_back));
        }
    }

    /// Plays the trial until it is stuck. A tile that is `held_back` joins in only once its group has
    /// had a move, and the result tells whether it did.
    fn play_on(&mut self, mut held_back: Option<u16>) -> bool {
        let Position {
            graph, group_of, ..
        } = self.position;
        let group = |tile: u16| usize::from(group_of[usize::from(tile)]);
        self.waiting.fill(None);
        while let count @ 1.. = self.arrivals.as_slice().len() as u32 {
            let tile = self.arrivals.swap_remove(self.stream.below(count) as usize);
            let waiting = &mut self.waiting[group(tile)];
            let Some(partner) = waiting.take() else {
                *waiting = Some(tile);
                continue;
            };
            graph.lift(tile, &mut self.trial.blockers, &mut self.arrivals);
            graph.lift(partner, &mut self.trial.blockers, &mut self.arrivals);
            self.trial.moves.push(Pair(tile, partner));
            if let Some(late) = held_back.take_if(|late| group(*late) == group(tile)) {
                self.arrivals.push_if(late, true);
            }
        }
        held_back.is_none()
    }

    /// Makes the trial the current game from the move at `at` on.
    fn accept(&mut self, at: usize) {
        self.current.moves.truncate(at);
        self.current.moves.extend(&self.trial.moves);
        core::mem::swap(&mut self.current.blockers, &mut self.trial.blockers);
        self.current.free.clear();
        self.current.free.extend(self.waiting.iter().flatten());
    }
}
