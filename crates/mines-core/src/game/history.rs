//! The moves that can be undone and redone.
//!
//! The changes of all kept moves lie end to end in one deque, so a move costs no allocation of its
//! own and the oldest is dropped from the front. A cursor parts the moves made from those undone.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::Action;
use crate::field::Change;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Move {
    action: Action,
    changes: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct History {
    moves: VecDeque<Move>,
    changes: VecDeque<Change>,
    moves_made: usize,
    changes_made: usize,
}

impl History {
    /// Adds a move in place of any that were undone, and keeps the last `limit` moves.
    pub fn record(&mut self, action: Action, changes: &[Change], limit: u32) {
        if limit == 0 {
            return;
        }
        self.moves.truncate(self.moves_made);
        self.changes.truncate(self.changes_made);
        if self.moves.len() as u32 == limit
            && let Some(oldest) = self.moves.pop_front()
        {
            self.changes.drain(..oldest.changes as usize);
        }
        self.moves.push_back(Move {
            action,
            changes: changes.len() as u32,
        });
        self.changes.extend(changes);
        self.moves_made = self.moves.len();
        self.changes_made = self.changes.len();
    }

    /// Steps back, and gives the changes that take the last move back.
    pub fn undo(&mut self) -> Option<Vec<Change>> {
        self.moves_made = self.moves_made.checked_sub(1)?;
        let end = self.changes_made;
        self.changes_made -= self.moves[self.moves_made].changes as usize;
        let made = self.changes.range(self.changes_made..end);
        Some(made.rev().map(|change| change.reversed()).collect())
    }

    /// Steps forward, and gives the changes of the move that is made again.
    pub fn redo(&mut self) -> Option<Vec<Change>> {
        let begin = self.changes_made;
        self.changes_made += self.moves.get(self.moves_made)?.changes as usize;
        self.moves_made += 1;
        let made = self.changes.range(begin..self.changes_made);
        Some(made.copied().collect())
    }

    pub fn made(&self) -> usize {
        self.moves_made
    }

    pub fn undone(&self) -> usize {
        self.moves.len() - self.moves_made
    }

    /// Every kept move, made or undone, oldest first.
    #[cfg(feature = "serde")]
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        self.moves.iter().map(|kept| kept.action)
    }

    /// The changes that lead from the present back to before the oldest kept move.
    #[cfg(feature = "serde")]
    pub fn rewind(&self) -> impl Iterator<Item = Change> {
        let made = self.changes.range(..self.changes_made);
        made.rev().map(|change| change.reversed())
    }
}
