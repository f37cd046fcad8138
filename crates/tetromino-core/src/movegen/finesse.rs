//! The fewest keys for a placement, where holding a key to the wall counts as one.

use crate::{Board, Generator, Input, Inputs, Placement};

/// One press of a key, as players count them for finesse.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "snake_case", deny_unknown_fields)
)]
#[non_exhaustive]
pub enum Key {
    /// A tap of left.
    Left,
    /// A tap of right.
    Right,
    /// Left, held until the piece stops.
    DasLeft,
    /// Right, held until the piece stops.
    DasRight,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn anticlockwise.
    Anticlockwise,
    /// A half turn.
    HalfTurn,
    /// Soft drop, held until the piece rests.
    SoftDrop,
}

const KEYS: [Key; 8] = [
    Key::Left,
    Key::Right,
    Key::DasLeft,
    Key::DasRight,
    Key::Clockwise,
    Key::Anticlockwise,
    Key::HalfTurn,
    Key::SoftDrop,
];

impl Generator {
    /// The fewest keys that take a piece from `start` to where a hard drop, which is not counted,
    /// locks it on `target`. They have no soft drop unless there is no other way. A place that needs
    /// a move halfway down a drop has none.
    ///
    /// ```
    /// use tetromino_core::{Board, Facing, Generator, Key, Piece, Placement};
    ///
    /// let (generator, board) = (Generator::default(), Board::default());
    /// let target = Placement::new(Piece::O, Facing::North, 1, 0);
    /// let keys = generator.finesse(&board, generator.spawn(&board, Piece::O), target).unwrap();
    /// assert_eq!(*keys, [Key::DasLeft, Key::Right]);
    /// ```
    pub fn finesse(
        &self,
        board: &Board,
        start: Placement,
        target: Placement,
    ) -> Option<Inputs<Key>> {
        let press = |from, key| {
            let (input, is_held) = match key {
                Key::Left => (Input::Left, false),
                Key::Right => (Input::Right, false),
                Key::DasLeft => (Input::Left, true),
                Key::DasRight => (Input::Right, true),
                Key::Clockwise => (Input::Clockwise, false),
                Key::Anticlockwise => (Input::Anticlockwise, false),
                Key::HalfTurn => (Input::HalfTurn, false),
                Key::SoftDrop => (Input::Down, true),
            };
            let step = |&at: &Placement| self.movement.step(self.spins, board, at, input);
            core::iter::successors(step(&from), |at| is_held.then(|| step(at))?).last()
        };
        [&KEYS[..KEYS.len() - 1], &KEYS]
            .into_iter()
            .find_map(|keys| self.shortest(board, start, target, keys, press))
    }
}
