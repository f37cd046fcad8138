//! Lists of words, as people type and save them.
//!
//! | Step | Module |
//! |---|---|
//! | A file of any format becomes a [`Table`] | `text`, `markdown`, `json`, `sheet` |
//! | Its titles and its header are set aside | `headings`, `sections`, `titles` |
//! | The columns of words, clues and themes are found | `columns` |
//! | Their cells become entries, and lose their numbering | `entries`, `labels` |
//!
//! Whatever may be a word and is not taken for one gets a note. Where two readings are equally
//! likely, the list is refused.

mod columns;
mod entries;
mod error;
mod flags;
mod headings;
mod json;
mod labels;
mod markdown;
mod names;
mod notes;
mod sections;
mod sheet;
mod split;
mod table;
mod text;
mod titles;

use std::io::{self, Write};
use std::path::Path;

pub use error::ListError;
pub use flags::{Column, ListReader, Separator};
use notes::Notes;
use table::{Cut, Table};

use crate::{Decoding, Error, display_name, has_extension, parse_bytes};

/// What a list holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// In their order, repeats included. There is at least one.
    pub entries: Vec<Entry>,
    /// The heading above all the words.
    pub title: Option<String>,
    /// What the user must be told: each thing that was left out or assumed.
    pub notes: Vec<String>,
}

/// A word or phrase of a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// As it was spelled, without its number or quotes.
    pub word: String,
    /// The clue beside it.
    pub clue: Option<String>,
    /// The last filled cell of the theme column or, with no such column, the last heading.
    pub theme: Option<String>,
    /// Its line in text, its row in a spreadsheet or its place in a JSON array, from 1.
    pub line: usize,
}

impl ListReader {
    /// Reads a list, and writes its notes to standard error. `-` is standard input.
    ///
    /// # Errors
    /// If the file cannot be read, and those of [`parse`](Self::parse) under its name.
    pub fn read(&self, path: &Path) -> Result<List, Error> {
        let is_export = has_extension(path, "csv") || has_extension(path, "tsv");
        let list = parse_bytes(path, |bytes| self.parse(&bytes, is_export))?;
        for note in &list.notes {
            tell(path, note);
        }
        Ok(list)
    }

    /// The list in a file's bytes. The content tells the format. `is_export` says that the file is
    /// named as a spreadsheet's export, where a first line of `word` is likelier to be a header.
    ///
    /// ```
    /// let file = "Pets\n\nNo;Word;Clue\n1;cat;It purrs\n2;dog;It barks\n";
    /// let list = parlour_files::ListReader::default().parse(file.as_bytes(), true)?;
    /// assert_eq!(list.title.as_deref(), Some("Pets"));
    /// assert_eq!(list.entries[1].word, "dog");
    /// assert_eq!(list.entries[1].clue.as_deref(), Some("It barks"));
    /// # Ok::<(), parlour_files::ListError>(())
    /// ```
    ///
    /// # Errors
    /// If it is in no known format, is damaged, empty or too large, or can be read in two ways.
    pub fn parse(&self, bytes: &[u8], is_export: bool) -> Result<List, ListError> {
        let mut notes = Notes::default();
        let mut table = self.table(bytes, &mut notes)?;
        table.is_export |= is_export;
        let top = headings::set_aside(&mut table, self, &mut notes)?;
        let layout = columns::layout(&table, top.header.as_ref(), self, &mut notes)?;
        Ok(List {
            entries: entries::gather(&table, &layout, self, &mut notes)?,
            title: top.title,
            notes: notes.finish(),
        })
    }

    fn table(&self, bytes: &[u8], notes: &mut Notes) -> Result<Table, ListError> {
        if sheet::is_container(bytes) {
            return sheet::table(bytes, self.sheet.as_deref(), notes);
        }
        error::refuse_documents(bytes)?;
        let (text, guess) = self.decoding.decode_and_tell(bytes)?;
        if let Some(encoding) = guess {
            notes.add(format!(
                "read as {encoding}; if its letters look wrong, give --encoding NAME"
            ));
        }
        table::check_size(&text)?;
        match json::within(&text) {
            Some(json) => json::table(json),
            None => text::table(&text, self.separator),
        }
    }
}

/// The trimmed cells of a spreadsheet or of CSV, without empty rows, or `None` for other text.
///
/// # Errors
/// If it is damaged or too large.
pub fn cells(bytes: &[u8], decoding: Decoding) -> Result<Option<Vec<Vec<String>>>, ListError> {
    let reader = ListReader {
        decoding,
        ..ListReader::default()
    };
    let table = reader.table(bytes, &mut Notes::default())?;
    let trimmed = |row: &table::Row| (0..row.cells.len()).map(|at| row.cell(at).into()).collect();
    let has_cells = matches!(table.cut, Cut::Cells | Cut::At(_));
    Ok(has_cells.then(|| table.rows.iter().map(trimmed).collect()))
}

pub(crate) fn tell(path: &Path, note: &str) {
    // A closed standard error must not stop the work.
    let _ = writeln!(io::stderr(), "note: {}: {note}", display_name(path));
}
