//! The best time at each standard level.

use std::collections::BTreeMap;

use mines_core::Level;
use serde::{Deserialize, Serialize};

use super::id;
use super::settings::LEVELS;
use crate::ui::{Dialog, Field};
use crate::{Document, Store};

const NO_NAME: &str = "Anonymous";

#[derive(Clone, Serialize, Deserialize)]
struct Best {
    millis: u64,
    name: String,
}

#[derive(Default, Serialize, Deserialize)]
struct Table {
    /// By the level's name.
    best: BTreeMap<String, Best>,
    last_name: Option<String>,
}

impl Document for Table {
    const VERSION: u32 = 1;
}

impl Table {
    /// Keeps the faster time. An equal one is the same win, given its name.
    fn offer(&mut self, level: Level, best: &Best) {
        self.last_name = Some(best.name.clone());
        let held = self.best.get(&level.to_string());
        if held.is_none_or(|held| best.millis <= held.millis) {
            self.best.insert(level.to_string(), best.clone());
        }
    }
}

/// The records in the store, and those of this window that have not reached it yet.
#[derive(Default)]
pub(super) struct Records {
    table: Table,
    unwritten: Vec<(Level, Best)>,
    /// The win whose name is being asked for.
    unnamed: Option<(Level, u64)>,
}

impl Records {
    /// Takes in what other windows have written.
    pub fn refresh(&mut self, store: &mut Store) {
        self.table = store.records();
        for (level, best) in &self.unwritten {
            self.table.offer(*level, best);
        }
    }

    /// Records a win at once if it is the best, and returns the dialog that asks for a name.
    pub fn win(&mut self, level: Level, millis: u64, store: &mut Store) -> Option<Dialog> {
        self.refresh(store);
        if self.best(level).is_some_and(|best| best.millis <= millis) {
            return None;
        }
        let name = self.table.last_name.clone().unwrap_or(NO_NAME.to_owned());
        self.unnamed = Some((level, millis));
        self.name(&name, store);
        let dialog = Dialog::new(id::NAME, "A new best time!")
            .text(format!(
                "You cleared the {level} board in {}.",
                seconds(millis)
            ))
            .field(Field::new("Your name", name, 24))
            .accept("Save");
        Some(dialog)
    }

    /// Puts a name to the latest record.
    pub fn name(&mut self, name: &str, store: &mut Store) {
        if let Some((level, millis)) = self.unnamed {
            let name = if name.is_empty() { NO_NAME } else { name }.to_owned();
            let best = Best { millis, name };
            self.table.offer(level, &best);
            self.unwritten.push((level, best));
            self.write(store);
        }
    }

    pub fn write(&mut self, store: &mut Store) {
        let merge = |table: &mut Table| {
            for (level, best) in &self.unwritten {
                table.offer(*level, best);
            }
        };
        if !self.unwritten.is_empty() && store.update_records(merge) {
            self.unwritten.clear();
        }
    }

    /// The best time and its holder, as shown to the player.
    pub fn describe(&self, level: Level) -> Option<String> {
        self.best(level)
            .map(|best| format!("{} by {}", seconds(best.millis), best.name))
    }

    pub fn dialog(&self) -> Dialog {
        let dialog =
            Dialog::new(id::BEST, "Best times").text("Games with an undo or a retry do not count.");
        LEVELS.into_iter().fold(dialog, |dialog, (level, _, name)| {
            dialog.row(name, self.describe(level).unwrap_or("None yet".to_owned()))
        })
    }

    fn best(&self, level: Level) -> Option<&Best> {
        self.table.best.get(&level.to_string())
    }
}

pub(super) fn seconds(millis: u64) -> String {
    format!("{}.{:02} s", millis / 1000, millis % 1000 / 10)
}
