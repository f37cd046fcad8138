//! The buttons that take a piece to a placement while it falls: a breadth-first search in which
//! each move is played, frame by frame, by the game's own engine. What it finds therefore works,
//! under any gravity, lock delay and handling.
//!
//! It goes on from each place only as it first got there, and it taps one button at a time, so it
//! can miss a way that needs a later arrival, a held shift or two buttons at once.

use core::ops::ControlFlow;

use arrayvec::ArrayVec;

use crate::game::controller::Controller;
use crate::game::frame::{Tally, Timers};
use crate::movegen::{PLACES, place_number};
use crate::{Buttons, Event, Events, Game, Piece, Placement, Spin};

/// The most places of one depth that are searched on from. An empty 10-wide field has about 40.
const MOST_OPEN: usize = 128;
/// A move that has done nothing after so many frames is given up. The slowest preset takes 64.
const PATIENCE: u16 = 600;
/// Two runs for each row of the tallest board, and as many for the other moves.
const MOST_RUNS: usize = 4 * crate::MAX_ROWS as usize;

/// The buttons for each frame, up to the one in which a piece locks. [`Game::route`] finds one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Route {
    /// Buttons with their frames, the last first.
    runs: ArrayVec<(Buttons, u16), MOST_RUNS>,
}

impl Route {
    /// How often a button goes down in what is left of it.
    pub(super) fn presses(&self) -> u32 {
        let held = self.runs.iter().filter(|run| run.0 != Buttons::NONE);
        held.count() as u32
    }
}

impl Iterator for Route {
    type Item = Buttons;

    fn next(&mut self) -> Option<Buttons> {
        let (buttons, frames) = self.runs.pop()?;
        self.runs
            .extend((frames > 1).then(|| (buttons, frames - 1)));
        Some(buttons)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let frames = self.runs.iter().map(|run| usize::from(run.1)).sum();
        (frames, Some(frames))
    }
}

impl ExactSizeIterator for Route {}

/// The placements that [`Game::route`] has a way to. [`Game::reachable`] finds them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reach {
    /// For the falling piece and then the one that a hold brings out: a bit for each spin at each place.
    pieces: ArrayVec<(Piece, [u8; PLACES]), 2>,
}

impl Reach {
    /// Whether one of them has the same cells and spin as `placement`.
    pub fn contains(&self, placement: Placement) -> bool {
        let found = self.pieces.iter().find(|it| it.0 == placement.piece);
        let spins = found.zip(outcome(placement)).map(|(it, place)| it.1[place]);
        spins.is_some_and(|spins| spins >> placement.spin as u8 & 1 == 1)
    }

    /// Whether it has all the placements of `other`.
    pub(super) fn covers(&self, other: &Self) -> bool {
        other.pieces.iter().all(|(piece, theirs)| {
            let ours = self.pieces.iter().find(|it| it.0 == *piece);
            ours.is_some_and(|(_, ours)| ours.iter().zip(theirs).all(|(a, b)| b & !a == 0))
        })
    }
}

/// A number for the cells of a placement that is on some board.
fn outcome(at: Placement) -> Option<usize> {
    let (x, y) = at.corner();
    let is_on =
        (0..crate::MAX_WIDTH.into()).contains(&x) && (0..crate::MAX_ROWS.into()).contains(&y);
    is_on.then(|| usize::from(place_number(at)) & !3 | (at.facing as usize % at.piece.outlines()))
}

impl Game {
    /// The buttons that lock a piece on `target` if they are given as [frames](crate::Action::Frame)
    /// from now on, with a hold first if it needs one. Each tap comes after `pause` idle frames, so
    /// 0 is the fastest. There is none if gravity or the lock delay leave too little time.
    ///
    /// ```
    /// use tetromino_core::{Action, Config, Game};
    ///
    /// let mut game = Game::new(Config::guideline().level(15), 7)?;
    /// for buttons in game.route(game.hint().unwrap(), 0).unwrap() {
    ///     game.apply(Action::Frame(buttons))?;
    /// }
    /// assert_eq!(game.view().pieces(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn route(&self, target: Placement, pause: u8) -> Option<Route> {
        let wanted = (outcome(target)?, target.spin);
        let (mut trial, mut moves) = (Trial::new(self, pause, false), ArrayVec::new());
        trial.bring(target.piece)?;
        let is_home = |at: Placement| outcome(at).map(|place| (place, at.spin)) == Some(wanted);
        trial.search(is_home, &mut moves).break_value()?;

