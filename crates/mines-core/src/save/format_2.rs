//! Format 2 adds the floor of logic and the range of 3BV to the config.

use alloc::string::String;
use alloc::vec::Vec;

use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use super::format_1;
use crate::{Action, Board, FirstClick, Logic, Pos};

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub version: Version<2, 1>,
    #[serde(with = "Fields")]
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
#[serde(transparent)]
pub(super) struct Config(#[serde(with = "Fields")] pub crate::Config);

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "crate::Config",
    rename = "Config",
    default = "crate::Config::default",
    deny_unknown_fields
)]
struct Fields {
    width: u16,
    height: u16,
    mines: u32,
    first_click: FirstClick,
    start: Option<Pos>,
    logic: Option<Logic>,
    question_marks: bool,
    effort: u32,
    history: u32,
    needs: Option<Logic>,
    bbbv: Option<(u32, u32)>,
}

impl From<format_1::Config> for Config {
    fn from(first: format_1::Config) -> Self {
        Self(crate::Config {
            first_click: first.first_click,
            start: first.start,
            logic: first.logic,
            question_marks: first.question_marks,
            effort: first.effort,
            history: first.history,
            ..crate::Config::custom(first.width, first.height, first.mines)
        })
    }
}

impl From<format_1::Game> for Game {
    fn from(first: format_1::Game) -> Self {
        Self {
            version: Version,
            config: Config::from(first.config).0,
            seed: first.seed,
            board: first.board,
            start: first.start,
            elapsed_millis: first.elapsed_millis,
            helped: first.helped,
            base: first.base,
            moves: first.moves,
            undone: first.undone,
        }
    }
}
