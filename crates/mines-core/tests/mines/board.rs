//! Boards, their formats and their 3BV.

use std::collections::HashSet;

use mines_core::{Board, BoardError, Config, FirstClick, GridError, MbfError, Pos};
use proptest::prelude::*;

fn any_board() -> impl Strategy<Value = Board> {
    let width = prop_oneof![2..40_u16, 28..33_u16, 62..67_u16, 126..200_u16];
    (width, 1..20_u16, 0..45_u32, any::<u64>()).prop_map(|(width, height, percent, seed)| {
        let mines = u32::from(width * height) * percent / 100;
        let config = Config::custom(width, height, mines).first_click(FirstClick::Safe);
        Board::generate(&config, seed).unwrap()
    })
}

fn cells(board: &Board) -> impl Iterator<Item = Pos> {
    (0..board.height()).flat_map(|y| (0..board.width()).map(move |x| Pos::new(x, y)))
}

fn near(board: &Board, pos: Pos) -> Vec<Pos> {
    let span = |at: u16, end: u16| at.saturating_sub(1)..end.min(at + 2);
    let rows = span(pos.y, board.height());
    let block = rows.flat_map(|y| span(pos.x, board.width()).map(move |x| Pos::new(x, y)));
    block.filter(|&other| other != pos).collect()
}

fn number(board: &Board, pos: Pos) -> usize {
    near(board, pos)
        .iter()
        .filter(|&&pos| board.is_mine(pos))
        .count()
}

/// Clicks every opening, then whatever is left.
fn clicks_to_clear(board: &Board) -> u32 {
    let mut safe: Vec<Pos> = cells(board).filter(|&pos| !board.is_mine(pos)).collect();
    safe.sort_by_cached_key(|&pos| number(board, pos));
    let (mut open, mut clicks) = (HashSet::new(), 0);
    for pos in safe {
        clicks += u32::from(!open.contains(&pos));
        let mut stack = vec![pos];
        while let Some(pos) = stack.pop() {
            if open.insert(pos) && number(board, pos) == 0 {
                stack.extend(near(board, pos));
            }
        }
    }
    clicks
}

proptest! {
    #[test]
    fn numbers_and_3bv_match_counting(board in any_board()) {
        for pos in cells(&board) {
            prop_assert_eq!(usize::from(board.adjacent_mines(pos)), number(&board, pos));
        }
        prop_assert_eq!(board.bbbv(), clicks_to_clear(&board));
    }

    #[test]
    fn formats_round_trip(board in any_board()) {
        prop_assert_eq!(&board.to_string().parse::<Board>()?, &board);
        prop_assert_eq!(&Board::from_mbf(&board.to_mbf()?)?, &board);
        prop_assert_eq!(&postcard::from_bytes::<Board>(&postcard::to_allocvec(&board)?)?, &board);
    }
}

#[test]
fn an_untidy_grid_reads_as_a_tidy_one() {
    let tidy: Board = "*..\n.*.\n".parse().unwrap();
    for text in [
        "\u{feff}*..\r\n.*.",
        "*..\r.*.\r",
        "\n * . . \n\n.\t*\t.\n\n",
    ] {
        assert_eq!(text.parse(), Ok(tidy.clone()));
    }
}

#[test]
fn a_bad_grid_is_refused_with_its_cause() {
    let message = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert_eq!(" \n".parse::<Board>(), Err(GridError::Empty));
    assert_eq!(
        message("...\n\n..\n"),
        "line 3: the row has 2 cells, but the first row has 3"
    );
    assert!(message("..\n.x").starts_with("line 2, column 2: 'x'"));
    assert_eq!(message("**"), "too many mines: no cell is left safe");
    assert!(message(&".".repeat(1025)).starts_with("a board cannot be 1025x1"));
}

#[test]
fn a_bad_mbf_is_refused_with_its_cause() {
    let good = [3, 2, 0, 2, 0, 0, 2, 1];
    assert_eq!(Board::from_mbf(&good).unwrap().to_string(), "*..\n..*\n");
    for length in 0..good.len() {
        assert!(matches!(
            Board::from_mbf(&good[..length]),
            Err(MbfError::CutOff { .. })
        ));
    }
    assert!(matches!(
        Board::from_mbf(&[3, 2, 0, 0, 9]),
        Err(MbfError::TooLong { .. })
    ));
    let twice = BoardError::MineTwice(Pos::new(1, 1));
    assert_eq!(
        Board::from_mbf(&[3, 2, 0, 2, 1, 1, 1, 1]),
        Err(twice.into())
    );
    let off = Board::from_mbf(&[3, 2, 0, 1, 3, 0]).unwrap_err();
    assert_eq!(off.to_string(), "the mine at 3,0 is off the 3x2 board");
    let wide = Board::new(256, 1, []).unwrap();
    assert!(matches!(wide.to_mbf(), Err(MbfError::TooLarge { .. })));
}
