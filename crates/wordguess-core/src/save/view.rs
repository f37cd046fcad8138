//! A view on its way to a client.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use crate::{Language, Marks, Mode, Row, Status, View, Word, WordList};

parlour_game::saved_as!(View, SavedView, SavedView::of, SavedView::load);

#[derive(Serialize, Deserialize)]
#[serde(rename = "View")]
struct SavedView {
    length: u8,
    tries: u32,
    mode: Mode,
    /// This follows from the rows and the answer. It spares a client in another language the rules.
    status: Status,
    rows: Vec<Row>,
    answer: Option<Word>,
    helped: bool,
    #[serde(default, with = "parlour_seed::portable")]
    elapsed_millis: u64,
    words: Option<WordList>,
    #[serde(default)]
    language: Language,
}

impl SavedView {
    fn of(view: &View) -> Self {
        Self {
            length: view.length as u8,
            tries: view.tries,
            mode: view.mode,
            status: view.status(),
            rows: view.rows.clone(),
            answer: view.answer.clone(),
            helped: view.helped,
            elapsed_millis: view.elapsed_millis,
            words: view.words.clone(),
            language: view.language.clone(),
        }
    }

    fn load(self) -> Result<View, &'static str> {
        let (length, tries, status) = (usize::from(self.length), self.tries, self.status);
        let view = View {
            length,
            tries,
            mode: self.mode,
            rows: self.rows,
            answer: self.answer,
            helped: self.helped,
            elapsed_millis: self.elapsed_millis,
            words: self.words,
            language: self.language,
        };
        let fits = |row: &Row| view.tiles(&row.guess).len() == length && row.marks.len() == length;
        let is_true = |answer, row: &Row| {
            Marks::score_in(&row.guess, answer, &view.language) == Ok(row.marks)
        };
        if !(crate::MIN_LETTERS..=crate::MAX_LETTERS).contains(&length)
            || !view.rows.iter().all(fits)
            || view
                .words
                .as_ref()
                .is_some_and(|words| words.length() != length)
        {
            Err("the view's length is not that of a word, or not that of its rows or its list")
        } else if tries == 0 || view.rows.len() as u64 > tries.into() {
            Err("the view has no tries, or more rows than tries")
        } else if view.rows.iter().rev().skip(1).any(|row| row.marks.is_win()) {
            Err("the view goes on after a win")
        } else if view.status() != status || view.answer.is_some() != status.is_over() {
            Err("the view's status does not agree with its rows and its answer")
        } else if view
            .answer
            .as_ref()
            .is_some_and(|answer| !view.rows.iter().all(|row| is_true(answer, row)))
        {
            Err("the view's marks are not those of its answer")
        } else {
            Ok(view)
        }
    }
}
