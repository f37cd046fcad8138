//! What carries over from one piece to the next.

use crate::{Board, Clear, Piece, Placement, Spin};

/// A board, with the held piece and the chains of clears: a node for a search, or the start of a
/// game from [`Game::from_position`](crate::Game::from_position).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Position {
    /// The filled cells.
    pub board: Board,
    /// The held piece.
    pub hold: Option<Piece>,
    /// How many of the latest locks in a run cleared rows.
    pub combo: u16,
    /// Whether the latest clear was a quad or a spin.
    pub back_to_back: bool,
}

impl Position {
    /// `board`, with nothing held and no chain begun.
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            hold: None,
            combo: 0,
            back_to_back: false,
        }
    }

    /// Locks a piece and clears rows, or returns `None` if it does not fit. The piece's spin is
    /// taken on trust, as is that it could get there.
    #[inline]
    pub fn lock(&mut self, placement: Placement) -> Option<Clear> {
        self.board
            .fits(placement)
            .then(|| self.lock_fitting(placement))
    }

    #[inline]
    pub(crate) fn lock_fitting(&mut self, placement: Placement) -> Clear {
        let mut clear = Clear {
            piece: placement.piece,
            spin: placement.spin,
            rows: self.board.put_and_clear(placement),
            back_to_back: false,
            combo: 0,
            perfect: false,
        };
        if clear.rows == 0 {
            self.combo = 0;
            return clear;
        }
        let is_hard = clear.lines() >= 4 || clear.spin != Spin::None;
        clear.back_to_back = is_hard && self.back_to_back;
        clear.combo = self.combo;
        clear.perfect = self.board.stack_height() == 0;
        self.back_to_back = is_hard;
        self.combo = self.combo.saturating_add(1);
        clear
    }
}
