use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;
use wordguess_core::{Marks, Row, SolveError, Word};

use super::rules::{Rules, word};
use crate::{Output, Record, usage};

/// The text lists the answers when there are no more than this.
const LISTED: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Hint {
    /// The guesses so far, each with its marks, such as crane=-y--g
    #[arg(value_name = "GUESS=MARKS", value_parser = row)]
    rows: Vec<(String, Marks)>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Advice {
    best: Word,
    remaining: usize,
    proved: bool,
    #[serde(skip)]
    answers: Vec<Word>,
}

fn row(text: &str) -> Result<(String, Marks)> {
    let (guess, marks) = text
        .split_once('=')
        .context("write the guess, then =, then its marks, such as crane=-y--g")?;
    Ok((guess.into(), marks.parse()?))
}

impl Hint {
    pub fn run(self) -> Result<()> {
        let config = self.rules.config()?;
        let row = |&(ref guess, marks): &(String, Marks)| {
            word(guess, &config).map(|guess| Row { guess, marks })
        };
        let rows: Vec<Row> = self.rows.iter().map(row).collect::<Result<_>>()?;
        self.output
            .print(|| match self.rules.solver(&config).hint(&rows) {
                Ok(hint) => Ok(Advice {
                    best: hint.best,
                    remaining: hint.remaining.len(),
                    proved: hint.proved,
                    answers: hint.remaining,
                }),
                Err(error @ SolveError::Length { .. }) => Err(usage(error)),
                Err(error) => Err(error.into()),
            })
    }
}

impl Record for Advice {}

impl fmt::Display for Advice {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let fit = if self.remaining == 1 {
            "answer fits"
        } else {
            "answers fit"
        };
        let how = if self.proved {
            "proved best"
        } else {
            "the best found"
        };
        write!(f, "guess {} ({how}); {} {fit}", self.best, self.remaining)?;
        if self.remaining <= LISTED {
            f.write_str(":")?;
            self.answers
                .iter()
                .try_for_each(|answer| write!(f, " {answer}"))?;
        }
        Ok(())
    }
}
