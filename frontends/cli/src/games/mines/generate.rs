use std::fmt;
use std::io::Write;

use anyhow::{Context, Result};
use clap::ValueEnum;
use mines_core::{Board, Config, Pos};
use mines_video::GameId;
use serde::Serialize;

use super::deal::Deal;
use crate::{Format, Jobs, Output, Record, Seed, Seeds, usage};

/// What the line above each board's text starts with.
pub const HEADING: &str = "seed ";

#[derive(Debug, clap::Args)]
pub struct Generate {
    #[command(flatten)]
    deal: Deal,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output<BoardFormat>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
enum BoardFormat {
    /// A heading, then a grid of `*` and `.`
    #[default]
    Text,
    /// One JSON object a line
    Json,
    /// One board in the binary Minesweeper Board Format
    Mbf,
    /// A game ID of Tatham's Mines on each line
    Tatham,
}

#[derive(Serialize)]
struct Dealt {
    seed: Seed,
    start: Pos,
    rows: Board,
    bbbv: u32,
}

impl Generate {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let (config, start) = self.deal.config()?;
        let format = match self.output.format() {
            BoardFormat::Text => Format::Text,
            BoardFormat::Json => Format::Json,
            BoardFormat::Mbf => return self.write_mbf(jobs, config),
            BoardFormat::Tatham => return self.write_ids(jobs, config),
        };
        let output = self.output.with_format(format);
        output.print_each(jobs, self.seeds.pick()?, |seed| {
            let board = generate(config, seed)?;
            Ok(Dealt {
                seed,
                start,
                bbbv: board.bbbv(),
                rows: board,
            })
        })
    }

    fn write_ids(&self, jobs: Jobs, config: Config) -> Result<()> {
        let start = config.start;
        self.output.write(|sink| {
            jobs.for_each(
                self.seeds.pick_and_report()?,
                |seed| generate(config, seed),
                |board| Ok(writeln!(sink, "{}", GameId { board, start })?),
            )
        })
    }

    fn write_mbf(&self, jobs: Jobs, config: Config) -> Result<()> {
        if self.seeds.count() > 1 {
            return Err(usage("an .mbf file holds one board, so --count must be 1"));
        }
        self.output.write(|sink| {
            sink.refuse_terminal("mbf")?;
            jobs.for_each(
                self.seeds.pick_and_report()?,
                |seed| generate(config, seed)?.to_mbf().map_err(usage),
                |bytes| Ok(sink.write_all(&bytes)?),
            )
        })
    }
}

fn generate(config: Config, seed: Seed) -> Result<Board> {
    Board::generate(&config, seed.0).with_context(|| format!("seed {seed}"))
}

impl Record for Dealt {
    const IS_PARAGRAPH: bool = true;
}

impl fmt::Display for Dealt {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{HEADING}{}  start {}  3BV {}",
            self.seed, self.start, self.bbbv
        )?;
        self.rows.rows().try_for_each(|row| write!(f, "\n{row}"))
    }
}
