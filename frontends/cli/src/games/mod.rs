pub mod mahjong;
pub mod mines;
mod shell;
pub mod tetromino;
mod wordguess;
pub mod wordsearch;

use anyhow::Result;

use crate::{Jobs, replay};

/// A game, with the verb to run on it.
#[derive(Debug, clap::Subcommand)]
pub enum Game {
    /// Minesweeper
    #[command(subcommand)]
    Mines(mines::Verb),
    /// Word search
    #[command(subcommand)]
    Wordsearch(wordsearch::Verb),
    /// Falling blocks
    #[command(subcommand)]
    Tetromino(tetromino::Verb),
    /// Mahjong solitaire
    #[command(subcommand)]
    Mahjong(mahjong::Verb),
    /// Find the puppy
    #[command(subcommand)]
    Shell(shell::Verb),
    /// Five letters, six tries
    #[command(subcommand)]
    Wordguess(wordguess::Verb),
    /// A recorded game of any of these
    #[command(subcommand)]
    Replay(replay::Verb),
}

impl Game {
    /// Does what the command line asks.
    ///
    /// # Errors
    /// Whatever stopped the verb; [`exit_code`](crate::exit_code) reports it.
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Mines(verb) => verb.run(jobs),
            Self::Wordsearch(verb) => verb.run(jobs),
            Self::Tetromino(verb) => verb.run(jobs),
            Self::Mahjong(verb) => verb.run(jobs),
            Self::Shell(verb) => verb.run(jobs),
            Self::Wordguess(verb) => verb.run(jobs),
            Self::Replay(verb) => verb.run(),
        }
    }
}
