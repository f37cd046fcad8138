//! Records that all windows share: best times, best scores, or a game's own table.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ui::{Dialog, Field, Id};
use crate::{Document, Store};

const NO_NAME: &str = "Anonymous";

/// What a game keeps in its `records.json`.
pub trait Table: Document + Default {
    /// One game's result.
    type Result;

    /// Takes in a result.
    fn add(&mut self, result: &Self::Result);
}

/// The table in the store, with the results of this window that have not reached it yet.
///
/// Call [`sync`](Self::sync) from [`Screen::save`](crate::Screen::save), so that a write that
/// failed is tried again.
pub struct Records<T: Table> {
    table: T,
    unwritten: Vec<T::Result>,
}

impl<T: Table> Records<T> {
    /// Reads the table.
    pub fn open(store: &mut Store) -> Self {
        Self {
            table: store.records(),
            unwritten: Vec::new(),
        }
    }

    /// The table as of the last [`sync`](Self::sync).
    pub fn table(&self) -> &T {
        &self.table
    }

    /// Adds a result, and writes it at once.
    pub fn add(&mut self, result: T::Result, store: &mut Store) {
        self.unwritten.push(result);
        self.sync(store);
    }

    /// Writes what is new, and takes in what other windows have written.
    pub fn sync(&mut self, store: &mut Store) {
        let merge = |table: &mut T, results: &[T::Result]| {
            results.iter().for_each(|result| table.add(result));
        };
        if !self.unwritten.is_empty() && store.update_records(|table| merge(table, &self.unwritten))
        {
            self.unwritten.clear();
        }
        self.table = store.records();
        merge(&mut self.table, &self.unwritten);
    }
}

/// The highest score in each kind of game.
#[derive(Default, Serialize, Deserialize)]
pub struct Scores {
    best: BTreeMap<String, u64>,
}

impl Document for Scores {
    const VERSION: u32 = 1;
}

impl Table for Scores {
    /// The kind of game, and the score.
    type Result = (String, u64);

    fn add(&mut self, (kind, score): &Self::Result) {
        let best = self.best.entry(kind.clone()).or_default();
        *best = (*best).max(*score);
    }
}

impl Scores {
    /// The highest score in this kind of game, if it has been played.
    pub fn best(&self, kind: &str) -> Option<u64> {
        self.best.get(kind).copied()
    }
}

#[derive(Clone, Serialize, Deserialize)]
struct Time {
    millis: u64,
    name: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Times {
    best: BTreeMap<String, Time>,
    last_name: Option<String>,
}

impl Document for Times {
    const VERSION: u32 = 1;
}

impl Table for Times {
    type Result = (String, Time);

    /// Keeps the faster time. An equal one is the same win, given its name.
    fn add(&mut self, (kind, time): &Self::Result) {
        self.last_name = Some(time.name.clone());
        let held = self.best.get(kind);
        if held.is_none_or(|held| time.millis <= held.millis) {
            self.best.insert(kind.clone(), time.clone());
        }
    }
}

/// The best time in each kind of game, such as a level or a layout, with its holder's name.
pub struct BestTimes {
    records: Records<Times>,
    /// The win whose name is being asked for.
    unnamed: Option<(String, u64)>,
}

impl BestTimes {
    /// The dialog that asks for a name. Give its one field to [`name`](Self::name).
    pub const NAME_DIALOG: Id = "name";

    /// Reads the times.
    pub fn open(store: &mut Store) -> Self {
        Self {
            records: Records::open(store),
            unnamed: None,
        }
    }

    /// See [`Records::sync`].
    pub fn sync(&mut self, store: &mut Store) {
        self.records.sync(store);
    }

    /// Records a win at once if it is the best, and returns the dialog that asks for a name.
    /// `feat` goes into "You … in 9.50 s."
    pub fn win(
        &mut self,
        kind: &str,
        millis: u64,
        feat: &str,
        store: &mut Store,
    ) -> Option<Dialog> {
        self.sync(store);
        let Times { best, last_name } = self.records.table();
        if best.get(kind).is_some_and(|best| best.millis <= millis) {
            return None;
        }
        let name = last_name.clone().unwrap_or(NO_NAME.to_owned());
        self.unnamed = Some((kind.to_owned(), millis));
        self.name(&name, store);
        let dialog = Dialog::new(Self::NAME_DIALOG, "A new best time!")
            .text(format!("You {feat} in {}.", exact_time(millis)))
            .field(Field::new("Your name", name, 24))
            .accept("Save");
        Some(dialog)
    }

    /// Puts a name to the latest record.
    pub fn name(&mut self, name: &str, store: &mut Store) {
        if let Some((kind, millis)) = self.unnamed.clone() {
            let name = if name.is_empty() { NO_NAME } else { name }.to_owned();
            self.records.add((kind, Time { millis, name }), store);
        }
    }

    /// The best time and its holder, as shown to the player.
    pub fn describe(&self, kind: &str) -> Option<String> {
        let Time { millis, name } = self.records.table().best.get(kind)?;
        Some(format!("{} by {name}", exact_time(*millis)))
    }
}

/// A finishing time: `9.50 s`, or from 100 seconds on `1:40.00`.
pub fn exact_time(millis: u64) -> String {
    let (seconds, hundredths) = (millis / 1000, millis % 1000 / 10);
    if seconds < 100 {
        format!("{seconds}.{hundredths:02} s")
    } else {
        format!("{}:{:02}.{hundredths:02}", seconds / 60, seconds % 60)
    }
}
