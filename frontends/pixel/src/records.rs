//! What all windows share of a game: its `records.json`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use wordguess_core::{Date, Statistics};

use crate::games::tetromino::Controls;
use crate::ui::{Theme, exact_time, with_commas};

/// A folder's records. Each folder has only the parts that it needs.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Records {
    /// The best result in each category.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub best: BTreeMap<String, Best>,
    /// The name that was given last.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_name: Option<String>,
    /// The daily words won and lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily_statistics: Option<Statistics>,
    /// The random words won and lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub statistics: Option<Statistics>,
    /// The latest day whose word is in the statistics.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_daily: Option<Date>,
    /// The last few games of Minesweeper, the latest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<Finished>,
    /// The keys and handling of falling blocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) controls: Option<Controls>,
    /// The window's colours.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub theme: Option<Theme>,
}

/// A game of Minesweeper that was played to its end with no help.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finished {
    /// The kind of board, as it is shown to the player.
    pub board: String,
    /// Whether it was won.
    pub won: bool,
    /// Its time, 3BV and clicks.
    pub statistics: mines_core::Statistics,
}

/// A record.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
#[allow(missing_docs, reason = "the variant tells of its fields")]
pub enum Best {
    /// Points, or the milliseconds of a race.
    Plain(u64),
    /// A time and its holder.
    Named { millis: u64, name: String },
}

/// Games that compete for one record, by their key in [`Records::best`] and what they are ranked by.
#[derive(Clone, Debug)]
pub struct Category(pub String, pub Measure);

/// What makes one game better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    /// More points.
    Score,
    /// A faster win.
    Time,
    /// A faster win, whose holder is asked for a name.
    NamedTime,
}

impl Records {
    /// A key of the form `NAME SHAPE LEVEL` also finds the record of that shape under another name,
    /// since a layout's file may come to be named otherwise.
    fn get(&self, key: &str) -> Option<&Best> {
        self.best.get(key).or_else(|| {
            let (after_name, _) = key.rmatch_indices(' ').nth(1)?;
            let mut others = self.best.iter();
            others.find_map(|(other, best)| other.ends_with(&key[after_name..]).then_some(best))
        })
    }

    /// Whether `value` would be a new record.
    pub fn is_beaten(&self, Category(key, measure): &Category, value: u64) -> bool {
        match (self.get(key).map(Best::value), measure) {
            (best, Measure::Score) => value > best.unwrap_or(0),
            (best, _) => best.is_none_or(|best| value < best),
        }
    }

    /// Keeps `result` if it is the best. An equal one is the same win, given its name.
    pub fn add(&mut self, category: &Category, result: Best) {
        if let Best::Named { name, .. } = &result {
            self.last_name = Some(name.clone());
        }
        let is_equal = self.get(&category.0).map(Best::value) == Some(result.value());
        if is_equal || self.is_beaten(category, result.value()) {
            self.best.insert(category.0.clone(), result);
        }
    }

    /// The record, as it is shown to the player.
    pub fn describe(&self, Category(key, measure): &Category) -> Option<String> {
        Some(match (self.get(key)?, measure) {
            (Best::Named { millis, name }, _) => format!("{} by {name}", exact_time(*millis)),
            (Best::Plain(score), Measure::Score) => with_commas(*score),
            (Best::Plain(millis), _) => exact_time(*millis),
        })
    }
}

impl Best {
    fn value(&self) -> u64 {
        let (Self::Plain(value) | Self::Named { millis: value, .. }) = self;
        *value
    }
}
