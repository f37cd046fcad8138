//! Between the stored structs and the engine's. Nothing is checked here.

use parlour_game::format::Version;

use super::text::{Letters, Text};
use super::{format_1, format_2};
use crate::game::Origin;
use crate::game::controller::Controller;
use crate::game::dealer::Dealer;
use crate::game::frame::{Contacts, Tally, Timers};
use crate::game::garbage::HolePicker;
use crate::view::Attack;
use crate::{Game, Position, View};

/// Converts both ways between structs whose fields are still the same.
macro_rules! alike {
    ($($format:ident::$name:ident { $($field:ident),+ })+) => {$(
        impl From<$format::$name> for $name {
            fn from(saved: $format::$name) -> Self {
                Self { $($field: saved.$field),+ }
            }
        }

        impl From<$name> for $format::$name {
            fn from(value: $name) -> Self {
                Self { $($field: value.$field),+ }
            }
        }
    )+};
}

alike! {
    format_1::HolePicker { column, run, stream }
    format_1::Controller { down, kept, repeat_in, right_is_later }
    format_1::Timers { entry, fall, rest, lowest, landed, restarts }
    format_2::Origin { seed, position, queue }
    format_2::Position { board, hold, combo, back_to_back, chain }
    format_2::Dealer { given, bag, stream }
    format_2::Tally { hang, soft_in, soft_rows, keys }
}

impl From<&Game> for format_2::Game {
    fn from(game: &Game) -> Self {
        Self {
            version: Version,
            origin: game.origin.clone().into(),
            view: (&game.view).into(),
            dealer: game.dealer.clone().into(),
            hole_picker: game.hole_picker.clone().into(),
            controller: game.controller.into(),
            timers: game.timers.into(),
            tally: game.tally.into(),
        }
    }
}

impl From<format_2::Game> for Game {
    fn from(saved: format_2::Game) -> Self {
        Self {
            origin: saved.origin.into(),
            view: saved.view.into(),
            dealer: saved.dealer.into(),
            hole_picker: saved.hole_picker.into(),
            controller: saved.controller.into(),
            timers: saved.timers.into(),
            tally: saved.tally.into(),
            contacts: Contacts::default(),
        }
    }
}

impl From<&View> for format_2::View {
    fn from(view: &View) -> Self {
        let attack = |it: &Attack| format_2::Attack {
            lines: it.lines,
            hole: it.hole(),
            wait: it.wait,
        };
        Self {
            config: view.config,
            status: view.status,
            position: view.position,
            paint: Text(Letters(view.paint.clone())),
            falling: view.falling,
            next: view.next.clone(),
            hold_used: view.hold_used,
            garbage: view.garbage.iter().map(attack).collect(),
            score: view.score,
            level: view.level,
            lines: view.lines,
            pieces: view.pieces,
            frames: view.frames,
            helped: view.helped,
            internal_level: Some(view.internal_level),
            pieces_left: view.left,
            attack: view.attack,
            faults: view.faults,
        }
    }
}

impl From<format_2::View> for View {
    fn from(saved: format_2::View) -> Self {
        let Text(Letters(paint)) = saved.paint;
        let attack = |it: format_2::Attack| Attack::new(it.lines, it.hole, it.wait);
        Self {
            config: saved.config,
            status: saved.status,
            position: saved.position,
            paint,
            falling: saved.falling,
            next: saved.next,
            hold_used: saved.hold_used,
            garbage: saved.garbage.into_iter().map(attack).collect(),
            score: saved.score,
            level: saved.level,
            lines: saved.lines,
            pieces: saved.pieces,
            frames: saved.frames,
            helped: saved.helped,
            internal_level: saved.internal_level.unwrap_or(saved.level.into()),
            left: saved.pieces_left,
            attack: saved.attack,
            faults: saved.faults,
        }
    }
}