        let mut trial = Trial::new(self, pause, true);
        trial.bring(target.piece)?;
        let mut moves = moves.into_iter().rev().chain([Move::Lock]);
        moves.find(|&it| matches!(trial.make(it), Some(Moved::Locked(_))))?;
        let mut runs = trial.runs?;
        runs.reverse();
        Some(Route { runs })
    }

    /// Every placement that has a [`route`](Self::route) with no pause, for a bot to choose from.
    pub fn reachable(&self) -> Reach {
        let view = self.view();
        let in_play = Piece::ALL
            .into_iter()
            .filter(|&it| view.start_of(it).is_some());
        let reach = |piece| {
            let (mut trial, mut spins) = (Trial::new(self, 0, false), [0; PLACES]);
            let mark = |at: Placement| {
                if let Some(place) = outcome(at) {
                    spins[place] |= 1 << at.spin as u8;
                }
                false
            };
            trial.bring(piece)?;
            let _never_breaks = trial.search(mark, &mut ArrayVec::new());
            Some((piece, spins))
        };
        Reach {
            pieces: in_play.filter_map(reach).collect(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Move {
    Hold,
    Clockwise,
    Anticlockwise,
    HalfTurn,
    Left,
    Right,
    /// Soft drop, down or kept down until the piece falls.
    Sink,
    /// The same with a new press, which is a single row where a held one is many.
    Tap,
    /// No button until the piece falls, for where a soft drop would lock it.
    Wait,
    /// A hard drop or, if the rules have none, soft drop until the piece locks.
    Lock,
}

/// Of two equally short ways, the one that moves down later is found first.
const MOVES: [Move; 8] = [
    Move::Clockwise,
    Move::Anticlockwise,
    Move::HalfTurn,
    Move::Left,
    Move::Right,
    Move::Sink,
    Move::Tap,
    Move::Wait,
];

enum Moved {
    To(Placement),
    Locked(Placement),
}

/// All that frames change, and that later frames depend on, until a piece locks.
#[derive(Clone, Copy)]
struct Flight {
    at: Placement,
    controller: Controller,
    timers: Timers,
    tally: Tally,
}

/// A copy of a game in which the piece never becomes part of the stack.
struct Trial {
    game: Game,
    pause: u8,
    /// What has been played, if that is kept and there is room for it.
    runs: Option<ArrayVec<(Buttons, u16), MOST_RUNS>>,
}

impl Trial {
    fn new(game: &Game, pause: u8, is_kept: bool) -> Self {
        Self {
            game: game.clone(),
            pause,
            runs: is_kept.then(ArrayVec::new),
        }
    }

    /// Makes `piece` the falling one, if the view shows that it can be.
    fn bring(&mut self, piece: Piece) -> Option<()> {
        self.game.view.start_of(piece)?;
        let is_falling = self.game.view.falling?.piece == piece;
        (is_falling || matches!(self.make(Move::Hold)?, Moved::To(_))).then_some(())
    }

    /// Shows `is_home` each place where the piece can lock. If it takes one, `way` gets the moves
    /// that lead there, the last first.
    fn search(
        &mut self,
        mut is_home: impl FnMut(Placement) -> bool,
        way: &mut ArrayVec<Move, PLACES>,
    ) -> ControlFlow<()> {
        let board = *self.game.view.board();
        let is_straight = self.game.view.config.movement.is_straight();
        let mut ends_home = |at: Placement| {
            let mut end = board.landing(at);
            end.iter_mut()
                .filter(|_| is_straight)
                .for_each(|end| end.spin = Spin::None);
            end.is_some_and(&mut is_home)
        };
        let Some(start) = self.game.view.falling else {
            return ControlFlow::Continue(());
        };
        if ends_home(start) {
            return ControlFlow::Break(());
        }
        // For each place, the one before it and the move from there.
        let mut came_from: [Option<(u16, Move)>; PLACES] = [None; PLACES];
        let mut open = ArrayVec::<_, MOST_OPEN>::from_iter([self.flight(start)]);
        while !open.is_empty() {
            for flight in open.take() {
                let (here, mut has_fallen_a_row) = (place_number(flight.at), false);
                for next in MOVES {
                    self.resume(flight);
                    let is_down = matches!(next, Move::Sink | Move::Tap | Move::Wait);
                    if is_down && (has_fallen_a_row || is_straight || self.game.contacts.rests()) {
                        break;
                    }
                    let Some(moved) = self.make(next) else {
                        continue;
                    };
                    let (Moved::To(at) | Moved::Locked(at)) = moved;
                    if ends_home(at) {
                        let back = |&(from, _): &(u16, Move)| came_from[usize::from(from)];
                        way.extend(core::iter::successors(Some((here, next)), back).map(|it| it.1));
                        return ControlFlow::Break(());
                    }
                    let Moved::To(_) = moved else { continue };
                    has_fallen_a_row = is_down && at.y == flight.at.y - 1;
                    let there = usize::from(place_number(at));
                    let is_new = came_from[there].is_none() && there != place_number(start).into();
                    if is_new && open.try_push(self.flight(at)).is_ok() {
                        came_from[there] = Some((here, next));
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn flight(&self, at: Placement) -> Flight {
        Flight {
            at,
            controller: self.game.controller,
            timers: self.game.timers,
            tally: self.game.tally,
        }
    }

    fn resume(&mut self, flight: Flight) {
        let game = &mut self.game;
        (game.controller, game.timers, game.tally) =
            (flight.controller, flight.timers, flight.tally);
        game.move_to(flight.at);
    }

    /// Plays the frames of a move, and gives `None` if it did not do what it is for.
    fn make(&mut self, made: Move) -> Option<Moved> {
        let can_drop = self.game.view.config.hard_drop;
        let (button, is_tap) = match made {
            Move::Hold => (Buttons::HOLD, true),
            Move::Clockwise => (Buttons::CLOCKWISE, true),
            Move::Anticlockwise => (Buttons::ANTICLOCKWISE, true),
            Move::HalfTurn => (Buttons::HALF_TURN, true),
            Move::Left => (Buttons::LEFT, true),
            Move::Right => (Buttons::RIGHT, true),
            Move::Lock if can_drop => (Buttons::HARD_DROP, true),
            Move::Sink | Move::Tap | Move::Lock => (Buttons::SOFT_DROP, false),
            Move::Wait => (Buttons::NONE, false),
        };
        let must_release = made != Move::Sink && self.game.controller.down.intersects(button);
        let pause = if is_tap || made == Move::Lock {
            self.pause
        } else {
            0
        };
        for _ in 0..pause.max(must_release.into()) {
            if let (_, Some(at)) = self.frame(Buttons::NONE) {
                return (made == Move::Lock).then_some(Moved::Locked(at));
            }
        }
        let frames = match made {
            _ if is_tap => 1,
            Move::Lock => u16::MAX,
            _ => PATIENCE,
        };
        for _ in 0..frames {
            let (events, locked) = self.frame(button);
            let has_worked = events.iter().any(|event| match event {
                Event::Held(_) => made == Move::Hold,
                Event::Shifted(_) => button.intersects(Buttons::SHIFTS),
                Event::Turned(_) => button.intersects(Buttons::TURNS),
                Event::Fell(_) => !is_tap && made != Move::Lock,
                _ => false,
            });
            match locked {
                Some(at) => return (has_worked || made == Move::Lock).then_some(Moved::Locked(at)),
                None if has_worked => return self.game.view.falling.map(Moved::To),
                None => {}
            }
        }
        None
    }

    /// Plays a frame, and tells where the piece would lock in it.
    fn frame(&mut self, down: Buttons) -> (Events, Option<Placement>) {
        if let Some(runs) = &mut self.runs {
            if let Some((_, frames)) = runs
                .last_mut()
                .filter(|run| run.0 == down && run.1 < u16::MAX)
            {
                *frames += 1;
            } else if runs.try_push((down, 1)).is_err() {
                self.runs = None;
            }
        }
        let mut events = Events::default();
        let locked = self.game.fly(down, &mut events);
        (events, locked)
    }
}
