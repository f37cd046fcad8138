use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use parlour_files::{LanguageFlag, ListReader, parse_bytes};
use serde::Serialize;
use wordsearch_core::{Finder, Span};

use super::picture;
use crate::{Jobs, Output, Record, usage};

#[derive(Debug, clap::Args)]
pub struct Solve {
    /// Rows of letters, with `.` for a cell with none; a spreadsheet; or the text or JSON of `generate`
    #[arg(value_name = "GRID")]
    grid: PathBuf,
    /// The words to look for [default: those listed with the grid]
    #[arg(long, value_name = "FILE")]
    words: Option<PathBuf>,
    #[command(flatten)]
    reader: ListReader,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Found<'a> {
    text: &'a str,
    places: Vec<Span>,
}

impl Solve {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let language = &self.language.language;
        let picture::Found { grid, words } = parse_bytes(&self.grid, |bytes| {
            picture::grid(
                &bytes,
                self.reader.decoding,
                &language.clone().unwrap_or_default(),
            )
        })?;
        let words = match &self.words {
            Some(path) => self.reader.read_for_word_search(path)?,
            None if words.is_empty() => {
                return Err(usage("the grid comes with no words; give --words FILE"));
            }
            None => ListReader::default()
                .parse(words.as_bytes(), false)?
                .for_word_search()?,
        };
        let finder = Finder::new(&grid, language.as_ref().unwrap_or(words.language()));
        self.output.print_each(jobs, words.iter(), |text| {
            let places = finder.find(text);
            Ok(Found { text, places })
        })
    }
}

impl Record for Found<'_> {}

impl fmt::Display for Found<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let places: Vec<_> = self
            .places
            .iter()
            .map(|it| format!("{} to {}", it.start, it.end))
            .collect();
        match places.as_slice() {
            [] => write!(f, "{}: not found", self.text),
            places => write!(f, "{}: {}", self.text, places.join("; ")),
        }
    }
}
