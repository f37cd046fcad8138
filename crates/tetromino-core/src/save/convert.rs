//! Between the stored structs and the engine's. Nothing is checked here.

use parlour_game::format::Version;

use super::format_1;
use super::text::{Letters, Text};
use crate::game::Origin;
use crate::game::controller::Controller;
use crate::game::dealer::Dealer;
use crate::game::frame::{Contacts, Timers};
use crate::game::garbage::HolePicker;
use crate::view::Attack;
use crate::{Game, View};

/// Converts both ways between structs whose fields are still the same.
macro_rules! alike {
    ($($name:ident { $($field:ident),+ })+) => {$(
        impl From<format_1::$name> for $name {
            fn from(saved: format_1::$name) -> Self {
                Self { $($field: saved.$field),+ }
            }
        }

        impl From<$name> for format_1::$name {
            fn from(value: $name) -> Self {
                Self { $($field: value.$field),+ }
            }
        }
    )+};
}

alike! {
    Origin { seed, position, queue }
    Attack { lines, hole }
    Dealer { given, bag, stream }
    HolePicker { column, run, stream }
    Controller { down, kept, repeat_in, right_is_later }
    Timers { entry, fall, rest, lowest, landed, restarts }
}

impl From<&Game> for format_1::Game {
    fn from(game: &Game) -> Self {
        Self {
            version: Version,
            origin: game.origin.clone().into(),
            view: (&game.view).into(),
            dealer: game.dealer.clone().into(),
            hole_picker: game.hole_picker.clone().into(),
            controller: game.controller.into(),
            timers: game.timers.into(),
        }
    }
}

impl From<format_1::Game> for Game {
    fn from(saved: format_1::Game) -> Self {
        Self {
            origin: saved.origin.into(),
            view: saved.view.into(),
            dealer: saved.dealer.into(),
            hole_picker: saved.hole_picker.into(),
            controller: saved.controller.into(),
            timers: saved.timers.into(),
            contacts: Contacts::default(),
        }
    }
}

impl From<&View> for format_1::View {
    fn from(view: &View) -> Self {
        Self {
            config: view.config,
            status: view.status,
            position: view.position,
            paint: Text(Letters(view.paint.clone())),
            falling: view.falling,
            next: view.next.clone(),
            hold_used: view.hold_used,
            garbage: view.garbage.iter().map(|&attack| attack.into()).collect(),
            score: view.score,
            level: view.level,
            lines: view.lines,
            pieces: view.pieces,
            frames: view.frames,
            helped: view.helped,
        }
    }
}

impl From<format_1::View> for View {
    fn from(saved: format_1::View) -> Self {
        let Text(Letters(paint)) = saved.paint;
        Self {
            config: saved.config,
            status: saved.status,
            position: saved.position,
            paint,
            falling: saved.falling,
            next: saved.next,
            hold_used: saved.hold_used,
            garbage: saved.garbage.into_iter().map(Attack::from).collect(),
            score: saved.score,
            level: saved.level,
            lines: saved.lines,
            pieces: saved.pieces,
            frames: saved.frames,
            helped: saved.helped,
        }
    }
}
