use std::fmt;

use anyhow::Result;
use serde::Serialize;
use tetromino_core::{Action, Bot, Config, Game, MAX_HEIGHT, MAX_WIDTH, MIN_SIDE, Slot};

use crate::{Jobs, Output, Record, Seed, Seeds, Size, usage};

/// Where a game that the bot may never lose is stopped.
const USUAL_PIECES: u32 = 10_000;

#[derive(Debug, clap::Args)]
pub struct Autoplay {
    /// The rules
    #[arg(long, value_enum, ignore_case = true, default_value = "guideline")]
    rules: Rules,
    /// The field's width and height [default: the rules' own]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Stop a game after this many pieces [default: 10000, but no limit for research rules on up
    /// to 100 cells]
    #[arg(long, value_name = "N")]
    max_pieces: Option<u64>,
    /// The most stacks that the bot judges in looking ahead, for each piece
    #[arg(long, value_name = "N", default_value_t = Bot::default().effort)]
    effort: u32,
    #[command(flatten)]
    seeds: Seeds,
    #[command(flatten)]
    output: Output,
}

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
enum Rules {
    /// 10x20, SRS, 7-bag, previews and hold
    Guideline,
    /// 13x24, uniform pieces, one turn with no kicks
    Classic,
    /// 10x10, uniform pieces, straight drops
    Research,
    /// The NES game: one preview, no hold and no kicks
    Nes,
    /// The Grand Master: ARS, one preview, and 20G from level 500
    Tgm,
    /// TETR.IO: SRS+, half turns, all-spins and its attack table
    Tetrio,
}

#[derive(Serialize)]
struct Outcome {
    seed: Seed,
    pieces: u32,
    lines: u32,
    #[serde(with = "parlour_seed::portable")]
    score: u64,
    lost: bool,
    attack: u32,
}

impl Autoplay {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let (config, bot) = (self.config()?, Bot::default().effort(self.effort));
        let ends = self.rules == Rules::Research
            && u32::from(config.width) * u32::from(config.height) <= 100;
        let usual = if ends { u32::MAX } else { USUAL_PIECES };
        let most = self
            .max_pieces
            .map_or(usual, |most| most.try_into().unwrap_or(u32::MAX));
        self.output.print_each(jobs, self.seeds.pick()?, |seed| {
            let mut game = Game::new(config, seed.0)?;
            let mut buffer = vec![Slot::default(); bot.slots()];
            while game.view().pieces() < most
                && let Some(placement) = bot.pick_with(game.view(), &mut buffer)
            {
                game.apply(Action::Place(placement))?;
            }
            let view = game.view();
            Ok(Outcome {
                seed,
                pieces: view.pieces(),
                lines: view.lines(),
                score: view.score(),
                lost: view.status().is_over(),
                attack: view.attack(),
            })
        })
    }

    fn config(&self) -> Result<Config> {
        let mut config = match self.rules {
            Rules::Guideline => Config::guideline(),
            Rules::Classic => Config::classic(),
            Rules::Research => Config::research(),
            Rules::Nes => Config::nes(),
            Rules::Tgm => Config::tgm(),
            Rules::Tetrio => Config::tetrio(),
        };
        if let Some(Size { width, height }) = self.size {
            config = config.size(
                width.try_into().unwrap_or(0),
                height.try_into().unwrap_or(0),
            );
            config.check().map_err(|_| {
                usage(format_args!("a field is {MIN_SIDE} to {MAX_WIDTH} wide and {MIN_SIDE} to {MAX_HEIGHT} high, and not {width}x{height}"))
            })?;
        }
        Ok(config)
    }
}

impl Record for Outcome {}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            seed,
            pieces,
            lines,
            score,
            lost,
            attack,
        } = self;
        let end = if *lost { "lost" } else { "stopped" };
        write!(
            f,
            "seed {seed}: {end} after {pieces} pieces, with {lines} lines, {score} points and {attack} rows of attack"
        )
    }
}
