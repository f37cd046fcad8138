//! Format 2 adds the boxes' ids, the clock and help.

use arrayvec::ArrayVec;
use parlour_game::format::Version;
use serde::{Deserialize, Serialize};

use super::format_1;
use crate::MAX_BOXES;

#[derive(Serialize, Deserialize)]
pub(super) struct Game {
    pub version: Version<2, 1>,
    pub state: format_1::State,
    /// The id of the box in each place. With none, each box takes the number of its place.
    #[serde(default)]
    pub ids: ArrayVec<u8, { MAX_BOXES as usize }>,
    #[serde(default, with = "parlour_seed::portable")]
    pub elapsed_millis: u64,
    #[serde(default)]
    pub helped: bool,
}

impl From<format_1::Game> for Game {
    fn from(first: format_1::Game) -> Self {
        Self {
            version: Version,
            state: first.state,
            ids: ArrayVec::new(),
            elapsed_millis: 0,
            helped: false,
        }
    }
}
