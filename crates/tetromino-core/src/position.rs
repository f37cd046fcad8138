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
    /// The latest clear's [`chain`](Clear::chain).
    pub chain: u16,
}

impl Position {
    /// `board`, with nothing held and no chain begun.
    pub const fn new(board: Board) -> Self {
        Self {
            board,
            hold: None,
            combo: 0,
            back_to_back: false,
            chain: 0,
        }
    }

    /// Makes `piece` the one to play, where `queue` begins with the current piece. Any other piece
    /// needs a hold, which brings out the held piece or, if there is none, the second of the queue.
    /// This is how the Tetris Bot Protocol reads a move.
    ///
    /// Returns how many pieces of the queue are used up. If `piece` cannot be played, it returns
    /// `None` and changes nothing.
    ///
    /// ```
    /// use tetromino_core::Piece::{I, O, T};
    /// use tetromino_core::Position;
    ///
    /// let mut position = Position::default();
    /// assert_eq!(position.select(T, [T, I, O]), Some(1));
    /// assert_eq!(position.select(O, [T, I, O]), None);
    /// assert_eq!(position.hold, None);
    ///
    /// assert_eq!(position.select(I, [T, I, O]), Some(2));
    /// assert_eq!(position.hold, Some(T));
    /// assert_eq!(position.select(I, [O, I]), None);
    /// assert_eq!(position.select(T, [O, I]), Some(1));
    /// assert_eq!(position.hold, Some(O));
    /// ```
    pub fn select(
        &mut self,
        piece: Piece,
        queue: impl IntoIterator<Item = Piece>,
    ) -> Option<usize> {
        let mut queue = queue.into_iter();
        let current = queue.next()?;
        if piece == current {
            return Some(1);
        }
        (self.hold.or(queue.next()) == Some(piece))
            .then(|| 1 + usize::from(self.hold.replace(current).is_none()))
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
            chain: 0,
        };
        if clear.rows == 0 {
            self.combo = 0;
            return clear;
        }
        let is_hard = clear.lines() >= 4 || clear.spin != Spin::None;
        clear.back_to_back = is_hard && self.back_to_back;
        self.chain = u16::from(clear.back_to_back) * self.chain.saturating_add(1);
        (clear.combo, clear.chain) = (self.combo, self.chain);
        clear.perfect = self.board.stack_height() == 0;
        self.back_to_back = is_hard;
        self.combo = self.combo.saturating_add(1);
        clear
    }
}
