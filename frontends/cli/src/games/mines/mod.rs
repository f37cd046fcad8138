mod deal;
mod generate;
mod inspect;
mod load;

use anyhow::Result;

use crate::Jobs;

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Deal boards
    Generate(generate::Generate),
    /// Measure the boards in a file, and say whether logic alone clears them
    Inspect(inspect::Inspect),
}

impl Verb {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Generate(verb) => verb.run(jobs),
            Self::Inspect(verb) => verb.run(jobs),
        }
    }
}
