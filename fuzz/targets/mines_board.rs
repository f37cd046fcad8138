//! Reads Minesweeper boards as the command does: grids, `.mbf` or JSON.
#![no_main]

use mines_core::Board;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let direct = String::from_utf8_lossy(bytes).parse::<Board>();
    let boards = parlour_cli::parse::mines_boards(bytes, false, Default::default());
    for board in boards.into_iter().flatten().chain(direct) {
        let cells = u32::from(board.width()) * u32::from(board.height());
        assert_eq!(board.mines().count(), board.mine_count() as usize);
        assert!((1..=cells - board.mine_count()).contains(&board.bbbv()));
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        if let Ok(mbf) = board.to_mbf() {
            assert_eq!(Board::from_mbf(&mbf), Ok(board));
        }
    }
});
