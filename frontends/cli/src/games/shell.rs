use std::fmt;

use anyhow::Result;
use serde::Serialize;
use shell_core::{Config, Round, Swap};

use crate::play::Play;
use crate::{Jobs, Output, Record, Seed, Seeds, usage};

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Shuffle the boxes, and list the swaps that really happen
    Generate(Generate),
    /// Play a game, by one JSON action on each line of standard input
    Play(Play),
}

#[derive(Debug, clap::Args)]
pub struct Generate {
    /// How many boxes, from 2 to 9
    #[arg(long, value_name = "N", default_value_t = Config::default().boxes)]
    boxes: u8,
    /// From 1; a higher level has more swaps
    #[arg(long, value_name = "L", default_value_t = Config::default().level)]
    level: u16,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Shuffled {
    seed: Seed,
    start: u8,
    swaps: Vec<Swap>,
    end: u8,
}

impl Verb {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Generate(verb) => verb.run(jobs),
            Self::Play(verb) => verb.run::<shell_core::Game, _>(Config::check),
        }
    }
}

impl Generate {
    fn run(self, jobs: Jobs) -> Result<()> {
        let config = Config::default().boxes(self.boxes).level(self.level);
        config.check().map_err(usage)?;
        self.output.print_each(jobs, self.seeds.pick()?, |seed| {
            let round = Round::generate(&config, seed.0)?;
            Ok(Shuffled {
                seed,
                start: round.start(),
                swaps: round.swaps().collect(),
                end: round.end(),
            })
        })
    }
}

impl Record for Shuffled {
    const IS_PARAGRAPH: bool = true;
}

impl fmt::Display for Shuffled {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "seed {}  start {}  end {}",
            self.seed, self.start, self.end
        )?;
        self.swaps.iter().try_for_each(|swap| {
            let anti = if swap.clockwise { "" } else { "anti" };
            write!(f, "\n{} and {}, {anti}clockwise", swap.a, swap.b)
        })
    }
}
