use std::fmt;

use anyhow::Result;
use serde::Serialize;
use wordguess_core::{Row, Word};

use super::rules::{Rules, word};
use crate::{Jobs, Output, Record, usage};

#[derive(Debug, clap::Args)]
pub struct Solve {
    #[command(flatten)]
    rules: Rules,
    /// The first guess [default: the solver's choice]
    #[arg(long, value_name = "WORD")]
    opener: Option<String>,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Line {
    answer: Word,
    guesses: Vec<Word>,
    /// Whether it took more than the tries.
    missed: bool,
    /// Whether no strategy does better once the opener has these marks.
    proved: bool,
    /// Goes under the last line of the text.
    #[serde(skip)]
    summary: Option<String>,
}

impl Solve {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let config = self.rules.config()?;
        let solver = self.rules.solver(&config);
        let opener = match self.opener {
            Some(opener) => word(&opener, &config)?,
            None => solver.hint(&[])?.best,
        };
        let after = |row: Row| {
            if row.marks.is_win() {
                return Ok((vec![Vec::new()], true));
            }
            let strategy = solver.strategy(&[row])?;
            Ok((strategy.lines, strategy.proved))
        };
        let add = |lines: &mut Vec<Line>, (solved, proved): (Vec<Vec<Word>>, bool)| {
            lines.extend(solved.into_iter().map(|rest| Line {
                answer: rest.last().unwrap_or(&opener).clone(),
                missed: rest.len() >= config.tries as usize,
                proved,
                guesses: [vec![opener.clone()], rest].concat(),
                summary: None,
            }));
        };
        let mut lines = jobs.fold(
            solver.openings(&opener).map_err(usage)?,
            after,
            Vec::new(),
            add,
        )?;
        lines.sort_by(|a, b| a.answer.cmp(&b.answer));

        let missed = lines.iter().filter(|line| line.missed);
        let missed = Vec::from_iter(missed.map(|line| line.answer.as_str()));
        if !missed.is_empty() {
            let (tries, missed) = (config.tries, missed.join(", "));
            crate::note(format_args!(
                "after {opener}, these take more than {tries} tries: {missed}"
            ));
        }
        let summary = Some(summary(&lines, &opener));
        if let Some(last) = lines.last_mut() {
            last.summary = summary;
        }
        self.output.print_each(jobs, lines, Ok)
    }
}

fn summary(lines: &[Line], opener: &Word) -> String {
    let counts = lines.iter().map(|line| line.guesses.len());
    let (total, most): (usize, _) = (counts.clone().sum(), counts.max().unwrap_or(0));
    let mean = total as f64 / lines.len() as f64;
    let verdict = if lines.iter().all(|line| line.proved) {
        "It is proved that no strategy does better"
    } else {
        "The effort ran out before this was proved best"
    };
    format!(
        "{verdict} after {opener}.\n\
         {total} guesses for {} answers: {mean:.3} on average, {most} at most",
        lines.len()
    )
}

impl Record for Line {}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:", self.answer)?;
        self.guesses
            .iter()
            .try_for_each(|guess| write!(f, " {guess}"))?;
        self.summary
            .iter()
            .try_for_each(|summary| write!(f, "\n\n{summary}"))
    }
}
