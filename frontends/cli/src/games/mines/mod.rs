mod analyze;
mod autoplay;
mod deal;
mod generate;
mod inspect;
pub mod load;

use anyhow::Result;

use crate::Jobs;
use crate::play::Play;

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Deal boards
    Generate(generate::Generate),
    /// Measure the boards in a file, and say whether logic alone clears them
    Inspect(inspect::Inspect),
    /// Give the exact chance of a mine in each hidden cell of a position, and a hint
    Analyze(analyze::Analyze),
    /// Let the built-in bot play, and count its wins
    Autoplay(autoplay::Autoplay),
    /// Play a game, by one JSON action on each line of standard input
    Play(Play),
}

impl Verb {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Generate(verb) => verb.run(jobs),
            Self::Inspect(verb) => verb.run(jobs),
            Self::Analyze(verb) => verb.run(),
            Self::Autoplay(verb) => verb.run(jobs),
            Self::Play(verb) => verb.run::<mines_core::Game, _>(mines_core::Config::check),
        }
    }
}
