//! Counts the ways to play a queue, which checks a generator and measures its speed.

use super::fast_path::Plan;
use crate::{Board, Generator, Piece};

/// The longest queue that [`Generator::perft`] takes.
pub const MAX_PERFT_DEPTH: usize = 12;

/// Why [`Generator::perft`] gave no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case")
)]
#[non_exhaustive]
pub enum PerftError {
    /// The queue is too long.
    #[error("a perft queue has at most {MAX_PERFT_DEPTH} pieces, and not {0}")]
    Depth(usize),
    /// The effort ran out.
    #[error("the count needs more effort")]
    OutOfEffort,
}

impl Generator {
    /// The number of ways to place the pieces of `queue` in turn, clearing rows as they fill.
    /// `effort` is the most pieces to put on a board; the last of the queue is only counted.
    ///
    /// # Errors
    ///
    /// If the queue is too long, or the effort runs out.
    pub fn perft(
        &self,
        board: &Board,
        queue: &[Piece],
        mut effort: u64,
    ) -> Result<u64, PerftError> {
        match *queue {
            _ if queue.len() > MAX_PERFT_DEPTH => Err(PerftError::Depth(queue.len())),
            [] => Ok(1),
            [last] => Ok(self.placements(board, last).len() as u64),
            _ => self
                .count(board, queue, &mut effort)
                .ok_or(PerftError::OutOfEffort),
        }
    }

    /// The count for two or more pieces.
    fn count(&self, board: &Board, queue: &[Piece], effort: &mut u64) -> Option<u64> {
        let placements = self.placements(board, queue[0]);
        *effort = effort.checked_sub(placements.len() as u64)?;
        let last = (queue.len() == 2).then(|| self.spawn(board, queue[1]));
        let plan = last.and_then(|start| Plan::new(self, board, start));
        let mut nodes = 0;
        for at in placements.iter() {
            let mut child = *board;
            child.put_and_clear(at);
            nodes += match last {
                Some(start) => self.planned(&child, start, plan.as_ref()).len() as u64,
                None => self.count(&child, &queue[1..], effort)?,
            };
        }
        Some(nodes)
    }
}
