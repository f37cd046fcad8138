//! Reads a board, as rows or as a fumen diagram, and finds its placements.
#![no_main]

use tetromino_core::{Board, Generator, Piece};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let diagram = parlour_cli::parse::tetromino_fumen(text).ok();
    for board in text.parse::<Board>().into_iter().chain(diagram) {
        assert_eq!(board.to_string().parse().as_ref(), Ok(&board));
        let generator = Generator::default();
        let piece = Piece::ALL[text.len() % Piece::ALL.len()];
        for placement in generator.placements(&board, piece).iter() {
            assert_eq!(board.landing(placement), Some(placement));
            let start = generator.spawn(&board, piece);
            assert!(generator.inputs(&board, start, placement).is_some());
        }
    }
});
