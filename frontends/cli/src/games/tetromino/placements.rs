use std::fmt;

use anyhow::{Context, Result};
use serde::Serialize;
use tetromino_core::{Input, Spin, Spins};

use super::start::{Start, pieces};
use crate::{Output, Record, usage};

#[derive(Debug, clap::Args)]
pub struct Placements {
    /// I, O, T, L, J, S or Z
    piece: String,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    output: Output,
}

/// The lists are in step.
#[derive(Default, Serialize)]
struct Found {
    placements: Vec<[(i8, i8); 4]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    spins: Option<Vec<Spin>>,
    inputs: Vec<Vec<Input>>,
}

impl Placements {
    pub fn run(self) -> Result<()> {
        let [piece] = pieces(&self.piece)?[..] else {
            return Err(usage("name one piece: I, O, T, L, J, S or Z"));
        };
        let generator = self.start.generator()?;
        let board = self.start.board();
        let mut places: Vec<_> = generator.placements(&board, piece).iter().collect();
        places.sort_by_key(|at| (at.cells(), at.spin));
        self.output.print(|| {
            let way = |&at| {
                Some(
                    generator
                        .inputs(&board, generator.spawn(&board, piece), at)?
                        .to_vec(),
                )
            };
            Ok(Found {
                placements: places.iter().map(|at| at.cells()).collect(),
                spins: (generator.spins != Spins::Off)
                    .then(|| places.iter().map(|at| at.spin).collect()),
                inputs: places
                    .iter()
                    .map(way)
                    .collect::<Option<_>>()
                    .context("a placement has no inputs")?,
            })
        })
    }
}

impl Record for Found {}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (index, (cells, inputs)) in self.placements.iter().zip(&self.inputs).enumerate() {
            let cells = cells.map(|(x, y)| format!("{x},{y}")).join(" ");
            let spin = match self.spins.as_ref().map(|spins| spins[index]) {
                Some(Spin::Full) => " (spin)",
                Some(Spin::Mini) => " (mini spin)",
                _ => "",
            };
            let runs: Vec<_> = inputs.chunk_by(PartialEq::eq).map(name).collect();
            writeln!(f, "{cells:<20} {}{spin}", runs.join(", "))?;
        }
        match self.placements.len() {
            0 => write!(f, "no placements: the spawn is blocked"),
            1 => write!(f, "1 placement"),
            count => write!(f, "{count} placements"),
        }
    }
}

/// A run of one input, in words.
fn name(run: &[Input]) -> String {
    let name = match run[0] {
        Input::HalfTurn => "half turn".into(),
        Input::HardDrop => "drop".into(),
        other => format!("{other:?}").to_lowercase(),
    };
    match run.len() {
        1 => name,
        times => format!("{name} x{times}"),
    }
}
