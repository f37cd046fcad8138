use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result};
use parlour_game::Effort;
use serde::Serialize;
use tetromino_core::{Board, BoardError, Generator, Memo, Pattern, Piece};

use crate::progress::Progress;
use crate::{Output, Record, usage};

/// The table grows by this factor with each piece, up to 128 MB.
const MEMOS_A_PIECE: usize = 4;
const MOST_MEMOS: usize = 1 << 22;

#[derive(Debug, clap::Args)]
pub struct PerfectClear {
    /// The pieces in order, such as TILJ, or a pattern for many queues, such as I,*p4 or [SZ]!,*
    queue: Pattern,
    /// The rows to clear from the top down, empty ones too, joined by /, with # filled and . empty
    #[arg(long, value_name = "ROWS")]
    board: Rows,
    /// Play the pieces in their order
    #[arg(long)]
    no_hold: bool,
    /// The most placements to try for one queue
    #[arg(long, value_name = "N", default_value_t = 2_000_000_000)]
    effort: u32,
    #[command(flatten)]
    output: Output,
}

/// A board, and how many rows were given for it.
#[derive(Clone, Copy, Debug)]
struct Rows(Board, u8);

impl FromStr for Rows {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = text
            .split(['/', '\n', '\r'])
            .filter(|row| row.contains(['#', '.']));
        Ok(Self(text.parse()?, rows.count() as u8))
    }
}

#[derive(Serialize)]
struct Found {
    #[serde(with = "parlour_seed::portable")]
    solved: u64,
    #[serde(with = "parlour_seed::portable")]
    total: u64,
    #[serde(flatten)]
    solution: Option<Solution>,
}

/// That of a single queue. The lists are in step, and empty if it has none.
#[derive(Serialize)]
struct Solution {
    placements: Vec<[(i8, i8); 4]>,
    pieces: Vec<Piece>,
}

impl PerfectClear {
    pub fn run(self) -> Result<()> {
        let (Rows(board, rows), total) = (self.board, self.queue.count());
        let memos = MEMOS_A_PIECE
            .saturating_pow(self.queue.pieces() as u32 + 2)
            .min(MOST_MEMOS);
        let table = vec![Memo::default(); memos];
        let solver = tetromino_core::PerfectClear::new(Generator::default(), board, rows, table);
        let mut solver = solver.map_err(usage)?.hold(!self.no_hold);
        let (needed, given) = (solver.pieces(), self.queue.pieces());
        if given < needed {
            return Err(usage(format_args!(
                "these rows take {needed} pieces, and the queue has {given}"
            )));
        }
        self.output.print(|| {
            let mut found = Found {
                solved: 0,
                total,
                solution: None,
            };
            let advice = || {
                format!(
                    "{} placements were tried; give more with --effort",
                    self.effort
                )
            };
            let mut progress = Progress::new(Some(total));
            for queue in self.queue.queues() {
                progress.advance(1);
                let effort = &mut Effort(self.effort);
                found.solved +=
                    u64::from(solver.is_solved_by(&queue, effort).with_context(advice)?);
                if total == 1 {
                    let solution = solver.solve(&queue, effort).with_context(advice)?;
                    let each = solution.iter().flat_map(|solution| solution.iter());
                    let (placements, pieces) = each.map(|at| (at.cells(), at.piece)).unzip();
                    found.solution = Some(Solution { placements, pieces });
                }
            }
            Ok(found)
        })
    }
}

impl Record for Found {}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { solved, total, .. } = *self;
        let Some(Solution { placements, pieces }) = &self.solution else {
            let share = 100.0 * solved as f64 / total as f64;
            return write!(
                f,
                "{solved} of {total} queues have a perfect clear ({share:.2}%)"
            );
        };
        f.write_str(if solved == 0 {
            "no perfect clear"
        } else {
            "a perfect clear:"
        })?;
        for (piece, cells) in pieces.iter().zip(placements) {
            write!(f, "\n{piece}")?;
            cells.iter().try_for_each(|(x, y)| write!(f, " {x},{y}"))?;
        }
        Ok(())
    }
}
