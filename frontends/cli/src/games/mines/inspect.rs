use std::fmt;
use std::path::PathBuf;

use anyhow::{Context, Result};
use mines_core::{Clicks, DEFAULT_EFFORT, Logic, Pos, Statistics, Status};
use parlour_files::{Decoding, display_name};
use serde::Serialize;

use super::load::{Loaded, Played, load};
use crate::{Jobs, Output, Point, Record};

#[derive(Debug, clap::Args)]
pub struct Inspect {
    /// A grid of `*` and `.`, an .mbf file, the output of `generate`, Tatham's game IDs, a video (EVF,
    /// AVF or RMV) or a replay; `-` is standard input
    file: PathBuf,
    /// Also judge whether logic alone clears the board from this first click [default: a game ID's]
    #[arg(long, value_name = "X,Y")]
    start: Option<Point>,
    /// How long to search before giving up on that judgement
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT)]
    effort: u32,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Report {
    width: u16,
    height: u16,
    mines: u32,
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
    #[serde(flatten)]
    rating: Option<Rating>,
    #[serde(flatten)]
    play: Option<Play>,
}

#[derive(Serialize)]
struct Rating {
    start: Pos,
    no_guess: bool,
    logic: Option<Logic>,
}

#[derive(Serialize)]
struct Play {
    status: Status,
    seconds: f64,
    solved_bbbv: u32,
    #[serde(flatten)]
    clicks: Clicks,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    #[serde(skip_serializing_if = "String::is_empty")]
    player: String,
}

impl Inspect {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let boards = load(&self.file, self.decoding)?;
        let several = boards.len() > 1;
        self.output
            .print_each(jobs, boards.iter().zip(1..), |(board, number)| {
                self.report(board)
                    .with_context(|| match display_name(&self.file) {
                        name if several => format!("{name}: board {number}"),
                        name => name.into_owned(),
                    })
            })
    }

    fn report(&self, loaded: &Loaded) -> Result<Report> {
        let board = &loaded.board;
        let rate = |start| {
            board.rate_within(start, self.effort).map(|logic| Rating {
                start,
                no_guess: logic.is_some(),
                logic,
            })
        };
        let own_start = loaded.start.filter(|_| loaded.is_game_id);
        Ok(Report {
            width: board.width(),
            height: board.height(),
            mines: board.mine_count(),
            bbbv: board.bbbv(),
            openings: board.openings(),
            islands: board.islands(),
            zini: board.zini(),
            rating: self
                .start
                .map(Pos::from)
                .or(own_start)
                .map(rate)
                .transpose()?,
            play: loaded.played.as_ref().map(Play::of).transpose()?,
        })
    }
}

impl Play {
    fn of(played: &Played) -> Result<Self> {
        let replay = played.replay();
        let statistics = Statistics::of(replay.start(), replay.actions().copied())?;
        Ok(Self {
            status: replay.play()?.status(),
            seconds: statistics.seconds(),
            solved_bbbv: statistics.solved_bbbv,
            clicks: statistics.clicks,
            bbbv_per_second: statistics.bbbv_per_second(),
            efficiency: statistics.efficiency(),
            player: match played {
                Played::Video(video) => video.credits.player.clone(),
                Played::Replay(_) => String::new(),
            },
        })
    }
}

fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Record for Report {}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}x{}, {}, 3BV {}, {}, {}, ZiNi {}",
            self.width,
            self.height,
            counted(self.mines, "mine"),
            self.bbbv,
            counted(self.openings, "opening"),
            counted(self.islands, "island"),
            self.zini
        )?;
        if let Some(Rating { start, logic, .. }) = self.rating {
            match logic {
                Some(logic) => write!(f, ", no guess from {start} (hardest logic: {logic})"),
                None => write!(f, ", needs a guess from {start}"),
            }?;
        }
        self.play.iter().try_for_each(|play| write!(f, "\n{play}"))
    }
}

impl fmt::Display for Play {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.status {
            Status::Playing => write!(f, "unfinished after {:.3} s", self.seconds),
            status => write!(f, "{status} in {:.3} s", self.seconds),
        }?;
        if !self.player.is_empty() {
            // Quoted and escaped, so that a name cannot pass for a figure or steer the terminal.
            write!(f, " by {:?}", self.player)?;
        }
        write!(f, ": {} 3BV solved", self.solved_bbbv)?;
        (self.bbbv_per_second.iter()).try_for_each(|pace| write!(f, ", {pace:.2} 3BV/s"))?;
        let Clicks {
            left,
            right,
            chords,
            ..
        } = self.clicks;
        write!(
            f,
            ", {left} left, {right} right, {}",
            counted(chords, "chord")
        )?;
        (self.efficiency.iter()).try_for_each(|it| write!(f, ", efficiency {:.0}%", 100.0 * it))
    }
}
