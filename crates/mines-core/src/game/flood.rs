//! Opening cells: the flood, and what is shown when it ends the game.

use alloc::vec::Vec;

use crate::field::{Change, Field};
use crate::{Board, Cell, Pos, Status};

/// Opens those of `targets` that have no flag, and gives every change that follows.
///
/// The flood is breadth-first, and the list of changes is its queue. A cell is opened as it joins
/// the list, so it joins once: time and memory are in line with the cells opened.
pub(super) fn flood(
    field: &mut Field,
    board: &Board,
    targets: impl IntoIterator<Item = Pos>,
) -> Vec<Change> {
    let mut changes = Vec::new();
    changes.extend(
        targets
            .into_iter()
            .filter_map(|pos| open(field, board, pos)),
    );
    let mut next = 0;
    while let Some(&Change { pos, to, .. }) = changes.get(next) {
        if to == Cell::Open(0) {
            let around = field.neighbours(pos);
            changes.extend(around.filter_map(|near| open(field, board, near)));
        }
        next += 1;
    }

    let status = field.status();
    if status.is_over() {
        for pos in field.positions() {
            if let Some(to) = at_the_end(status, field.at(pos), board.is_mine(pos)) {
                changes.push(field.set(pos, to));
            }
        }
    }
    changes
}

fn open(field: &mut Field, board: &Board, pos: Pos) -> Option<Change> {
    field.at(pos).can_reveal().then(|| {
        let to = if board.is_mine(pos) {
            Cell::Exploded
        } else {
            Cell::Open(board.adjacent_mines(pos))
        };
        field.set(pos, to)
    })
}

/// What a cell turns into when the game ends, if it changes.
fn at_the_end(status: Status, cell: Cell, is_mine: bool) -> Option<Cell> {
    match (status, cell, is_mine) {
        (Status::Won, Cell::Hidden | Cell::Question, _) => Some(Cell::Flag),
        (Status::Lost, Cell::Hidden | Cell::Question, true) => Some(Cell::Mine),
        (Status::Lost, Cell::Flag, false) => Some(Cell::WrongFlag),
        _ => None,
    }
}
