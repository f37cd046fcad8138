//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use crate::{Action, Board, FirstClick, Logic, Pos};

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub version: Version<1>,
    #[serde(with = "Config")]
    pub config: crate::Config,
    #[serde(with = "parlour_seed::portable::option")]
    pub seed: Option<u64>,
    pub board: Option<Board>,
    pub start: Option<Pos>,
    #[serde(with = "parlour_seed::portable")]
    pub elapsed_millis: u64,
    pub helped: bool,
    /// The cells before the first of `moves`.
    pub base: Vec<String>,
    pub moves: Vec<Action>,
    /// How many of `moves`, from the end, wait to be redone.
    pub undone: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "crate::Config",
    default = "crate::Config::default",
    deny_unknown_fields
)]
pub(super) struct Config {
    width: u16,
    height: u16,
    mines: u32,
    first_click: FirstClick,
    start: Option<Pos>,
    logic: Option<Logic>,
    question_marks: bool,
    effort: u32,
    history: u32,
}
