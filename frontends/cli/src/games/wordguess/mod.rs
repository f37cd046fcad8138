mod hint;
mod play;
mod review;
mod rules;
mod score;
mod solve;

use anyhow::Result;

use crate::Jobs;

#[derive(Debug, clap::Subcommand)]
pub enum Verb {
    /// Give the marks that a guess gets: g right place, y elsewhere, - absent
    Score(score::Score),
    /// Give the best next guess, and count the answers still possible
    Hint(hint::Hint),
    /// Play every answer as well as the solver can
    Solve(solve::Solve),
    /// Look back on a game: the words left, the best guess, the skill and the luck of each turn
    Review(review::Review),
    /// Play a game, by one JSON action on each line of standard input
    Play(play::Play),
}

impl Verb {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        match self {
            Self::Score(verb) => verb.run(),
            Self::Hint(verb) => verb.run(),
            Self::Solve(verb) => verb.run(jobs),
            Self::Review(verb) => verb.run(jobs),
            Self::Play(verb) => verb.run(),
        }
    }
}
