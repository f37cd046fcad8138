mod analyze;
mod autoplay;
mod convert;
mod deal;
mod generate;
mod inspect;
pub mod load;
mod review;

use anyhow::Result;

use crate::Jobs;
use crate::play::Play;

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Deal boards
    Generate(generate::Generate),
    /// Measure the boards or the recorded game in a file, and say whether logic alone clears them
    Inspect(inspect::Inspect),
    /// List each click of a video or replay that took a risk, with the proof or the best guess
    Review(review::Review),
    /// Write a video or replay as EVF 4, as a replay, or as a game ID of Tatham's Mines
    Convert(convert::Convert),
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
            Self::Review(verb) => verb.run(),
            Self::Convert(verb) => verb.run(),
            Self::Analyze(verb) => verb.run(),
            Self::Autoplay(verb) => verb.run(jobs),
            Self::Play(verb) => verb.run::<mines_core::Game, _>(mines_core::Config::check),
        }
    }
}
