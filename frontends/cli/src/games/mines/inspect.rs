use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use mines_core::{Board, DEFAULT_EFFORT, Logic, Pos};
use parlour_files::{Decoding, display_name};
use serde::Serialize;

use super::load::load;
use crate::{Jobs, Output, Point, Record};

#[derive(Debug, clap::Args)]
pub struct Inspect {
    /// A grid of `*` and `.`, an .mbf file, or the output of `generate`; `-` is standard input
    file: PathBuf,
    /// Also judge whether logic alone clears the board from this first click
    #[arg(long, value_name = "X,Y")]
    start: Option<Point>,
    /// How long to search before giving up on that judgement
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT)]
    effort: u32,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Report {
    width: u16,
    height: u16,
    mines: u32,
    bbbv: u32,
    #[serde(flatten)]
    rating: Option<Rating>,
}

#[derive(Serialize)]
struct Rating {
    start: Pos,
    no_guess: bool,
    logic: Option<Logic>,
}

impl Inspect {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let boards = load(&self.file, self.decoding)?;
        let several = boards.len() > 1;
        self.output
            .print_each(jobs, boards.iter().zip(1..), |(board, number)| {
                self.report(board)
                    .with_context(|| match display_name(&self.file) {
                        name if several => format!("{name}: board {number}"),
                        name => name.into_owned(),
                    })
            })
    }

    fn report(&self, board: &Board) -> Result<Report> {
        let rate = |start| {
            board.rate_within(start, self.effort).map(|logic| Rating {
                start,
                no_guess: logic.is_some(),
                logic,
            })
        };
        Ok(Report {
            width: board.width(),
            height: board.height(),
            mines: board.mine_count(),
            bbbv: board.bbbv(),
            rating: self.start.map(Pos::from).map(rate).transpose()?,
        })
    }
}

impl Record for Report {}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let plural = if self.mines == 1 { "" } else { "s" };
        write!(
            f,
            "{}x{}, {} mine{plural}, 3BV {}",
            self.width, self.height, self.mines, self.bbbv
        )?;
        let Some(Rating { start, logic, .. }) = self.rating else {
            return Ok(());
        };
        match logic {
            Some(logic) => write!(f, ", no guess from {start} (hardest logic: {logic})"),
            None => write!(f, ", needs a guess from {start}"),
        }
    }
}
