use std::fmt;

use anyhow::Result;
use serde::Serialize;
use tetromino_core::{Board, MAX_PERFT_DEPTH, PerftError};

use super::start::{Start, pieces};
use crate::{Jobs, Output, Record, usage};

/// The pieces that are left to each job, which is then about a millisecond of work.
const JOB_DEPTH: usize = 4;
/// The most pieces that are placed to make the list of jobs.
const MOST_SPLITS: usize = 3;

#[derive(Debug, clap::Args)]
pub struct Perft {
    /// The pieces in order, such as IOLJSZT. Each more takes about 25 times as long
    queue: String,
    #[command(flatten)]
    start: Start,
    #[command(flatten)]
    output: Output,
}

#[derive(Default, Serialize)]
struct Count {
    #[serde(with = "parlour_seed::portable")]
    nodes: u64,
}

impl Perft {
    pub fn run(self, jobs: Jobs) -> Result<()> {
        let (queue, generator) = (pieces(&self.queue)?, self.start.generator()?);
        if queue.len() > MAX_PERFT_DEPTH {
            return Err(usage(PerftError::Depth(queue.len())));
        }
        let (first, rest) = queue.split_at(queue.len().saturating_sub(JOB_DEPTH).min(MOST_SPLITS));
        let mut boards = vec![self.start.board()];
        for &piece in first {
            let after = |board: Board| {
                let placed = |at| {
                    let mut board = board;
                    board.place(at).map(|_| board)
                };
                generator
                    .placements(&board, piece)
                    .iter()
                    .filter_map(placed)
                    .collect::<Vec<_>>()
            };
            boards = boards.into_iter().flat_map(after).collect();
        }
        let count = |board| Ok(generator.perft(&board, rest, u64::MAX)?);
        self.output.print(|| {
            jobs.fold(boards, count, Count::default(), |sum, nodes| {
                sum.nodes += nodes;
            })
        })
    }
}

impl Record for Count {}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} nodes", self.nodes)
    }
}
