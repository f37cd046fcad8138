use std::fmt;

use anyhow::Result;
use parlour_files::LanguageFlag;
use serde::Serialize;
use wordguess_core::{Language, Marks};

use super::rules::parse;
use crate::{Output, Record, usage};

#[derive(Debug, clap::Args)]
pub struct Score {
    /// Any word of 2 to 11 letters
    guess: String,
    /// Any word of the same length
    answer: String,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Scored {
    marks: Marks,
}

impl Score {
    pub fn run(self) -> Result<()> {
        let infer = || Language::infer([&self.guess, &self.answer]);
        let language = self.language.language.unwrap_or_else(infer);
        let (guess, answer) = (
            parse(&self.guess, &language)?,
            parse(&self.answer, &language)?,
        );
        let marks = Marks::score_in(&guess, &answer, &language).map_err(usage)?;
        self.output.print(|| Ok(Scored { marks }))
    }
}

impl Record for Scored {}

impl fmt::Display for Scored {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.marks.fmt(f)
    }
}
