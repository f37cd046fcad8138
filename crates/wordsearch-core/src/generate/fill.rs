//! Fills the cells that are in no word: first the message, and then letters drawn from the words.
//! Where they spell something by accident, one of them is drawn again, until none does.

use alloc::vec::Vec;

use parlour_seed::Stream;

use super::task::Task;
use crate::board::Board;
use crate::letters::BLANK;
use crate::scan::{Scanner, StrayMatch};

/// After this many rounds of drawing again, the words' own letters are taken not to do.
const OWN_LETTER_ROUNDS: usize = 32;
/// After this many, the fill fails and the words are laid out afresh. The spare letters get twice the
/// rounds that the words' own had.
const ROUNDS: usize = 96;
/// Words with fewer different letters than this would give a grid that is all near misses.
const FEW_LETTERS: usize = 4;

/// Fills the board, and tells whether it then spells nothing by accident. If it would, as a message
/// can make it, the board is left as it was.
pub(super) fn fill(
    board: &mut Board,
    shape: &[bool],
    task: &Task,
    scanner: &Scanner,
    stream: &mut Stream,
    steps: &mut u64,
) -> bool {
    let mut free = Vec::with_capacity(shape.len());
    free.extend((0..shape.len()).filter(|&cell| shape[cell] & (board.cells[cell] == BLANK)));
    if !task.message.is_empty() && task.spelling.language().is_right_to_left() {
        board.size.sort_leftward(&mut free);
    }
    let Some((message, filler)) = free.split_at_checked(task.message.len()) else {
        return false;
    };
    for (&cell, &letter) in message.iter().zip(&task.message) {
        board.cells[cell] = letter;
    }
    let (own, spares) = (task.words.letters(), &task.spares[..]);
    let few = has_few(own);
    let draw = |round: usize, stream: &mut Stream| {
        let spare =
            !spares.is_empty() && (round >= OWN_LETTER_ROUNDS || few && stream.below(2) == 0);
        let bag = if spare { spares } else { own };
        bag[stream.below(bag.len() as u32) as usize]
    };
    for &cell in filler {
        board.cells[cell] = draw(0, stream);
    }
    board.mark_all_dirty();

    let (mut strays, mut cells) = (Vec::new(), Vec::new());
    'rounds: for round in 0..ROUNDS {
        *steps += scanner.read(board, &mut strays, usize::MAX) as u64;
        let mut clean = true;
        for StrayMatch { run, word } in strays.drain(..) {
            cells.clear();
            cells.extend(
                run.cells()
                    .filter(|&cell| board.is_free(cell) && !message.contains(&cell)),
            );
            match stream.choose(&cells) {
                Some(&cell) => {
                    board.cells[cell] = draw(round, stream);
                    board.mark_cell_dirty(cell);
                    clean = false;
                }
                // The message's own words are not censored.
                None if word.is_none()
                    && run.axis == 0
                    && run.cells().all(|it| board.is_free(it)) => {}
                None => break 'rounds,
            }
        }
        if clean {
            return true;
        }
    }
    free.iter().for_each(|&cell| board.cells[cell] = BLANK);
    false
}

fn has_few<T: Copy + Eq>(letters: &[T]) -> bool {
    let mut seen = Vec::with_capacity(FEW_LETTERS);
    !letters.iter().any(|letter| {
        seen.extend((!seen.contains(letter)).then_some(*letter));
        seen.len() == FEW_LETTERS
    })
}
