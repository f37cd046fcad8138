use std::fmt;
use std::path::PathBuf;

use anyhow::Result;
use mines_core::{Alternative, DEFAULT_EFFORT, Deduction, Pos, Risk};
use parlour_files::Decoding;
use serde::Serialize;

use super::load::load_game;
use crate::{Format, Output, Record};

#[derive(Debug, clap::Args)]
pub struct Review {
    /// A video (EVF, AVF or RMV) or a replay; `-` is standard input
    file: PathBuf,
    /// How long to count, over the whole game, before giving up on tangled positions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT)]
    effort: u32,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(skip)]
    whole: &'a Risk,
    seconds: f64,
    at: Pos,
    risk: f64,
    least_risk: f64,
    chord: bool,
    lost: bool,
    #[serde(flatten)]
    instead: Instead<'a>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Instead<'a> {
    Proof { proof: &'a [Deduction] },
    Guess { best: Pos, best_risk: f64 },
}

/// What the text says in place of no lines.
#[derive(Serialize)]
struct Flawless;

impl Review {
    pub fn run(self) -> Result<()> {
        let game = load_game(&self.file, Decoding::default())?;
        let (start, actions) = (game.replay().start(), game.replay().actions());
        let review = mines_core::Review::within(start, actions.copied(), self.effort)?;
        if review.unjudged > 0 {
            crate::note(format_args!(
                "{} of the clicks were too tangled to judge; more --effort may help",
                review.unjudged
            ));
        } else if review.risks.is_empty() && self.output.format() == Format::Text {
            return self.output.print(|| Ok(Flawless));
        }
        let mut lines = review.risks.iter().map(Line::of);
        (self.output).print_live(|live| lines.try_for_each(|line| live.print(&line)))
    }
}

impl<'a> Line<'a> {
    fn of(whole: &'a Risk) -> Self {
        Self {
            whole,
            seconds: whole.millis as f64 / 1000.0,
            at: whole.at,
            risk: whole.risk,
            least_risk: whole.least_risk,
            chord: whole.chord,
            lost: whole.lost,
            instead: match whole.alternative {
                Alternative::Proof(ref proof) => Instead::Proof { proof },
                Alternative::BestGuess { at, risk } => Instead::Guess {
                    best: at,
                    best_risk: risk,
                },
            },
        }
    }
}

impl Record for Line<'_> {}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:7.2} s  {}", self.seconds, self.whole)
    }
}

impl Record for Flawless {}

impl fmt::Display for Flawless {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("No click took a risk.")
    }
}
