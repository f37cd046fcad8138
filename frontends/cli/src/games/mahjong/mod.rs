pub mod deals;
mod generate;
mod layouts;
mod solve;

use anyhow::Result;
use mahjong_core::Pair;

use crate::Jobs;
use crate::play::Play;

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// List the built-in layouts or those of a file, or write one for KMahjongg
    Layouts(layouts::Layouts),
    /// Deal games that can be won, each with its solution
    Generate(generate::Generate),
    /// Find a way to win each deal in a file, or prove that there is none
    Solve(solve::Solve),
    /// Play a game, by one JSON action on each line of standard input
    Play(Play),
}

impl Verb {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Layouts(verb) => verb.run(jobs),
            Self::Generate(verb) => verb.run(jobs),
            Self::Solve(verb) => verb.run(jobs),
            Self::Play(verb) => verb.run::<mahjong_core::Game, _>(mahjong_core::Config::check),
        }
    }
}

/// The flag `--cover`.
#[derive(Clone, Copy, Debug, clap::Args)]
struct Rules {
    /// Which layers cover a tile
    #[arg(long, value_enum, ignore_case = true, default_value = "any")]
    cover: Cover,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Cover {
    /// Only the next one up, as in KMahjongg
    Next,
    /// Any higher one, so that what looks covered is
    Any,
}

impl Rules {
    fn cover(self) -> mahjong_core::Cover {
        match self.cover {
            Cover::Next => mahjong_core::Cover::NextLayer,
            Cover::Any => mahjong_core::Cover::AnyAbove,
        }
    }
}

/// Moves as text, each after a space.
fn write_moves(f: &mut std::fmt::Formatter, moves: &[Pair]) -> std::fmt::Result {
    moves.iter().try_for_each(|pair| write!(f, " {pair}"))
}
