use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use mahjong_core::{ConfigError, DEFAULT_EFFORT, Pair, Position, Verdict};
use parlour_files::{Decoding, display_name};
use serde::Serialize;

use super::deals::{self, Tiles};
use super::{Rules, write_moves};
use crate::{Jobs, Output, Record};

#[derive(Debug, clap::Args)]
pub struct Solve {
    /// Deals as `generate --format json` writes them
    file: PathBuf,
    /// How long to search each deal, in steps of a few nanoseconds
    #[arg(long, value_name = "STEPS", default_value_t = DEFAULT_EFFORT)]
    effort: u32,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Solved {
    verdict: &'static str,
    solution: Option<Vec<Pair>>,
}

impl Solve {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let name = display_name(&self.file);
        let deals = deals::read(&self.file, self.decoding).with_context(|| name.to_string())?;
        self.output
            .print_each(jobs, (1_u64..).zip(deals), |(number, tiles)| {
                let tiles = tiles.with_context(|| name.to_string())?;
                self.solve(tiles)
                    .with_context(|| format!("{name}: deal {number}"))
            })
    }

    fn solve(&self, Tiles(tiles): Tiles) -> Result<Solved> {
        let count = tiles.len();
        let position = Position::new(tiles, self.rules.cover())?;
        if count % 2 == 1 {
            return Err(ConfigError::OddCount(count).into());
        }
        let (verdict, solution) = match position.solve_within(self.effort) {
            Verdict::Solvable(moves) => ("solvable", Some(moves)),
            Verdict::Unsolvable => ("unsolvable", None),
            Verdict::Unknown => ("unknown", None),
        };
        Ok(Solved { verdict, solution })
    }
}

impl Record for Solved {}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.verdict)?;
        write_moves(f, self.solution.as_deref().unwrap_or_default())
    }
}
