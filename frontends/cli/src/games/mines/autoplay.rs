use std::fmt;

use anyhow::{Context, Result};
use clap::ValueEnum;
use mines_core::{Game, Status};
use serde::Serialize;

use super::deal::Deal;
use crate::{Jobs, Output, Record, Seed, Seeds};

#[derive(Debug, clap::Args)]
pub struct Autoplay {
    #[command(flatten)]
    deal: Deal,
    /// How hard the bot thinks about a guess
    #[arg(long, value_enum, ignore_case = true, default_value = "strong")]
    bot: Bot,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Bot {
    /// Guesses the safest cell
    Fast,
    /// Looks ahead, and searches endgames exactly
    Strong,
}

#[derive(Default, Serialize)]
struct Summary {
    games: u64,
    wins: u64,
}

impl Autoplay {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let (config, _) = self.deal.config()?;
        let bot = match self.bot {
            Bot::Fast => mines_core::Bot::Fast,
            Bot::Strong => mines_core::Bot::Strong,
        };
        let play = |seed: Seed| {
            let game = Game::new(config.history(0), seed.0);
            Ok(bot.play(&mut game.with_context(|| format!("seed {seed}"))?)?)
        };
        self.output.print(|| {
            jobs.fold(
                self.seeds.pick_and_report()?,
                play,
                Summary::default(),
                |summary, status| {
                    summary.games += 1;
                    summary.wins += u64::from(status == Status::Won);
                },
            )
        })
    }
}

impl Summary {
    /// Wilson's 95% interval for the share of wins.
    fn interval(&self) -> (f64, f64) {
        /// The normal quantile for 95% confidence.
        const Z: f64 = 1.959_964;
        let (games, wins) = (self.games as f64, self.wins as f64);
        let middle = wins + Z * Z / 2.0;
        let reach = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        let whole = games + Z * Z;
        ((middle - reach).max(0.0) / whole, (middle + reach) / whole)
    }
}

impl Record for Summary {}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (low, high) = self.interval();
        let [share, low, high] =
            [self.wins as f64 / self.games as f64, low, high].map(|share| 100.0 * share);
        write!(
            f,
            "won {} of {}: {share:.2}% (95% interval {low:.2}% to {high:.2}%)",
            self.wins, self.games
        )
    }
}
