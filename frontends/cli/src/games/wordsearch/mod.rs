mod book;
mod generate;
mod options;
mod page;
pub mod picture;
mod play;
mod record;
mod solve;

use anyhow::Result;

use crate::Jobs;

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Make puzzles, from the dictionary or from your own words
    Generate(Box<generate::Generate>),
    /// Make a book that is ready to print, from a spreadsheet of themes or a folder of lists
    Book(Box<book::Book>),
    /// Find words in a grid
    Solve(solve::Solve),
    /// Play a game, by one JSON action on each line of standard input
    Play(play::Play),
}

impl Verb {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Generate(verb) => verb.run(jobs),
            Self::Book(verb) => verb.run(jobs),
            Self::Solve(verb) => verb.run(jobs),
            Self::Play(verb) => verb.run(),
        }
    }
}
