use std::fmt;

use anyhow::Result;
use serde::Serialize;
use wordguess_core::{Marks, Word};

use crate::{Output, Record, usage};

#[derive(Debug, clap::Args)]
pub struct Score {
    /// Any word of 3 to 11 letters
    guess: Word,
    /// Any word of the same length
    answer: Word,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Scored {
    marks: Marks,
}

impl Score {
    pub fn run(self) -> Result<()> {
        let marks = Marks::score(&self.guess, &self.answer).map_err(usage)?;
        self.output.print(|| Ok(Scored { marks }))
    }
}

impl Record for Scored {}

impl fmt::Display for Scored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.marks.fmt(f)
    }
}
