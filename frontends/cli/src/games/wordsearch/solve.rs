use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use parlour_files::parse_text;
use serde::Serialize;
use wordsearch_core::{Grid, Span, WordList};

use crate::{Jobs, Output, Record};

#[derive(Debug, clap::Args)]
pub struct Solve {
    /// Rows of letters, with or without spaces between them, and `.` for a cell with none
    #[arg(value_name = "GRID")]
    grid: PathBuf,
    /// The words to look for
    #[arg(long, value_name = "FILE")]
    words: PathBuf,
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
        let grid: Grid = parse_text(&self.grid, str::parse)?;
        let words: WordList = parse_text(&self.words, str::parse)?;
        self.output.print_each(jobs, words.iter(), |text| {
            let places = grid.find(text);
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
