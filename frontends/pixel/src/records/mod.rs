//! Records that all windows share: best times, best scores, or a game's own table.

mod scores;
mod times;

use crate::{Document, Store};
pub use scores::{Better, Score, Scores};
pub use times::BestTimes;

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
