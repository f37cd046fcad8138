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
/// This and the next were tuned on deals of eight long rows.
const REACH: u32 = 60;
/// A game that is shorter by this many moves is kept half as often.
const TEMPERATURE: u32 = 7;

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
        arrivals: graph.free(),
        waiting: vec![None; position.groups.len()],
    };
    annealer.trial.blockers = graph.blockers().to_vec();
    annealer.play_on(None);
    annealer.accept(0);
    while 2 * annealer.current.moves.len() < graph.len() {
        if annealer.current.moves.is_empty() {
            return Err(OutOfEffort);
        }
        let moves = annealer.step();
        meter.spend(16 + graph.len() / 64 + 6 * moves).await?;
    }
    Ok(Some(annealer.current.moves))
}

impl Annealer<'_> {
    /// Tries one change, and gives the number of moves that it undid and made.
    fn step(&mut self) -> usize {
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
        if is_new && made + slack as usize >= undone {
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
