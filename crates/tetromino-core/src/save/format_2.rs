//! Format 2 adds the rules as tables, and what play under them keeps track of.
//!
//! The public tables and choices that a config holds are stored as they are, so they too change
//! only as [`parlour_game::format`] allows.

use arrayvec::ArrayVec;
use parlour_game::format::Version;
use parlour_seed::Stream;
use serde::{Deserialize, Serialize};

use super::format_1::{self, Controller, HolePicker, Timers};
use super::text::{Letters, Text};
use crate::{Board, Config, Piece, Placement, Status};

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub version: Version<2, 1>,
    pub origin: Origin,
    pub view: View,
    pub dealer: Dealer,
    #[serde(rename = "digger")]
    pub hole_picker: HolePicker,
    pub controller: Controller,
    pub timers: Timers,
    #[serde(default)]
    pub tally: Tally,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Origin {
    #[serde(with = "parlour_seed::portable")]
    pub seed: u64,
    pub position: crate::Position,
    pub queue: ArrayVec<Piece, 128>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct View {
    pub config: Config,
    pub status: Status,
    pub position: crate::Position,
    pub paint: Text<Letters>,
    pub falling: Option<Placement>,
    pub next: ArrayVec<Piece, 7>,
    pub hold_used: bool,
    pub garbage: ArrayVec<Attack, 48>,
    #[serde(with = "parlour_seed::portable")]
    pub score: u64,
    pub level: u8,
    pub lines: u32,
    pub pieces: u32,
    pub frames: u32,
    pub helped: bool,
    /// In format 1 it is the level.
    pub internal_level: Option<u16>,
    pub pieces_left: Option<u8>,
    #[serde(default)]
    pub attack: u32,
    #[serde(default)]
    pub faults: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Position {
    pub board: Board,
    pub hold: Option<Piece>,
    pub combo: u16,
    pub back_to_back: bool,
    #[serde(default)]
    pub chain: u16,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Attack {
    pub lines: u8,
    pub hole: Option<u8>,
    #[serde(default)]
    pub wait: u8,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Dealer {
    pub given: u8,
    pub bag: ArrayVec<Piece, 28>,
    pub stream: Stream,
}

#[derive(Default, Serialize, Deserialize)]
pub(super) struct Tally {
    pub hang: u8,
    pub soft_in: u8,
    pub soft_rows: u8,
    pub keys: u8,
}

impl From<format_1::Game> for Game {
    fn from(old: format_1::Game) -> Self {
        let (origin, view, dealer) = (old.origin, old.view, old.dealer);
        let attack = |format_1::Attack { lines, hole }| Attack {
            lines,
            hole,
            wait: 0,
        };
        Self {
            version: Version,
            origin: Origin {
                seed: origin.seed,
                position: Position::from(origin.position).into(),
                queue: origin.queue,
            },
            view: View {
                config: view.config.into(),
                status: view.status,
                position: Position::from(view.position).into(),
                paint: view.paint,
                falling: view.falling,
                next: view.next,
                hold_used: view.hold_used,
                garbage: view.garbage.into_iter().map(attack).collect(),
                score: view.score,
                level: view.level,
                lines: view.lines,
                pieces: view.pieces,
                frames: view.frames,
                helped: view.helped,
                internal_level: None,
                pieces_left: None,
                attack: 0,
                faults: 0,
            },
            dealer: Dealer {
                given: dealer.given,
                bag: dealer.bag.into_iter().collect(),
                stream: dealer.stream,
            },
            hole_picker: old.hole_picker,
            controller: old.controller,
            timers: old.timers,
            tally: Tally::default(),
        }
    }
}

impl From<format_1::Position> for Position {
    fn from(old: format_1::Position) -> Self {
        Self {
            board: old.board,
            hold: old.hold,
            combo: old.combo,
            back_to_back: old.back_to_back,
            chain: 0,
        }
    }
}
