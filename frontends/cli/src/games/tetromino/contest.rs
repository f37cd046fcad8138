//! `match`: two bots take turns, a piece each, with no clock.

use std::fmt;
use std::time::Duration;

use anyhow::{Context, Result};
use serde::Serialize;
use tetromino_core::versus::{self, Action, Match, Status};
use tetromino_core::{Blocking, Bot, Config, DEFAULT_EFFORT};

use super::opponent::Opponent;
use crate::progress::Progress;
use crate::{Jobs, Output, Record, Seed, Seeds, usage};

/// The protocol's usual rules. A clear holds back the garbage that it does not cancel.
const RULES: Config = Config::guideline().blocking(Blocking::Combo);
/// A count and not a clock, so that our side of a match can be repeated.
const EFFORT_A_MILLISECOND: u64 = 7_000;

#[derive(Debug, clap::Args)]
pub struct Contest {
    /// The opponent: a program that speaks the Tetris Bot Protocol, with its arguments [default:
    /// our own bot]
    #[arg(long, value_name = "COMMAND")]
    bot: Option<String>,
    /// How long that program may think before it is asked for a move
    #[arg(long, value_name = "T", default_value_t = 10, requires = "bot")]
    think_ms: u64,
    /// The most stacks that our bot judges in looking ahead, for each piece [default: 800, or against
    /// --bot about as many as take its time]
    #[arg(long, value_name = "N")]
    effort: Option<u32>,
    /// Call a game a draw after this many pieces each
    #[arg(long, value_name = "N", default_value_t = 2_000)]
    max_pieces: u32,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output,
}

/// As our bot sees it.
#[derive(Default, Serialize)]
struct Score {
    wins: u64,
    losses: u64,
    draws: u64,
}

impl Contest {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let split = |command| {
            let words = shlex::split(command).filter(|words| !words.is_empty());
            words.ok_or_else(|| usage("--bot needs a program's name, with every quote closed"))
        };
        let command = self.bot.as_deref().map(split).transpose()?;
        let seeds = self.seeds.pick_and_report()?;
        self.output.print(|| {
            let Some(words) = command else {
                let play = |seed| self.play(seed, None);
                return jobs.fold(seeds, play, Score::default(), Score::add);
            };
            // One game at a time, so that the opponent's thinking time is its own.
            let blame = || format!("the bot {:?}", words[0]);
            let think = Duration::from_millis(self.think_ms);
            let mut opponent = Opponent::start(&words, think).with_context(blame)?;
            let (mut score, mut progress) = (Score::default(), Progress::new(None));
            for seed in seeds {
                score.add(self.play(seed, Some(&mut opponent)).with_context(blame)?);
                progress.advance(1);
            }
            Ok(score)
        })
    }

    fn effort(&self) -> u32 {
        let level = self.think_ms.saturating_mul(EFFORT_A_MILLISECOND);
        let level = self
            .bot
            .as_ref()
            .map(|_| level.try_into().unwrap_or(u32::MAX));
        self.effort.or(level).unwrap_or(DEFAULT_EFFORT)
    }

    fn play(&self, Seed(seed): Seed, mut opponent: Option<&mut Opponent>) -> Result<Status> {
        // With the same pieces, a bot would only mirror itself.
        let config = versus::Config::new(RULES).same_pieces(opponent.is_some());
        let mut game = Match::new(config, seed)?;
        let bot = Bot::default().effort(self.effort());
        let mut buffer = vec![Default::default(); bot.slots()];
        let order = if seed.is_multiple_of(2) {
            [0, 1]
        } else {
            [1, 0]
        };
        for player in (0..self.max_pieces).flat_map(|_| order) {
            let own = &game.games()[usize::from(player)];
            let placement = match &mut opponent {
                Some(opponent) if player == 1 => opponent.pick(own)?,
                _ => bot.pick_with(own.view(), &mut buffer),
            };
            game.apply(match placement {
                Some(placement) => Action::Place { player, placement },
                None => Action::Forfeit { player },
            })?;
            if game.status().is_over() {
                break;
            }
        }
        opponent.map_or(Ok(()), Opponent::stop)?;
        Ok(game.status())
    }
}

impl Score {
    fn add(&mut self, status: Status) {
        match status {
            Status::Won(0) => self.wins += 1,
            Status::Won(_) => self.losses += 1,
            Status::Playing | Status::Drawn => self.draws += 1,
        }
    }
}

impl Record for Score {}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "won {}, lost {}, drew {}",
            self.wins, self.losses, self.draws
        )
    }
}
