//! From the mouse's events to a game's actions, by a state machine, and back.

use alloc::vec::Vec;
use core::mem::{replace, take};

use mines_core::{Action, Board, Cell, Click, Event, Game, Pos};
use parlour_game::{MAX_RUNS, Replay, ReplayError};

use crate::WriteError;
use crate::recording::{Kind, Track};

#[derive(Default)]
struct Buttons {
    left: bool,
    right: bool,
    middle: bool,
    /// The left button is still down from a chord, so letting it go opens nothing.
    has_chorded: bool,
    /// The right button went down where it marks nothing. That is a wasted click, unless it turns
    /// out to begin a chord.
    is_right_idle: bool,
}

/// Plays `track` on `game` to its end, and gives the actions.
pub(crate) fn play(
    track: &Track,
    board: &Board,
    game: &mut Game,
) -> Result<Vec<Action>, ReplayError> {
    let (mut buttons, mut actions) = (Buttons::default(), Vec::new());
    let mut now = track.events.first().map_or(0, |event| event.millis);
    let mut tick = |until: u32| {
        let millis = until - replace(&mut now, until);
        (millis > 0).then_some(Action::Tick { millis })
    };
    for event in track.events.iter().filter(|it| it.kind != Kind::Move) {
        let cell = track.cell(event.at, board);
        let is_shut = |pos: &Pos| !game.view().cell(*pos).is_some_and(Cell::is_open);
        let Some(click) = buttons.follow(event.kind, cell, cell.filter(is_shut)) else {
            continue;
        };
        for action in tick(event.millis).into_iter().chain([click]) {
            let wasted = game.apply(action).err().and(action.click());
            actions.push(wasted.map_or(action, Action::WastedClick));
        }
        if actions.len() >= MAX_RUNS {
            return Err(ReplayError::TooLong);
        }
        if game.status().is_over() {
            return Ok(actions);
        }
    }
    actions.extend(track.events.last().and_then(|last| tick(last.millis)));
    Ok(actions)
}

impl Buttons {
    /// The click that an event completes, over a `cell` that may also be `shut`.
    fn follow(&mut self, kind: Kind, cell: Option<Pos>, shut: Option<Pos>) -> Option<Action> {
        let toggled = |is_down: bool, up, down| if is_down { up } else { down };
        let kind = match kind {
            Kind::LeftToggle => toggled(self.left, Kind::LeftUp, Kind::LeftDown),
            Kind::RightToggle => toggled(self.right, Kind::RightUp, Kind::RightDown),
            Kind::MiddleToggle => toggled(self.middle, Kind::MiddleUp, Kind::MiddleDown),
            _ => kind,
        };
        match kind {
            Kind::LeftDown if !self.left => (self.left, self.has_chorded) = (true, false),
            Kind::BothDown => (self.left, self.right) = (true, true),
            Kind::LeftUp if take(&mut self.left) => {
                if self.right {
                    return self.chord(cell);
                }
                let click = cell.map_or(Action::WastedClick(Click::Left), Action::Reveal);
                return (!self.has_chorded).then_some(click);
            }
            Kind::RightDown if !replace(&mut self.right, true) && !self.left => {
                self.is_right_idle = shut.is_none();
                return shut.map(Action::CycleMark);
            }
            Kind::RightUp if take(&mut self.right) => {
                if self.left {
                    return self.chord(cell);
                }
                return take(&mut self.is_right_idle).then_some(Action::WastedClick(Click::Right));
            }
            Kind::MiddleDown => self.middle = true,
            Kind::MiddleUp => {
                self.middle = false;
                return cell.map(Action::Chord);
            }
            Kind::EarlyFlag => return shut.map(Action::Flag),
            _ => {}
        }
        None
    }

    fn chord(&mut self, cell: Option<Pos>) -> Option<Action> {
        (self.has_chorded, self.is_right_idle) = (true, false);
        cell.map(Action::Chord)
    }
}

/// A track that has the replay's clicks, times and flags, but no question marks.
pub(crate) fn track_of(replay: &Replay<Game>, board: &Board) -> Result<Track, WriteError> {
    let mut track = Track {
        cell_size: 16,
        events: Vec::new(),
    };
    let (mut game, mut now, mut pointer) = (replay.start().clone(), 0_u32, Pos::default());
    let off_board = Pos::new(board.width(), board.height());
    for &action in replay.actions() {
        // Where a chord does nothing: a cell that is not open. A game in play has one.
        let idle = matches!(action, Action::WastedClick(Click::Chord)).then(|| {
            let shut = || game.view().cells().find(|it| !it.1.is_open());
            board.mines().next().or_else(|| Some(shut()?.0))
        });
        let events = game.apply(action).unwrap_or_default();
        let cell = match (action, events.first()) {
            (Action::Undo | Action::Redo, _) => return Err(WriteError::Undo),
            (Action::Tick { millis }, _) if !game.status().is_over() => {
                now = now.checked_add(millis).ok_or(WriteError::TooLong)?;
                continue;
            }
            (Action::Reveal(pos) | Action::Chord(pos), _) => pos,
            (_, Some(&Event::Changed { pos, from, to })) if [from, to].contains(&Cell::Flag) => pos,
            _ => idle.flatten().unwrap_or(off_board),
        };
        let kinds: &[Kind] = match action.click() {
            Some(Click::Left) => &[Kind::LeftDown, Kind::LeftUp],
            Some(Click::Right) => &[Kind::RightDown, Kind::RightUp],
            Some(Click::Chord) => &[Kind::LeftDown, Kind::RightDown, Kind::LeftUp, Kind::RightUp],
            None => continue,
        };
        pointer = track.middle(cell);
        (kinds.iter()).for_each(|&kind| track.push(now, kind, pointer));
    }
    if !game.status().is_over() {
        track.push(now, Kind::Move, pointer);
    }
    Ok(track)
}
