//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use arrayvec::ArrayVec;
use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use crate::{MAX_MOVES, Move};

#[derive(Deserialize)]
pub(super) struct Game {
    #[serde(rename = "version")]
    pub _version: Version<1>,
    pub state: State,
}

#[derive(Serialize, Deserialize)]
pub(super) struct State {
    #[serde(with = "Config")]
    pub config: crate::Config,
    #[serde(with = "parlour_seed::portable::option")]
    pub seed: Option<u64>,
    pub number: u32,
    pub round: crate::Round,
    pub stage: Stage,
    pub millis: u32,
    pub score: u32,
    pub streak: u32,
    pub level: u16,
    pub lives: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Stage {
    Show,
    Close,
    Beat(u8),
    Pick,
    Lift(u8),
    Verdict(u8),
    Over(u8),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Round {
    pub boxes: u8,
    pub start: u8,
    pub moves: ArrayVec<Move, MAX_MOVES>,
}

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "crate::Config",
    default = "crate::Config::default",
    deny_unknown_fields
)]
pub(super) struct Config {
    boxes: u8,
    lives: u8,
    level: u16,
    curve: crate::Curve,
}

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "crate::Curve",
    default = "crate::Curve::default",
    deny_unknown_fields
)]
pub(super) struct Curve {
    swaps: u8,
    more_swaps: u8,
    swap_millis: u16,
    speed_up: u8,
    feints_from: u16,
    pairs_from: u16,
}
