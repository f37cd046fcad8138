//! The best time in each kind of game, with the name of its holder.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Records, Table};
use crate::clock::exact_time;
use crate::ui::{Dialog, Field, Id};
use crate::{Context, Document, Store};

const NO_NAME: &str = "Anonymous";
const NAME_DIALOG: Id = "name";
const LIST_DIALOG: Id = "best-times";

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

    /// Records a win at once if it is the best, and asks for a name. `feat` goes into "You … in
    /// 9.50 s."
    pub fn win(&mut self, kind: &str, millis: u64, feat: &str, cx: &mut Context) {
        self.sync(cx.store);
        let Times { best, last_name } = self.records.table();
        if best.get(kind).is_some_and(|best| best.millis <= millis) {
            return;
        }
        let name = last_name.clone().unwrap_or(NO_NAME.to_owned());
        self.unnamed = Some((kind.to_owned(), millis));
        self.answer(NAME_DIALOG, &[&name], cx.store);
        let dialog = Dialog::new(NAME_DIALOG, "A new best time!")
            .text(format!("You {feat} in {}.", exact_time(millis)))
            .field(Field::new("Your name", name, 24));
        cx.open(dialog.accept("Save"));
    }

    /// Puts a name to the latest record, if this is the dialog that asked for one. Call it from
    /// [`Screen::answer`](crate::Screen::answer).
    pub fn answer(&mut self, dialog: Id, fields: &[&str], store: &mut Store) {
        if let (NAME_DIALOG, &[name], Some((kind, millis))) = (dialog, fields, self.unnamed.clone())
        {
            let name = if name.is_empty() { NO_NAME } else { name }.to_owned();
            self.records.add((kind, Time { millis, name }), store);
        }
    }

    /// Opens a list of best times, with a row for each label and kind of game.
    pub fn show(
        &mut self,
        title: &str,
        rows: impl IntoIterator<Item = (String, String)>,
        cx: &mut Context,
    ) {
        self.sync(cx.store);
        let dialog = Dialog::new(LIST_DIALOG, title)
            .text("Games with an undo, a retry or any help do not count.");
        cx.open(rows.into_iter().fold(dialog, |dialog, (label, kind)| {
            dialog.row(label, self.describe(&kind).unwrap_or("None yet".to_owned()))
        }));
    }

    /// The best time and its holder, as shown to the player.
    pub fn describe(&self, kind: &str) -> Option<String> {
        let Time { millis, name } = self.records.table().best.get(kind)?;
        Some(format!("{} by {name}", exact_time(*millis)))
    }
}
