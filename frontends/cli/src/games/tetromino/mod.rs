//! The falling-block verbs, and the parsers of their diagrams and protocol.

mod autoplay;
mod contest;
mod diagram;
mod opponent;
mod perfect_clear;
mod perft;
mod placements;
mod protocol;
mod serve;
mod start;
mod thinker;

use anyhow::Result;
use tetromino_core::versus;

use crate::Jobs;
use crate::play::Play;
pub use diagram::{DiagramError, read_fumen};
pub use protocol::{Reply, Session};
pub use thinker::Thinker;

/// What to do.
#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// List every place where a piece can come to rest, and the inputs that lead there
    Placements(placements::Placements),
    /// Count the ways to place a queue of pieces
    Perft(perft::Perft),
    /// Find a perfect clear, or count the queues that have one
    PerfectClear(perfect_clear::PerfectClear),
    /// Let the bot play
    Autoplay(autoplay::Autoplay),
    /// Serve the bot to a Tetris Bot Protocol frontend, on standard input and output
    Tbp(serve::Serve),
    /// Play a game, by one JSON action on each line of standard input
    Play(Play),
    /// Play a match of two or more players in the same way
    Versus(Play),
    /// Let the bot play matches against itself, or against another bot
    Match(contest::Contest),
}

impl Verb {
    pub(super) fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Placements(verb) => verb.run(),
            Self::Perft(verb) => verb.run(jobs),
            Self::PerfectClear(verb) => verb.run(),
            Self::Autoplay(verb) => verb.run(jobs),
            Self::Tbp(verb) => verb.run(),
            Self::Play(verb) => verb.run::<tetromino_core::Game, _>(tetromino_core::Config::check),
            Self::Versus(verb) => verb.run::<versus::Match, _>(versus::Config::check),
            Self::Match(verb) => verb.run(jobs),
        }
    }
}
