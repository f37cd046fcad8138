//! Format 1. These structs never change: [`parlour_game::format`] says how to add another.

use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::{Unversioned, Version};
use serde::{Deserialize, Serialize};

use crate::{Action, Board, FirstClick, Logic, Pos};

#[derive(Deserialize)]
pub(super) struct Game {
    #[allow(dead_code, reason = "reading it checks it")]
    pub version: Version<1>,
    pub config: Config,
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

#[derive(PartialEq, Serialize, Deserialize)]
pub(super) struct Config {
    pub width: u16,
    pub height: u16,
    pub mines: u32,
    pub first_click: FirstClick,
    pub start: Option<Pos>,
    pub logic: Option<Logic>,
    pub question_marks: bool,
    pub effort: u32,
    pub history: u32,
}

impl Unversioned for Config {
    fn escape() -> Self {
        Self {
            width: 0,
            height: 0,
            mines: 127,
            first_click: FirstClick::Safe,
            start: None,
            logic: None,
            question_marks: false,
            effort: 0,
            history: 0,
        }
    }
}
