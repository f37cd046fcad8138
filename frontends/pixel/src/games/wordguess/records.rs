//! The statistics that are kept.

use serde::{Deserialize, Serialize};
use wordguess_core::{Statistics, View};

use crate::{Document, Store};

#[derive(Default, Serialize, Deserialize)]
struct Table {
    statistics: Statistics,
}

impl Document for Table {
    const VERSION: u32 = 1;
}

/// The statistics in the store, with the games of this window that have not reached it yet.
#[derive(Default)]
pub(super) struct Records {
    pub statistics: Statistics,
    unwritten: Vec<View>,
}

impl Records {
    pub fn add(&mut self, finished: &View, store: &mut Store) {
        self.unwritten.push(finished.clone());
        self.sync(store);
    }

    /// Writes what is new, and takes in what other windows have written.
    pub fn sync(&mut self, store: &mut Store) {
        let merge = |table: &mut Table| {
            self.unwritten
                .iter()
                .for_each(|view| table.statistics.record(view));
        };
        if !self.unwritten.is_empty() && store.update_records(merge) {
            self.unwritten.clear();
        }
        self.statistics = store.records::<Table>().statistics;
        self.unwritten
            .iter()
            .for_each(|view| self.statistics.record(view));
    }
}
