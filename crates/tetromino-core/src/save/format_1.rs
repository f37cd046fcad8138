//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use arrayvec::ArrayVec;
use parlour_game::format::Version;
use parlour_seed::Stream;
use serde::{Deserialize, Serialize};

use super::text::{Letters, Text};
use crate::{
    Board, Buttons, Goal, Gravity, Holes, LockDown, LockOut, Movement, Piece, Placement,
    Randomizer, Scoring, Spins, Status,
};

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub version: Version<1>,
    pub origin: Origin,
    pub view: View,
    pub dealer: Dealer,
    #[serde(rename = "digger")]
    pub hole_picker: HolePicker,
    pub controller: Controller,
    pub timers: Timers,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Origin {
    #[serde(with = "parlour_seed::portable")]
    pub seed: u64,
    #[serde(with = "Position")]
    pub position: crate::Position,
    pub queue: ArrayVec<Piece, 128>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct View {
    #[serde(with = "Config")]
    pub config: crate::Config,
    pub status: Status,
    #[serde(with = "Position")]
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
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "crate::Position")]
pub(super) struct Position {
    board: Board,
    hold: Option<Piece>,
    combo: u16,
    back_to_back: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Attack {
    pub lines: u8,
    pub hole: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Dealer {
    pub given: u8,
    pub bag: ArrayVec<Piece, 7>,
    pub stream: Stream,
}

#[derive(Serialize, Deserialize)]
pub(super) struct HolePicker {
    pub column: Option<u8>,
    pub run: u8,
    pub stream: Stream,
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

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "crate::Config",
    default = "crate::Config::default",
    deny_unknown_fields
)]
pub(super) struct Config {
    width: u8,
    height: u8,
    buffer: u8,
    movement: Movement,
    spins: Spins,
    randomizer: Randomizer,
    previews: u8,
    hold: bool,
    ghost: bool,
    gravity: Gravity,
    soft_drop: u16,
    shift_delay: u8,
    shift_repeat: u8,
    lock_down: LockDown,
    lock_delay: u8,
    entry_delay: u8,
    clear_delay: u8,
    lock_out: LockOut,
    scoring: Scoring,
    level: u8,
    level_lines: u8,
    holes: Holes,
    garbage_cap: u8,
    goal: Goal,
}
