use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;
use wordguess_core::{Action, Game};

use super::rules::{Rules, word};
use crate::{Jobs, Output, Record};

#[derive(Debug, clap::Args)]
pub struct Review {
    /// The word that was to be found
    answer: String,
    /// The guesses, in order
    #[arg(value_name = "GUESS", required = true)]
    played: Vec<String>,
    #[command(flatten)]
    rules: Rules,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Turn(wordguess_core::Review);

impl Review {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let config = self.rules.config()?;
        let answer = word(&self.answer, &config)?;
        let mut game = Game::from_answer(config, answer)?;
        for (number, guess) in (1..).zip(self.played) {
            let place = format!("guess {number}, {guess:.40}");
            game.apply(Action::Guess(guess)).context(place)?;
        }
        let turns = self.rules.solver(game.config()).review(&game)?;
        self.output.print_each(jobs, turns, |turn| Ok(Turn(turn)))
    }
}

impl Record for Turn {}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self(turn) = self;
        let [skill, luck] = [turn.skill, turn.luck].map(|share| share * 100.0);
        write!(f, "{} {} {:5} left", turn.guess, turn.marks, turn.remaining)?;
        write!(
            f,
            "  best {}  skill {skill:3.0}%  luck {luck:3.0}%",
            turn.best
        )
    }
}
