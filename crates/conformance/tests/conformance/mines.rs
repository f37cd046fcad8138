//! Minesweeper keeps the properties of every game.

use conformance::{Stream, Subject};
use mines_core::{Action, Board, Config, Game, Pos, Status};

conformance::suite!(Game, undo);

#[test]
fn a_flood_takes_memory_in_line_with_its_cells() {
    for side in [100, 300, 1000] {
        let counted = allocation_counter::measure(|| {
            let board = Board::new(side, side, [Pos::new(0, 0)]).unwrap();
            let mut game = Game::from_board(Config::default(), board).unwrap();
            game.apply(Action::Reveal(Pos::new(50, 50))).unwrap();
            assert_eq!(game.status(), Status::Won);
        });
        let per_cell = counted.bytes_max / u64::from(side).pow(2);
        assert!(per_cell <= 40, "{per_cell} bytes a cell at side {side}");
    }
}

#[test]
fn an_expert_game_with_a_full_history_fits_the_heap() {
    let config = Config::expert().no_guess();
    let counted = allocation_counter::measure(|| {
        let mut game = Game::new(config, 1).unwrap();
        let mut dice = Stream::new(1);
        for _ in 0..2 * config.history {
            game.apply(Action::CycleMark(Pos::new(0, 0))).unwrap();
        }
        while !game.status().is_over() {
            let action = Game::likely_action(&game, &mut dice);
            let _refused_or_not = game.apply(action);
        }
    });
    assert!(counted.bytes_max <= Game::HEAP, "{counted:?}");
}
