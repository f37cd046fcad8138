//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use arrayvec::ArrayVec;
use parlour_game::format::{Unversioned, Version};
use parlour_seed::{Bookmark, Stream};
use serde::{Deserialize, Serialize};

use super::text::{Letters, Text};
use crate::{Board, Buttons, Piece, Placement, Status};

#[derive(Deserialize)]
pub(super) struct Game {
    #[serde(rename = "version")]
    _version: Version<1>,
    pub origin: Origin,
    pub view: View,
    pub dealer: Dealer,
    #[serde(rename = "digger")]
    pub hole_picker: HolePicker,
    pub controller: Controller,
    pub timers: Timers,
}

#[derive(Deserialize)]
pub(super) struct Origin {
    #[serde(with = "parlour_seed::portable")]
    pub seed: u64,
    pub position: Position,
    pub queue: ArrayVec<Piece, 128>,
}

#[derive(Deserialize)]
pub(super) struct View {
    pub config: super::config::Format1,
    pub status: Status,
    pub position: Position,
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
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Position {
    pub board: Board,
    pub hold: Option<Piece>,
    pub combo: u16,
    pub back_to_back: bool,
}

impl Unversioned for Position {
    fn escape() -> Self {
        Self {
            board: Board::blank(4, 4),
            hold: Some(Piece::O),
            combo: u16::MAX - 1,
            back_to_back: true,
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Attack {
    pub lines: u8,
    pub hole: Option<u8>,
}

#[derive(Deserialize)]
pub(super) struct Dealer {
    pub given: u8,
    pub bag: ArrayVec<Piece, 7>,
    pub stream: Stream,
}

#[derive(Serialize, Deserialize)]
pub(super) struct HolePicker {
    pub column: Option<u8>,
    pub run: u8,
    pub stream: Bookmark,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Controller {
    pub down: Buttons,
    pub kept: Buttons,
    pub repeat_in: [u8; 2],
    pub right_is_later: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Timers {
    pub entry: u16,
    pub fall: u32,
    pub rest: u8,
    pub lowest: i8,
    pub landed: bool,
    pub restarts: u8,
}
