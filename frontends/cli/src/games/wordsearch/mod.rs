mod generate;
mod options;
pub mod picture;
mod play;
mod solve;

use anyhow::Result;

use crate::Jobs;

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Make puzzles, from the dictionary or from your own words
    Generate(Box<generate::Generate>),
    /// Find words in a grid
    Solve(solve::Solve),
    /// Play a game, by one JSON action on each line of standard input
    Play(play::Play),
}

impl Verb {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Generate(verb) => verb.run(jobs),
            Self::Solve(verb) => verb.run(jobs),
            Self::Play(verb) => verb.run(),
        }
    }
}
