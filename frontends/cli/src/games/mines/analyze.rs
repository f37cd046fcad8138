use std::fmt;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use mines_core::{AnalysisError, Cell, Chance, DEFAULT_EFFORT, Hint, Pos, Position};
use parlour_files::Decoding;
use serde::Serialize;

use crate::{Output, Record};

#[derive(Debug, clap::Args)]
pub struct Analyze {
    /// A .mine position: a line `WxHxM`, then rows of 0-8, F and H; `-` is standard input
    file: PathBuf,
    /// How long to count before giving up on a tangled position
    #[arg(long, value_name = "N", default_value_t = DEFAULT_EFFORT)]
    effort: u32,
    #[command(flatten)]
    decoding: Decoding,
    #[command(flatten)]
    output: Output,
}

#[derive(Serialize)]
struct Report {
    #[serde(skip)]
    position: Position,
    probability: Vec<Vec<Option<f64>>>,
    hint: Option<Hint>,
}

impl Analyze {
    pub fn run(self) -> Result<()> {
        self.output.print(|| {
            Ok(self
                .decoding
                .parse_text(&self.file, |text| self.report(text))?)
        })
    }

    fn report(&self, text: &str) -> Result<Report> {
        let position: Position = text.parse()?;
        let explain = |error: AnalysisError| match error.certain() {
            Some((safe, mines)) => anyhow!("{error}\nsafe:{}\nmines:{}", list(safe), list(mines)),
            None => error.into(),
        };
        let analysis = position.analyze_within(self.effort).map_err(explain)?;
        let probability = |x, y| analysis.chance(Pos::new(x, y)).map(Chance::probability);
        let row = |y| (0..position.width()).map(|x| probability(x, y)).collect();
        Ok(Report {
            probability: (0..position.height()).map(row).collect(),
            hint: position.hint_within(self.effort).ok().flatten(),
            position,
        })
    }
}

fn list(cells: &[Pos]) -> String {
    cells.iter().map(|pos| format!(" {pos}")).collect()
}

impl Record for Report {}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "    ")?;
        (0..self.position.width()).try_for_each(|x| write!(f, "{:>4}", x % 1000))?;
        for (y, row) in (0..).zip(&self.probability) {
            write!(f, "\n{y:>4}")?;
            for (x, probability) in (0..).zip(row) {
                match (self.position.cell(Pos::new(x, y)), probability) {
                    (_, Some(0.0)) => write!(f, "  ok"),
                    (_, Some(1.0)) => write!(f, "   *"),
                    (_, Some(share)) => write!(f, "{:>3.0}%", (100.0 * share).clamp(1.0, 99.0)),
                    (Some(Cell::Open(number @ 1..)), _) => write!(f, "{number:>4}"),
                    _ => write!(f, "   ."),
                }?;
            }
        }
        write!(
            f,
            "\n\nok is certainly safe, * is certainly a mine, and a percentage is the chance of one."
        )?;
        self.hint.iter().try_for_each(|hint| write!(f, "\n{hint}"))
    }
}
