//! Reads Minesweeper boards as the command does: grids, `.mbf`, JSON or game IDs.
#![no_main]

use mines_core::Board;
use mines_video::GameId;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let direct = String::from_utf8_lossy(bytes).parse::<Board>();
    let boards = parlour_cli::parse::mines_boards(bytes, "-".as_ref(), Default::default());
    let boards = boards.into_iter().flatten().map(|loaded| loaded.board);
    for board in boards.chain(direct) {
        let cells = u32::from(board.width()) * u32::from(board.height());
        assert_eq!(board.mines().count(), board.mine_count() as usize);
        assert!((1..=cells - board.mine_count()).contains(&board.bbbv()));
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        assert!((1..=board.bbbv()).contains(&board.zini()));
        let id = GameId {
            board: board.clone(),
            start: None,
        };
        assert_eq!(id.to_string().parse(), Ok(id));
        if let Ok(mbf) = board.to_mbf() {
            assert_eq!(Board::from_mbf(&mbf), Ok(board));
        }
    }
});
